"""A button: its size, and how it looks at rest, pressed and focused."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from game.text.messages import Wording
from game.ui.toolkit import effects, images, styles
from game.ui.toolkit.box import Box, Extent, Widget
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.images import Weight
from game.ui.toolkit.layout import Grid, Slot
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.motion import Effect
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.styles import Style
from game.ui.toolkit.theme import Colour
from game.ui.toolkit.typeface import LINE_PITCH, SMALLEST

Shape: TypeAlias = Literal["key", "pill", "flat", "bare"]  # a flat one is a card


class Feel(NamedTuple):
    pressed: bool = False
    focused: bool = False
    effect: Effect | None = None


AT_REST = Feel()


class KeySized(Box):
    """The room of a button, for a `Slot`."""

    def width(self, m: Metrics, height: int) -> Extent:
        return Extent(m.least, m.least, share=1)

    def height(self, m: Metrics, width: int) -> Extent:
        return Extent(m.least, m.touch)


def room_for_keys(columns: int, rows: int) -> Box:
    """It shows nothing, and keeps at least so much room."""
    return Slot(Grid(*[KeySized()] * (columns * rows), columns=columns))


@dataclass(eq=False, repr=False)
class Button(Widget):
    """It is a finger high, and shares the width of its row unless it shows only an icon."""

    id: str
    on_press: Callable[[], object]
    label: Wording = ""
    icon: str = ""
    style: Style = styles.KEY
    size: float = 20
    enabled: bool = True
    chosen: bool = False  # ringed
    quiet: bool = False  # what it does makes its own sound
    shape: Shape = "key"
    content: Box | None = None  # laid out on its face
    name: Wording = ""  # for a screen reader, where its face does not say enough
    on: bool | None = None
    _look: tuple[object, Canvas] | None = field(default=None, init=False)

    def width(self, m: Metrics, height: int) -> Extent:
        if self.icon and not (self.label or self.content):
            return Extent(m.least, m.touch)
        least = max(m.least, self.content.width(m, height).least) if self.content else m.least
        return Extent(least, least, share=1)

    def height(self, m: Metrics, width: int) -> Extent:
        inner = self.content.height(m, width) if self.content else Extent()
        return Extent(max(m.least, inner.least), max(m.touch, inner.preferred), inner.share)

    def draw(self, canvas: Canvas, m: Metrics, feel: Feel = AT_REST) -> None:
        rect = self.rect
        effect = feel.effect.kind if feel.effect else None
        if feel.effect and effect == "shake":
            rect = rect.move(effects.shake_offset(feel.effect, m.touch), 0)
        pressed = self.enabled and (feel.pressed or effect == "sink")
        facts = (m, rect, pressed, self.enabled)
        if self._look is None or self._look[0] != facts:
            self._look = (facts, self._drawn(m, rect, pressed))
        canvas.add(self._look[1])
        if feel.focused:
            draw_focus(canvas, m, rect)

    def _drawn(self, m: Metrics, rect: Rect, pressed: bool) -> Canvas:
        style = self.style if self.enabled else styles.DISABLED
        weight: Weight = "Black" if self.size >= 36 else "Bold"
        weight = "BlackIt" if self.style == styles.PRIMARY else weight
        size = m.type(self.size)
        key, face = _key(m, rect, style, self.shape, pressed, self.label, self.icon, size, weight)
        if not (self.content or self.chosen):
            return key
        canvas = Canvas(m)
        canvas.add(key)
        for widget in self.content.place(m, face) if self.content else ():
            widget.draw(canvas, m)
        if self.chosen:
            canvas.stamp(images.ring(rect.size, m.radius, "focus"), rect.topleft)
        return canvas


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
    if icon and not (label and m.fit(label, face, weight, size).whole):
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
