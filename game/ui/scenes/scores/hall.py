"""The Hall of Fame: one table at a time, for today, this week or all time."""

from functools import partial
from typing import NamedTuple

from game.app.hall import Span, period_of
from game.play.match import LiveMatch
from game.play.modes.race import Race
from game.play.modes.rush import LiveRush
from game.play.results import Result, Table
from game.storage.entries import EntryPage
from game.text.messages import Message, _, plural
from game.ui import labels
from game.ui.context import Context
from game.ui.routes import Route, ToNewMatch, ToReview
from game.ui.scene import Scene
from game.ui.scenes.common.parts import header_with, switch
from game.ui.scenes.common.players import avatar_of
from game.ui.scenes.scores.naming import ask_name
from game.ui.scenes.scores.rows import PODIUM, entry_row, podium, podium_places, row_places
from game.ui.scenes.scores.table_picker import table_button
from game.ui.toolkit import art, images, styles
from game.ui.toolkit.images import Image
from game.ui.toolkit.layout import Metrics
from game.ui.toolkit.rect import Rect, Size
from game.ui.toolkit.widgets import Button, Illustration, Panel, Text, Widget

SPANS: dict[Span, Message] = {"today": _("Today"), "week": _("Week"), "all": _("All time")}


class JustPlayed(NamedTuple):
    """The match whose finish led here."""

    live: LiveMatch
    again: Route


