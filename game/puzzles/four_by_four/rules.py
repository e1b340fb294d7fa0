"""The five rules. A cell with no shading mark is unknown: it might yet be either."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from game.engine.marks import (
    DIGITS,
    SHADED_BIT,
    UNSHADED_BIT,
    Clue,
    Marks,
    Value,
    digit_in,
    values_in,
)
from game.engine.steps import Fault, Review
from game.puzzles.four_by_four.geometry.circle import Circle
from game.puzzles.four_by_four.geometry.grid import GAP, SIZE, TETROMINO, House, block_at, houses
from game.puzzles.four_by_four.geometry.regions import (
    BOARD,
    Region,
    beside,
    cells_in,
    flood,
    groups,
    ring,
    shading_of,
    sheet_of,
    tallies,
    whole_blocks,
)

REPEAT = "repeat"
TOO_BIG = "too-big"
TOO_SMALL = "too-small"
TOUCHING = "touching"
CUT_OFF = "cut-off"
BARE_BLOCK = "bare-block"
TOO_CLOSE = "too-close"
CIRCLE_OVER = "circle-over"
CIRCLE_UNDER = "circle-under"
CIRCLE_REPEAT = "circle-repeat"
CIRCLE_UNLISTED = "circle-unlisted"
CIRCLE_MISSING = "circle-missing"


class Culprits(NamedTuple):
    """The detail of a fault that is about digits."""

    digits: tuple[Value, ...]
    house: House | None = None


@lru_cache(maxsize=2)  # the card asks again about the position that the round has just judged
def review(circles: tuple[Circle, ...], written: Marks) -> Review:
    found = faults(circles, written)
    if not found and (ringed := _with_rings_unshaded(written)) != written:
        found = faults(circles, ringed)
    faulty = {clue for fault in found for clue in fault.clues}
    satisfied = frozenset(
        clue
        for clue, circle in enumerate(circles)
        if clue not in faulty and len(_shaded_digits(circle, written)) == len(circle.symbols)
    )
    complete = (
        not found
        and len(satisfied) == len(circles)
        and has_every_digit(written)
        and not faults((), with_rest_unshaded(written))
    )
    return Review(found, satisfied, complete)


def faults(circles: Sequence[Circle], written: Marks) -> tuple[Fault, ...]:
    shaded, unshaded = shading_of(written)
    return (
        *_repeats(written),
        *_shading_faults(shaded, unshaded),
        *_too_close(written, unshaded),
        *filter(None, (_circle_fault(*numbered, written) for numbered in enumerate(circles))),
    )


@lru_cache(maxsize=8)  # writing a digit changes none of them
def _shading_faults(shaded: Region, unshaded: Region) -> tuple[Fault, ...]:
    return (
        *_misshapen_groups(shaded, unshaded),
        *_cut_off(shaded, unshaded),
        *(Fault(BARE_BLOCK, block_at(corner)) for corner in cells_in(whole_blocks(unshaded))),
    )


def has_every_digit(written: Marks) -> bool:
    return all(mask & DIGITS for mask in written)


def with_rest_unshaded(written: Marks) -> Marks:
    return tuple(mask if mask & SHADED_BIT else mask | UNSHADED_BIT for mask in written)


def _with_rings_unshaded(written: Marks) -> Marks:
    """The squares round a whole tetromino are plainly unshaded, whether marked so or not."""
    shaded, _ = shading_of(written)
    marked = list(written)
    for group in groups(shaded):
        if group.bit_count() == TETROMINO:
            for cell in cells_in(ring(group) & ~shaded):
                marked[cell] |= UNSHADED_BIT
    return tuple(marked)


def _repeats(written: Marks) -> Iterator[Fault]:
    at_a_glance = tallies(sheet_of(written))
    for house in houses() if any(twice for _, twice in at_a_glance) else ():
        seen = 0
        repeated = 0
        for cell in house.cells:
            repeated |= seen & written[cell]
            seen |= written[cell]
        for digit in values_in(repeated & DIGITS):
            cells = tuple(cell for cell in house.cells if written[cell] >> digit & 1)
            yield Fault(REPEAT, cells, detail=Culprits((digit,), house))


def _misshapen_groups(shaded: Region, unshaded: Region) -> Iterator[Fault]:
    for group in groups(shaded):
        if group.bit_count() > TETROMINO:
            yield Fault(TOO_BIG, cells_in(group))
        elif group.bit_count() < TETROMINO > flood(group, BOARD ^ unshaded).bit_count():
            yield Fault(TOO_SMALL, cells_in(group))
    at_corners = [group for group in groups(shaded) if ring(group) & shaded]
    for one, other in combinations(at_corners, 2):
        bridges = beside(one) & beside(other) & ~unshaded
        can_join = bridges and (one | other).bit_count() < TETROMINO
        if ring(one) & other and not can_join:
            yield Fault(TOUCHING, cells_in(ring(one) & other | ring(other) & one))


def _cut_off(shaded: Region, unshaded: Region) -> Iterator[Fault]:
    """An unmarked pocket is not cut off while shading all of it might complete a tetromino."""
    stranded = [
        part
        for part in groups(BOARD ^ shaded)
        if part & unshaded or flood(part, shaded).bit_count() > TETROMINO
    ]
    for part in sorted(stranded, key=int.bit_count)[:-1]:
        yield Fault(CUT_OFF, cells_in(part))


def _too_close(written: Marks, unshaded: Region) -> Iterator[Fault]:
    digits = {cell: digit for cell in cells_in(unshaded) if (digit := digit_in(written[cell]))}
    for cell, digit in digits.items():
        for other in (cell + 1, cell + SIZE) if (cell + 1) % SIZE else (cell + SIZE,):
            if other in digits and abs(digit - digits[other]) < GAP:
                yield Fault(TOO_CLOSE, (cell, other), detail=Culprits((digit, digits[other])))


def _shaded_digits(circle: Circle, written: Marks) -> list[int]:
    return [m & DIGITS for cell in circle.cells if (m := written[cell]) & SHADED_BIT and m & DIGITS]


def _circle_fault(clue: Clue, circle: Circle, written: Marks) -> Fault | None:
    return _fault_around(clue, circle, tuple([written[cell] for cell in circle.cells]))


@lru_cache(maxsize=256)
def _fault_around(clue: Clue, circle: Circle, masks: Marks) -> Fault | None:
    """A move touches at most four circles, so the rest are remembered."""
    written = dict(zip(circle.cells, masks, strict=True))
    shaded = []
    unshaded = []
    shown = 0
    repeated = 0
    offered = 0
    empty = 0
    for cell in circle.cells:
        mask = written[cell]
        if mask & UNSHADED_BIT:
            unshaded.append(cell)
            continue
        offered |= mask
        empty += not mask & DIGITS
        if mask & SHADED_BIT:
            shaded.append(cell)
            repeated |= shown & mask
            shown |= mask & DIGITS

    def blame(code: str, digits: int) -> Fault:
        cells = tuple(cell for cell in shaded if written[cell] & digits) or circle.cells
        return Fault(code, cells, (clue,), Culprits(values_in(digits)))

    listed = circle.listed
    if len(shaded) > len(circle.symbols):
        return Fault(CIRCLE_OVER, tuple(shaded), (clue,))
    if len(circle.cells) - len(unshaded) < len(circle.symbols):
        return Fault(CIRCLE_UNDER, tuple(unshaded), (clue,))
    if repeated:
        return blame(CIRCLE_REPEAT, repeated)
    if (shown & ~listed).bit_count() > circle.blanks:
        return blame(CIRCLE_UNLISTED, shown & ~listed)
    if (listed & ~offered).bit_count() > empty:
        return blame(CIRCLE_MISSING, listed & ~offered)
    return None
