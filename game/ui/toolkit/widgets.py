"""What a screen is made of besides buttons: words, pictures, panels and what is read out."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from math import ceil
from typing import Literal, NamedTuple

from game.text.messages import Wording, say
from game.text.typesetting import has_japanese
from game.ui.toolkit import effects, images
from game.ui.toolkit.box import UNLIMITED, Box, Extent, Widget, Wrapper
from game.ui.toolkit.canvas import Align, Canvas, Type, weight_of
from game.ui.toolkit.images import Image
from game.ui.toolkit.inputs import Pointer
from game.ui.toolkit.layout import Column
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.motion import Motion
from game.ui.toolkit.rect import Rect, Size
from game.ui.toolkit.theme import Colour
from game.ui.toolkit.typeface import LINE_PITCH, SMALLEST, SMALLEST_JAPANESE


class Node(NamedTuple):
    """One thing on the screen, as a screen reader meets it."""

    id: str
    rect: Rect
    label: Wording
    kind: Literal["text", "heading", "button", "news"] = "text"  # news is read when it changes
    enabled: bool = True
    on: bool | None = None  # of a switch, or of one choice among several
    focused: bool = False


@dataclass(eq=False, repr=False)
class Text(Widget):
    """It asks for the height of one line, and wraps or shrinks to fit whatever it is given."""

    text: Wording
    size: float = 20
    colour: Colour = "text"
    weight: Type = "Semibold"
    align: Align = "centre"

    def height(self, m: Metrics, width: int) -> Extent:
        size = m.type(self.size)
        return Extent(max(SMALLEST_JAPANESE, size // 2), round(size * LINE_PITCH))

    def draw(self, canvas: Canvas, m: Metrics) -> None:
        canvas.text(self.text, self.rect, m.type(self.size), self.colour, self.weight, self.align)


class Label(Text):
    """It is only as wide as its words."""

    def width(self, m: Metrics, height: int) -> Extent:
        weight = weight_of(self.weight)
        least = m.width_of(self.text, weight, SMALLEST_JAPANESE) + 1
        return Extent(least, max(least, m.width_of(self.text, weight, m.type(self.size)) + 2))


@dataclass(eq=False, repr=False)
class Paragraph(Text):
    """It asks for the height of all its lines."""

    smallest: float = 0  # the size below which it would rather have another arrangement

    def width(self, m: Metrics, height: int) -> Extent:
        sizes = m.typeface.longest_word(say(self.text, m.language), weight_of(self.weight))
        longest = ceil(sizes * (self._least_size(m) + 1))  # small type runs wide
        return Extent(longest, longest, share=1)

    def height(self, m: Metrics, width: int) -> Extent:
        if not (text := say(self.text, m.language)):
            return Extent()
        weight = weight_of(self.weight)
        size = self._least_size(m)
        width = max(width, size)
        least = ceil(m.typeface.count_lines(text, width, weight, size) * size * LINE_PITCH)
        fit = m.typeface.fit(text, width, UNLIMITED, weight, m.type(self.size))
        return Extent(least, max(least, ceil(len(fit.lines) * fit.size * LINE_PITCH)))

    def _least_size(self, m: Metrics) -> int:
        is_japanese = has_japanese(say(self.text, m.language))
        return max(SMALLEST_JAPANESE if is_japanese else SMALLEST, m.px(self.smallest))


@dataclass(eq=False, repr=False)
class Panel(Widget):
    child: Box | None = None
    colour: Colour = "card"
    outline: Colour | None = None
    glows: bool = False

    def width(self, m: Metrics, height: int) -> Extent:
        return (self.child or Box()).width(m, height)

    def height(self, m: Metrics, width: int) -> Extent:
        return (self.child or Box()).height(m, width)

    def place(self, m: Metrics, rect: Rect) -> Sequence[Widget]:
        self.rect = rect
        return [self, *self.child.place(m, rect)] if self.child else [self]

    def draw(self, canvas: Canvas, m: Metrics) -> None:
        if self.glows and self.outline:
            canvas.centre(images.halo(self.rect.size, m.px(12), self.outline), *self.rect.center)
        canvas.stamp(images.card(self.rect.size, m.radius, self.colour), self.rect.topleft)
        if self.outline:
            canvas.stamp(images.ring(self.rect.size, m.radius, self.outline), self.rect.topleft)


class Dialog(Wrapper):
    """A box in the middle of the screen, as high as its rows would like to be."""

    def __init__(self, *rows: Box | None, width: float = 500) -> None:
        super().__init__(Column(*rows))
        self._width = width

    def place(self, m: Metrics, rect: Rect) -> Sequence[Widget]:
        padding = 10 if m.compact else 16
        panel = Panel(self.child.padded(padding, padding), "card", "shade", glows=True)
        width = min(rect.width, max(m.type(self._width), m.px(self._width)))
        return panel.place(m, rect.centred(width, panel.height(m, width).preferred))


@dataclass(eq=False, repr=False)
class Illustration(Widget):
    """A picture that is made for the size of its place, and stands in the middle of it."""

    make: Callable[[Size], Image]
    motion: Motion | None = None  # it moves with any effect there under `key`
    key: Hashable = None

    def draw(self, canvas: Canvas, m: Metrics) -> None:
        if min(self.rect.size) < 1:
            return
        image = self.make(self.rect.size)
        if self.motion and (effect := self.motion.effects.get(self.key)):
            effects.stamp_moving(canvas, image, self.rect, effect)
        else:
            canvas.centre(image, *self.rect.center)


def emblem(
    make: Callable[[int], Image], motion: Motion | None = None, key: Hashable = None
) -> Illustration:
    """A square picture, which is made for a side."""
    return Illustration(lambda size: make(max(8, min(size))), motion, key)


def icon(name: str, colour: Colour = "text") -> Illustration:
    return emblem(lambda side: images.icon(name, side, colour))


def bar(colour: Colour, radius: int) -> Illustration:
    return Illustration(lambda size: images.plate(size, radius, colour))


@dataclass(eq=False, repr=False)
class Drawing(Widget):
    """Something that draws itself in its place, such as a board."""

    paint: Callable[[Canvas, Rect], None] | None = None
    describe: Callable[[Rect], list[Node]] | None = None  # whatever it shows other than by text

    def draw(self, canvas: Canvas, m: Metrics) -> None:
        if self.paint:
            self.paint(canvas, self.rect)


@dataclass(eq=False, repr=False)
class Area(Widget):
    """Takes every event of each finger that lands in it."""

    id: str
    on_pointer: Callable[[Pointer], None]


@dataclass(eq=False, repr=False)
class Announcement(Widget):
    """What a screen reader says whenever it changes. With a caption, low reach shows it large."""

    takes_room = False

    text: Wording
    caption: Wording = ""
    tone: Colour = "accent"


class Summary(Wrapper, Widget):
    """What a screen reader says in place of its child's pieces of text."""

    def __init__(self, text: Wording, child: Box) -> None:
        self.child = child
        self.text = text

    def place(self, m: Metrics, rect: Rect) -> Sequence[Widget]:
        self.rect = rect
        return [*self.child.place(m, rect), self]


class Overhead(Widget):
    """The upper half of a screen under low reach. Nothing in it takes a touch."""

    takes_room = False

    def __init__(self, above: Metrics, child: Box) -> None:
        self._above = above
        self.widgets = child.place(above, above.inside)

    def draw(self, canvas: Canvas, m: Metrics) -> None:
        for widget in self.widgets:
            widget.draw(canvas, self._above)
