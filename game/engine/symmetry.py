"""The eight ways to turn or mirror a square board."""

from math import isqrt

from game.engine.marks import Cell, Marks

WAYS = range(8)  # 0 leaves it as it is; the others are sums of these
UPSIDE_DOWN = 1
MIRRORED = 2
ACROSS = 4


def moved(row: int, col: int, last: int, way: int) -> tuple[int, int]:
    row, col = last - row if way & UPSIDE_DOWN else row, last - col if way & MIRRORED else col
    return (col, row) if way & ACROSS else (row, col)


def turned_cell(cell: Cell, size: int, way: int) -> Cell:
    row, col = moved(*divmod(cell, size), size - 1, way)
    return row * size + col


def turned_marks(marks: Marks, way: int) -> Marks:
    size = isqrt(len(marks))
    return tuple(marks[c] for c in sorted(range(size**2), key=lambda c: turned_cell(c, size, way)))
