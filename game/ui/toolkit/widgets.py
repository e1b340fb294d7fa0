"""The pieces that a pane is composed of. They are rebuilt for every frame and hold no state."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from game.text.messages import Wording
from game.ui.toolkit import effects, images, styles
from game.ui.toolkit.canvas import Align, Canvas, Type
from game.ui.toolkit.images import Image, Weight
from game.ui.toolkit.inputs import Pointer
from game.ui.toolkit.layout import Metrics
from game.ui.toolkit.motion import Effect, Motion
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.styles import Style
from game.ui.toolkit.theme import Colour
from game.ui.toolkit.typeface import LINE_PITCH, SMALLEST

Shape: TypeAlias = Literal["key", "pill", "flat", "bare"]  # a flat one is a card


class Node(NamedTuple):
    """One thing on the screen, as a screen reader meets it."""

    id: str
    rect: Rect
    label: Wording
    kind: Literal["text", "heading", "button", "news"] = "text"  # news is read when it changes
    enabled: bool = True
    on: bool | None = None  # of a switch, or of one choice among several
    focused: bool = False


@dataclass(slots=True, eq=False, repr=False)
class Text:
    rect: Rect
    text: Wording
    size: float = 20  # at 800×480; it shrinks from there to fit
    colour: Colour = "text"
    weight: Type = "Semibold"
    align: Align = "centre"

    def draw(self, canvas: Canvas, m: Metrics) -> None:
        canvas.text(self.text, self.rect, m.type(self.size), self.colour, self.weight, self.align)


@dataclass(slots=True, eq=False, repr=False)
class Panel:
    rect: Rect
    colour: Colour = "card"
    outline: Colour | None = None
    glows: bool = False

    def draw(self, canvas: Canvas, m: Metrics) -> None:
        if self.glows and self.outline:
            canvas.centre(images.halo(self.rect.size, m.px(12), self.outline), *self.rect.center)
        canvas.stamp(images.card(self.rect.size, m.radius, self.colour), self.rect.topleft)
        if self.outline:
            canvas.stamp(images.ring(self.rect.size, m.radius, self.outline), self.rect.topleft)


@dataclass(slots=True, eq=False, repr=False)
class Illustration:
    rect: Rect
    image: Image
    motion: Motion | None = None  # it moves with any effect there under `key`
    key: Hashable = None

    def draw(self, canvas: Canvas, m: Metrics) -> None:
        if self.motion and (effect := self.motion.effects.get(self.key)):
            effects.stamp_moving(canvas, self.image, self.rect, effect)
        else:
            canvas.centre(self.image, *self.rect.center)


@dataclass(slots=True, eq=False, repr=False)
class Drawing:
    """Something that draws itself, such as a board."""

    paint: Callable[[Canvas], None]
    describe: Callable[[], list[Node]] = list  # whatever it shows other than by text

    def draw(self, canvas: Canvas, m: Metrics) -> None:
        self.paint(canvas)


@dataclass(slots=True, eq=False, repr=False)
class Area:
    """Takes every event of each finger that lands in it."""

    id: str
    rect: Rect
    on_pointer: Callable[[Pointer], None]

    def draw(self, canvas: Canvas, m: Metrics) -> None:
        """There is nothing to see."""


class Announcement(NamedTuple):
    """What a screen reader says whenever it changes. With a caption, low reach shows it large."""

    text: Wording
    caption: Wording = ""
    tone: Colour = "accent"

    def draw(self, canvas: Canvas, m: Metrics) -> None:
        """There is nothing to see."""


class Summary(NamedTuple):
    """What a screen reader says in place of the pieces of text in a rectangle."""

    rect: Rect
    text: Wording

    def draw(self, canvas: Canvas, m: Metrics) -> None:
        """There is nothing to see."""


class Overhead(NamedTuple):
    """The upper half of a screen under low reach. Nothing in it takes a touch."""

    widgets: "Sequence[Widget]"

    def draw(self, canvas: Canvas, m: Metrics) -> None:
        for widget in self.widgets:
            if not isinstance(widget, Button):
                widget.draw(canvas, m.above or m)


class Feel(NamedTuple):
    pressed: bool
    focused: bool
    effect: Effect | None


@dataclass(slots=True, eq=False, repr=False)
class Button:
    id: str
    rect: Rect
    on_press: Callable[[], object]
    label: Wording = ""
    icon: str = ""
    style: Style = styles.KEY
    size: float = 20
    enabled: bool = True
    chosen: bool = False  # ringed
    quiet: bool = False  # what it does makes its own sound
    shape: Shape = "key"
    paint: Callable[[Canvas, Rect], None] | None = None  # draws on its face
    name: Wording = ""  # for a screen reader, where its face does not say enough
    on: bool | None = None

    def draw(self, canvas: Canvas, m: Metrics, feel: Feel) -> None:
        rect = self.rect
        style = self.style if self.enabled else styles.DISABLED
        if feel.effect and feel.effect.kind == "shake":
            rect = rect.move(effects.shake_offset(feel.effect, m.touch), 0)
        pressed = self.enabled and (
            feel.pressed or bool(feel.effect and feel.effect.kind == "sink")
        )
        size = m.type(self.size)
        weight: Weight = "Black" if self.size >= 36 else "Bold"
        weight = "BlackIt" if self.style == styles.PRIMARY else weight
        key, face = _key(m, rect, style, self.shape, pressed, self.label, self.icon, size, weight)
        canvas.add(key)
        if self.paint:
            self.paint(canvas, face)
        if self.chosen:
            canvas.stamp(images.ring(rect.size, m.radius, "focus"), rect.topleft)
        if feel.focused:
            draw_focus(canvas, m, rect)


@lru_cache(maxsize=128)
def _key(
    m: Metrics,
    rect: Rect,
    style: Style,
    shape: Shape,
    pressed: bool,
    label: Wording,
    icon: str,
    size: int,
    weight: Weight,
) -> tuple[Canvas, Rect]:
    """A button and the place of its face. They seldom change from one frame to the next."""
    canvas = Canvas(m)
    face = rect
    if shape == "flat":
        colour = styles.KEY.face if pressed else style.face
        canvas.stamp(images.card(rect.size, m.radius, colour), rect.topleft)
    else:
        if shape == "pill":
            canvas.stamp(images.pill(rect.size, style, pressed), rect.topleft)
            face = rect.inflate(-rect.height / 4 * bool(label), 0)
        elif shape == "key":
            canvas.stamp(images.slab(rect.size, m.radius, style, pressed), rect.topleft)
        face = face.move(0, images.sinking(m.radius) * pressed)
        face = face._replace(height=face.height - images.edge_depth(m.radius))
    if style.stripe and label:  # stripes are no ground for words
        fit = m.fit(label, face.inflate(-2 * m.px(4), -2), weight, size)
        wide = max(m.width_of(line, weight, fit.size) for line in fit.lines) + m.px(6)
        high = round(len(fit.lines) * fit.size * LINE_PITCH)
        canvas.centre(images.plate((wide, high), m.px(5), style.edge), *face.center)
    _draw_face(canvas, m, face, label, icon, size, weight, style.ink)
    return canvas, face


def _draw_face(
    canvas: Canvas,
    m: Metrics,
    face: Rect,
    label: Wording,
    icon: str,
    size: int,
    weight: Weight,
    ink: Colour,
) -> None:
    box = face.inflate(-2 * m.px(4), -2)
    if icon and not label:
        side = round(min(*face.size, m.px(80)) * 0.56)
        canvas.centre(images.icon(icon, side, ink), *face.center)
        return
    side = round(size * 1.2)
    space = m.px(8)
    beside = box._replace(width=box.width - side - space)
    if icon and face.width < 2.3 * face.height:
        size = min(size, m.type(15), max(SMALLEST, face.height * 36 // 100))
        side = min(m.px(30), face.height - size - m.px(12))
        top = face.centery - (side + size + m.px(2)) // 2
        box = Rect(face.left, top + side + m.px(2), face.width, size)
        if m.fit(label, box, weight, size).whole:
            canvas.centre(images.icon(icon, side, ink), face.centerx, top + side / 2)
        else:  # the words matter more
            box = face
    elif icon and m.fit(label, beside, weight, size).whole:
        width = min(m.width_of(label, weight, size) + 2, beside.width)
        left = face.centerx - (side + space + width) // 2
        canvas.centre(images.icon(icon, side, ink), left + side / 2, face.centery)
        box = Rect(left + side + space, box.top, width, box.height)
    canvas.text(label, box, size, ink, weight)


def draw_focus(canvas: Canvas, m: Metrics, rect: Rect) -> None:
    """Outside the key, so that it shows on a key of any colour."""
    reach = m.px(6)
    outer = rect.inflate(2 * reach, 2 * reach)
    canvas.stamp(images.ring(outer.size, m.radius + m.px(5), "keyring"), outer.topleft)


Widget: TypeAlias = (
    Text | Panel | Illustration | Drawing | Area | Button | Announcement | Summary | Overhead
)
