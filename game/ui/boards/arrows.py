"""The arrows of a supposition, from square to square along a row or a column."""

from collections.abc import Iterable
from math import dist

from game.ui.toolkit import art, images
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.rect import Rect

_HEADS = {(1, 0): "forward", (-1, 0): "back", (0, 1): "down", (0, -1): "up"}


def draw_arrows(canvas: Canvas, ends: Iterable[tuple[Rect, Rect]]) -> None:
    """They run off the middle, to leave what is written clear; two from one square, apart."""
    heads = []
    started: set[tuple[Rect, bool]] = set()
    for source, target in ends:
        pitch = source.width
        length = dist(source.center, target.center)
        across = round((target.centerx - source.centerx) / length)
        down = round((target.centery - source.centery) / length)
        aside = pitch * (-0.3 if (source, bool(across)) in started else 0.3)
        started.add((source, bool(across)))
        x = target.centerx - across * pitch / 2 + aside * abs(down)
        y = target.centery - down * pitch / 2 + aside * abs(across)
        long = round(length - pitch * 0.75)
        thick = max(2, pitch // 12)
        shaft = images.plate((long, thick) if across else (thick, long), 1, "pointed")
        canvas.centre(shaft, x - across * long / 2, y - down * long / 2)
        heads.append(
            (art.badge(_HEADS[across, down], max(10, pitch * 2 // 5), "pointed", "ink"), x, y)
        )
    for head in heads:
        canvas.centre(*head)
