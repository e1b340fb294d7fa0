"""A board that can be played on, with its pad and card."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.engine.marks import DIGITS, SHADED, UNSHADED, Clue, Value
from game.ui.boards import view_of
from game.ui.boards.look import NO_COACHING, Coaching, Look
from game.ui.boards.view import BoardView
from game.ui.drawing import palette
from game.ui.field.card import Badge, Card
from game.ui.field.geometry import FieldLayout, field_layout
from game.ui.field.hand import Hand
from game.ui.field.pad import ERASER, key_id, pad_buttons
from game.ui.field.strokes import Stroke, Strokes
from game.ui.input.messages import DIRECTIONS, Action, Command, Pointer
from game.ui.layout import Metrics
from game.ui.widgets import Area, Button, Drawing, Widget

_VALUES = {Action.SHADE: SHADED, Action.UNSHADE: UNSHADED, Action.ERASE: ERASER}


class Field:
    def __init__(self, hand: Hand) -> None:
        self.hand = hand
        self.round = hand.round
        self._scene = hand.scene
        self._kind = view_of(self.round.board.puzzle)
        self.view: BoardView = self._kind(self.round.board, self._scene.ctx.display.metrics.inside)
        self._strokes: Strokes = {}
        self._last_key = key_id(1)
        self.pointed_key: Value | None = None  # ringed, for a lesson

    def layout(self, m: Metrics) -> FieldLayout:
        digits = (self.round.board.shape.values & DIGITS).bit_count()
        return field_layout(m, digits, self._scene.ctx.player.settings.left_handed)

    # Composing

    def widgets(
        self, m: Metrics, at: FieldLayout, coaching: Coaching = NO_COACHING
    ) -> list[Widget]:
        """The board and the pad."""
        hand, round_ = self.hand, self.round
        if self.view.rect != at.board:
            self.view = self._kind(round_.board, at.board)
        if not self._scene.ctx.player.settings.number_first:
            hand.armed = None
        if "board" not in self._scene.controls.pressed:
            self._strokes.clear()
        look = self._look(coaching)
        keys = pad_buttons(m, at.pad, round_.board, look.written, hand.notes_on, self._press_key)
        for value, key in keys.items():
            key.enabled, key.chosen = round_.started, value in (hand.armed, self.pointed_key)
        return [
            Drawing(lambda canvas: self.view.draw(canvas, look, self._scene.motion.effects)),
            *([Area("board", at.board, self._touch)] if hand.active else []),
            *keys.values(),
        ]

    def tools(self, places: list[Rect]) -> list[Button]:
        """Notes, Undo and Redo."""
        hand, round_ = self.hand, self.round
        notes = Button("notes", places[0], hand.toggle_notes, "Notes", "pencil")
        notes.style, notes.enabled = palette.CHOSEN if hand.notes_on else palette.KEY, hand.active
        undo = Button("undo", places[1], partial(hand.play, "undo"), "Undo", "undo", quiet=True)
        redo = Button("redo", places[2], partial(hand.play, "redo"), "Redo", "redo", quiet=True)
        undo.enabled, redo.enabled = (
            hand.active and round_.can_undo,
            hand.active and round_.can_redo,
        )
        return [notes, undo, redo]

    def card(self, caption: str) -> Card:
        """A clue that was asked about, else a fault, else what is left to do."""
        hand, round_ = self.hand, self.round
        words, faults, clue = round_.board.words, round_.review.faults, self._clue_being_read()
        if clue is not None:
            badges = self._badges(hand.clues_here, clue)
            return Card("This clue", words.clue(clue), badges=badges, reads_badges=bool(badges))
        if faults:
            fault = next((f for f in faults if hand.selected in f.cells), faults[0])
            badges = self._badges(fault.clues)
            return Card("Something is wrong", words.fault(fault), palette.WRONG_TEXT, badges)
        if nudge := words.nudge(round_.position.written):
            return Card("Nearly there", nudge, palette.GOLD)
        return Card(caption, self._kind.goal(round_.board))

    def read_next_clue(self) -> None:
        self.hand.read_next_clue(self._clue_being_read())

    def _clue_being_read(self) -> Clue | None:
        hand, round_ = self.hand, self.round
        if hand.read_clue is not None or not self._kind.reads_selection or not hand.active:
            return hand.read_clue
        here, faults = hand.clues_here, round_.review.faults
        if any(hand.selected in fault.cells or {*here} & {*fault.clues} for fault in faults):
            return None
        if self._just_moved and (faults or round_.board.words.nudge(round_.position.written)):
            return None
        return next(iter(here), None)

    @property
    def _just_moved(self) -> bool:
        """A move's news has the card until the player picks another square."""
        return self.hand.moves_at_selection != len(self.round.moves)

    def _badges(self, clues: Sequence[Clue], read: Clue | None = None) -> tuple[Badge, ...]:
        if not self._kind.reads_selection:
            return ()
        look = Look((), review=self.round.review, read_clue=read if len(clues) > 1 else None)
        words = self.round.board.words
        return tuple(Badge(partial(self.view.clue_image, c, look), words.clue(c)) for c in clues)

    def _look(self, coaching: Coaching) -> Look:
        hand, (written, notes) = self.hand, self.round.position
        if not self.round.started:
            return Look((0,) * len(written), face_down=True)
        shown = hand.shows_selection or self._scene.ctx.device != "pointer"
        selected = hand.selected if hand.active and shown else None
        pressed = {stroke.cell for stroke in self._strokes.values() if not stroke.dragging}
        review = self.round.review
        return Look(written, notes, review, False, selected, pressed, hand.read_clue, coaching)

    # Input

    def obey(self, command: Command) -> bool:
        """With no button focused, the arrows and the pad's main button belong to the board."""
        hand, controls, action = self.hand, self._scene.controls, command.action
        if not hand.active:
            return False
        if controls.focus is not None and self._steers_buttons(command):
            return self._leaves_buttons(action)
        if action in DIRECTIONS:
            hand.nudge(*DIRECTIONS[action])
        elif action is Action.CONFIRM and command.device == "pad":
            controls.focus = self._last_key
        elif action is Action.DIGIT or action in _VALUES:
            controls.focus = None
            hand.choose(_VALUES.get(action, command.digit or 0))
        elif action in (Action.UNDO, Action.REDO):
            hand.play("undo" if action is Action.UNDO else "redo")
        elif action is Action.NOTES:
            hand.toggle_notes()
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
        controls = self._scene.controls
        before = controls.focus
        if action in DIRECTIONS:
            controls.move_focus(action, self._scene.widgets())
        elif action is not Action.BACK:
            return False
        if controls.focus == before:
            controls.focus = None
        return True

    def _press_key(self, value: Value) -> None:
        hand, ctx = self.hand, self._scene.ctx
        if not hand.active:
            return
        self._last_key = key_id(value)
        if ctx.player.settings.number_first and ctx.device == "pointer":
            hand.armed = None if hand.armed == value else value
            ctx.play("tap")
            return
        if not hand.notes_on:
            self._scene.controls.focus = None
        hand.choose(value)

    def _touch(self, pointer: Pointer) -> None:
        hand, now = self.hand, self._scene.ctx.now.steady
        if pointer.phase == "down":
            self._land(pointer, now)
        elif stroke := self._strokes.get(pointer.id):
            if pointer.phase != "cancel" and self._kind.paints:
                hand.paint(stroke, stroke.crossed(self.view, pointer.pos, now))
            if pointer.phase != "move":
                del self._strokes[pointer.id]
            if pointer.phase == "up" and hand.armed is not None and stroke.is_tap(now):
                hand.select(stroke.cell)
                hand.choose(hand.armed)

    def _land(self, pointer: Pointer, now: float) -> None:
        self._scene.controls.focus = None
        cell, clue = self.view.cell_at(pointer.pos), self.view.clue_at(pointer.pos)
        if cell is not None:
            self.hand.select(cell)
            self._strokes[pointer.id] = Stroke(cell, pointer.pos, now)
        if clue is not None:
            self.hand.read_clue = clue
        if cell is not None or clue is not None:
            self._scene.ctx.play("tap")
