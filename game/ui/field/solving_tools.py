"""A field with all that a solver has at hand: the clock, the tools, the pencil case, the coach."""

from collections.abc import Callable
from functools import partial
from typing import Literal, NamedTuple, Protocol

from game.app import labels
from game.engine.board import CUSTOM
from game.play.modes.practice import BOARDS, Practice
from game.play.modes.relaxed import Relaxed
from game.play.moves import Pencil
from game.play.one_board import LiveRound
from game.play.opponents import completion
from game.text.messages import Message, _, capitals, plural
from game.ui.boards.look import Coaching
from game.ui.field.card import Card, card_box
from game.ui.field.coach import Coach
from game.ui.field.field import Field
from game.ui.field.frames import FieldFrame, seated_frame
from game.ui.field.heading import Lanes, clock, title_of
from game.ui.field.pad import key_counts
from game.ui.field.pencil_case import PencilCase
from game.ui.toolkit import art, images, styles
from game.ui.toolkit.box import Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.layout import At, Column, FirstFit, Fitted, HandedRow, Kept, Layers, Row
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.widgets import Drawing, Overhead

_FOUR_TOOLS = 4  # Notes, Undo, Hint and Tools


class _Tools(NamedTuple):
    """All that the row of tools depends on."""

    room_for: int  # so many keys
    is_docked: bool
    active: bool
    notes_on: bool
    pencil: Pencil | None
    can_undo: bool
    can_redo: bool
    case_is_open: bool
    hint_costs: bool
    can_check: bool


class Company(Protocol):
    """Others who are racing the same board."""

    def nearest(self) -> Lanes | None:
        """The player's lane, and that of the one to beat."""

    def box(self, m: Metrics) -> Box | None:
        """More of them, for the card's place."""


