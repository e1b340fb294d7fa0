"""The Hall of Fame: one table at a time, for today, this week or all time."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from typing import NamedTuple

from game.engine.messages import _, plural
from game.jobs.work import Job
from game.play.round import Round
from game.storage.records import Score, ScorePage, Table
from game.ui.context import Context
from game.ui.scene import Scene
from game.ui.scenes.common.parts import choices, header_with
from game.ui.scenes.scores.review import ReviewScene
from game.ui.scenes.scores.rows import row_places, score_row
from game.ui.scenes.scores.table_picker import table_button
from game.ui.toolkit import styles
from game.ui.toolkit.layout import Metrics
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.widgets import Button, Panel, Text, Widget

PERIODS = {"today": _("Today"), "week": _("This week"), "all": _("All time")}


class Aftermath(NamedTuple):
    """The round that led here."""

    round: Round
    play_again: Callable[[], None]
    score: Score | None = None
    saved: Job[bool] | None = None  # whether the score reached the disk


def period_dates(period: str, today: date) -> tuple[date | None, date | None]:
    """The first and last day. A week begins on Monday."""
    if period == "all":
        return None, None
    return today - timedelta(today.weekday() if period == "week" else 0), today


class HallScene(Scene):
    title = _("Hall of Fame")
    first_focus = "again"
    when_empty = _("No times here yet. Yours could be the first.")
    only_filled = False  # whether its picker leaves out tables with no entries

    def __init__(self, ctx: Context, table: Table, aftermath: Aftermath | None = None) -> None:
        super().__init__(ctx)
        self.table = table
        self.period = "all"
        self.page: ScorePage | None = None
        self._aftermath = aftermath
        self._mine = aftermath.score if aftermath else None
        self._first: int | None = None  # an index to show; None asks for the player's own
        self._rows = 0
        self._requests = 0
        self._unsaved = False
        if aftermath and aftermath.saved:
            self.when_done(aftermath.saved, self._note_saving)

    def _note_saving(self, durable: bool) -> None:
        self._unsaved = not durable or self.ctx.store.trouble is not None

    def reload(self) -> None:
        """Answers come in order, and only the one to the latest request counts."""
        if not self._rows:  # the first layout asks, once it knows what a page is
            return
        self._requests += 1
        request, store = self._requests, self.ctx.store
        since, until = period_dates(self.period, self.ctx.now.today)

        def fetch(rank: int | None) -> None:
            if request == self._requests:
                self._first = ((rank or 1) - 1) // self._rows * self._rows
                self.when_done(store.page(self.table, since, self._first, self._rows, until), show)

        def show(page: ScorePage) -> None:
            if request == self._requests and page.total and not page.scores:
                fetch(page.total)  # its last entry was deleted
            elif request == self._requests:
                self.page = page

        if self._first is None and self._mine and self._mine.result.table == self.table:
            self.when_done(store.rank_of(self._mine, since, until), fetch)
        else:
            fetch((self._first or 0) + 1)

    def show_table(self, table: Table) -> None:
        self._show(table, self.period)

    def _show(self, table: Table, period: str) -> None:
        self.table, self.period, self._first, self.page = table, period, None, None
        self.reload()

    def _turn(self, pages: int) -> None:
        self._first = max(0, (self._first or 0) + pages * self._rows)
        self.reload()

    def compose(self, m: Metrics) -> list[Widget]:
        space = m.space()
        widgets, place = header_with(m, self, space, self.title)
        widgets.append(
            table_button(self.ctx, place, self.table, self.show_table, empty=not self.only_filled)
        )
        strip = m.space(space.bottom(m.touch))
        if m.landscape:
            actions = self.actions(m, strip.right(m.px(256)))
        else:
            actions, strip = self.actions(m, strip.rest), m.space(space.bottom(m.touch))
        up, down = m.columns(strip.right(m.stack(2)), 2)
        page = self.page
        earlier = page is not None and page.first_rank > 1
        later = page is not None and page.first_rank + len(page.scores) <= page.total
        return [
            *widgets,
            *self._table(m, space.rest),
            *choices(
                m, strip.rest, "period", PERIODS, self.period, partial(self._show, self.table)
            ),
            Button("page-up", up, partial(self._turn, -1), icon="up", enabled=earlier),
            Button("page-down", down, partial(self._turn, 1), icon="down", enabled=later),
            *actions,
        ]

    def actions(self, m: Metrics, rect: Rect) -> list[Widget]:
        ctx, aftermath, page = self.ctx, self._aftermath, self.page
        if aftermath is None:
            words = plural("{count} time", "{count:,} times", page.total) if page else ""
            return [
                Text(
                    m.padded(rect, 10, 0),
                    words,
                    19,
                    "muted",
                    align="right" if m.landscape else "centre",
                )
            ]
        review, again = m.columns(rect, [2, 3])
        return [
            Button(
                "review",
                review,
                lambda: ctx.stage.push(ReviewScene(ctx, aftermath.round)),
                _("Review"),
            ),
            Button(
                "again", again, aftermath.play_again, _("Play again"), style=styles.PRIMARY, size=23
            ),
        ]

    def row_height(self, m: Metrics) -> int:
        return m.type(44)

    def row_base(self, rect: Rect, score: Score, mine: bool) -> Widget:
        return Panel(rect, styles.KEY.face, "focus") if mine else Panel(rect)

    def _table(self, m: Metrics, rect: Rect) -> list[Widget]:
        places = row_places(m, m.padded(rect, 0, 2), self.row_height(m))
        if len(places) != self._rows:  # the screen's size decides what a page is
            self._rows = len(places)
            self.reload()
        if self.page is None:
            return []
        if not self.page.scores:
            return [
                Panel(rect, "well"),
                Text(m.padded(rect, 30, 10), self.when_empty, 24, "muted"),
            ]
        widgets: list[Widget] = [Panel(place, "well") for place in places[len(self.page.scores) :]]
        for index, (place, score) in enumerate(zip(places, self.page.scores, strict=False)):
            mine = self._mine is not None and score.id == self._mine.id
            unsaved = mine and self._unsaved and self.ctx.store.trouble is not None
            widgets.append(self.row_base(place, score, mine))
            widgets += score_row(
                m, place, self.page.first_rank + index, score, self.ctx.now.today, mine, unsaved
            )
        return widgets
