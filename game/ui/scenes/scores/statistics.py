"""The player's own figures for one table."""

from functools import partial

from game.play.results import Table
from game.storage.own_results import Statistics
from game.text.messages import _, joined, number
from game.ui import labels
from game.ui.context import Context
from game.ui.scene import Scene
from game.ui.scenes.common.parts import figure, header_with
from game.ui.scenes.scores.table_picker import table_button
from game.ui.toolkit import images
from game.ui.toolkit.layout import Metrics
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.theme import Colour
from game.ui.toolkit.widgets import Illustration, Panel, Summary, Text, Widget

_LEAST_BARS = 10


class StatisticsScene(Scene):
    def __init__(self, ctx: Context, table: Table) -> None:
        super().__init__(ctx)
        self.statistics: Statistics | None = None
        self._show(table)

    def _show(self, table: Table) -> None:
        self.table = table
        self.statistics = None
        self.when_done(self.ctx.core.achievements.statistics(table), self._arrived)

    def _arrived(self, statistics: Statistics) -> None:
        self.statistics = statistics

    def compose(self, m: Metrics) -> list[Widget]:
        space = m.space()
        widgets, place = header_with(m, self, space, _("Statistics"))
        widgets.append(table_button(self.ctx, place, self.table, self._show, dailies=False))
        if self.statistics is None:
            return widgets
        solved, median, recent, own_best = self.statistics
        table = self.table
        first, second, third = m.columns(space.top(m.type(100)), 3)
        best = labels.figure(table, self.ctx.core.achievements.best(table) or own_best)
        rush = table.by_points
        return [
            *widgets,
            *figure(m, first, _("Runs") if rush else _("Solved"), number(solved)),
            *figure(m, second, _("Highest") if rush else _("Fastest"), best, "accent"),
            *figure(m, third, _("Median"), labels.figure(table, median)),
            Panel(space.rest),
            *_chart(m, m.padded(space.rest, 16, 12), table, recent),
        ]


def _chart(m: Metrics, rect: Rect, table: Table, times: tuple[int, ...]) -> list[Widget]:
    if not times:
        return [Text(rect, _("Finish a game, and your results will line up here."), 22, "muted")]
    spelled = partial(labels.figure, table)
    best = (max if table.by_points else min)(times)
    space = m.space(rect)
    longest = max(1000, *times)
    caption = _("RECENT RESULTS · NEWEST ON THE RIGHT")
    widgets: list[Widget] = [Text(space.top(m.type(22)), caption, 15, "muted", "Bold", "left")]
    axis = space.left(m.type(60))
    plot = m.padded(space.rest, 0, 8)
    for share in (0, 0.5, 1):
        y = plot.bottom - round(share * plot.height)
        label = Rect(axis.left, y - m.type(18) // 2, axis.width, m.type(18))
        rule = images.plate((plot.width, 4), 1, "well")
        widgets.append(Text(label, spelled(round(share * longest)), 15, "muted", align="right"))
        widgets.append(Illustration(Rect(plot.left, y, plot.width, 0), rule))
    for place, millis in zip(m.columns(plot, max(_LEAST_BARS, len(times))), times, strict=False):
        bar = m.space(place).bottom(max(4, place.height * millis // longest))
        colour: Colour = "gold" if millis == best else "shade"
        widgets.append(Illustration(bar, images.plate(bar.size, m.px(4), colour)))
    listed = joined(map(spelled, times), ", ")
    return [*widgets, Summary(rect, _("Recent results, the newest last: {times}", times=listed))]
