"""A field with all that a solver has at hand: the clock, the tools, the pencil case, the coach."""

from collections.abc import Callable, Sequence

from game.play.modes.relaxed import Relaxed
from game.play.one_board import LiveRound
from game.play.opponents import completion
from game.text.messages import _, capitals, plural
from game.ui.boards.look import Coaching
from game.ui.field.card import Card, card_widgets
from game.ui.field.coach import Coach
from game.ui.field.field import Field
from game.ui.field.geometry import FieldLayout, seated_layout
from game.ui.field.heading import Lanes, clock_widgets
from game.ui.field.pad import key_counts
from game.ui.field.pencil_case import PencilCase
from game.ui.toolkit import styles
from game.ui.toolkit.layout import Metrics, centred
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.widgets import Button, Overhead, Text, Widget


class SolvingTools:
    def __init__(
        self, live: LiveRound, field: Field, coach: Coach, pencil_case: PencilCase
    ) -> None:
        self._field = field
        self._coach = coach
        self._pencil_case = pencil_case
        self._entry = field.entry
        self._round = field.round
        self._live = live

    def layout(self, m: Metrics) -> FieldLayout:
        if not m.above:
            return self._field.layout(m)
        settings = self._entry.ctx.player.settings
        strip = self._pencil_case.open or (settings.combinations and self._pencil_case.has_sums)
        keys = sum(key_counts(self._round.board, full=True))
        return seated_layout(m, keys, settings.left_handed, strip)

    def widgets(
        self, m: Metrics, at: FieldLayout, card: Card, coaching: Coaching, menu: Callable[[], None]
    ) -> list[Widget]:
        coach = self._coach
        panel = self._coach.panel
        widgets = self._field.widgets(m, at, coaching, pad=not panel)
        if m.above:
            space = m.above.space(m.above.inside)
            clock = self._clock(m.above, space.top(m.above.px(64)))
            widgets.append(Overhead([*clock, *self._told(m.above, space.rest, space.rest, card)]))
            if (
                panel and panel.page.figure.cases
            ):  # they are out of reach, so a key goes through them
                place = centred(at.pad, at.pad.width, 2 * m.touch)
                widgets.append(
                    Button("next-case", place, panel.choose_next, _("Next case"), icon="eye")
                )
        else:
            widgets += self.heading(m, at.heading)
            widgets += self._told(m, at.card, at.card.union(at.pad), card) if coach.open else []
        if coach.open:
            close = Button("hint-close", at.menu, coach.dismiss, icon="close")
            return [*widgets, *coach.buttons(m, at.tools), close]
        tools = self._tools(at.tools)
        spare = [] if len(at.tools) == len(tools) else [tools.pop(2)]  # Redo goes in the tray
        beside = self._in_place_of_card(m, at.card, spare) if at.card.height else []
        if not (beside or m.above):
            read = self._field.read_next_clue if self._entry.active else None
            beside = card_widgets(m, at.card, card, read)
        way_out = Button("menu", at.menu, menu, icon="menu", enabled=not self._round.finished)
        return [*widgets, *tools, *beside, way_out]

    def _told(self, m: Metrics, rect: Rect, larger: Rect, card: Card) -> list[Widget]:
        panel = self._coach.panel
        return panel.widgets(m, larger, card.caption) if panel else card_widgets(m, rect, card)

    def _tools(self, places: list[Rect]) -> list[Button]:
        hint = Button("hint", places[-2], self._coach.advance, _("Hint"), icon="bulb")
        tools = Button("tools", places[-1], self._pencil_case.toggle, _("Tools"), icon="sliders")
        tools.on = self._pencil_case.open
        tools.style = styles.CHOSEN if self._pencil_case.open else styles.KEY
        hint.enabled = tools.enabled = self._entry.active
        return [*self._field.tools(places), hint, tools]

    def _in_place_of_card(self, m: Metrics, rect: Rect, spare: list[Button]) -> Sequence[Widget]:
        """Where they must share a place, a refusal, a fault or a clue that is read comes first."""
        entry = self._entry
        shared = not m.above
        if not entry.active or (entry.refusal and shared):
            return []
        if self._pencil_case.open:
            return self._pencil_case.widgets(m, rect, spare)
        at_fault = any(entry.cursor in fault.cells for fault in self._round.review.faults)
        busy = shared and (at_fault or entry.read_clue is not None)
        wanted = entry.ctx.player.settings.combinations and not busy
        return self._pencil_case.combinations(m, rect) if wanted else []

    def heading(self, m: Metrics, rect: Rect) -> list[Widget]:
        entry = self._entry
        space = m.space(rect)
        widgets = list[Widget]()
        if (count := len(entry.selection.cells)) > 1 and entry.active:
            label = plural("{count} selected", "{count} selected", count)
            place = space.right(rect.width * 11 // 20 if rect.width > 120 else rect.width)
            widgets.append(
                Button(
                    "selected", place, entry.select_one, label, icon="close", size=17, chosen=True
                )
            )
        return widgets if space.rest.width < m.touch else widgets + self._clock(m, space.rest)

    def _clock(self, m: Metrics, rect: Rect) -> list[Widget]:
        ctx = self._entry.ctx
        mode = self._live.match.mode
        if isinstance(mode, Relaxed):
            title = _("Path") if mode.stop else _("Relaxed")
            return [Text(rect, capitals(title), 30, "accent", "Shout", "left")]
        millis = self._round.elapsed(self._live.millis(ctx.now))
        is_hidden = ctx.player.settings.hide_clock and not self._round.finished
        best = ctx.core.achievements.best(self._live.table)
        shown = None if is_hidden else millis - millis % 1000  # so a second is laid out only once
        return list(clock_widgets(m, rect, shown, best, self._lanes(millis)))

    def _lanes(self, millis: int) -> Lanes | None:
        rival = self._live.rival
        if not rival:
            return None
        deal = self._round.deal
        return Lanes(
            name=rival.name,
            own=completion(deal, self._round.position.written).share,
            ghost=completion(deal, rival.opponent.written_at(millis)).share,
        )
