"""A frame, as data: images and their places. Comparing two frames finds what to repaint."""

from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from game.text.messages import Wording
from game.ui.toolkit import images
from game.ui.toolkit.images import Image, Weight
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.rect import Point, Rect
from game.ui.toolkit.theme import Colour, Theme
from game.ui.toolkit.typeface import LINE_PITCH

Align: TypeAlias = Literal["left", "centre", "right"]
Type: TypeAlias = Weight | Literal["Shout"]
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
        weight: Type = "Bold",
        align: Align = "centre",
    ) -> None:
        """Wraps and shrinks `text` to fit `box`, centred from top to bottom."""
        if text:
            stamps, lettering = _laid_out(self._m, text, box, size, colour, weight, align)
            self.stamps += stamps
            self.lettering += lettering

    def add(self, other: "Canvas") -> None:
        self.stamps += other.stamps
        self.lettering += other.lettering

    def shift(self, first: int, dx: int, dy: int) -> None:
        """Moves every stamp from index `first` on."""
        self.stamps[first:] = [(image, (x + dx, y + dy)) for image, (x, y) in self.stamps[first:]]

    def baked(self, rect: Rect) -> Image:
        """That part of it as one image, to tilt or to move as a whole."""
        layers = (
            (image, x - rect.left + image.width / 2, y - rect.top + image.height / 2)
            for image, (x, y) in self.stamps
        )
        return images.stack(*rect.size, *layers)

    def inset(self, other: "Canvas", place: Point, turns: int) -> None:
        """Adds all of another canvas, turned clockwise by quarters."""

        def placed(rect: Rect) -> Rect:
            return rect.turned(turns, other._m.screen.size).move(*place)

        if turns:
            for image, corner in other.stamps:
                self.stamp(_turned(image, turns), placed(Rect(*corner, *image.size)).topleft)
        else:
            self.stamps += [(image, (x + place[0], y + place[1])) for image, (x, y) in other.stamps]
        self.lettering += [
            Lettering(words, placed(ink), whole, (text, placed(box)))
            for words, ink, whole, (text, box) in other.lettering
        ]


def weight_of(kind: Type) -> Weight:
    return "BlackIt" if kind == "Shout" else kind


@lru_cache(maxsize=512)
def _turned(image: Image, turns: int) -> Image:
    """A Duel turns the same few hundred images in every frame."""
    return images.tilted(image, 90 * turns)


@lru_cache(maxsize=256)
def _laid_out(
    m: Metrics, text: Wording, box: Rect, size: int, colour: Colour, kind: Type, align: Align
) -> tuple[list[Stamp], list[Lettering]]:
    stamps = []
    lettering = []
    weight = weight_of(kind)
    lines, size, whole = m.fit(text, box, weight, size)
    for index, words in enumerate(lines):
        width = m.width_of(words, weight, size)
        spare = box.width - width
        x = box.left + (0 if align == "left" else spare if align == "right" else spare // 2)
        y = round(box.centery + (index - (len(lines) - 1) / 2) * size * LINE_PITCH)
        image = images.line(words, weight, size, colour, width)
        if kind == "Shout":
            image = images.shout(words, size, colour, width)
        stamps.append((image, (x - (image.width - width) // 2, y - image.height // 2)))
        ink = Rect(x, int(y - size * 0.4), width, int(size * 0.8))
        lettering.append(Lettering(words, ink, whole, (text, box)))
    return stamps, lettering
