"""A Doppelblock board: its clues and givens, and the way in to everything done with them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from game.engine.grid import Grid
from game.engine.ladder import Technique, rung_needed
from game.engine.marks import Cell, Clue, Marks, Shape
from game.engine.puzzle import LEVELS, Level, Words
from game.engine.steps import Review, Step
from game.puzzles.doppelblock import dead_ends, rules, search
from game.puzzles.doppelblock.ladder import ladder
from game.puzzles.doppelblock.lines import Line, line_at, shape_of
from game.puzzles.doppelblock.words import DoppelblockWords

KEY = "doppelblock"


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
    def words(self) -> Words:
        return DoppelblockWords(self.lines)

    @property
    def clue_cells(self) -> Mapping[Clue, tuple[Cell, ...]]:
        return {line.index: line.cells for line in self.lines if line.total is not None}

    def review(self, written: Marks) -> Review:
        return rules.review(self.lines, written)

    def techniques(self) -> Sequence[Technique]:
        return ladder(self.lines)

    def dead_end(self, grid: Grid) -> Step | None:
        return dead_ends.dead_end(self.lines, grid)

    def grade(self) -> Level | None:
        rung = rung_needed(self.techniques(), Grid(self.shape, self.givens))
        return None if rung is None else LEVELS[rung]

    def solutions(self, seconds: float) -> list[Marks]:
        return search.first_solutions(self.lines, Grid(self.shape, self.givens), seconds)

    # The formats build boards, so they import this module and are imported late by it.

    def link(self) -> str:
        from game.puzzles.doppelblock import formats

        return formats.link(self)

    def to_json(self) -> dict[str, Any]:
        from game.puzzles.doppelblock import formats

        return formats.to_json(self)

    def solution_json(self, solution: Marks) -> Any:
        from game.puzzles.doppelblock import formats

        return formats.solution_json(self, solution)

    def picture(self, written: Marks) -> str:
        from game.puzzles.doppelblock import formats

        return formats.picture(self, written)
