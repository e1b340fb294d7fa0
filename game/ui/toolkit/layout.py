"""Layout: pure functions from a rectangle to rectangles, at the screen's own resolution."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, pairwise

from game.text.messages import ENGLISH, Language, Wording, say
from game.ui.toolkit.images import Weight
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.typeface import SMALLEST, Fit, Typeface

LEAST_TOUCH = 40
SHORT_SIDE = 320  # of the smallest screen
LONG_SIDE = 480
_LEAST_TYPE_SCALE = 0.68  # on the smallest panels, type shrinks less than all else
_LARGER = 0.3
_MOST_LARGER = 6  # large text: small type needs it most


class Metrics:
    """Sizes for a rectangle of screen. Lengths are written as they would be at 800×480."""

    def __init__(
        self,
        screen: Rect,
        typeface: Typeface,
        language: Language = ENGLISH,
        large_text: bool = False,
        unit: float = 0,
    ) -> None:
        self.screen = screen
        self.typeface = typeface
        self.language = language
        self.large_text = large_text
        self.above: Metrics | None = None  # under low reach, the upper half, which only shows
        self.unit = unit or min(max(screen.size) / 800, min(screen.size) / 480)
        self.landscape = screen.width >= screen.height
        self.compact = self.unit < 0.8
        self.touch = max(LEAST_TOUCH, self.px(52))
        self.least = max(LEAST_TOUCH, self.px(48))  # for keys that must share little room
        self.gap = self.px(7) if self.compact else self.px(8)
        self.radius = self.px(11)
        margin = self.px(10) if self.compact else self.px(16)
        self.inside = screen.inflate(-2 * margin, -2 * margin)

    @property
    def facts(self) -> tuple[object, ...]:
        """Whatever was laid out for the same facts need not be laid out again."""
        return self.screen, self.unit, self.typeface, self.language, self.large_text

    def px(self, length: float) -> int:
        return max(1, round(length * self.unit))

    def type(self, size: float) -> int:
        return _type_size(size, self.unit, self.large_text)

    def width_of(self, text: Wording, weight: Weight, size: int) -> int:
        return self.typeface.width_of(say(text, self.language), weight, size)

    def fit(self, text: Wording, box: Rect, weight: Weight, size: int) -> Fit:
        return self.typeface.fit(say(text, self.language), box.width, box.height, weight, size)

    def within(self, screen: Rect, unit: float = 0) -> "Metrics":
        return Metrics(screen, self.typeface, self.language, self.large_text, unit)

    def lower_half(self, unit: float = 0) -> "Metrics | None":
        """Only of a tall screen, where it is as large as the smallest screen."""
        half = self.screen._replace(top=self.screen.centery + self.screen.height % 2)
        half = half._replace(height=self.screen.bottom - half.top)
        roomy = min(half.size) >= SHORT_SIDE and max(half.size) >= LONG_SIDE
        if self.landscape or not roomy:
            return None
        lower = self.within(half, unit)
        lower.above = self.within(self.screen._replace(height=half.top), self.unit * 1.2)
        return lower

    def drifted(self, across: float, down: float) -> "Metrics":
        """The same layout, moved by a share of its margins from -1 to 1."""
        moved = self.within(self.screen)
        reach = (self.inside.left - self.screen.left) * 0.7
        moved.inside = self.inside.move(round(across * reach), round(down * reach))
        moved.screen = self.screen.move(round(across * reach), round(down * reach))
        return moved

    def space(self, rect: Rect | None = None) -> "Space":
        """Room to cut up: by default the screen inside its margins, kept to a sane shape."""
        if rect is None:
            widest = (
                (self.px(920), self.px(640)) if self.landscape else (self.px(600), self.px(960))
            )
            rect = centred(self.inside, *widest)
        return Space(rect, self.gap)

    def columns(self, rect: Rect, shares: int | Sequence[float]) -> list[Rect]:
        spans = _spans(rect.left, rect.width, shares, self.gap)
        return [Rect(x, rect.top, width, rect.height) for x, width in spans]

    def rows(self, rect: Rect, shares: int | Sequence[float]) -> list[Rect]:
        spans = _spans(rect.top, rect.height, shares, self.gap)
        return [Rect(rect.left, y, rect.width, height) for y, height in spans]

    def grid(self, rect: Rect, columns: int, count: int) -> list[Rect]:
        rows = self.rows(rect, -(-count // columns))
        return [cell for row in rows for cell in self.columns(row, columns)][:count]

    def along(self, rect: Rect, shares: int | Sequence[float]) -> list[Rect]:
        """Side by side in landscape, one above another in portrait."""
        return self.columns(rect, shares) if self.landscape else self.rows(rect, shares)

    def stack(self, count: int, height: int | None = None) -> int:
        """The length of `count` buttons and the gaps between them."""
        return count * (height or self.touch) + (count - 1) * self.gap

    def padded(self, rect: Rect, x: float, y: float) -> Rect:
        return rect.inflate(-2 * self.px(x), -2 * self.px(y))


@lru_cache(maxsize=128)
def _type_size(size: float, unit: float, large_text: bool) -> int:
    size += min(size * _LARGER, _MOST_LARGER) * large_text
    return max(SMALLEST, round(size * max(unit, _LEAST_TYPE_SCALE)))


def _spans(
    start: int, length: int, shares: int | Sequence[float], gap: int
) -> list[tuple[int, int]]:
    """A share of 2 covers two shares of 1 and the gap between them, so rows line up."""
    ends = list(accumulate([1] * shares if isinstance(shares, int) else shares, initial=0.0))
    edges = [start + round((length + gap) * end / (ends[-1] or 1)) for end in ends]
    return [(left, right - left - gap) for left, right in pairwise(edges)]


def centred(outer: Rect, width: int, height: int) -> Rect:
    """A rectangle in the middle of `outer`, and no larger than it."""
    width, height = min(width, outer.width), min(height, outer.height)
    return Rect(outer.centerx - width // 2, outer.centery - height // 2, width, height)


class Space:
    """A rectangle that strips are cut from, with a gap after each."""

    def __init__(self, rect: Rect, gap: int) -> None:
        self.rest = rect
        self.gap = gap

    def top(self, height: int) -> Rect:
        x, y, wide, high = self.rest
        taken = height + self.gap
        self.rest = Rect(x, y + taken, wide, high - taken)
        return Rect(x, y, wide, height)

    def bottom(self, height: int) -> Rect:
        x, y, wide, high = self.rest
        self.rest = Rect(x, y, wide, high - height - self.gap)
        return Rect(x, y + high - height, wide, height)

    def left(self, width: int) -> Rect:
        x, y, wide, high = self.rest
        taken = width + self.gap
        self.rest = Rect(x + taken, y, wide - taken, high)
        return Rect(x, y, width, high)

    def right(self, width: int) -> Rect:
        x, y, wide, high = self.rest
        self.rest = Rect(x, y, wide - width - self.gap, high)
        return Rect(x + wide - width, y, width, high)
