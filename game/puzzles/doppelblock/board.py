"""A Doppelblock board: its clues and givens, and the way in to everything done with them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from game.engine.board import LEVELS, BoardWords, Grade, ImportedBoard, Slot, regiven
from game.engine.grid import Grid
from game.engine.ladder import Technique, ascent
from game.engine.marks import Cell, Clue, Marks, Mask, Shape, digit_in
from game.engine.steps import Review, Step
from game.engine.symmetry import ACROSS, MIRRORED, UPSIDE_DOWN, turned_marks
from game.puzzles.doppelblock import formats, rules, search
from game.puzzles.doppelblock.formats import checks
from game.puzzles.doppelblock.geometry import KEY
from game.puzzles.doppelblock.geometry.lines import Line, line_at, shaded_in, shape_of
from game.puzzles.doppelblock.techniques import dead_ends, ladder
from game.puzzles.doppelblock.words import DoppelblockWords
from game.text.messages import _


@dataclass(frozen=True)
class DoppelblockBoard:
    """Row r has the clue id r, and column c has size + c. A missing clue is None."""

    size: int
    rows: tuple[int | None, ...]
    cols: tuple[int | None, ...]
    givens: Marks

    @property
    def puzzle(self) -> str:
        return KEY

    @property
    def shape(self) -> Shape:
        return shape_of(self.size)

    @cached_property
    def lines(self) -> tuple[Line, ...]:
        return tuple(line_at(self.size, *clue) for clue in enumerate(self.rows + self.cols))

    @property
    def words(self) -> BoardWords:
        return DoppelblockWords(self.lines)

    @property
    def clue_cells(self) -> Mapping[Clue, tuple[Cell, ...]]:
        return {line.index: line.cells for line in self.lines if line.total is not None}

    @property
    def misses_clues(self) -> bool:
        return None in self.rows + self.cols

    @property
    def slots(self) -> Mapping[int, Slot]:
        size = self.size
        texts = [None if x is None else str(x) for x in self.rows + self.cols]
        above = {size + c: Slot(-0.5, c + 0.5, texts[size + c]) for c in range(size)}
        return above | {r: Slot(r + 0.5, -0.5, texts[r]) for r in range(size)}

    def clue_for(self, place: int, solution: Marks) -> str:
        first, last = shaded_in(line := self.lines[place].pick(solution))
        return str(sum(digit_in(mask) or 0 for mask in line[first:last]))

    def with_given(self, cell: Cell, given: Mask) -> "DoppelblockBoard":
        return replace(self, givens=regiven(self, cell, given))

    def with_clue(self, place: int, clue: str | None) -> "DoppelblockBoard":
        """The place is the clue's id."""
        clues = [*self.rows, *self.cols]
        clues[place] = None if clue is None else checks.whole_number(clue, _("the clue"))
        sheet = checks.sheet_of(self.size, clues[: self.size], clues[self.size :])
        return replace(self, rows=sheet.rows, cols=sheet.cols)

    def turned(self, way: int) -> "DoppelblockBoard":
        rows = self.rows[:: -1 if way & UPSIDE_DOWN else 1]
        cols = self.cols[:: -1 if way & MIRRORED else 1]
        rows, cols = (cols, rows) if way & ACROSS else (rows, cols)
        return DoppelblockBoard(self.size, rows, cols, turned_marks(self.givens, way))

    def review(self, written: Marks) -> Review:
        return rules.review(self.lines, written)

    def techniques(self) -> Sequence[Technique]:
        return ladder(self.lines)

    def dead_end(self, grid: Grid) -> Step | None:
        return dead_ends.dead_end(self.lines, grid)

    def grade(self) -> Grade | None:
        found = ascent(self.techniques(), Grid(self.shape, self.givens))
        return Grade(LEVELS[found.rung], found.effort) if found else None

    def solutions(self, seconds: float) -> list[Marks]:
        return search.solutions(self.lines, Grid(self.shape, self.givens), seconds)

    def link(self) -> str:
        return formats.link(self._sheet)

    def to_json(self) -> dict[str, Any]:
        return formats.to_json(self._sheet)

    def solution_json(self, solution: Marks) -> Any:
        return formats.solution_json(self._sheet, solution)

    def picture(self, written: Marks) -> str:
        return formats.picture(self._sheet, written)

    @property
    def _sheet(self) -> checks.Sheet:
        return checks.Sheet(self.size, self.rows, self.cols, self.givens)


def imported(sheet: checks.Sheet) -> ImportedBoard:
    return ImportedBoard(DoppelblockBoard(*sheet[:4]), sheet.written)
