"""Entering marks on a round: the selection, the modes, and turning choices into moves."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.engine.marks import (
    DIGITS,
    SHADED,
    UNSHADED,
    UNSHADED_BIT,
    Cell,
    Clue,
    Mark,
    Value,
    values_in,
)
from game.engine.messages import Message, _
from game.play.position import Verb
from game.play.round import Round
from game.ui.boards import view_of
from game.ui.context import Context
from game.ui.field.feedback import answer_move
from game.ui.field.pad import ERASER
from game.ui.field.strokes import Stroke
from game.ui.toolkit.pane import Pane

GIVEN = _("What is gold came with the board, and cannot be changed.")


class Selection(NamedTuple):
    cursor: Cell
    cells: frozenset[Cell]  # the cursor's among them


class Entry:
    def __init__(
        self,
        ctx: Context,
        pane: Pane,
        round_: Round,
        on_move: Callable[[], None] = lambda: None,
        intercept: Callable[[Mark], bool] = lambda mark: False,
    ) -> None:
        """`intercept` hears each choice first, and returns True to keep it off the board."""
        self.ctx, self.pane, self.round = ctx, pane, round_
        self.selection = Selection(0, frozenset([0]))
        self.shows_selection = True
        self.moves_at_selection = -1
        self.read_clue: Clue | None = None
        self.refusal: Message | None = None  # why the last choice did nothing
        self.touched: tuple[Cell, ...] = ()  # by the last selection or move
        self.notes_on = False
        self.instrument = "mallet"  # which plays a note for each entry
        self.armed: Value | None = None  # in number-first entry, what a tap on a square writes
        self._on_move = on_move
        self._intercept = intercept

    @property
    def active(self) -> bool:
        return self.round.started and not self.round.finished

    @property
    def cursor(self) -> Cell:
        return self.selection.cursor

    @property
    def clues_here(self) -> list[Clue]:
        return [c for c, cells in self.round.board.clue_cells.items() if self.cursor in cells]

    def select(self, cursor: Cell, *others: Cell) -> None:
        self.selection = Selection(cursor, frozenset([cursor, *others]))
        self.shows_selection, self.read_clue, self.refusal = True, None, None
        self.moves_at_selection, self.touched = len(self.round.moves), (cursor,)

    def nudge(self, dx: int, dy: int) -> None:
        size = self.round.board.shape.size
        row, column = divmod(self.cursor, size)
        if 0 <= row + dy < size and 0 <= column + dx < size:
            self.select(self.cursor + dy * size + dx)

    def read(self, clue: Clue) -> None:
        self.read_clue, self.refusal = clue, None

    def read_next_clue(self, after: Clue | None) -> None:
        if clues := self.clues_here:
            self.read(clues[(clues.index(after) + 1) % len(clues) if after in clues else 0])

    def toggle_notes(self) -> None:
        self.notes_on = not self.notes_on
        self.selection = Selection(self.cursor, frozenset([self.cursor]))

    def choose(self, value: Value) -> None:
        """What a key of the pad does to the selected squares."""
        board = self.round.board
        note = view_of(board.puzzle).note_for(value) if value != ERASER else None
        writable = value == ERASER or board.shape.values >> value & 1
        if not writable and 1 << value & DIGITS:
            highest = values_in(board.shape.values & DIGITS)[-1]
            self._refuse(_("This board's numbers run from 1 to {highest}.", highest=highest))
        elif self._intercept(Mark(self.cursor, value)):
            pass
        elif value == ERASER:
            self._erase()
        elif note is not None and (self.notes_on or not writable):
            self._toggle(note, as_note=True)
        else:
            self._toggle(value, as_note=False)

    def _toggle(self, value: Value, as_note: bool) -> None:
        """Puts the value in each square that lacks it; if none does, takes it from them all."""
        board, (written, notes) = self.round.board, self.round.position
        facet, fixed, held = board.shape.facet_of(value), board.givens, written
        if as_note:
            fixed, held = written, notes
        free = [
            Mark(cell, value) for cell in sorted(self.selection.cells) if not fixed[cell] & facet
        ]
        if lacking := [mark for mark in free if not held[mark.cell] >> value & 1]:
            self.play("note" if as_note else "write", *lacking)
        elif free:
            self.play("unnote" if as_note else "erase", *free)
        else:
            given = board.givens[self.cursor] & facet
            self._refuse(GIVEN if given else _("A square that is filled in takes no notes."))

    def _erase(self) -> None:
        """A digit or notes go first; shading that is apart from them takes a second press."""
        board, (written, notes) = self.round.board, self.round.position
        mine = {c: written[c] & ~board.givens[c] | notes[c] for c in sorted(self.selection.cells)}
        facet = next((f for f in board.shape.facets if any(f & mask for mask in mine.values())), 0)
        if facet or not board.givens[self.cursor]:
            self.play("erase", *(Mark(c, v) for c in mine for v in values_in(facet & mine[c])))
        else:
            self._refuse(GIVEN)

    def _refuse(self, reason: Message | None) -> None:
        self.refusal = reason
        self.pane.refuse(self.cursor)

    def play(self, verb: Verb, *marks: Mark, joined: bool = False) -> None:
        self.change(partial(self.round.play, self.ctx.now, verb, *marks, joined=joined))

    def drag(self, stroke: Stroke, cells: list[Cell]) -> None:
        """Spreads its first square's shading, or else shade. In Notes mode it only selects."""
        if not cells:
            return
        if self.notes_on:
            self.select(cells[-1], *cells, *self.selection.cells)
            return
        written, shape = self.round.position.written, self.round.board.shape
        unshading = self.armed == UNSHADED or (
            self.armed != SHADED and written[stroke.cell] & UNSHADED_BIT
        )
        value = UNSHADED if unshading else SHADED
        marks = [Mark(cell, value) for cell in cells if not written[cell] & shape.facet_of(value)]
        self.select(cells[-1])
        if marks and not any(self._intercept(mark) for mark in marks):
            self.play("write", *marks, joined=stroke.painted_at == len(self.round.moves))
            stroke.painted_at = len(self.round.moves)

    def change(self, make: Callable[[], object]) -> None:
        """Makes a move and answers it; one that changes nothing is refused."""
        round_ = self.round
        before, judged, count = round_.position, round_.review, len(round_.moves)
        make()
        if len(round_.moves) == count:
            self._refuse(None)
            return
        self.read_clue = self.refusal = None
        pairs = enumerate(zip(before.written, round_.position.written, strict=True))
        self.touched = tuple(cell for cell, (old, new) in pairs if old != new)[:4] or (self.cursor,)
        sound = answer_move(self.pane.motion, round_, before, judged, self.instrument)
        if not round_.finished:
            self.ctx.play(sound)
        self._on_move()
