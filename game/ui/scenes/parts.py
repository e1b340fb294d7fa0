"""Arrangements that several screens share."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from pygame import Rect

from game.ui.drawing import palette
from game.ui.layout import Metrics, Space, centred
from game.ui.scene import Scene
from game.ui.widgets import Button, Panel, Text, Widget

T = TypeVar("T")


def header(m: Metrics, scene: Scene, strip: Rect, title: str) -> list[Widget]:
    """A way back, and the screen's name."""
    space = m.space(strip)
    back = Button("back", space.left(m.px(4) + m.touch), scene.back, icon="back")
    return [
        back,
        Text(m.padded(space.rest, 6, 0), title.upper(), 34, palette.GOLD, "Black", "left"),
    ]


def header_with(m: Metrics, scene: Scene, space: Space, title: str) -> tuple[list[Widget], Rect]:
    """A header, and a place for a wide button: beside it, or in portrait below it."""
    strip = m.space(space.top(m.touch))
    extra = strip.right(m.px(330)) if m.landscape else space.top(m.touch)
    return header(m, scene, strip.rest, title), extra


def choices(
    m: Metrics,
    rect: Rect,
    name: str,
    labels: Mapping[T, str],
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
            style=palette.CHOSEN if value == current else palette.KEY,
        )
        for (value, label), place in zip(labels.items(), m.columns(rect, len(labels)), strict=True)
    ]


def dialog(m: Metrics, width: float, inner_height: int) -> tuple[Panel, Space]:
    """A box in the middle of the screen, and the room inside it."""
    padding = m.px(12 if m.compact else 20)
    box = centred(m.inside, max(300, m.px(width)), inner_height + 2 * padding)
    return Panel(box, palette.CARD, palette.KEY.face), m.space(
        box.inflate(-2 * padding, -2 * padding)
    )


def figure(
    m: Metrics, rect: Rect, label: str, value: str, colour: str = palette.WHITE
) -> list[Widget]:
    """One number on a card, under its name."""
    space = m.space(centred(m.padded(rect, 8, 6), rect.width, m.type(76)))
    space.gap = 0
    caption = Text(space.top(m.type(15) + 2), label.upper(), 15, palette.MUTED, "Bold")
    return [Panel(rect), caption, Text(space.rest, value, 44, colour, "Black")]
