"""Seeing that a position cannot be finished."""

from collections.abc import Sequence

from game.engine.grid import Grid
from game.engine.steps import Step
from game.puzzles.doppelblock.geometry.fillings import narrowed
from game.puzzles.doppelblock.geometry.lines import Line
from game.puzzles.doppelblock.techniques.steps import InLine

DEAD_END = "dead-end"


def dead_end(lines: Sequence[Line], grid: Grid) -> Step | None:
    size = grid.shape.size
    if 0 in grid.options:
        cell = grid.options.index(0)
        cells = (cell, *grid.shape.peers[cell])
        return Step(DEAD_END, cells=cells)
    for line in lines:
        options = line.pick(grid.options)
        if not any(narrowed(size, line.total, options)):
            return Step(DEAD_END, cells=line.cells, clues=(line.index,), reason=InLine(line))
    return None
