"""The Hall of Fame: one table at a time, for today, this week or all time."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from typing import NamedTuple

from game.jobs.work import Job
from game.play.round import Round
from game.storage.records import Score, ScorePage, Table
from game.text.messages import _, plural
from game.ui.context import Context
from game.ui.roster import avatar_of
from game.ui.scene import Scene
from game.ui.scenes.common.parts import header_with, switch
from game.ui.scenes.scores.review import ReviewScene
from game.ui.scenes.scores.rows import PODIUM, podium, podium_places, row_places, score_row
from game.ui.scenes.scores.table_picker import table_button
from game.ui.toolkit import art, images, styles
from game.ui.toolkit.images import Image
from game.ui.toolkit.layout import Metrics
from game.ui.toolkit.rect import Rect, Size
from game.ui.toolkit.widgets import Button, Illustration, Panel, Text, Widget

PERIODS = {"today": _("Today"), "week": _("Week"), "all": _("All time")}


class Aftermath(NamedTuple):
    """The round that led here."""

    round: Round | None  # a Rush has none to review
    play_again: Callable[[], object]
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
    when_empty = _("Nobody is here yet. Yours could be the first.")
    has_podium = True
    only_filled = False  # whether its picker leaves out tables with no entries

    def __init__(
        self,
        ctx: Context,
        table: Table,
        race: Callable[[Score], object] | None = None,
        aftermath: Aftermath | None = None,
    ) -> None:
        super().__init__(ctx)
        self._race = race
        self.table = table
        self.period = "all"
        self.page: ScorePage | None = None
        self._aftermath = aftermath
        self._mine = aftermath.score if aftermath else None
        self._first: int | None = None  # an index to show; None asks for the player's own
        self._rows = 0
        self._top_rows = 0  # the entries on a page, and on the first
        self._requests = 0
        self._unsaved = False
        if aftermath and aftermath.saved:
            self.when_done(aftermath.saved, self._note_saving)

    def backdrop(self, size: Size) -> Image:
        return images.backdrop(size, styles.RIBBON.face, "glow")

    def _note_saving(self, durable: bool) -> None:
        self._unsaved = not durable or self.ctx.store.trouble is not None

    def reload(self) -> None:
        """Answers come in order, and only the one to the latest request counts."""
        if not self._rows:  # the first layout asks, once it knows what a page is
            return
        self._requests += 1
        request = self._requests
        store = self.ctx.store
        since, until = period_dates(self.period, self.ctx.now.today)

        def fetch(rank: int | None) -> None:
            if request == self._requests:
                beyond = (rank or 1) - 1 - self._top_rows
                self._first = (
                    0 if beyond < 0 else self._top_rows + beyond // self._rows * self._rows
                )
                count = self._rows if self._first else self._top_rows
                self.when_done(store.page(self.table, since, self._first, count, until), show)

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
        self.table = table
        self.period = period
        self._first = None
        self.page = None
        self.reload()

    def _turn(self, pages: int) -> None:
        first = self._first or 0
        self._first = max(0, first + pages * self._rows) if first else self._top_rows * (pages > 0)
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
            actions = self.actions(m, strip.rest)
            strip = m.space(space.bottom(m.touch))
        up, down = m.columns(strip.right(m.stack(2)), 2)
        page = self.page
        earlier = page is not None and page.first_rank > 1
        later = page is not None and page.first_rank + len(page.scores) <= page.total
        return [
            *widgets,
            *self._table(m, space.rest),
            *switch(m, strip.rest, "period", PERIODS, self.period, partial(self._show, self.table)),
            Button("page-up", up, partial(self._turn, -1), icon="up", enabled=earlier),
            Button("page-down", down, partial(self._turn, 1), icon="down", enabled=later),
            *actions,
        ]

    def actions(self, m: Metrics, rect: Rect) -> list[Widget]:
        ctx = self.ctx
        aftermath = self._aftermath
        page = self.page
        if aftermath is None:
            words = plural("{count} entry", "{count:,} entries", page.total) if page else ""
            return [
                Text(
                    m.padded(rect, 10, 0),
                    words,
                    19,
                    "muted",
                    align="right" if m.landscape else "centre",
                )
            ]
        space = m.space(rect)
        widgets = list[Widget]()
        if aftermath.round:
            review = partial(ctx.stage.push, ReviewScene(ctx, aftermath.round))
            widgets.append(Button("review", space.left(rect.width * 2 // 5), review, _("Review")))
        again = Button("again", space.rest, aftermath.play_again, _("Play again"), size=23)
        again.style = styles.PRIMARY
        return [*widgets, again]

    def row_base(self, rect: Rect, score: Score, mine: bool) -> Widget:
        return Panel(rect, "plate", "focus" if mine else styles.KEY.face, glows=mine)

    def _table(self, m: Metrics, rect: Rect) -> list[Widget]:
        rows = row_places(m, rect)
        below = rows[len(rows) - len(rows) * 2 // 5 :] if self.has_podium else rows
        if (sizes := (len(rows), len(below) + PODIUM * self.has_podium)) != (
            self._rows,
            self._top_rows,
        ):
            self._rows, self._top_rows = sizes  # the screen's size decides what a page is
            self.reload()
        if self.page is None:
            return []
        if not self.page.scores:
            space = m.space(m.padded(rect, 30, 10))
            side = min(rect.height // 2, m.px(140))
            return [
                Panel(rect, "plate"),
                Illustration(space.top(side), art.picture("crown", side)),
                Text(space.rest, self.when_empty, 24, "muted"),
            ]
        store = self.ctx.store
        widgets = list[Widget]()
        first = self.page.first_rank
        entries = [(score, avatar_of(store, score.name)) for score in self.page.scores]
        unsaved = self._unsaved and store.trouble is not None
        if first == 1 and self.has_podium:
            stage = rows[0].union(*rows[: len(rows) - len(below)])
            widgets += podium(m, stage, entries[:PODIUM], self._mine, unsaved, m.touch)
            for rank, (block, (score, _avatar)) in enumerate(
                zip(podium_places(m, stage), entries, strict=False), 1
            ):
                place = Rect(block.right - m.touch, block.top - m.touch - 1, m.touch, m.touch)
                widgets += self._race_key(place, rank, score)
            rows = below
            entries = entries[PODIUM:]
            first = first + PODIUM
        widgets += [Panel(place, "well") for place in rows[len(entries) :]]
        for rank, (row, (score, avatar)) in enumerate(zip(rows, entries, strict=False), first):
            mine = self._mine is not None and score.id == self._mine.id
            space = m.space(row)
            widgets.append(self.row_base(row, score, mine))
            if self._race and not self.table.by_points:
                widgets += self._race_key(space.right(m.touch), rank, score)
            today = self.ctx.now.today
            widgets += score_row(m, space.rest, rank, score, avatar, today, mine and unsaved)
        return widgets

    def _race_key(self, place: Rect, rank: int, score: Score) -> list[Button]:
        if not (self._race and score.trace):
            return []
        name = _("Race {name}", name=score.name)
        return [Button(f"race-{rank}", place, partial(self._race, score), icon="ghost", name=name)]
