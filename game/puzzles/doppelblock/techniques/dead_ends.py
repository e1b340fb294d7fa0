"""Seeing that a position cannot be finished."""

from collections.abc import Sequence

from game.engine.grid import Grid
from game.engine.marks import SHADED, SHADED_BIT, Marks, values_in
from game.engine.steps import Facts, Step
from game.puzzles.doppelblock import reasons
from game.puzzles.doppelblock.geometry.fillings import narrowed
from game.puzzles.doppelblock.geometry.lines import Line, Masks, numbers, shaded_in, union
from game.puzzles.doppelblock.techniques.fitting import try_layouts

DEAD_END = "dead-end"


def dead_end(lines: Sequence[Line], grid: Grid) -> Step | None:
    size = grid.shape.size
    if 0 in grid.options:
        cell = grid.options.index(0)
        cells = (cell, *grid.shape.peers[cell])
        row, col = lines[cell // size], lines[size + cell % size]
        return Step(
            DEAD_END, cells=cells, reason=reasons.NoOption(cell, row, col, tuple(grid.written))
        )
    for line in lines:
        options = line.pick(grid.options)
        if not any(narrowed(size, line.total, options)):
            reason = why_stuck(line, options, tuple(grid.written))
            return Step(DEAD_END, cells=line.cells, clues=(line.index,), reason=reason)
    return None


def why_stuck(line: Line, options: Masks, board: Marks) -> Facts:
    written = line.pick(board)
    shaded = tuple(shaded_in(written))
    if len(shaded) > 2:
        return reasons.ThirdShaded(line)
    if sum(mask & SHADED_BIT for mask in options) < 2:
        return reasons.NoPlace(line, SHADED, board)
    if homeless := numbers(line.size) & ~union(options):
        return reasons.NoPlace(line, values_in(homeless)[0], board)
    if line.total is not None:
        fitting, misfits = try_layouts(line, options, written)
        if not fitting:
            return reasons.NoFilling(line, shaded, misfits, board)
    return reasons.NoFilling(line, shaded, None, board)
