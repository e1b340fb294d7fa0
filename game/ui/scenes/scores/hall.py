"""The Hall of Fame: one table at a time, for today, this week or all time."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.app import labels
from game.app.hall import Span, period_of
from game.play.match import LiveMatch
from game.play.modes.race import Race
from game.play.modes.rush import LiveRush
from game.play.results import Result, Table
from game.puzzles import KEYS
from game.storage.entries import EntryPage, Period
from game.text.messages import Message, _, joined, plural
from game.ui.context import Context
from game.ui.routes import Route, ToNewMatch, ToReview
from game.ui.scene import Scene
from game.ui.scenes.common.challenge import can_dare, dare
from game.ui.scenes.common.origin import origin_of
from game.ui.scenes.common.parts import empty_place, header, header_with, next_player_key, switch
from game.ui.scenes.common.players import avatar_of
from game.ui.scenes.scores.naming import ask_name
from game.ui.scenes.scores.rows import PODIUM, EntryLine, Winner, entry_row, in_words, podium
from game.ui.scenes.scores.table_picker import TablePicker, most_like
from game.ui.toolkit import art, images, styles
from game.ui.toolkit.box import Box
from game.ui.toolkit.button import Button, KeySized
from game.ui.toolkit.images import Image
from game.ui.toolkit.layout import Column, Fitted, HandedRow, Layers, Row, Slot
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.pager import Pager, Pages
from game.ui.toolkit.rect import Rect, Size
from game.ui.toolkit.widgets import Panel, Paragraph, Text, emblem

SPANS: dict[Span, Message] = {"today": _("Today"), "week": _("Week"), "all": _("All time")}


_PLACES = 12  # on a page, at the most
_ROOM_FOR_TWO_KEYS = 470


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
        finds_entries: bool = False,
    ) -> None:
        """One that `finds_entries` opens on another table if that one has none."""
        super().__init__(ctx)
        self.table = table
        self.period: Span = "all"
        self.pages = Pages()
        self.total: int | None = None  # once it is known
        self.entries: dict[int, Result] = {}  # by index: the first few, and those that are shown
        self._picker = TablePicker(ctx, self.show_table, offers_empty=self.is_for_players)
        self._just_played = just_played
        self._mine: Result | None = None
        self._request: object = None  # only the answer to the latest counts
        self._unsaved = False
        self._revision = ctx.core.hall.revision
        if mine:
            self._show_mine(mine)
        elif finds_entries:
            self.when_done(ctx.core.hall.tables(), self._open_on_entries)
        else:
            self.reload()

    def backdrop(self, size: Size) -> Image:
        return images.backdrop(size, styles.RIBBON.face, "glow")

    # Reading

    def _open_on_entries(self, filled: list[Table]) -> None:
        known = [table for table in filled if table.puzzle in KEYS]
        self.show_table(most_like(self.table, known or [self.table]))

    def _show_mine(self, entry: Result) -> None:
        """The page is read after the saving, so an entry that shows unmarked is on the disk."""

        def note_saving(durable: bool) -> None:
            self._unsaved = not durable or self.ctx.core.trouble is not None

        self._mine = entry
        self.when_done(self.ctx.core.save(), note_saving)
        self._show(self.table, "all")

    def show_table(self, table: Table) -> None:
        self._show(table, self.period)

    def _show(self, table: Table, period: Span) -> None:
        self.table = table
        self.period = period
        self.total = None
        self.pages.show(0)
        if self._mine and self._mine.table == table:
            job = self.ctx.core.hall.rank_of(self._mine, self._days)
            self.when_done(job, partial(self._turn_to_rank, table, period))
        self.reload()

    def _turn_to_rank(self, table: Table, period: Span, rank: int | None) -> None:
        if rank and (table, period) == (self.table, self.period):
            self.pages.show(rank - 1)

    @property
    def _days(self) -> Period:
        return period_of(self.period, self.ctx.now.today)

    def reload(self) -> None:
        self.entries = {}
        self._read(0)
        self.when_done(self.ctx.core.hall.leaders(self._days), self._picker.show_figures)

    def _read(self, first: int) -> None:
        def take(page: EntryPage) -> None:
            if request is self._request:
                self._request = None
                self.total = page.total
                leaders = {n: entry for n, entry in self.entries.items() if n < _PLACES}
                self.entries = leaders | dict(enumerate(page.entries, first))

        self._request = request = object()
        self.when_done(self.ctx.core.hall.page(self.table, self._days, first, _PLACES), take)

    def update(self) -> None:
        super().update()
        if self._revision != self.ctx.core.hall.revision:
            self._revision = self.ctx.core.hall.revision
            self.reload()
        shown = [n for n in self.pages.shown if n < (self.total or 0)]
        if self._request is None and any(n not in self.entries for n in shown):
            self._read(shown[0])

    # Composing

    def compose(self, m: Metrics) -> Box:
        spans = switch("period", SPANS, self.period, partial(self._show, self.table))
        rows = self._rows(m)
        top = self._podium()
        if m.roomy:
            return self._on_a_large_screen(m, spans, rows, top)
        title = header_with(m, self, self.title, self._picker.key(self.table))
        if m.landscape:
            table = Row(None if m.compact else top and top.grows(), rows.grows(1.6))
            foot = HandedRow(spans.grows(1.1), self.pages.keys(), self.actions().grows())
            return Column(title, table.grows(), foot.tall(52))
        top = None if m.compact else top and top.tall(230)
        return Column(
            title, top, rows, HandedRow(spans, self.pages.keys()), self.actions().tall(52)
        )

    def _on_a_large_screen(self, m: Metrics, spans: Box, rows: Box, top: Box | None) -> Box:
        title = header(self, self.title, spans.wide(340))
        picker = Panel(self._picker.grid(m, self.table).padded(6, 4))
        foot = HandedRow(self.actions(), self.pages.keys()).tall(48)
        if m.landscape:
            return Column(title, Row(Column(picker, top or Box(), foot).grows(), rows.grows(1.4)))
        return Column(
            title, Row(picker.grows(1.25), Column(top or Box(), foot).grows()).tall(0), rows
        )

    def actions(self) -> Box:
        ctx = self.ctx
        if self._just_played:
            return self._ways_on(self._just_played)
        if unnamed := ctx.core.naming.unnamed_in(self.table):
            label = _("Name your {figure}", figure=labels.figure(self.table, unnamed.figure))
            name = partial(ask_name, ctx, unnamed, self._show_mine)
            return Button("name", name, label, icon="pencil", style=styles.CHOSEN)
        if self.total is None:
            return Box()
        return Text(plural("{count} entry", "{count:,} entries", self.total), 19)

    def _ways_on(self, played: JustPlayed) -> Box:
        ctx = self.ctx
        has_review = not isinstance(played.live, LiveRush) or played.live.missed
        review = Button("review", partial(ctx.go, ToReview(played.live)), _("Review"), "search")
        origin = origin_of(played.live.match.mode)
        label = origin.onward_label if origin else _("Play again")
        again = Button("again", partial(ctx.go, played.again), label, "", styles.PRIMARY, 23)
        return HandedRow(next_player_key(ctx), review if has_review else None, again.grows(1.5))

    def _podium(self) -> Box | None:
        if not (self.metrics.roomy or (self.is_for_players and self.total)):
            return None
        leaders = (self.entries[n] for n in range(PODIUM) if n in self.entries)
        return podium([Winner.of(entry, avatar_of(self.ctx, entry.name)) for entry in leaders])

    def _rows(self, m: Metrics) -> Box:
        self.pages.hold(self.total or 0, self.pages.size)
        if self.total is None:
            return Box()
        if not self.total:
            crown = emblem(partial(art.picture, "crown")).tall(0, up_to=260)
            both = Column(crown, Paragraph(self.when_empty, 26, "muted")).padded(30, 10)
            return Panel(both, "plate")
        row = partial(self._row, m)
        gap = 6 if m.roomy else None
        return Pager(
            self.pages, range(self.total), row, most_rows=_PLACES, blank=empty_place, gap=gap
        )

    def row_base(self, entry: Result, is_mine: bool) -> Box:
        return Panel(None, "card", "focus" if is_mine else None, glows=is_mine)

    def _row(self, m: Metrics, index: int) -> Box:
        entry = self.entries.get(index)
        if entry is None:
            return empty_place()
        is_mine = self._mine is not None and entry.id == self._mine.id
        line = EntryLine(
            rank=index + 1,
            entry=entry,
            avatar=avatar_of(self.ctx, entry.name),
            leader=self.entries.get(0),
            is_unsaved=is_mine and self._unsaved and self.ctx.core.trouble is not None,
        )
        words: Box = Fitted(partial(entry_row, m, line, self.ctx.now.today))
        if self.is_for_players and not self.table.by_points:
            words = Fitted(partial(self._with_keys, m, words, index + 1, entry))
        return Layers(Slot(KeySized()), self.row_base(entry, is_mine), words)

    def _with_keys(self, m: Metrics, words: Box, rank: int, entry: Result, rect: Rect) -> Box:
        """In a row too narrow for a Share key, the words are that key."""
        ctx = self.ctx
        race = self._race_key(rank, entry)
        name = _("Share the round of {name}", name=entry.name)
        share = Button(f"share-{rank}", partial(dare, ctx, entry), icon="send", name=name)
        if rect.width < m.type(_ROOM_FOR_TWO_KEYS):
            said = joined([in_words(rank, entry), name], ". ")
            as_key = replace(share, icon="", shape="bare", content=words, name=said)
            return HandedRow(as_key if can_dare(ctx, entry) else words, race)
        return HandedRow(words, share if can_dare(ctx, entry) else Slot(share), race)

    def _race_key(self, rank: int, entry: Result) -> Box:
        def race() -> None:
            self.ctx.go(ToNewMatch(Race.against(entry, self.ctx.now), waits_at_start=True))

        key = Button(f"race-{rank}", race, icon="ghost", name=_("Race {name}", name=entry.name))
        return key if entry.ghost else Slot(key)
