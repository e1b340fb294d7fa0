"""A board as clauses, for a SAT solver."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations, product

from game.engine.grid import Grid
from game.engine.marks import EVERYTHING, SHADED, UNSHADED, Cell, Value, values_in
from game.engine.sat import Clause
from game.engine.search import Formula
from game.puzzles.four_by_four.geometry.circle import BLANK, Circle
from game.puzzles.four_by_four.geometry.grid import (
    ALL_DIGITS,
    CELLS,
    HIGH,
    LOW,
    MIDDLE,
    TETROMINO,
    block_at,
    corners,
    far_from,
    houses,
    neighbours,
    peers,
)
from game.puzzles.four_by_four.geometry.regions import Region, beside, cells_in, only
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
    yield from _halves()
    for circle in circles:
        yield from _circle(circle)


def _sudoku() -> Iterator[Clause]:
    choices = [[_is(cell, digit) for digit in ALL_DIGITS] for cell in CELLS]
    choices += [[_is(cell, d) for cell in house.cells] for house in houses() for d in ALL_DIGITS]
    for choice in choices:
        yield choice
        yield from ([-one, -other] for one, other in combinations(choice, 2))


def _tetrominoes() -> Iterator[Clause]:
    """A smaller group grows, and none has five cells, meets another or cuts off a corner."""
    for corner in corners():
        one, two, three, four = (_is(cell, SHADED) for cell in block_at(corner))
        yield from ([one, two, three, four], [-one, two, three, -four], [one, -two, -three, four])
    shapes = [only(cell) for cell in CELLS]
    for size in range(1, TETROMINO + 1):
        sides = {shape: cells_in(beside(shape) & ~shape) for shape in shapes}
        for shape in shapes if size < TETROMINO else ():
            yield [*_not_all_shaded(shape), *(_is(cell, SHADED) for cell in sides[shape])]
        shapes = sorted({shape | only(cell) for shape in shapes for cell in sides[shape]})
    yield from map(_not_all_shaded, [*shapes, *layout().walls])


def _not_all_shaded(region: Region) -> Clause:
    return [_is(cell, UNSHADED) for cell in cells_in(region)]


def _differences() -> Iterator[Clause]:
    for cell, digit in product(CELLS, ALL_DIGITS):
        unless = [-_is(cell, digit), _is(cell, SHADED)]
        far = values_in(far_from(digit))
        for other in neighbours(cell):
            yield [*unless, _is(other, SHADED), *(_is(other, one) for one in far)]
        for crowd in combinations(neighbours(cell), len(far) + 1):
            if all(one in peers(other) for one, other in combinations(crowd, 2)):
                yield [*unless, *(_is(other, SHADED) for other in crowd)]


def _halves() -> Iterator[Clause]:
    """Low and high take turns, and a house has four of each. That follows from the rest, but a
    solver is slow to find it out."""
    lows = [len(CELLS) * VARIABLES_PER_CELL + 1 + cell for cell in CELLS]
    highs = [low + len(CELLS) for low in lows]
    for cell in CELLS:
        choice = [lows[cell], highs[cell], _is(cell, MIDDLE)]
        yield choice
        yield from ([-one, -other] for one, other in combinations(choice, 2))
    for is_in, half in ((lows, values_in(LOW)), (highs, values_in(HIGH))):
        for cell in CELLS:
            yield [-is_in[cell], *(_is(cell, digit) for digit in half)]
            yield from ([is_in[cell], -_is(cell, digit)] for digit in half)
            for other in (one for one in neighbours(cell) if one > cell):
                yield [-is_in[cell], -is_in[other], _is(cell, SHADED), _is(other, SHADED)]
        for house in houses():
            yield from (
                [-is_in[c] for c in five] for five in combinations(house.cells, len(half) + 1)
            )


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
