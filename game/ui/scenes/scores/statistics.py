"""The player's own figures for one table."""

from functools import partial

from game.play.results import Table
from game.storage.own_results import Statistics
from game.text.messages import _, joined, number
from game.ui import labels
from game.ui.context import Context
from game.ui.scene import Scene
from game.ui.scenes.common.charts import Bar, bar_chart
from game.ui.scenes.common.parts import figure, header, header_with
from game.ui.scenes.scores.table_picker import TablePicker
from game.ui.toolkit.box import Box
from game.ui.toolkit.layout import Column, Grid, Row
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.widgets import Panel, Paragraph, Summary, icon


class StatisticsScene(Scene):
    def __init__(self, ctx: Context, table: Table) -> None:
        super().__init__(ctx)
        self.statistics: Statistics | None = None
        self._picker = TablePicker(ctx, self._show, has_dailies=False)
        self._show(table)

    def _show(self, table: Table) -> None:
        self.table = table
        self.statistics = None
        self.when_done(self.ctx.core.achievements.statistics(table), self._arrived)

    def _arrived(self, statistics: Statistics) -> None:
        self.statistics = statistics

    def compose(self, m: Metrics) -> Box:
        self._picker.show_figures(self.ctx.core.achievements.bests(None) or {})
        title = _("Statistics")
        if not m.roomy:
            return Column(
                header_with(m, self, title, self._picker.key(self.table)),
                self._figures(m),
                self._chart(m),
            )
        picker = Panel(self._picker.grid(m, self.table).padded(8, 8))
        upper = Row(picker.grows(1.5), self._figures(m).grows()).tall(0)
        return Column(header(self, title), upper, self._chart(m))

    def _figures(self, m: Metrics) -> Box:
        if self.statistics is None:
            return Box().tall(100)
        table = self.table
        solved, median, _recent, own_best = self.statistics
        best = labels.figure(table, self.ctx.core.achievements.best(table) or own_best)
        figures = Grid(
            figure(_("Runs") if table.by_points else _("Solved"), number(solved)),
            figure(_("Highest") if table.by_points else _("Fastest"), best, "accent"),
            figure(_("Median"), labels.figure(table, median)),
            columns=1 if m.roomy else 3,
        )
        return figures if m.roomy else figures.tall(100)

    def _chart(self, m: Metrics) -> Box:
        if self.statistics is None:
            return Box()
        times = self.statistics.recent
        if not times:
            advice = _("Finish a game, and your results will line up here.")
            both = Column(icon("chart", "shade").tall(0, up_to=200), Paragraph(advice, 22, "muted"))
            return Panel(both.padded(16, 12))
        spelled = partial(labels.figure, self.table)
        best = (max if self.table.by_points else min)(times)
        bars = [Bar(one, "gold" if one == best else "shade") for one in times]
        caption = _("RECENT RESULTS · NEWEST ON THE RIGHT")
        said = _(
            "Recent results, the newest last: {times}", times=joined(map(spelled, times), ", ")
        )
        return Summary(said, bar_chart(m, caption, bars, spelled, top=max(1000, *times)))
