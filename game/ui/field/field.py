"""A board that can be played on, with its pad and card."""

from collections.abc import Sequence
from functools import partial

from game.engine.marks import SHADED, UNSHADED, Cell, Clue, Value
from game.engine.steps import Fault
from game.play.moves import Pencil
from game.text.messages import Wording, _
from game.ui.boards import view_of
from game.ui.boards.edges import edge_labels, within_labels
from game.ui.boards.look import NO_COACHING, Coaching, Look
from game.ui.boards.view import BoardView, verdict_on
from game.ui.field.board_input import BoardInput, Writing
from game.ui.field.card import Badge, Card
from game.ui.field.frames import FieldFrame, RaceFrame, field_frame
from game.ui.field.pad import ERASER, PadState, key_counts, key_id, pad_keys, used_up
from game.ui.field.pencil_case import PENCILS
from game.ui.field.strokes import Stroke, Strokes
from game.ui.toolkit import styles
from game.ui.toolkit.box import Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.devices import on_a_board
from game.ui.toolkit.inputs import DIRECTIONS, Action, Command, Pointer
from game.ui.toolkit.layout import At, Kept, Layers
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.theme import Colour
from game.ui.toolkit.widgets import Area, Panel

_VALUES = {Action.SHADE: SHADED, Action.UNSHADE: UNSHADED, Action.ERASE: ERASER}
_MODES: dict[Action, Writing] = {
    Action.DIGIT_MODE: "digit",
    Action.CORNER_MODE: "corner",
    Action.CENTRE_MODE: "note",
    Action.COLOUR_MODE: "colour",
}
_ONE_DIGIT: dict[Action, Writing] = {
    Action.CORNER_NOTE: "corner",
    Action.CENTRE_NOTE: "note",
    Action.COLOUR: "colour",
}


