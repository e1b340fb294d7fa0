"""The player's hand on a round: the selection, the modes, and turning choices into moves."""

from collections.abc import Callable
from functools import partial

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
from game.play.position import Verb
from game.play.round import Round
from game.ui.boards import view_of
from game.ui.field.feedback import answer_move
from game.ui.field.pad import ERASER
from game.ui.field.strokes import Stroke
from game.ui.scene import Scene


class Hand:
    def __init__(
        self,
        scene: Scene,
        round_: Round,
        on_move: Callable[[], None] = lambda: None,
        intercept: Callable[[Mark], bool] = lambda mark: False,
    ) -> None:
        """`intercept` hears each choice first, and returns True to keep it off the board."""
        self.scene = scene
        self.round = round_
        self.selected: Cell = 0
        self.shows_selection = True
        self.moves_at_selection = -1
        self.read_clue: Clue | None = None
        self.notes_on = False
        self.armed: Value | None = None  # in number-first entry, what a tap on a square writes
        self._on_move = on_move
        self._intercept = intercept

    @property
    def active(self) -> bool:
        return self.round.started and not self.round.finished

    @property
    def clues_here(self) -> list[Clue]:
        return [c for c, cells in self.round.board.clue_cells.items() if self.selected in cells]

    def select(self, cell: Cell) -> None:
        self.selected, self.shows_selection, self.read_clue = cell, True, None
        self.moves_at_selection = len(self.round.moves)

    def nudge(self, dx: int, dy: int) -> None:
        size = self.round.board.shape.size
        row, column = divmod(self.selected, size)
        if 0 <= row + dy < size and 0 <= column + dx < size:
            self.select(self.selected + dy * size + dx)

    def read_next_clue(self, after: Clue | None) -> None:
        clues = self.clues_here
        if clues:
            self.read_clue = clues[(clues.index(after) + 1) % len(clues) if after in clues else 0]

    def toggle_notes(self) -> None:
        self.notes_on = not self.notes_on

    def choose(self, value: Value) -> None:
        """What a key of the pad does to the selected square."""
        board, mark = self.round.board, Mark(self.selected, value)
        note = view_of(board.puzzle).note_for(value) if value != ERASER else None
        writable = value == ERASER or board.shape.values >> value & 1
        if not writable and 1 << value & DIGITS:
            self.scene.refuse(self.selected)
        elif self._intercept(mark):
            pass
        elif value == ERASER:
            self._erase()
        elif note is not None and (self.notes_on or not writable):
            self.play("note", Mark(self.selected, note))
        else:
            self.change(partial(self.round.toggle, self.scene.ctx.now, mark))

    def _erase(self) -> None:
        """A digit or notes go first; shading that is apart from them takes a second press."""
        board, cell = self.round.board, self.selected
        written, notes = self.round.position
        mine = written[cell] & ~board.givens[cell] | notes[cell]
        facet = next((facet for facet in board.shape.facets if facet & mine), 0)
        self.play("erase", *(Mark(cell, value) for value in values_in(facet & mine)))

    def play(self, verb: Verb, *marks: Mark) -> None:
        self.change(partial(self.round.play, self.scene.ctx.now, verb, *marks))

    def paint(self, stroke: Stroke, cells: list[Cell]) -> None:
        """Spreads the shading of the stroke's first square, or else shade, over unmarked ones."""
        written, shape = self.round.position.written, self.round.board.shape
        unshading = self.armed == UNSHADED or (
            self.armed != SHADED and written[stroke.cell] & UNSHADED_BIT
        )
        value = UNSHADED if unshading else SHADED
        marks = [Mark(cell, value) for cell in cells if not written[cell] & shape.facet_of(value)]
        if cells:
            self.select(cells[-1])
        if marks and not any(self._intercept(mark) for mark in marks):
            joined = stroke.painted_at == len(self.round.moves)
            self.change(
                partial(self.round.play, self.scene.ctx.now, "write", *marks, joined=joined)
            )
            stroke.painted_at = len(self.round.moves)

    def change(self, make: Callable[[], object]) -> None:
        """Makes a move and answers it; one that changes nothing is refused."""
        round_ = self.round
        before, judged, count = round_.position, round_.review, len(round_.moves)
        make()
        if len(round_.moves) == count:
            self.scene.refuse(self.selected)
            return
        self.read_clue = None
        sound = answer_move(self.scene.motion, round_, before, judged)
        if not round_.finished:
            self.scene.ctx.play(sound)
        self._on_move()
