"""A frame, as the list of surfaces that make it. Comparing two lists finds what to repaint."""

from typing import Literal, NamedTuple, TypeAlias

from pygame import Rect, Surface

from game.ui.drawing import typeface
from game.ui.drawing.palette import Colour
from game.ui.drawing.typeface import Weight

Align: TypeAlias = Literal["left", "centre", "right"]
Stamp: TypeAlias = tuple[Surface, tuple[int, int]]


class Lettering(NamedTuple):
    """Where some text went, so that a test can prove that it is whole and in the clear."""

    text: str
    rect: Rect
    whole: bool


class Canvas:
    def __init__(self) -> None:
        self.stamps: list[Stamp] = []
        self.lettering: list[Lettering] = []

    def stamp(self, surface: Surface, place: tuple[int, int]) -> None:
        self.stamps.append((surface, place))

    def centre(self, surface: Surface, x: float, y: float) -> None:
        self.stamp(surface, (round(x - surface.width / 2), round(y - surface.height / 2)))

    def text(
        self,
        text: str,
        box: Rect,
        size: int,
        colour: Colour,
        weight: Weight = "Bold",
        align: Align = "centre",
    ) -> None:
        """Wraps and shrinks `text` to fit `box`, centred from top to bottom."""
        if not text:
            return
        lines, size, whole = typeface.fit(text, box.width, box.height, weight, size)
        pitch = size * typeface.LINE_PITCH
        for index, words in enumerate(lines):
            image = typeface.line(words, weight, size, colour)
            spare = box.width - image.width
            x = box.left + (0 if align == "left" else spare if align == "right" else spare // 2)
            y = round(box.centery + (index - (len(lines) - 1) / 2) * pitch)
            self.stamp(image, (x, y - image.height // 2))
            ink = Rect(x, y - size * 0.4, image.width, size * 0.8)
            self.lettering.append(Lettering(words, ink, whole))

    def shift(self, first: int, dx: int, dy: int) -> None:
        """Moves every stamp from index `first` on."""
        self.stamps[first:] = [(image, (x + dx, y + dy)) for image, (x, y) in self.stamps[first:]]
