"""The player's own figures for one table."""

from pygame import Rect

from game.play.clock import clock_text
from game.storage.records import Statistics, Table
from game.ui import labels
from game.ui.context import Context
from game.ui.drawing import palette, sprites
from game.ui.layout import Metrics
from game.ui.scene import Scene
from game.ui.scenes.parts import figure, header_with
from game.ui.scenes.table_picker import table_button
from game.ui.widgets import Image, Panel, Text, Widget

_LEAST_BARS = 10


class StatisticsScene(Scene):
    def __init__(self, ctx: Context, table: Table) -> None:
        super().__init__(ctx)
        self.statistics: Statistics | None = None
        self._show(table)

    def _show(self, table: Table) -> None:
        self.table, self.statistics = table, None
        self.when_done(self.ctx.store.statistics(table), self._arrived)

    def _arrived(self, statistics: Statistics) -> None:
        self.statistics = statistics

    def compose(self, m: Metrics) -> list[Widget]:
        space = m.space()
        widgets, place = header_with(m, self, space, "Statistics")
        widgets.append(table_button(self.ctx, place, self.table, self._show, dailies=False))
        if self.statistics is None:
            return widgets
        solved, median, recent = self.statistics
        first, second, third = m.columns(space.top(m.type(100)), 3)
        best = labels.time_or_dash(self.ctx.store.best(self.table))
        return [
            *widgets,
            *figure(m, first, "Solved", f"{solved:,}"),
            *figure(m, second, "Best", best, palette.GOLD),
            *figure(m, third, "Median", labels.time_or_dash(median)),
            Panel(space.rest),
            *_chart(m, m.padded(space.rest, 16, 12), recent),
        ]


def _chart(m: Metrics, rect: Rect, times: tuple[int, ...]) -> list[Widget]:
    if not times:
        return [Text(rect, "Solve a board, and your times will line up here.", 22, palette.MUTED)]
    space, longest = m.space(rect), max(1000, *times)
    caption = "RECENT TIMES · NEWEST ON THE RIGHT"
    widgets: list[Widget] = [
        Text(space.top(m.type(22)), caption, 15, palette.MUTED, "Bold", "left")
    ]
    axis, plot = space.left(m.type(60)), m.padded(space.rest, 0, 8)
    for share in (0, 0.5, 1):
        y = plot.bottom - round(share * plot.height)
        label = axis.move_to(height=m.type(18)).move_to(centery=y)
        rule = sprites.plate((plot.width, 4), 1, palette.WELL)
        widgets.append(
            Text(label, clock_text(round(share * longest)), 15, palette.MUTED, align="right")
        )
        widgets.append(Image(Rect(plot.left, y, plot.width, 0), rule))
    for place, millis in zip(m.columns(plot, max(_LEAST_BARS, len(times))), times, strict=False):
        bar = place.move_to(height=max(4, place.height * millis // longest)).move_to(
            bottom=place.bottom
        )
        colour = palette.GOLD if millis == min(times) else palette.STRIPE
        widgets.append(Image(bar, sprites.plate(bar.size, m.px(4), colour)))
    return widgets
