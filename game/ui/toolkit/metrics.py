"""The sizes of one screen, and how its player reads and holds it."""

from functools import lru_cache
from typing import NamedTuple

from game.text.messages import ENGLISH, Language, Wording, say
from game.ui.toolkit.images import Weight
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.typeface import SMALLEST, Fit, Typeface

LEAST_TOUCH = 40
SHORT_SIDE = 320  # of the smallest screen
LONG_SIDE = 480
_PANEL = (480, 800)  # the short and long side for which lengths are written
_LEAST_ROOMY = (760, 1000)  # in pixels; a screen below this may be a small panel with fine dots
_ROOMY = (680, 960)  # in lengths, at the least
_LEAST_TYPE_SCALE = 0.68  # on the smallest panels, type shrinks less than all else
_LARGER = 0.3
_MOST_LARGER = 6  # large text: small type needs it most


class Reading(NamedTuple):
    """What a player has chosen that moves things on the screen."""

    language: Language = ENGLISH
    large_text: bool = False
    left_handed: bool = False


class Metrics:
    """Lengths are written as they would be at 800×480.

    A `roomy` screen, such as a tablet's, enlarges them less than it could, and shows more instead.
    """

    def __init__(
        self, screen: Rect, typeface: Typeface, reading: Reading | None = None, unit: float = 0
    ) -> None:
        self.screen = screen
        self.typeface = typeface
        self.reading = reading or Reading()
        self.language = self.reading.language
        self.left_handed = self.reading.left_handed
        self.above: Metrics | None = None  # under low reach, the upper half, which only shows
        short, long = sorted(screen.size)
        self.roomy = short >= _LEAST_ROOMY[0] and long >= _LEAST_ROOMY[1]
        model = _ROOMY if self.roomy else _PANEL
        self.unit = unit or min(short / model[0], long / model[1])
        self.landscape = screen.width >= screen.height
        self.is_wide = self.landscape or self.roomy  # a tablet is, whichever way up
        self.compact = self.unit < 0.8
        self.touch = max(LEAST_TOUCH, self.px(52))
        # For keys that must share little room.
        self.least = max(48, self.px(43)) if self.roomy else max(LEAST_TOUCH, self.px(48))
        self.gap = self.px(7) if self.compact else self.px(8)
        self.radius = self.px(11)
        margin = self.px(10 if self.compact else 12)
        self.inside = screen.inflate(-2 * margin, -2 * margin)

    @property
    def facts(self) -> tuple[object, ...]:
        """Whatever was laid out for the same facts need not be laid out again."""
        return self.screen, self.unit, self.typeface, self.reading

    @property
    def page(self) -> Rect:
        """The screen inside its margins, kept to a sane shape."""
        long = 1240 if self.roomy else 940 if self.landscape else 1040
        short = 800 if self.roomy else 640
        width, height = (long, short) if self.landscape else (short, long)
        return self.inside.centred(self.px(width), self.px(height))

    def px(self, length: float) -> int:
        return max(1, round(length * self.unit)) if length else 0

    def type(self, size: float) -> int:
        return _type_size(size, self.unit, self.reading.large_text)

    def width_of(self, text: Wording, weight: Weight, size: int) -> int:
        return self.typeface.width_of(say(text, self.language), weight, size)

    def fit(self, text: Wording, box: Rect, weight: Weight, size: int) -> Fit:
        return self.typeface.fit(say(text, self.language), box.width, box.height, weight, size)

    def within(self, screen: Rect, unit: float = 0) -> "Metrics":
        return Metrics(screen, self.typeface, self.reading, unit)

    def lower_half(self, unit: float = 0) -> "Metrics | None":
        """Only of a tall screen, where it is as large as the smallest screen."""
        top = self.screen.centery + self.screen.height % 2
        half = self.screen._replace(top=top, height=self.screen.bottom - top)
        short, long = sorted(half.size)
        if self.landscape or short < SHORT_SIDE or long < LONG_SIDE:
            return None
        lower = self.within(half, unit)
        lower.above = self.within(self.screen._replace(height=top), self.unit * 1.2)
        return lower


@lru_cache(maxsize=128)
def _type_size(size: float, unit: float, large_text: bool) -> int:
    size += min(size * _LARGER, _MOST_LARGER) * large_text
    return max(SMALLEST, round(size * max(unit, _LEAST_TYPE_SCALE)))
