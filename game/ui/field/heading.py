"""What stands above the card: the clock and Best, or a title."""

from functools import lru_cache
from typing import NamedTuple

from game.text.messages import Wording, _, capitals, clock_text
from game.ui.field.geometry import FieldLayout
from game.ui.labels import time_or_dash
from game.ui.toolkit import art, images, styles
from game.ui.toolkit.layout import Metrics
from game.ui.toolkit.pane import Pane
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.widgets import Button, Illustration, Summary, Text, Widget


class Lanes(NamedTuple):
    name: str  # the ghost's
    own: float  # the share of the board that is filled
    ghost: float


@lru_cache(maxsize=2)
def clock_widgets(
    m: Metrics, rect: Rect, millis: int | None, best: int | None, race: Lanes | None = None
) -> list[Widget]:
    """With no `millis`, the clock is hidden. A race takes Best's place."""
    widgets: list[Widget]
    times = {"time": time_or_dash(millis), "best": time_or_dash(best)}
    said = _("Time {time}", **times) if best is None else _("Time {time}, best {best}", **times)
    if rect.width < m.px(180):
        time = Rect(*rect.topleft, rect.width, rect.height - m.type(14) - 2)
        other = Rect(time.left, time.bottom, rect.width, rect.height - time.height)
        widgets = [
            Text(other, _("Best {figure}", figure=times["best"]), 14, "accent", "Bold", "left")
        ]
    else:
        time, other = m.columns(rect, [1, 1] if race else [3, 2])
        left = m.space(time)
        right = m.space(other)
        left.gap = 0
        right.gap = 0
        widgets = [
            Text(left.top(m.type(14) + 1), _("TIME"), 14, "muted", "Bold", "left"),
            Text(right.top(m.type(14) + 1), _("BEST"), 14, "muted", "Bold", "left"),
            Text(right.rest, time_or_dash(best), 30, "accent", "Bold", "left"),
        ]
        time = left.rest
    if race:
        widgets = _lanes(m, other, race)
        shares = {"own": round(100 * race.own), "name": race.name, "ghost": round(100 * race.ghost)}
        said = _("Time {time}. You have {own}%, and {name} {ghost}%.", **times, **shares)
    widgets.append(Summary(rect, said))
    if millis is None:
        side = time.height * 3 // 4
        icon = images.icon("clock", side, "muted")
        return [*widgets, Illustration(Rect(*time.topleft, side, time.height), icon)]
    return [*widgets, Text(time, clock_text(millis), 56, "text", "Black", "left")]


def _lanes(m: Metrics, rect: Rect, race: Lanes) -> list[Widget]:
    side = min(rect.height // 2, m.px(30))
    widgets = list[Widget]()
    runners = (
        (race.own, styles.ONE, art.twin(side, styles.ONE)),
        (race.ghost, styles.SILVER, art.picture("ghost", side)),
    )
    for row, (share, style, runner) in enumerate(runners):
        lane = Rect(rect.left, rect.centery - side + row * side, rect.width, side)
        reached = round((lane.width - side) * share) + side // 2
        thick = max(4, side // 3)
        widgets += [
            Illustration(lane, images.plate((lane.width, thick), thick, "plate")),
            Illustration(
                lane._replace(width=reached), images.plate((reached, thick), thick, style.face)
            ),
            Illustration(Rect(lane.left + reached, lane.centery), runner),
        ]
    return widgets


def heading(pane: Pane, at: FieldLayout, title: Wording) -> list[Widget]:
    """In the clock's place, a title; in the menu's, a way out."""
    words = Text(
        at.heading._replace(height=at.menu.height), capitals(title), 30, "accent", "Shout", "left"
    )
    return [words, Button("back", at.menu, pane.back, icon="close")]
