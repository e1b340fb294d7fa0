"""Shorthand for what a step writes and strikes out."""

from collections.abc import Iterable

from game.engine.grid import Grid
from game.engine.marks import Cell, Mark, Mask, Value, values_in
from game.puzzles.four_by_four.geometry.regions import Region, cells_in


def marks(region: Region, value: Value) -> tuple[Mark, ...]:
    return tuple([Mark(cell, value) for cell in cells_in(region)])


def strikes(grid: Grid, cells: Iterable[Cell], digits: Mask) -> tuple[Mark, ...]:
    """Those of the digits that the cells still have."""
    options = grid.options
    return tuple([Mark(cell, d) for cell in cells for d in values_in(options[cell] & digits)])
