"""A Four By Four board: its circles and givens, and all that can be asked of them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from game.engine.board import LEVELS, BoardWords, Grade, Slot, regiven
from game.engine.grid import Grid
from game.engine.ladder import Technique, ascent
from game.engine.marks import DIGITS, SHADED_BIT, Cell, Clue, Marks, Mask, Shape, digit_in
from game.engine.steps import Review, Step
from game.engine.symmetry import moved, turned_marks
from game.puzzles.four_by_four import formats, rules, search, techniques
from game.puzzles.four_by_four.geometry.circle import Circle
from game.puzzles.four_by_four.geometry.grid import KEY, SIZE, block_at, cell_at, shape
from game.puzzles.four_by_four.words import FourByFourWords

EASY_DIGITS_LEFT = 35


@dataclass(frozen=True)
class FourByFourBoard:
    circles: tuple[Circle, ...]  # a clue is an index into these
    givens: Marks = formats.NO_MARKS

    @property
    def puzzle(self) -> str:
        return KEY

    @property
    def shape(self) -> Shape:
        return shape()

    @property
    def words(self) -> BoardWords:
        return FourByFourWords(self.circles)

    @cached_property
    def clue_cells(self) -> Mapping[Clue, tuple[Cell, ...]]:
        return {clue: circle.cells for clue, circle in enumerate(self.circles)}

    @property
    def misses_clues(self) -> bool:
        return False

    @cached_property
    def slots(self) -> Mapping[int, Slot]:
        texts = dict(self.circles)
        return {
            cell_at(row, col): Slot(row + 1, col + 1, texts.get(cell_at(row, col)), circled=True)
            for row in range(SIZE - 1)
            for col in range(SIZE - 1)
        }

    def clue_for(self, place: int, solution: Marks) -> str | None:
        shaded = [str(digit_in(solution[c])) for c in block_at(place) if solution[c] & SHADED_BIT]
        return "".join(sorted(shaded)) if len(set(shaded)) == len(shaded) else None

    def with_given(self, cell: Cell, given: Mask) -> "FourByFourBoard":
        return replace(self, givens=regiven(self, cell, given))

    def with_clue(self, place: int, clue: str | None) -> "FourByFourBoard":
        """The place is the cell to the circle's upper left."""
        clues = {**dict(self.circles), place: clue}
        fields = [(at // SIZE + 1, at % SIZE + 1, x) for at, x in clues.items() if x is not None]
        return replace(self, circles=formats.checked_circles(fields))

    def turned(self, way: int) -> "FourByFourBoard":
        circles = (
            one._replace(corner=cell_at(*moved(*divmod(one.corner, SIZE), SIZE - 2, way)))
            for one in self.circles
        )
        return FourByFourBoard(tuple(sorted(circles)), turned_marks(self.givens, way))

    def review(self, written: Marks) -> Review:
        return rules.review(self.circles, written)

    def techniques(self) -> Sequence[Technique]:
        return techniques.ladder(self.circles)

    def dead_end(self, grid: Grid) -> Step | None:
        return techniques.dead_end(self.circles, grid)

    def grade(self) -> Grade | None:
        grid = Grid(self.shape, self.givens)
        found = ascent(self.techniques(), grid)
        if not (found and self.review(tuple(grid.written)).complete):
            return None
        short = sum(not mask & DIGITS for mask in self.givens) <= EASY_DIGITS_LEFT
        easy = short and found.rung == techniques.BASIC
        return Grade("easy" if easy else LEVELS[1 + found.rung], found.effort)

    def solutions(self, seconds: float) -> list[Marks]:
        grid = Grid(self.shape, self.givens)
        if ascent(self.techniques(), grid):
            solution = tuple(grid.written)
            return [solution] if self.review(solution).complete else []
        if self.dead_end(grid):
            return []
        return search.solutions(self.circles, grid, seconds)

    def link(self) -> str:
        return formats.link(self.circles, self.givens)

    def to_json(self) -> dict[str, Any]:
        return formats.to_json(self.circles, self.givens)

    def solution_json(self, solution: Marks) -> dict[str, list[str]]:
        return formats.solution_json(solution)

    def picture(self, written: Marks) -> str:
        return formats.picture(self.circles, written)
