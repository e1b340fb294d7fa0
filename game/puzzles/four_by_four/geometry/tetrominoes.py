"""Every place where a tetromino may lie."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple, TypeAlias

from game.engine.marks import Cell
from game.puzzles.four_by_four.geometry.grid import CELLS, SIZE, TETROMINO, block_at, neighbours
from game.puzzles.four_by_four.geometry.regions import (
    BOARD,
    Region,
    block,
    cells_in,
    flood,
    only,
    ring,
)

Choice: TypeAlias = int  # a set of tetrominoes: bit n stands for `layout().regions[n]`

BOARD_CORNERS = (CELLS[0], CELLS[SIZE - 1], CELLS[-SIZE], CELLS[-1])


class TetrominoLayout(NamedTuple):
    regions: list[Region]
    covering: list[Choice]  # for each cell, those that shade it
    touching: list[Choice]  # for each cell, those that have it in their ring
    walls: list[Region]  # those left out, because they cut off a corner


@cache
def layout() -> TetrominoLayout:
    """Tetrominoes never touch, so only one alone, across a corner, can cut the unshaded region."""
    shapes = {only(cell) for cell in CELLS}
    for _ in range(TETROMINO - 1):
        shapes = {
            shape | only(other)
            for shape in shapes
            for cell in cells_in(shape)
            for other in neighbours(cell)
        } - shapes
    walls = {
        shape
        for corner in BOARD_CORNERS
        for shape in shapes
        if ring(only(corner)) & shape
        and not only(corner) & shape
        and flood(only(corner), BOARD ^ shape) != BOARD ^ shape
    }
    regions = sorted(shapes - walls)
    covering = [0] * len(CELLS)
    touching = [0] * len(CELLS)
    for number, region in enumerate(regions):
        for cell in cells_in(region):
            covering[cell] |= 1 << number
        for cell in cells_in(ring(region)):
            touching[cell] |= 1 << number
    return TetrominoLayout(regions, covering, touching, sorted(walls))


def clashing_with(shaded: Region, unshaded: Region) -> Choice:
    """Those that cover an unshaded cell, or touch a shaded one."""
    _, covering, touching, _ = layout()
    clashing = 0
    for cell in cells_in(unshaded):
        clashing |= covering[cell]
    for cell in cells_in(shaded):
        clashing |= touching[cell]
    return clashing


def regions_in(choice: Choice) -> Iterator[Region]:
    regions = layout().regions
    while choice:
        number = choice.bit_length() - 1
        choice ^= 1 << number
        yield regions[number]


@cache
def entering(corner: Cell) -> Choice:
    """Those that shade any cell of a 2×2. No two of them can both be on the board."""
    one, two, three, four = (layout().covering[cell] for cell in block_at(corner))
    return one | two | three | four


@cache
def miscounting(corner: Cell, count: int) -> Choice:
    """Those that would leave a 2×2 with another number of shaded cells than `count`."""
    wrong = 0
    regions = layout().regions
    rest = entering(corner)
    while rest:
        bit = rest & -rest
        rest ^= bit
        if (regions[bit.bit_length() - 1] & block(corner)).bit_count() != count:
            wrong |= bit
    return wrong
