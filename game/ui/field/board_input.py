"""Entering marks on a round: the selection, the modes, and turning choices into moves."""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple, TypeAlias

from game.engine.guide import Excerpt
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
from game.engine.steps import Review
from game.play.moves import Edit, Pencil, Verb
from game.play.position import COLOURS, ERASERS
from game.play.round import Round
from game.puzzles import puzzle_named
from game.text.messages import Message, _
from game.ui.boards.look import NO_REVIEW
from game.ui.context import Context
from game.ui.field.feedback import answer_move
from game.ui.field.pad import ERASER
from game.ui.field.strokes import Stroke
from game.ui.toolkit.pane import Pane

Writing: TypeAlias = Pencil | Literal["digit", "colour"]  # what a digit's key puts on the board

_MODES: tuple[Writing, ...] = ("digit", "corner", "note", "colour")
GIVEN = _("What is gold came with the board, and cannot be changed.")


class Selection(NamedTuple):
    cursor: Cell
    cells: frozenset[Cell]  # the cursor's among them


class BoardInput:
    def __init__(
        self,
        ctx: Context,
        pane: Pane,
        round_: Round,
        make: Callable[[Edit], object],
        on_move: Callable[[], None] = lambda: None,
        intercept: Callable[[Mark], bool] = lambda mark: False,
    ) -> None:
        """`make` passes an edit on to whoever owns the round.

        `intercept` hears each choice first, and returns True to keep it off the board.
        """
        self.ctx = ctx
        self.pane = pane
        self.round = round_
        self.selection = Selection(0, frozenset([0]))
        self.window: Excerpt | None = None  # where only a part of the board is shown
        self.shows_selection = True
        self.moves_at_selection = -1
        self.read_clue: Clue | None = None
        self.refusal: Message | None = None  # why the last choice did nothing
        self.touched: tuple[Cell, ...] = ()  # by the last selection or move
        self.notes_on = False
        self.pencil: Pencil = "note"  # the kind of note
        self.chose_pencil = False
        self.colouring = False  # the digits are colours
        self.hides_errors = False  # until the board is full, or is checked
        self.is_on_break = False
        self._checked_at = -1  # the count of moves
        self.many = False  # a tap adds a square to the selection, or takes it out
        self.has_dot_key = True  # without one, Shade writes the dot in Notes mode
        self.instrument = "mallet"  # which plays a note for each entry
        self.armed: Value | None = None  # in number-first entry, what a tap on a square writes
        self._make = make
        self._on_move = on_move
        self._intercept = intercept

    @property
    def active(self) -> bool:
        return self.round.started and not (self.round.finished or self.is_on_break)

    @property
    def review(self) -> Review:
        """As much as the player wants to be told. A missing tick would give an error away too."""
        round_ = self.round
        if self.hides_errors and not self.is_checked:
            digits = round_.board.shape.facet_of(1)
            if not all(mask & digits for mask in round_.position.written):
                return NO_REVIEW
        return round_.review

    @property
    def is_checked(self) -> bool:
        return self._checked_at == len(self.round.moves)

    def check(self) -> None:
        """Shows any broken rule, until the next move."""
        self._checked_at = len(self.round.moves)
        self.read_clue = None
        self.refusal = None
        self.ctx.play("fault" if self.round.review.faults else "satisfied")

    @property
    def cursor(self) -> Cell:
        return self.selection.cursor

    @property
    def clues_here(self) -> list[Clue]:
        return self.clues_at(self.cursor)

    def clues_at(self, cell: Cell) -> list[Clue]:
        return [clue for clue, cells in self.round.board.clue_cells.items() if cell in cells]

    def select(self, cursor: Cell, *others: Cell) -> None:
        self.selection = Selection(cursor, frozenset([cursor, *others]))
        self.shows_selection = True
        self.read_clue = None
        self.refusal = None
        self.moves_at_selection = len(self.round.moves)
        self.touched = (cursor,)

    def tap(self, cell: Cell) -> None:
        cells = self.selection.cells if self.many and self.shows_selection else frozenset()
        if cell in cells:
            self.select(*sorted(cells - {cell}, reverse=True) or [cell])
        else:
            self.select(cell, *cells)

    def nudge(self, dx: int, dy: int, extend: bool = False) -> None:
        size = self.round.board.shape.size
        row, column = divmod(self.cursor, size)
        window = self.window or Excerpt(0, 0, size, size)
        if (
            0 <= row + dy - window.top < window.rows
            and 0 <= column + dx - window.left < window.cols
        ):
            kept = self.selection.cells if extend or (self.many and self.shows_selection) else ()
            self.select(self.cursor + dy * size + dx, *kept)

    def select_all(self) -> None:
        self.select(self.cursor, *range(len(self.round.position.written)))

    def select_one(self) -> None:
        """With Select many on, the next tap begins afresh."""
        self.select(self.cursor)
        self.shows_selection = not self.many

    def toggle_many(self) -> None:
        self.many = not self.many
        self.armed = None
        if not (self.many and self.touched):
            self.select_one()

    def read(self, clue: Clue) -> None:
        self.read_clue = clue
        self.refusal = None

    def read_next_clue(self, after: Clue | None) -> None:
        if clues := self.clues_here:
            self.read(clues[(clues.index(after) + 1) % len(clues) if after in clues else 0])

    def toggle_notes(self) -> None:
        self.notes_on = not self.notes_on
        self.colouring = False

    def take_pencil(self, kind: Pencil) -> None:
        self.notes_on = not (self.notes_on and self.pencil == kind)
        self.colouring = False
        self.pencil = kind
        self.chose_pencil = True

    @property
    def mode(self) -> Writing:
        return "colour" if self.colouring else self.pencil if self.notes_on else "digit"

    def switch_to(self, mode: Writing) -> None:
        self.notes_on = False
        self.colouring = mode == "colour"
        if mode != "digit" and mode != "colour":
            self.take_pencil(mode)

    def next_mode(self) -> None:
        at = _MODES.index(self.mode) if self.mode in _MODES else 0
        self.switch_to(_MODES[(at + 1) % len(_MODES)])

    def perhaps_shade(self) -> None:
        self._toggle(SHADED, "note")

    def colour(self, colour: int) -> None:
        """The colour that they all have already is taken off."""
        cells = sorted(self.selection.cells)
        colours = self.round.position.colours
        colour *= any(colours[cell] != colour for cell in cells)
        self.play("colour", *(Mark(cell, colour) for cell in cells))

    def choose(self, value: Value, mode: Writing | None = None) -> None:
        """What a key of the pad does to the selected squares, in that mode or the present one."""
        mode = mode or self.mode
        if mode == "colour" and value in (ERASER, *values_in(DIGITS)):
            self._choose_colour(value)
        else:
            self._choose_mark(value, None if mode == "digit" or mode == "colour" else mode)
        self.shows_selection |= self.many

    def _choose_colour(self, value: Value) -> None:
        if value == ERASER or value in COLOURS:
            self.colour(max(0, value))
        else:
            self._refuse(_("The colours run from 1 to {highest}.", highest=COLOURS[-1]))

    def _choose_mark(self, value: Value, pencil: Pencil | None) -> None:
        board = self.round.board
        note = puzzle_named(board.puzzle).pad.note_for(value) if value != ERASER else None
        writable = value == ERASER or board.shape.values >> value & 1
        noting = pencil and not (value == SHADED and self.has_dot_key)
        if not writable and 1 << value & DIGITS:
            highest = values_in(board.shape.values & DIGITS)[-1]
            self._refuse(_("This board's numbers run from 1 to {highest}.", highest=highest))
        elif self._intercept(Mark(self.cursor, value)):
            pass
        elif value == ERASER:
            self._erase()
        elif note is not None and (noting or not writable):
            self._toggle(note, "note" if note == UNSHADED else pencil)
        else:
            self._toggle(value, None)

    def _toggle(self, value: Value, pencil: Pencil | None) -> None:
        """Puts the value in each square that lacks it; if none does, takes it from them all."""
        board = self.round.board
        position = self.round.position
        facet = board.shape.facet_of(value)
        fixed = board.givens
        held = position.written
        if pencil:
            fixed = position.written
            held = position.pencilled[pencil]
        free = [
            Mark(cell, value) for cell in sorted(self.selection.cells) if not fixed[cell] & facet
        ]
        if lacking := [mark for mark in free if not held[mark.cell] >> value & 1]:
            self.play(pencil or "write", *lacking)
        elif free:
            self.play(ERASERS[pencil] if pencil else "erase", *free)
        else:
            given = board.givens[self.cursor] & facet
            self._refuse(GIVEN if given else _("A square that is filled in takes no notes."))

    def _erase(self) -> None:
        """A digit or notes go first, then shading that is apart from them, then a colour."""
        board = self.round.board
        position = self.round.position
        colours = position.colours
        cells = sorted(self.selection.cells)
        mine = {cell: position.written[cell] & ~board.givens[cell] for cell in cells}
        for masks in position.pencilled.values():
            mine = {cell: mask | masks[cell] for cell, mask in mine.items()}
        facet = next((f for f in board.shape.facets if any(f & mask for mask in mine.values())), 0)
        if not facet and any(colours[cell] for cell in cells):
            self.colour(0)
        elif facet or not board.givens[self.cursor]:
            self.play("erase", *(Mark(c, v) for c in mine for v in values_in(facet & mine[c])))
        else:
            self._refuse(GIVEN)

    def _refuse(self, reason: Message | None) -> None:
        self.refusal = reason
        self.pane.refuse(self.cursor)

    def drag(self, stroke: Stroke, cells: list[Cell]) -> None:
        """Selects; or where the puzzle's pad says so, spreads the first square's shading."""
        if not cells:
            return
        shades = puzzle_named(self.round.board.puzzle).pad.drag_shades
        if self.notes_on or self.many or not shades:
            self.select(cells[-1], *cells, *self.selection.cells)
            return
        written = self.round.position.written
        shape = self.round.board.shape
        unshading = self.armed == UNSHADED or (
            self.armed != SHADED and written[stroke.cell] & UNSHADED_BIT
        )
        value = UNSHADED if unshading else SHADED
        marks = [Mark(cell, value) for cell in cells if not written[cell] & shape.facet_of(value)]
        self.select(cells[-1])
        if marks and not any(self._intercept(mark) for mark in marks):
            self.play("write", *marks, joined=stroke.painted_at == len(self.round.moves))
            stroke.painted_at = len(self.round.moves)

    def play(self, verb: Verb, *marks: Mark, joined: bool = False) -> None:
        self.play_all([Edit(verb, marks, joined)])

    def play_all(self, edits: Iterable[Edit]) -> None:
        """Makes a move and answers it; one that changes nothing is refused."""
        round_ = self.round
        before = round_.position
        judged = self.review
        count = len(round_.moves)
        for edit in edits:
            self._make(edit)
        if len(round_.moves) == count:
            self._refuse(None)
            return
        self.read_clue = None
        self.refusal = None
        pairs = enumerate(zip(before.written, round_.position.written, strict=True))
        self.touched = tuple(cell for cell, (old, new) in pairs if old != new)[:4] or (self.cursor,)
        sound = answer_move(self.pane.motion, round_, before, judged, self.review, self.instrument)
        if not round_.finished:
            self.ctx.play(sound)
        self._on_move()
