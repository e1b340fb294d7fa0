"""Arrangements that several screens share."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Protocol, TypeVar

from game.text.messages import Wording, capitals, joined
from game.ui.scene import Scene
from game.ui.toolkit import images, styles
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.layout import Metrics, Space, centred
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.theme import Colour
from game.ui.toolkit.widgets import Button, Illustration, Panel, Summary, Text, Widget

T = TypeVar("T")


def header(m: Metrics, scene: Scene, strip: Rect, title: Wording) -> list[Widget]:
    """A way back, and the screen's name."""
    space = m.space(strip)
    back = Button("back", space.left(m.px(4) + m.touch), scene.back, icon="back")
    return [
        back,
        Text(m.padded(space.rest, 6, 0), capitals(title), 34, "accent", "Shout", "left"),
    ]


def header_with(
    m: Metrics, scene: Scene, space: Space, title: Wording
) -> tuple[list[Widget], Rect]:
    """A header, and a place for a wide button: beside it, or in portrait below it."""
    strip = m.space(space.top(m.touch))
    extra = strip.right(m.px(330)) if m.landscape else space.top(m.touch)
    return header(m, scene, strip.rest, title), extra


def choices(
    m: Metrics,
    rect: Rect,
    name: str,
    labels: Mapping[T, Wording],
    current: T,
    choose: Callable[[T], object],
) -> list[Button]:
    """A row of buttons, of which one is lit."""
    return [
        Button(
            f"{name}-{value}",
            place,
            partial(choose, value),
            label,
            style=styles.CHOSEN if value == current else styles.KEY,
            on=value == current,
        )
        for (value, label), place in zip(labels.items(), m.columns(rect, len(labels)), strict=True)
    ]


def switch(
    m: Metrics,
    rect: Rect,
    name: str,
    labels: Mapping[T, Wording],
    current: T,
    choose: Callable[[T], object],
) -> list[Widget]:
    """The same in one groove, for the choice that a whole screen depends on."""
    buttons = choices(m, rect, name, labels, current, choose)
    for button in buttons:
        button.shape, button.style = ("pill", styles.PAPER) if button.on else ("bare", styles.KEY)
    return [Illustration(rect, images.pill(rect.size, styles.GROOVE, pressed=True)), *buttons]


def toggle(
    m: Metrics,
    name: str,
    rect: Rect,
    title: Wording,
    detail: Wording,
    on: bool,
    flip: Callable[[], object],
) -> Button:
    paint = partial(_paint_toggle, m, title, detail, on)
    return Button(name, rect, flip, style=styles.PANEL, paint=paint, on=on)


def _paint_toggle(
    m: Metrics, title: Wording, detail: Wording, on: bool, canvas: Canvas, face: Rect
) -> None:
    space = m.space(centred(m.padded(face, 18, 4), face.width, m.type(58)))
    height = m.type(36)
    track = centred(space.right(2 * height), 2 * height, height)
    colour: Colour = "focus" if on else "well"
    canvas.stamp(
        images.plate((height + 2, height), 1, colour), (track.left + height // 2 - 1, track.top)
    )
    for x in (track.left, track.centerx):
        canvas.stamp(images.disc(height, colour), (x, track.top))
    x = track.centerx + (height if on else -height) // 2
    canvas.centre(images.disc(height * 4 // 5, "well" if on else "muted"), x, track.centery)
    mark = images.icon("tick" if on else "cross", height // 2, "text" if on else "well")
    canvas.centre(mark, x, track.centery)
    above, below = (row.inflate(0, m.gap) for row in m.rows(space.rest, [4, 3]))
    canvas.text(title, above, m.type(24), "text", align="left")
    canvas.text(detail, below, m.type(17), "muted", "Semibold", "left")


class Paged(Protocol):
    page: int


def paged(
    m: Metrics,
    owner: Paged,
    space: Space,
    items: Sequence[T],
    row: Callable[[Rect, T], list[Widget]],
    advice: Wording,
) -> list[Widget]:
    """A list of rows a finger high, above some advice and the keys that turn its pages."""
    strip = m.space(space.bottom(m.touch))
    up, down = m.columns(strip.right(m.stack(2)), 2)
    places = m.rows(space.rest, max(1, (space.rest.height + m.gap) // (m.touch + m.gap)))
    last = max(0, len(items) - 1) // len(places)
    page = min(owner.page, last)
    shown = items[page * len(places) :][: len(places)]
    turn = partial(setattr, owner, "page")
    return [
        *(widget for place, one in zip(places, shown, strict=False) for widget in row(place, one)),
        *(Panel(place, "well") for place in places[len(shown) :]),
        Text(m.padded(strip.rest, 6, 0), advice, 17, "muted", align="left"),
        Button("page-up", up, partial(turn, page - 1), icon="up", enabled=page > 0),
        Button("page-down", down, partial(turn, page + 1), icon="down", enabled=page < last),
    ]


def dialog(m: Metrics, width: float, inner_height: int) -> tuple[Panel, Space]:
    """A box in the middle of the screen, and the room inside it."""
    padding = m.px(12 if m.compact else 20)
    box = centred(m.inside, max(300, m.px(width)), inner_height + 2 * padding)
    return Panel(box, "card", "shade", glows=True), m.space(box.inflate(-2 * padding, -2 * padding))


def figure(
    m: Metrics, rect: Rect, label: Wording, value: Wording, colour: Colour = "text"
) -> list[Widget]:
    """One number on a card, under its name."""
    space = m.space(centred(m.padded(rect, 8, 6), rect.width, m.type(76)))
    space.gap = 0
    caption = Text(space.top(m.type(15) + 2), capitals(label), 15, "muted", "Bold")
    number = Text(space.rest, value, 44, colour, "BlackIt")
    return [Panel(rect), caption, number, Summary(rect, joined([label, value], ": "))]
