"""A board as clauses, for python-sat."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations, product

from game.engine.grid import Grid
from game.engine.marks import EVERYTHING, SHADED, UNSHADED, Cell, Value, values_in
from game.engine.search import Clause, Formula
from game.puzzles.four_by_four.geometry.circle import BLANK, Circle
from game.puzzles.four_by_four.geometry.grid import (
    ALL_DIGITS,
    CELLS,
    GAP,
    block_at,
    corners,
    houses,
    neighbours,
)
from game.puzzles.four_by_four.geometry.regions import cells_in, ring
from game.puzzles.four_by_four.geometry.tetrominoes import layout

VARIABLES_PER_CELL = 10  # shaded, and each digit


def formula(circles: Sequence[Circle], grid: Grid) -> Formula:
    return Formula(partial(_clauses, circles, grid), _is, len(CELLS), values_in(EVERYTHING))


def _is(cell: Cell, value: Value) -> int:
    """The literal that says the cell holds the value."""
    return -_is(cell, SHADED) if value == UNSHADED else cell * VARIABLES_PER_CELL + value + 1


def _clauses(circles: Sequence[Circle], grid: Grid) -> Iterator[Clause]:
    for cell, options in enumerate(grid.options):
        yield from ([-_is(cell, value)] for value in values_in(EVERYTHING & ~options))
    yield from _sudoku()
    yield from _tetrominoes()
    yield from _differences()
    for circle in circles:
        yield from _circle(circle)


def _sudoku() -> Iterator[Clause]:
    choices = [[_is(cell, digit) for digit in ALL_DIGITS] for cell in CELLS]
    choices += [[_is(cell, d) for cell in house.cells] for house in houses() for d in ALL_DIGITS]
    for choice in choices:
        yield choice
        yield from ([-one, -other] for one, other in combinations(choice, 2))


def _tetrominoes() -> Iterator[Clause]:
    """A variable for each place. The places that cut the unshaded region are not among them."""
    needs_one = [[_is(cell, UNSHADED)] for cell in CELLS]
    for placed, region in enumerate(layout().regions, len(CELLS) * VARIABLES_PER_CELL + 1):
        for cell in cells_in(region):
            needs_one[cell].append(placed)
            yield [-placed, _is(cell, SHADED)]
        yield from ([-placed, _is(cell, UNSHADED)] for cell in cells_in(ring(region)))
    yield from needs_one
    yield from ([_is(cell, SHADED) for cell in block_at(corner)] for corner in corners())


def _differences() -> Iterator[Clause]:
    for cell, digit in product(CELLS, ALL_DIGITS):
        for other in neighbours(cell):
            far = [_is(other, d) for d in ALL_DIGITS if abs(d - digit) >= GAP]
            yield [-_is(cell, digit), _is(cell, SHADED), _is(other, SHADED), *far]


def _circle(circle: Circle) -> Iterator[Clause]:
    for shading in product((SHADED, UNSHADED), repeat=len(circle.cells)):
        marks = list(zip(circle.cells, shading, strict=True))
        otherwise = [-_is(*mark) for mark in marks]
        shaded = [cell for cell, value in marks if value == SHADED]
        listed = values_in(circle.listed)
        if not len(shaded) == len(circle.symbols) == len(listed) + circle.symbols.count(BLANK):
            yield otherwise
            continue
        yield from (otherwise + [_is(cell, digit) for cell in shaded] for digit in listed)
    for (one, other), digit in product(combinations(circle.cells, 2), ALL_DIGITS):
        yield [_is(one, UNSHADED), _is(other, UNSHADED), -_is(one, digit), -_is(other, digit)]