class SolvingTools:
    def __init__(
        self,
        live: LiveRound,
        field: Field,
        coach: Coach,
        pencil_case: PencilCase,
        open_menu: Callable[[], None],
    ) -> None:
        self.company: Company | None = None
        self._field = field
        self._coach = coach
        self._pencil_case = pencil_case
        self._entry = field.entry
        self._round = field.round
        self._live = live
        self._menu = Button("menu", open_menu, icon="menu")
        self._undo = self._history_key("undo", _("Undo"))
        self._redo = self._history_key("redo", _("Redo"))
        self._check = Button("check", self.check, _("Check"), icon="tick", quiet=True)
        self._tools = Kept(self._build_tools)
        self._clock = Kept(clock)
        # A card that shows the rules as pictures has no room to name the board.
        is_unnamed = bool(field.view.rule_pictures) and live.table.level != CUSTOM
        self._time_name = capitals(labels.kind_name(live.table)) if is_unnamed else _("TIME")

    def _history_key(self, verb: Literal["undo", "redo"], label: Message) -> Button:
        return Button(verb, partial(self._entry.play, verb), label, icon=verb, quiet=True)

    def check(self) -> None:
        """The pencil case makes way for the card's answer."""
        if self._pencil_case.open:
            self._pencil_case.toggle()
        self._entry.check()

    def frame(self, m: Metrics) -> FieldFrame:
        if not m.above:
            is_docked = self._pencil_case.is_docked
            return self._field.frame(m, is_docked, for_picture=bool(self._coach.panel))
        shows_sums = self._entry.ctx.player.settings.combinations and self._pencil_case.sums.exist
        keys = sum(key_counts(self._round.board, full=True))
        return seated_frame(m, keys, self._pencil_case.open or shows_sums)

    def box(self, m: Metrics, at: FieldFrame, card: Card, coaching: Coaching) -> Box:
        if panel := self._coach.panel:
            parts = self._with_picture(m, at, panel.box(m, card.caption), coaching)
        else:
            parts = self._with_pad(m, at, card, coaching)
        if self._coach.open:
            # Whether there is a More key is known only once the picture has been laid out.
            keys = Fitted(lambda rect: self._coach.keys(at.tool_count))
            close = Button("hint-close", self._coach.dismiss, icon="close")
            return Layers(*parts, At(at.tools if m.above else at.actions, keys), At(at.menu, close))
        self._menu.enabled = not self._round.finished
        return Layers(*parts, At(at.tools, self._row_of_tools(at)), At(at.menu, self._menu))

    def _with_picture(
        self, m: Metrics, at: FieldFrame, picture: Box, coaching: Coaching
    ) -> list[Box | None]:
        """Under low reach its cases are what is touched, so they change places with the board."""
        if above := m.above:
            board = Fitted(
                lambda rect: self._field.board(above, rect, coaching, has_pad=False, in_reach=False)
            )
            within_reach = m.inside._replace(height=at.tools.top - m.gap - m.inside.top)
            return [Overhead(above, board.square()), At(within_reach, picture)]
        board_beside = self._field.board(m, at.board, coaching, has_pad=False)
        return [board_beside, At(at.heading, self.heading(m)), At(at.told, picture)]

    def _with_pad(
        self, m: Metrics, at: FieldFrame, card: Card, coaching: Coaching
    ) -> list[Box | None]:
        parts: list[Box | None] = [self._field.board(m, at.board, coaching)]
        parts.append(self._field.pad(m, at.keys))
        in_its_place = self._in_place_of_card(m, at) if at.card.height else None
        if m.above:
            told = Column(self._time().tall(80), card_box(m.above, card).tall(0, up_to=200))
            return [*parts, Overhead(m.above, told), in_its_place and At(at.card, in_its_place)]
        can_read = self._entry.active and not self._coach.open
        read = self._field.read_next_clue if can_read else None
        parts.append(At(at.heading, self.heading(m)))
        if self.company and not (in_its_place or card.tone or self._entry.read_clue is not None):
            in_its_place = self.company.box(m)
        parts.append(At(at.card, in_its_place or card_box(m, card, read)))
        if at.dock.height and not (self._coach.open and not m.landscape):
            parts.append(At(at.dock, self._pencil_case.dock(columns=4 if m.landscape else 6)))
        return parts

    def _row_of_tools(self, at: FieldFrame) -> Box:
        entry = self._entry
        history = self._round.history
        state = _Tools(
            room_for=at.tool_count,
            is_docked=bool(at.dock.height),
            active=entry.active,
            notes_on=entry.notes_on,
            pencil=entry.pencil if entry.chose_pencil else None,
            can_undo=history.can_undo,
            can_redo=history.can_redo,
            case_is_open=self._pencil_case.open,
            hint_costs=self._coach.has_a_cost,
            can_check=entry.hides_errors,
        )
        return self._tools.of(state)

    def _build_tools(self, state: _Tools) -> Box:
        self._undo.enabled = state.active and state.can_undo
        self._redo.enabled = state.active and state.can_redo
        self._check.enabled = state.active
        hint = Button("hint", self._coach.advance, _("Hint"), icon="bulb", enabled=state.active)
        if state.hint_costs and state.active:
            hint.name = _("Hint, which costs the medal and Best")
            hint.content = Drawing(_struck_medal)
        if not self._live.allows_hints:
            hint.enabled = False
        both = Row(self._undo, self._redo).grows(2)
        if state.is_docked:
            return HandedRow(both, self._check if state.can_check else None, hint)
        case = Button("tools", self._pencil_case.toggle, _("Tools"), icon="sliders")
        case.on = state.case_is_open
        case.style = styles.CHOSEN if state.case_is_open else styles.KEY
        case.enabled = state.active
        notes = self._field.notes_key(state.notes_on, state.active, state.pencil)
        fifth = self._extras[:1] if state.room_for > _FOUR_TOOLS else ()
        return HandedRow(notes, Row(self._undo, *fifth).grows(1 + len(fifth)), hint, case)

    @property
    def _extras(self) -> tuple[Button, ...]:
        """The first joins the tools if there is room. The rest go in the pencil case."""
        return (self._check, self._redo) if self._entry.hides_errors else (self._redo,)

    def _in_place_of_card(self, m: Metrics, at: FieldFrame) -> Box | None:
        """Where they must share a place, a refusal, a fault or a clue that is read comes first."""
        entry = self._entry
        is_shared = not m.above
        if not entry.active or self._coach.open or (entry.refusal and is_shared):
            return None
        if self._pencil_case.open and not at.dock.height:
            return self._pencil_case.tray(self._extras[at.tool_count > _FOUR_TOOLS :])
        if not entry.ctx.player.settings.combinations:
            return None
        at_fault = any(entry.cursor in fault.cells for fault in entry.review.faults)
        is_busy = is_shared and (at_fault or entry.is_checked or entry.read_clue is not None)
        return None if is_busy else self._pencil_case.sums.box(m)

    def heading(self, m: Metrics) -> Box:
        entry = self._entry
        count = len(entry.selection.cells)
        if count == 1 or not entry.active:
            return self._time()
        label = plural("{count} selected", "{count} selected", count)
        key = Button("selected", entry.select_one, label, icon="close", size=17, chosen=True)
        return FirstFit(HandedRow(self._time().wide(90, least=90), key.wide(110, 160, 110)), key)

    def _time(self) -> Box:
        ctx = self._entry.ctx
        mode = self._live.match.mode
        if isinstance(mode, Practice):
            return title_of(_("{number} of {total}", number=mode.number, total=BOARDS))
        if isinstance(mode, Relaxed):
            return title_of(_("Path") if mode.stop else _("Relaxed"))
        millis = self._round.elapsed(self._live.millis(ctx.now))
        is_hidden = ctx.player.settings.hide_clock and not self._round.finished
        best = ctx.core.achievements.best(self._live.table)
        shown = None if is_hidden else millis - millis % 1000  # so a second is laid out only once
        return self._clock.of(self._time_name, shown, best, self._lanes(millis))

    def _lanes(self, millis: int) -> Lanes | None:
        rival = self._live.rival
        if not rival:
            return self.company.nearest() if self.company else None
        deal = self._round.deal
        return Lanes(
            name=labels.rival_name(rival.name),
            own=completion(deal, self._round.position.written).share,
            ghost=completion(deal, rival.opponent.written_at(millis)).share,
        )


def _struck_medal(canvas: Canvas, face: Rect) -> None:
    """In the corner of the Hint key, for as long as a hint would cost the medal."""
    side = min(face.size) * 3 // 10
    x, y = face.right - side * 0.65, face.top + side * 0.65
    canvas.centre(art.medal(side, styles.GIVEN), x, y)
    canvas.centre(images.sprite("sprites/strike", side + 2, "wrong", "wrong"), x, y)
