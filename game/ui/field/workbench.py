"""A field with all that a solver has at hand: the clock, the tools, the pencil case, the coach."""

from collections.abc import Callable, Sequence

from game.engine.messages import _, capitals, plural
from game.play.ghost import progress
from game.ui import labels
from game.ui.boards.look import Coaching
from game.ui.field.card import Card, card_widgets
from game.ui.field.coach import Coach
from game.ui.field.field import Field
from game.ui.field.geometry import FieldLayout
from game.ui.field.heading import Race, clock_widgets
from game.ui.field.tray import Tray
from game.ui.toolkit import styles
from game.ui.toolkit.layout import Metrics
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.widgets import Button, Text, Widget


class Workbench:
    def __init__(self, field: Field, coach: Coach, tray: Tray) -> None:
        self._field, self._coach, self._tray = field, coach, tray
        self._entry, self._round = field.entry, field.round
        self._table = labels.table_of(field.round)

    def widgets(
        self, m: Metrics, at: FieldLayout, card: Card, coaching: Coaching, menu: Callable[[], None]
    ) -> list[Widget]:
        coach, book = self._coach, self._coach.book
        widgets = [
            *self._field.widgets(m, at, coaching, pad=not book),
            *self.heading(m, at.heading),
        ]
        if coach.open:
            panel = at.card.union(at.pad)
            widgets += (
                book.widgets(m, panel, card.caption) if book else card_widgets(m, at.card, card)
            )
            close = Button("hint-close", at.menu, coach.dismiss, icon="close")
            return [*widgets, *coach.buttons(m, at.tools), close]
        tools = self._tools(at.tools)
        spare = [] if len(at.tools) == len(tools) else [tools.pop(2)]  # Redo goes in the tray
        way_out = Button("menu", at.menu, menu, icon="menu", enabled=not self._round.finished)
        return [*widgets, *tools, *self._beside(m, at.card, card, spare), way_out]

    def _tools(self, places: list[Rect]) -> list[Button]:
        hint = Button("hint", places[-2], self._coach.advance, _("Hint"), "bulb")
        tools = Button("tools", places[-1], self._tray.toggle, _("Tools"), "sliders")
        tools.on, tools.style = self._tray.open, styles.CHOSEN if self._tray.open else styles.KEY
        hint.enabled = tools.enabled = self._entry.active
        return [*self._field.tools(places), hint, tools]

    def _beside(self, m: Metrics, rect: Rect, card: Card, spare: list[Button]) -> Sequence[Widget]:
        """The card, or what the player has put in its place. A refusal or a fault comes first."""
        entry = self._entry
        if entry.active and not entry.refusal:
            if self._tray.open:
                return self._tray.widgets(m, rect, spare)
            at_fault = any(entry.cursor in fault.cells for fault in self._round.review.faults)
            wanted = entry.ctx.player.settings.combinations and entry.read_clue is None
            if wanted and not at_fault and (sums := self._tray.combinations(m, rect)):
                return sums
        return card_widgets(m, rect, card, self._field.read_next_clue if entry.active else None)

    def heading(self, m: Metrics, rect: Rect) -> list[Widget]:
        entry, space, widgets = self._entry, m.space(rect), list[Widget]()
        if (count := len(entry.selection.cells)) > 1 and entry.active:
            label = plural("{count} selected", "{count} selected", count)
            place = space.right(rect.width * 11 // 20 if rect.width > 120 else rect.width)
            widgets.append(
                Button("selected", place, entry.select_one, label, "close", size=17, chosen=True)
            )
        return widgets if space.rest.width < m.touch else widgets + self.clock(m, space.rest)

    def clock(self, m: Metrics, rect: Rect) -> list[Widget]:
        entry, round_ = self._entry, self._round
        if round_.relaxed:
            title = _("Path") if round_.stop else _("Relaxed")
            return [Text(rect, capitals(title), 30, "accent", "Shout", "left")]
        player, millis = entry.ctx.player, round_.millis(entry.ctx.now)
        shown = None if player.settings.hide_clock and not round_.finished else millis
        best = player.best(self._table)
        return clock_widgets(m, rect, shown, best, self._race(millis))

    def _race(self, millis: int) -> Race | None:
        round_, rival = self._round, self._round.rival
        if not rival:
            return None
        positions = round_.position.written, rival.written(round_.board.givens, millis)
        return Race(rival.name, *(progress(round_.deal, one).share for one in positions))
