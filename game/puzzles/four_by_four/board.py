"""A Four By Four board: its circles and givens, and all that can be asked of them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from game.engine.marks import Cell, Clue, Marks, Shape
from game.engine.steps import Review
from game.puzzles.four_by_four import formats, geometry, rules
from game.puzzles.four_by_four.circle import Circle

__all__ = ["Circle", "FourByFourBoard"]


@dataclass(frozen=True)
class FourByFourBoard:
    circles: tuple[Circle, ...]  # a clue is an index into these
    givens: Marks = formats.NO_MARKS

    @property
    def puzzle(self) -> str:
        return geometry.KEY

    @property
    def shape(self) -> Shape:
        return geometry.shape()

    @property
    def clue_cells(self) -> Mapping[Clue, tuple[Cell, ...]]:
        return {clue: circle.cells for clue, circle in enumerate(self.circles)}

    def review(self, written: Marks) -> Review:
        return rules.review(self.circles, written)

    def link(self) -> str:
        return formats.link(self.circles, self.givens)

    def to_json(self) -> dict[str, Any]:
        return formats.to_json(self.circles, self.givens)

    def solution_json(self, solution: Marks) -> dict[str, list[str]]:
        return formats.solution_json(solution)

    def picture(self, written: Marks) -> str:
        return formats.picture(self.circles, written)