class HallScene(Scene):
    title = _("Hall of Fame")
    first_focus = "again"
    when_empty = _("Nobody is here yet. Yours could be the first.")
    is_for_players = True  # and otherwise a plain list, of only the tables that have entries

    def __init__(
        self,
        ctx: Context,
        table: Table,
        mine: Result | None = None,
        just_played: JustPlayed | None = None,
    ) -> None:
        super().__init__(ctx)
        self.table = table
        self.period: Span = "all"
        self.page: EntryPage | None = None
        self._just_played = just_played
        self._mine: Result | None = None
        self._first: int | None = None  # an index to show; None asks for the player's own
        self._rows = 0  # the entries on a page
        self._top_rows = 0  # and on the first
        self._requests = 0
        self._unsaved = False
        if mine:
            self._show_mine(mine)

    def backdrop(self, size: Size) -> Image:
        return images.backdrop(size, styles.RIBBON.face, "glow")

    def _show_mine(self, entry: Result) -> None:
        """The page is read after the saving, so an entry that shows unmarked is on the disk."""

        def note_saving(durable: bool) -> None:
            self._unsaved = not durable or self.ctx.core.trouble is not None

        self._mine = entry
        self.when_done(self.ctx.core.save(), note_saving)
        self._show(self.table, "all")

    def reload(self) -> None:
        """Answers come in order, and only the one to the latest request counts."""
        if not self._rows:  # the first layout asks, once it knows what a page is
            return
        self._requests += 1
        request = self._requests
        hall = self.ctx.core.hall
        period = period_of(self.period, self.ctx.now.today)

        def fetch(rank: int | None) -> None:
            if request == self._requests:
                self._first = self._start_of_page_with(rank or 1)
                count = self._rows if self._first else self._top_rows
                self.when_done(hall.page(self.table, period, self._first, count), show)

        def show(page: EntryPage) -> None:
            if request == self._requests and page.total and not page.entries:
                fetch(page.total)  # its last entry was deleted
            elif request == self._requests:
                self.page = page

        if self._first is None and self._mine and self._mine.table == self.table:
            self.when_done(hall.rank_of(self._mine, period), fetch)
        else:
            fetch((self._first or 0) + 1)

    def _start_of_page_with(self, rank: int) -> int:
        beyond = rank - 1 - self._top_rows
        return 0 if beyond < 0 else self._top_rows + beyond // self._rows * self._rows

    def show_table(self, table: Table) -> None:
        self._show(table, self.period)

    def _show(self, table: Table, period: Span) -> None:
        self.table = table
        self.period = period
        self._first = None
        self.page = None
        self.reload()

    def _turn(self, pages: int) -> None:
        if self._first:
            self._first = max(0, self._first + pages * self._rows)
        else:
            self._first = self._top_rows if pages > 0 else 0
        self.reload()

    def compose(self, m: Metrics) -> list[Widget]:
        space = m.space()
        widgets, place = header_with(m, self, space, self.title)
        picker = table_button(
            self.ctx, place, self.table, self.show_table, empty=self.is_for_players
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
        later = page is not None and page.first_rank + len(page.entries) <= page.total
        return [
            *widgets,
            picker,
            *self._table(m, space.rest),
            *switch(m, strip.rest, "period", SPANS, self.period, partial(self._show, self.table)),
            Button("page-up", up, partial(self._turn, -1), icon="up", enabled=earlier),
            Button("page-down", down, partial(self._turn, 1), icon="down", enabled=later),
            *actions,
        ]

    def actions(self, m: Metrics, rect: Rect) -> list[Widget]:
        ctx = self.ctx
        if self._just_played:
            return self._ways_on(m, rect, self._just_played)
        if unnamed := ctx.core.naming.unnamed_in(self.table):
            label = _("Name your {figure}", figure=labels.figure(self.table, unnamed.figure))
            name = partial(ask_name, ctx, unnamed, self._show_mine)
            return [Button("name", rect, name, label, icon="pencil", style=styles.CHOSEN)]
        words = plural("{count} entry", "{count:,} entries", self.page.total) if self.page else ""
        text = Text(m.padded(rect, 10, 0), words, 19, "muted")
        text.align = "right" if m.landscape else "centre"
        return [text]

    def _ways_on(self, m: Metrics, rect: Rect, played: JustPlayed) -> list[Widget]:
        space = m.space(rect)
        widgets: list[Widget] = []
        if not isinstance(played.live, LiveRush) or played.live.missed:
            review = partial(self.ctx.go, ToReview(played.live))
            widgets.append(Button("review", space.left(rect.width * 2 // 5), review, _("Review")))
        again = partial(self.ctx.go, played.again)
        key = Button("again", space.rest, again, _("Play again"), style=styles.PRIMARY, size=23)
        return [*widgets, key]

    def row_base(self, rect: Rect, entry: Result, mine: bool) -> Widget:
        return Panel(rect, "plate", "focus" if mine else styles.KEY.face, glows=mine)

    def _table(self, m: Metrics, rect: Rect) -> list[Widget]:
        rows = row_places(m, rect)
        below = rows[len(rows) - len(rows) * 2 // 5 :] if self.is_for_players else rows
        top_rows = len(below) + PODIUM if self.is_for_players else len(rows)
        if (len(rows), top_rows) != (self._rows, self._top_rows):
            self._rows = len(rows)  # the screen's size decides what a page is
            self._top_rows = top_rows
            self.reload()
        if self.page is None:
            return []
        if not self.page.entries:
            return self._empty(m, rect)
        entries = list(self.page.entries)
        first = self.page.first_rank
        if first > 1 or not self.is_for_players:
            return self._list(m, rows, entries, first)
        stage = rows[0].union(*rows[: len(rows) - len(below)])
        return [
            *self._podium(m, stage, entries[:PODIUM]),
            *self._list(m, below, entries[PODIUM:], first + PODIUM),
        ]

    @property
    def _still_unsaved(self) -> bool:
        return self._unsaved and self.ctx.core.trouble is not None

    def _empty(self, m: Metrics, rect: Rect) -> list[Widget]:
        space = m.space(m.padded(rect, 30, 10))
        side = min(rect.height // 2, m.px(140))
        return [
            Panel(rect, "plate"),
            Illustration(space.top(side), art.picture("crown", side)),
            Text(space.rest, self.when_empty, 24, "muted"),
        ]

    def _podium(self, m: Metrics, stage: Rect, entries: list[Result]) -> list[Widget]:
        winners = [(entry, avatar_of(self.ctx, entry.name)) for entry in entries]
        widgets = podium(m, stage, winners, self._mine, self._still_unsaved, m.touch)
        blocks = podium_places(m, stage)
        for rank, (block, entry) in enumerate(zip(blocks, entries, strict=False), 1):
            place = Rect(block.right - m.touch, block.top - m.touch - 1, m.touch, m.touch)
            widgets += self._race_key(place, rank, entry)
        return widgets

    def _list(
        self, m: Metrics, rows: list[Rect], entries: list[Result], first: int
    ) -> list[Widget]:
        widgets: list[Widget] = [Panel(place, "well") for place in rows[len(entries) :]]
        today = self.ctx.now.today
        for rank, (row, entry) in enumerate(zip(rows, entries, strict=False), first):
            mine = self._mine is not None and entry.id == self._mine.id
            space = m.space(row)
            widgets.append(self.row_base(row, entry, mine))
            if self.is_for_players and not self.table.by_points:
                widgets += self._race_key(space.right(m.touch), rank, entry)
            avatar = avatar_of(self.ctx, entry.name)
            unsaved = mine and self._still_unsaved
            widgets += entry_row(m, space.rest, rank, entry, avatar, today, unsaved)
        return widgets

    def _race_key(self, place: Rect, rank: int, entry: Result) -> list[Button]:
        def race() -> None:
            self.ctx.go(ToNewMatch(Race.against(entry, self.ctx.now), waits_at_start=True))

        name = _("Race {name}", name=entry.name)
        return [Button(f"race-{rank}", place, race, icon="ghost", name=name)] if entry.trace else []
