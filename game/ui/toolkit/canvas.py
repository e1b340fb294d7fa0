"""A frame, as data: images and their places. Comparing two frames finds what to repaint."""

from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from game.engine.messages import Wording
from game.ui.toolkit import images
from game.ui.toolkit.images import Image, Turned, Weight, image_of
from game.ui.toolkit.layout import Metrics
from game.ui.toolkit.rect import Point, Rect
from game.ui.toolkit.theme import Colour, Theme
from game.ui.toolkit.typeface import LINE_PITCH

Align: TypeAlias = Literal["left", "centre", "right"]
Stamp: TypeAlias = tuple[Image, Point]


class Frame(NamedTuple):
    theme: Theme
    backdrop: Image  # opaque, and as large as the screen
    stamps: list[Stamp]


class Lettering(NamedTuple):
    """Where some text went: for a screen reader, and for a test to prove that it is whole."""

    text: str
    rect: Rect
    whole: bool
    passage: tuple[Wording, Rect]  # all the text that this line is from, and its box


class Canvas:
    def __init__(self, m: Metrics) -> None:
        self._m = m
        self.stamps: list[Stamp] = []
        self.lettering: list[Lettering] = []

    def stamp(self, image: Image, place: Point) -> None:
        self.stamps.append((image, place))

    def centre(self, image: Image, x: float, y: float) -> None:
        self.stamp(image, (round(x - image.width / 2), round(y - image.height / 2)))

    def text(
        self,
        text: Wording,
        box: Rect,
        size: int,
        colour: Colour,
        weight: Weight = "Bold",
        align: Align = "centre",
    ) -> None:
        """Wraps and shrinks `text` to fit `box`, centred from top to bottom."""
        if text:
            stamps, lettering = _laid_out(self._m, text, box, size, colour, weight, align)
            self.stamps += stamps
            self.lettering += lettering

    def shift(self, first: int, dx: int, dy: int) -> None:
        """Moves every stamp from index `first` on."""
        self.stamps[first:] = [(image, (x + dx, y + dy)) for image, (x, y) in self.stamps[first:]]

    def inset(self, other: "Canvas", place: Point, turns: int) -> None:
        """Adds all of another canvas, turned clockwise by quarters."""

        def placed(rect: Rect) -> Rect:
            return rect.turned(turns, other._m.screen.size).move(*place)

        for image, corner in other.stamps:
            rect = placed(Rect(*corner, *image.size))
            self.stamp(image_of(Turned(image, turns), *rect.size) if turns else image, rect.topleft)
        self.lettering += [
            Lettering(words, placed(ink), whole, (text, placed(box)))
            for words, ink, whole, (text, box) in other.lettering
        ]


@lru_cache(maxsize=256)
def _laid_out(
    m: Metrics, text: Wording, box: Rect, size: int, colour: Colour, weight: Weight, align: Align
) -> tuple[list[Stamp], list[Lettering]]:
    stamps, lettering = [], []
    lines, size, whole = m.fit(text, box, weight, size)
    for index, words in enumerate(lines):
        image = images.line(words, weight, size, colour, m.width_of(words, weight, size))
        spare = box.width - image.width
        x = box.left + (0 if align == "left" else spare if align == "right" else spare // 2)
        y = round(box.centery + (index - (len(lines) - 1) / 2) * size * LINE_PITCH)
        stamps.append((image, (x, y - image.height // 2)))
        ink = Rect(x, int(y - size * 0.4), image.width, int(size * 0.8))
        lettering.append(Lettering(words, ink, whole, (text, box)))
    return stamps, lettering
