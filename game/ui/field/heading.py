"""What stands above the card: the clock and Best, or a title."""

from game.engine.messages import Wording, _, capitals
from game.play.clock import clock_text
from game.ui.field.geometry import FieldLayout
from game.ui.labels import time_or_dash
from game.ui.toolkit import images
from game.ui.toolkit.layout import Metrics
from game.ui.toolkit.pane import Pane
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.widgets import Button, Illustration, Summary, Text, Widget


def clock_widgets(m: Metrics, rect: Rect, millis: int | None, best: int | None) -> list[Widget]:
    """With no `millis`, the clock is hidden."""
    widgets: list[Widget]
    if rect.width < m.px(180):
        time = Rect(*rect.topleft, rect.width, rect.height - m.type(14) - 2)
        below = Rect(time.left, time.bottom, rect.width, rect.height - time.height)
        widgets = [
            Text(below, _("Best {time}", time=time_or_dash(best)), 14, "accent", "Bold", "left")
        ]
    else:
        left, right = (m.space(part) for part in m.columns(rect, [3, 2]))
        left.gap = right.gap = 0
        widgets = [
            Text(left.top(m.type(14) + 1), _("TIME"), 14, "muted", "Bold", "left"),
            Text(right.top(m.type(14) + 1), _("BEST"), 14, "muted", "Bold", "left"),
            Text(right.rest, time_or_dash(best), 30, "accent", "Bold", "left"),
        ]
        time = left.rest
    times = {"time": time_or_dash(millis), "best": time_or_dash(best)}
    said = _("Time {time}", **times) if best is None else _("Time {time}, best {best}", **times)
    widgets.append(Summary(rect, said))
    if millis is None:
        side = time.height * 3 // 4
        icon = images.icon("clock", side, "muted")
        return [*widgets, Illustration(Rect(*time.topleft, side, time.height), icon)]
    return [*widgets, Text(time, clock_text(millis), 56, "text", "Black", "left")]


def heading(pane: Pane, at: FieldLayout, title: Wording) -> list[Widget]:
    """In the clock's place, a title; in the menu's, a way out."""
    words = Text(
        at.heading._replace(height=at.menu.height), capitals(title), 30, "accent", "Black", "left"
    )
    return [words, Button("back", at.menu, pane.back, icon="close")]
