"""The clock and Best, above the card."""

from pygame import Rect

from game.play.clock import clock_text
from game.ui.drawing import palette, sprites
from game.ui.labels import time_or_dash
from game.ui.layout import Metrics
from game.ui.widgets import Image, Text, Widget


def clock_widgets(m: Metrics, rect: Rect, millis: int | None, best: int | None) -> list[Widget]:
    """With no `millis`, the clock is hidden."""
    widgets: list[Widget]
    if rect.width < m.px(180):
        time = Rect(rect.topleft, (rect.width, rect.height - m.type(14) - 2))
        below = Rect(time.bottomleft, (rect.width, rect.height - time.height))
        widgets = [Text(below, f"Best {time_or_dash(best)}", 14, palette.GOLD, "Bold", "left")]
    else:
        left, right = (m.space(part) for part in m.columns(rect, [3, 2]))
        left.gap = right.gap = 0
        widgets = [
            Text(left.top(m.type(14) + 1), "TIME", 14, palette.MUTED, "Bold", "left"),
            Text(right.top(m.type(14) + 1), "BEST", 14, palette.MUTED, "Bold", "left"),
            Text(right.rest, time_or_dash(best), 30, palette.GOLD, "Bold", "left"),
        ]
        time = left.rest
    if millis is None:
        side = time.height * 3 // 4
        icon = sprites.icon("clock", side, palette.MUTED)
        return [*widgets, Image(Rect(time.topleft, (side, time.height)), icon)]
    return [*widgets, Text(time, clock_text(millis), 56, palette.WHITE, "Black", "left")]