class Field:
    def __init__(self, entry: BoardInput) -> None:
        self.entry = entry
        self.round = entry.round
        self._ctx = entry.ctx
        self._pane = entry.pane
        self._kind = view_of(self.round.board.puzzle)
        self.view: BoardView = self._kind(self.round.board, self._pane.metrics.inside, entry.window)
        self._strokes: Strokes = {}
        self._last_key = key_id(1)
        self.helps = True  # a drag shades or selects, and the pad counts digits
        self._placed_in: tuple[Rect, bool] | None = None
        self._pad = Kept(pad_keys)
        self._race_notes = Kept(self.notes_key)
        self._known_badges: dict[object, Badge] = {}
        self.pointed_key: Value | None = None  # ringed, for a lesson

    def frame(
        self, m: Metrics, docked: bool = False, full: bool = True, for_picture: bool = False
    ) -> FieldFrame:
        digits, others = key_counts(self.round.board, full)
        return field_frame(m, digits, others, docked, for_picture)

    # Composing

    def board(
        self,
        m: Metrics,
        rect: Rect,
        coaching: Coaching = NO_COACHING,
        *,
        labelled: bool = True,
        has_pad: bool = True,
        in_reach: bool = True,
    ) -> Box:
        entry = self.entry
        if self._placed_in != (rect, labelled):
            self._placed_in = rect, labelled
            inner = within_labels(m, rect, self.view) if labelled else rect
            self.view = self._kind(self.round.board, inner, self.view.window)
        if "board" not in self._pane.controls.pressed:
            self._strokes.clear()
        is_touchable = entry.active and in_reach
        look = self._look(coaching, has_pad)
        return Layers(
            self.view.widget(look, self._pane.motion.effects, is_touchable),
            At(self.view.rect, Area("board", self._touch)) if is_touchable else None,
            self._labels(m, coaching) if self.view.rect != rect else None,
        )

    def _labels(self, m: Metrics, coaching: Coaching) -> Box:
        entry = self.entry
        is_shown = entry.active and entry.shows_selection and not coaching.lit
        lit = next(iter(coaching.ringed), entry.cursor if is_shown else None)
        return edge_labels(m, self.view, lit)

    def pad(self, m: Metrics, places: Sequence[Rect]) -> Box:
        entry = self.entry
        round_ = self.round
        if not self._ctx.player.settings.number_first:
            entry.armed = None
        counted = (
            round_.position.written
            if self.helps and round_.started and not entry.is_on_break
            else ()
        )
        state = PadState(
            spent=used_up(counted, round_.board.shape.size),
            pencil=entry.pencil if entry.notes_on else None,
            colouring=entry.colouring,
            ringed=(entry.armed, self.pointed_key),
            enabled=round_.started and not entry.is_on_break,
        )
        return self._pad.of(m, places, round_.board, state, self._press_key)

    def for_a_race(
        self, m: Metrics, at: RaceFrame, colour: Colour, coaching: Coaching = NO_COACHING
    ) -> tuple[Box, Box]:
        """What goes under the board: a glowing plate, and the pad with Notes; then the board."""
        self.entry.has_dot_key = False
        plate = At(at.board.inflate(m.px(8), m.px(8)), Panel(None, "plate", colour, glows=True))
        notes = At(at.keys[-1], self._race_notes.of(self.entry.notes_on, self.entry.active))
        board = self.board(m, at.board, coaching, labelled=False)
        return Layers(plate, self.pad(m, at.keys[:-1]), notes), board

    def notes_key(self, is_on: bool, enabled: bool, pencil: Pencil | None = None) -> Box:
        label = PENCILS[pencil][0] if pencil else _("Notes")
        style = styles.CHOSEN if is_on else styles.KEY
        toggle = self.entry.toggle_notes
        return Button("notes", toggle, label, "pencil", style, enabled=enabled, on=is_on)

    def card(self, caption: Wording) -> Card:
        """Why a key did nothing, else a clue that was asked about, else a fault, else the goal."""
        entry = self.entry
        round_ = self.round
        words = round_.board.words
        faults = entry.review.faults
        clue = self._clue_being_read()
        if entry.refusal:
            return Card(_("Not here"), entry.refusal, "accent")
        if entry.is_checked and entry.read_clue is None and not faults:
            return Card(_("Checked"), _("No rule is broken so far."), "right_text")
        if clue is not None:
            return self.clue_card(clue, self.open_clues_at(entry.cursor, clue))
        if faults:
            fault = next((f for f in faults if entry.cursor in f.cells), faults[0])
            return self.fault_card(fault)
        if nudge := words.nudge(round_.position.written):
            return Card(_("Nearly there"), nudge, "accent")
        return Card(caption, self._kind.goal(round_.board), pictures=self._kind.rule_pictures)

    def fault_card(self, fault: Fault) -> Card:
        text = self.round.board.words.fault(fault)
        return Card(_("Something is wrong"), text, "wrong_text", self._badges(fault.clues))

    def clue_card(self, clue: Clue, among: Sequence[Clue]) -> Card:
        badges = self._badges(among, clue)
        text = self.round.board.words.clue(clue)
        return Card(_("This clue"), text, badges=badges, reads_badges=bool(badges))

    def read_next_clue(self) -> None:
        self.entry.read_next_clue(self._clue_being_read())

    def _clue_being_read(self) -> Clue | None:
        entry = self.entry
        round_ = self.round
        if entry.read_clue is not None or not self._kind.reads_selection or not entry.active:
            return entry.read_clue
        here = entry.clues_here
        faults = entry.review.faults
        if any(entry.cursor in fault.cells or {*here} & {*fault.clues} for fault in faults):
            return None
        if (self._just_moved or entry.is_checked) and (
            faults or round_.board.words.nudge(round_.position.written)
        ):
            return None
        return next(iter(self.open_clues_at(entry.cursor)), None)

    def open_clues_at(self, cell: Cell, asked_about: Clue | None = None) -> list[Clue]:
        """A clue that is met has stepped back, unless the player asks about it."""
        met = self.entry.review.satisfied
        return [one for one in self.entry.clues_at(cell) if one not in met or one == asked_about]

    @property
    def _just_moved(self) -> bool:
        """A move's news has the card until the player picks another square."""
        return self.entry.moves_at_selection != len(self.round.moves)

    def _badges(self, clues: Sequence[Clue], read: Clue | None = None) -> tuple[Badge, ...]:
        if not self._kind.reads_selection:
            return ()
        ringed = read if len(clues) > 1 else None
        written = self.round.position.written if self._pane.metrics.roomy else ()
        look = Look(written, review=self.entry.review, read_clue=ringed, spells_out_clues=True)
        return tuple(self._badge(clue, look) for clue in clues)

    def _badge(self, clue: Clue, look: Look) -> Badge:
        """The same one each time, so that a card is known when it comes again."""
        cells = self.view.clue_cells[clue] if look.written else ()
        around = tuple(look.written[cell] for cell in cells)
        facts = (clue, verdict_on(clue, look), clue == look.read_clue, around)
        if facts not in self._known_badges:
            image = partial(self.view.clue_close_up, clue, look)
            self._known_badges[facts] = Badge(image, self.round.board.words.clue(clue))
        return self._known_badges[facts]

    def _look(self, coaching: Coaching, has_pad: bool) -> Look:
        entry = self.entry
        position = self.round.position
        written = position.written
        if not self.round.started or entry.is_on_break:
            return Look((0,) * len(written), face_down=True)
        shown = entry.shows_selection or (has_pad and self._pane.device != "pointer")
        selected = entry.cursor if entry.active and shown else None
        pressed = {stroke.cell for stroke in self._strokes.values() if not stroke.dragging}
        review = self.entry.review
        others = entry.selection.cells - {selected} if selected is not None else ()
        return Look(
            written=written,
            notes=position.notes,
            review=review,
            selected=selected,
            pressed=pressed,
            read_clue=self._clue_being_read(),
            coaching=coaching,
            also_selected=others,
            news=entry.touched,
            pencil=position,
        )

    # Input

    def on_command(self, command: Command) -> bool:
        """With no button focused, the arrows and the pad's main button belong to the board."""
        entry = self.entry
        controls = self._pane.controls
        command = on_a_board(command, self._ctx.player.settings.sudokupad_keys)
        action = command.action
        if not entry.active:
            return False
        if controls.focus is not None and self._steers_buttons(command):
            return self._leaves_buttons(action)
        if action in DIRECTIONS:
            entry.nudge(*DIRECTIONS[action], extend=command.shift or command.control)
        elif action is Action.CONFIRM and command.device == "pad":
            controls.focus = (
                self._last_key if self.pointed_key is None else key_id(self.pointed_key)
            )
        elif action is Action.DIGIT or action in _VALUES:
            controls.focus = None
            entry.choose(_VALUES.get(action, command.digit or 0))
        elif action is Action.NOTE or action in _ONE_DIGIT:
            controls.focus = None
            entry.choose(command.digit or 0, _ONE_DIGIT.get(action, entry.pencil))
        elif action in _MODES:
            entry.switch_to(_MODES[action])
        elif action is Action.NEXT_MODE:
            entry.next_mode()
        elif action is Action.SELECT_ALL and self.helps:
            entry.select_all()
        elif action in (Action.UNDO, Action.REDO):
            entry.play("undo" if action is Action.UNDO else "redo")
        elif action is Action.NOTES:
            entry.toggle_notes()
        elif action is Action.READ_CLUE:
            self.read_next_clue()
        else:
            return False
        return True

    @staticmethod
    def _steers_buttons(command: Command) -> bool:
        return command.space or command.action in (*DIRECTIONS, Action.CONFIRM, Action.BACK)

    def _leaves_buttons(self, action: Action) -> bool:
        """Back, or an arrow that runs off the buttons, returns the focus to the board."""
        controls = self._pane.controls
        before = controls.focus
        if action in DIRECTIONS:
            controls.move_focus(action, self._pane.widgets())
        elif action is not Action.BACK:
            return False
        if controls.focus == before:
            controls.focus = None
        return True

    def _press_key(self, value: Value) -> None:
        entry = self.entry
        ctx = self._ctx
        if not entry.active:
            return
        self._last_key = key_id(value)
        if (
            ctx.player.settings.number_first
            and self._pane.device == "pointer"
            and self._key_waits()
        ):
            entry.armed = None if entry.armed == value else value
            ctx.play("tap")
            return
        if not entry.notes_on:
            self._pane.controls.focus = None
        entry.choose(value)

    def _key_waits(self) -> bool:
        """In number-first entry a key waits for squares, unless some were gathered for it."""
        entry = self.entry
        gathering = entry.many and entry.shows_selection and entry.armed is None
        return len(entry.selection.cells) == 1 and not gathering

    def _touch(self, pointer: Pointer) -> None:
        entry = self.entry
        now = self._ctx.now.steady
        if pointer.phase == "down":
            self._land(pointer, now)
        elif stroke := self._strokes.get(pointer.id):
            if pointer.phase != "cancel" and self.helps:
                entry.drag(stroke, stroke.crossed(self.view, pointer.pos, now))
            if pointer.phase != "move":
                del self._strokes[pointer.id]
            if pointer.phase == "up" and entry.armed is not None and stroke.is_tap(now):
                entry.select(stroke.cell)
                entry.choose(entry.armed)

    def _land(self, pointer: Pointer, now: float) -> None:
        self._pane.controls.focus = None
        cell = self.view.cell_at(pointer.pos)
        clue = self.view.clue_at(pointer.pos)
        if cell is not None:
            self.entry.tap(cell)
            self._strokes[pointer.id] = Stroke(cell, pointer.pos, now)
        if clue is not None:
            self.entry.read(clue)
        if cell is not None or clue is not None:
            self._ctx.play("tap")
