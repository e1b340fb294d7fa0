"""The 9×9 grid: its houses, and which cells touch."""

from functools import cache
from typing import NamedTuple

from game.engine.marks import DIGITS, EVERYTHING, SHADING, Cell, Mask, Shape, Value

KEY = "four-by-four"
SIZE = 9
CELLS = range(SIZE * SIZE)
ALL_DIGITS = range(1, SIZE + 1)
TETROMINO = 4  # cells in a shaded group
GAP = 4  # the least difference between unshaded neighbours
MIDDLE = 5
LOW: Mask = 0b1111 << 1  # the digits below it
HIGH: Mask = LOW << MIDDLE


class House(NamedTuple):
    kind: str  # "box", "row" or "column"
    number: int  # from 0, in reading order
    cells: tuple[Cell, ...]


def cell_at(row: int, col: int) -> Cell:
    return row * SIZE + col


def block_at(corner: Cell) -> tuple[Cell, ...]:
    """The 2×2 whose top-left cell is `corner`."""
    return corner, corner + 1, corner + SIZE, corner + SIZE + 1


@cache
def corners() -> tuple[Cell, ...]:
    """The top-left cell of every 2×2."""
    return tuple(cell_at(row, col) for row in range(SIZE - 1) for col in range(SIZE - 1))


@cache
def houses() -> tuple[House, ...]:
    nine = range(SIZE)
    boxes = [[cell_at(n // 3 * 3 + i // 3, n % 3 * 3 + i % 3) for i in nine] for n in nine]
    rows = [[cell_at(n, i) for i in nine] for n in nine]
    columns = [[cell_at(i, n) for i in nine] for n in nine]
    return tuple(
        House(kind, number, tuple(cells))
        for kind, all_nine in (("box", boxes), ("row", rows), ("column", columns))
        for number, cells in enumerate(all_nine)
    )


@cache
def houses_of(cell: Cell) -> tuple[House, ...]:
    return tuple(house for house in houses() if cell in house.cells)


@cache
def peers(cell: Cell) -> tuple[Cell, ...]:
    return tuple(sorted({other for house in houses_of(cell) for other in house.cells} - {cell}))


@cache
def neighbours(cell: Cell) -> tuple[Cell, ...]:
    """The cells that share a side with this one."""
    row, col = divmod(cell, SIZE)
    around = (row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col)
    return tuple(cell_at(r, c) for r, c in around if 0 <= r < SIZE and 0 <= c < SIZE)


@cache
def far_from(digit: Value) -> Mask:
    """The digits that may stand beside this one where both are unshaded."""
    return sum(1 << other for other in ALL_DIGITS if abs(other - digit) >= GAP)


@cache
def shape() -> Shape:
    return Shape(
        size=SIZE,
        values=EVERYTHING,
        facets=(DIGITS, SHADING),
        peers=tuple(peers(cell) for cell in CELLS),
        boxes=tuple(house.cells for house in houses() if house.kind == "box"),
    )
