"""Reasoning that any sudoku allows."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations

from game.engine.grid import Grid
from game.engine.marks import DIGITS, SHADED, SHADING, UNSHADED, Cell, Mark, Mask, values_in
from game.engine.steps import Step
from game.puzzles.four_by_four.geometry.grid import SIZE, House, houses, houses_of, peers
from game.puzzles.four_by_four.geometry.regions import (
    ANY_DIGIT,
    BOARD,
    cells_in,
    holding,
    mask_at,
    sheet_of,
    tallies,
    with_digits,
    with_several_digits,
)
from game.puzzles.four_by_four.techniques import reasons as why
from game.puzzles.four_by_four.techniques.marking import strikes


def only_place(grid: Grid) -> Iterator[Step]:
    options = sheet_of(grid.options) & ANY_DIGIT
    unwritten = options & ~sheet_of(grid.written)
    for kind, (_, repeated) in enumerate(tallies(options) if unwritten else ()):
        alone = unwritten & ~repeated
        unwritten ^= alone
        for cell in cells_in(alone):
            house = houses_of(cell)[kind]
            place = Mark(cell, values_in(mask_at(alone, cell))[0])
            yield Step(why.SINGLES, (place,), (), house.cells, (), why.OnlyPlace(house))


def only_option(grid: Grid) -> Iterator[Step]:
    """Shading is left with one option only by a what-if, as the techniques write it outright."""
    options = sheet_of(grid.options)
    written = sheet_of(grid.written)
    one_digit = with_digits(options) & ~with_several_digits(options) & ~with_digits(written)
    unmarked = BOARD & ~(holding(written, SHADED) | holding(written, UNSHADED))
    one_shading = (holding(options, SHADED) ^ holding(options, UNSHADED)) & unmarked
    for region, facet in ((one_digit, DIGITS), (one_shading, SHADING)):
        for cell in cells_in(region):
            place = Mark(cell, values_in(grid.options[cell] & facet)[0])
            witnesses = {grid.written[peer] & DIGITS & facet: peer for peer in peers(cell)}
            cells = tuple([peer for digit, peer in witnesses.items() if digit])
            yield Step(why.SINGLES, (place,), (), cells, (), why.OnlyOption())


def pointing(grid: Grid) -> Iterator[Step]:
    """Where a box and a line cross, a digit that one has nowhere else leaves the other."""
    options = grid.options
    for box, line, shared, box_rest, line_rest in _crossings():
        inside = 0
        in_box = 0
        in_line = 0
        for cell in shared:
            inside |= options[cell]
        for cell in box_rest:
            in_box |= options[cell]
        for cell in line_rest:
            in_line |= options[cell]
        for digit in values_in(inside & (in_box ^ in_line) & DIGITS):
            house, losers = (line, box_rest) if in_box >> digit & 1 else (box, line_rest)
            cells = tuple(cell for cell in shared if options[cell] >> digit & 1)
            removes = strikes(grid, losers, 1 << digit)
            yield Step(why.POINTING, (), removes, cells, (), why.Pointing(digit, house))


def naked_subsets(size: int, grid: Grid) -> Iterator[Step]:
    digits = [mask & DIGITS for mask in grid.options]
    narrow = {cell for cell, mask in enumerate(digits) if 1 < mask.bit_count() <= size}
    for house in houses():
        for cells in combinations([cell for cell in house.cells if cell in narrow], size):
            shared: Mask = 0
            for cell in cells:
                shared |= digits[cell]
            if shared.bit_count() == size:
                others = (cell for cell in house.cells if cell not in cells)
                if removes := strikes(grid, others, shared):
                    yield Step(why.SUBSETS, (), removes, cells, (), why.NakedSubset(shared, house))


def hidden_pairs(grid: Grid) -> Iterator[Step]:
    options = grid.options
    for house in houses():
        once = 0
        twice = 0
        thrice = 0
        for cell in house.cells:
            thrice |= twice & options[cell]
            twice |= once & options[cell]
            once |= options[cell]
        for one, other in combinations(values_in(twice & ~thrice & DIGITS), 2):
            pair = 1 << one | 1 << other
            cells = tuple([cell for cell in house.cells if options[cell] & pair])
            if len(cells) == 2 and (removes := strikes(grid, cells, DIGITS & ~pair)):
                yield Step(why.SUBSETS, (), removes, cells, (), why.HiddenSubset(pair, house))


@cache
def _crossings() -> list[tuple[House, House, list[Cell], list[Cell], list[Cell]]]:
    """Each box and line that cross, with the cells in both, in the box only and the line only."""
    return [
        (
            box,
            line,
            shared,
            [cell for cell in box.cells if cell not in shared],
            [cell for cell in line.cells if cell not in shared],
        )
        for box in houses()[:SIZE]
        for line in houses()[SIZE:]
        if (shared := [cell for cell in box.cells if cell in line.cells])
    ]
