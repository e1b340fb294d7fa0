"""Telling a tap on the board from a drag across it, and both from a resting palm."""

import math
from collections.abc import Hashable
from dataclasses import dataclass

from game.engine.marks import Cell
from game.ui.boards.view import BoardView
from game.ui.toolkit.controls import RESTING_SECONDS

_LEAST_DRAG = 0.6  # in squares; a finger that trembles on a border is still a tap


@dataclass
class Stroke:
    """One finger on the board."""

    cell: Cell  # where it landed
    last: tuple[int, int]
    since: float
    dragging: bool = False
    painted_at: int | None = None  # the round's count of moves when this stroke last painted

    def is_tap(self, now: float) -> bool:
        return not self.dragging and now - self.since < RESTING_SECONDS

    def crossed(self, view: BoardView, pos: tuple[int, int], now: float) -> list[Cell]:
        """The squares dragged over since the last call, with none skipped by a fast finger."""
        length = math.dist(self.last, pos)
        if self.is_tap(now) and length >= _LEAST_DRAG * view.pitch:
            self.dragging = view.cell_at(pos) != self.cell
        if not self.dragging:
            return []
        x, y = self.last
        self.last = pos
        steps = 1 + int(length / view.pitch * 2)
        path = [
            (x + (pos[0] - x) * n // steps, y + (pos[1] - y) * n // steps) for n in range(steps + 1)
        ]
        return [cell for cell in dict.fromkeys(map(view.cell_at, path)) if cell is not None]


Strokes = dict[Hashable, Stroke]
