"""Reasoning from the rule that unshaded neighbours differ by at least 4."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations

from game.engine.grid import Grid
from game.engine.marks import (
    DIGITS,
    SHADED,
    SHADING,
    UNSHADED,
    UNSHADED_BIT,
    Cell,
    Mark,
    Mask,
    values_in,
)
from game.engine.steps import Step
from game.puzzles.four_by_four.geometry.circle import Circle
from game.puzzles.four_by_four.geometry.grid import (
    HIGH,
    LOW,
    MIDDLE,
    House,
    far_from,
    houses_of,
    neighbours,
    peers,
)
from game.puzzles.four_by_four.geometry.regions import (
    ANY_DIGIT,
    BOARD,
    Region,
    beside,
    cells_in,
    far_digits,
    from_each_side,
    holding,
    mask_at,
    only,
    sheet_of,
    with_digits,
)
from game.puzzles.four_by_four.techniques import reasons as why
from game.puzzles.four_by_four.techniques.circles import needs
from game.puzzles.four_by_four.techniques.marking import strikes

CROWDABLE: Mask = DIGITS & ~(1 << MIDDLE)


def written_too_close(grid: Grid) -> Iterator[Step]:
    written = sheet_of(grid.written)
    return _too_close(why.DIFFERENCE, grid, with_digits(written))


def options_too_close(grid: Grid) -> Iterator[Step]:
    return _too_close(why.FAR_DIGITS, grid, BOARD)


def lonely_five(grid: Grid) -> Iterator[Step]:
    return _crowded(why.LONELY_FIVE, 1 << MIDDLE, grid, fewest=1)


def crowded(grid: Grid) -> Iterator[Step]:
    return _crowded(why.FAR_DIGITS, CROWDABLE, grid, fewest=2)


def _crowded(key: str, digits: Mask, grid: Grid, fewest: int) -> Iterator[Step]:
    """Unshaded neighbours that see each other need as many different far digits."""
    options = grid.options
    written = sheet_of(grid.written)
    plain = holding(written, UNSHADED)
    numbered = with_digits(written)
    unmarked = BOARD & ~(plain | holding(written, SHADED))
    suspects = (plain & ~numbered | unmarked & numbered) & beside(plain)
    for cell in cells_in(suspects & with_digits(sheet_of(options) & BOARD * digits)):
        unshaded = tuple([one for one in neighbours(cell) if grid.written[one] & UNSHADED_BIT])
        for digit in values_in(options[cell] & digits):
            far = far_from(digit)
            for crowd in _crowds(unshaded, fewest):
                offered = 0
                for other in crowd:
                    offered |= options[other] & far
                if offered.bit_count() < len(crowd):
                    places = (Mark(cell, SHADED),) if only(cell) & numbered else ()
                    removes = () if places else (Mark(cell, digit),)
                    yield Step(key, places, removes, crowd, (), why.Crowded(digit, offered))
                    break


@cache
def _crowds(cells: tuple[Cell, ...], fewest: int) -> list[tuple[Cell, ...]]:
    """Each set of them that all see each other, smallest first."""
    return [
        crowd
        for count in range(fewest, len(cells) + 1)
        for crowd in combinations(cells, count)
        if all(one in peers(other) for one, other in combinations(crowd, 2))
    ]


def low_high(grid: Grid) -> Iterator[Step]:
    """Follows unshaded cells that cannot be 5, from each that is known to be low or high."""
    sheet = sheet_of(grid.options)
    no_five = holding(sheet_of(grid.written), UNSHADED) & ~holding(sheet, MIDDLE)
    undecided = no_five & with_digits(sheet & BOARD * LOW) & with_digits(sheet & BOARD * HIGH)
    paths: list[tuple[Cell, ...]] = [
        (cell,) for cell in cells_in(no_five & ~undecided & beside(undecided))
    ]
    for path in paths:  # it grows, so the shortest come first
        onward = cells_in(beside(only(path[-1])) & undecided)
        undecided &= ~beside(only(path[-1]))
        starts_low = bool(grid.options[path[0]] & LOW)
        for cell in onward:
            paths.append((*path, cell))
            is_low = starts_low == (len(path) % 2 == 0)
            removes = strikes(grid, [cell], HIGH if is_low else LOW)
            yield Step(why.LOW_HIGH, (), removes, (*path, cell), (), why.LowHigh(starts_low))


def always_near(grid: Grid) -> Iterator[Step]:
    for cell, house, around in _unshaded_neighbourhoods(grid):
        elsewhere = 0
        for other in house.cells:
            if other != cell and other not in around:
                elsewhere |= grid.options[other]
        for digit in values_in(DIGITS & ~elsewhere):
            if removes := strikes(grid, [cell], DIGITS & ~far_from(digit) & ~(1 << digit)):
                homes = tuple(c for c in (cell, *around) if grid.options[c] >> digit & 1)
                yield Step(why.FAR_DIGITS, (), removes, homes, (), why.AlwaysNear(digit, house))


def neither_way(circles: Sequence[Circle], grid: Grid) -> Iterator[Step]:
    for clue, circle in enumerate(circles):
        wants = needs(circle, grid)
        for cell in wants.takers if wants.strict else ():
            for other in () if grid.written[cell] & SHADING else neighbours(cell):
                if grid.written[other] & UNSHADED_BIT:
                    possible = wants.digits | _far_from_any(grid.options[other] & DIGITS)
                    if removes := strikes(grid, [cell], DIGITS & ~possible):
                        reason = why.NeitherWay()
                        yield Step(why.EITHER_WAY, (), removes, (other,), (clue,), reason)


def _too_close(key: str, grid: Grid, known: Region) -> Iterator[Step]:
    """Only cells that are `known` give evidence: those with a written digit, or all."""
    options = sheet_of(grid.options) & ANY_DIGIT
    written = sheet_of(grid.written)
    unshaded = holding(written, UNSHADED)
    unmarked = known & ~(unshaded | holding(written, SHADED))
    too_close = (unshaded & known) * DIGITS & ~far_digits(options)
    doubtful = options & unshaded * DIGITS
    for offset, barred in from_each_side(too_close):
        for cell in cells_in(unmarked & ~with_digits(options & ~barred) & with_digits(barred)):
            source = cell + offset
            clash = why.MustShade(mask_at(options, source), mask_at(options, cell))
            yield Step(key, (Mark(cell, SHADED),), (), (source,), (), clash)
        for cell in cells_in(doubtful & barred):
            source = cell + offset
            removes = strikes(grid, [cell], mask_at(barred, cell))
            reason = why.TooClose(mask_at(options, source))
            yield Step(key, (), removes, (source,), (), reason)


def _unshaded_neighbourhoods(grid: Grid) -> Iterator[tuple[Cell, House, tuple[Cell, ...]]]:
    """Each unshaded cell with no digit yet, with its unshaded neighbours in each of its houses."""
    written = grid.written
    for cell, mask in enumerate(written):
        if mask == UNSHADED_BIT:
            for house, inside in _neighbours_by_house(cell):
                if around := tuple([other for other in inside if written[other] & UNSHADED_BIT]):
                    yield cell, house, around


@cache
def _neighbours_by_house(cell: Cell) -> list[tuple[House, list[Cell]]]:
    return [(h, [other for other in neighbours(cell) if other in h.cells]) for h in houses_of(cell)]


@cache
def _far_from_any(digits: Mask) -> Mask:
    return far_digits(digits)
