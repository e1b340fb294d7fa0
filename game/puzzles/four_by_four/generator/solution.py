"""A random finished grid: first the tetrominoes, then digits that suit them."""

from collections.abc import Iterator
from itertools import islice

from game.engine.dice import Dice
from game.engine.marks import DIGITS, SHADED_BIT, UNSHADED_BIT, Marks, values_in
from game.puzzles.four_by_four.geometry.grid import (
    ALL_DIGITS,
    CELLS,
    SIZE,
    cell_at,
    far_from,
    houses_of,
    neighbours,
)
from game.puzzles.four_by_four.geometry.regions import (
    ANY_DIGIT,
    BOARD,
    Region,
    Sheet,
    cells_in,
    far_digits,
    from_each_side,
    masks_of,
    only,
    ring,
    tallies,
    whole_blocks,
    with_digits,
    with_several_digits,
)
from game.puzzles.four_by_four.geometry.tetrominoes import Choice, entering, layout, regions_in

# Many shadings take no digits, and a search that starts badly stays bad: so give up early.
SHADING_TRIES = 300
DIGIT_TRIES = 30
ROOMY = 36  # shaded cells; with fewer, digits so rarely fit that most are not worth a try


def random_solution(dice: Dice) -> Marks:
    while True:
        shaded = _first(_shadings(0, 0, dice), SHADING_TRIES)
        if not shaded or (shaded.bit_count() < ROOMY and dice.below(4)):
            continue
        if digits := _digits_for(BOARD ^ shaded, dice):
            sheet = digits | shaded * SHADED_BIT | (BOARD ^ shaded) * UNSHADED_BIT
            return _turned(masks_of(sheet), dice)


def _first(search: Iterator[int | None], tries: int) -> int | None:
    return next(filter(None, islice(search, tries)), None)


def _shadings(shaded: Region, barred: Choice, dice: Dice) -> Iterator[Region | None]:
    """Covers the most awkward bare 2×2 until none is left. Yields None at each dead end."""
    bare = cells_in(whole_blocks(BOARD ^ shaded))
    if not bare:
        yield shaded
        return
    allowed = ~barred
    choice = min((entering(corner) & allowed for corner in bare), key=int.bit_count)
    if not choice:
        yield None
    covering = layout().covering
    for tetromino in dice.shuffled(regions_in(choice)):
        now_barred = barred
        for cell in cells_in(tetromino | ring(tetromino)):
            now_barred |= covering[cell]
        yield from _shadings(shaded | tetromino, now_barred, dice)


def _digits_for(unshaded: Region, dice: Dice) -> Sheet | None:
    start, ties = ANY_DIGIT, [1] * len(CELLS)
    for cell in cells_in(unshaded):
        around = [other for other in neighbours(cell) if only(other) & unshaded]
        ties[cell] += len(around)
        crowd = max(sum(other in house.cells for other in around) for house in houses_of(cell))
        start ^= only(cell) * sum(1 << d for d in ALL_DIGITS if far_from(d).bit_count() < crowd)

    def fillings(options: Sheet) -> Iterator[Sheet | None]:
        """Branches on a cell with few digits and many ties. Yields None at each dead end."""
        options = _narrowed(options, unshaded)
        if not (options and with_several_digits(options)):
            yield options or None
            return
        masks = masks_of(options)
        _, cell = min(
            (mask.bit_count() / ties[c], c) for c, mask in enumerate(masks) if mask & mask - 1
        )
        for digit in dice.shuffled(values_in(masks[cell])):
            yield from fillings(options & ~(only(cell) * (DIGITS ^ 1 << digit)))

    return _first(fillings(start), DIGIT_TRIES)


def _narrowed(options: Sheet, unshaded: Region) -> Sheet:
    """Singles and the difference rule, on all cells at once. Empty at a contradiction."""
    before, bound = 0, unshaded * DIGITS
    while options != before:
        before = options
        for _, too_close in from_each_side(bound & ~far_digits(options)):
            options &= ~(too_close & bound)
        settled = options & ~(with_several_digits(options) * DIGITS)
        for taken, repeated in tallies(settled):
            if repeated:
                return 0
            options &= ~taken | settled
        if with_digits(options) != BOARD:
            return 0
        if options != before:
            continue
        for offered, repeated in tallies(options):
            if offered != ANY_DIGIT:
                return 0
            alone = options & ~repeated
            options &= ~(with_digits(alone) * DIGITS) | alone
    return options


def _turned(solution: Marks, dice: Dice) -> Marks:
    """One of the square's eight symmetries, since the search favours its top-left corner."""
    rows = range(SIZE)[:: dice.choice((1, -1))]
    cols = range(SIZE)[:: dice.choice((1, -1))]
    across = dice.choice((True, False))
    return tuple(solution[cell_at(r, c) if across else cell_at(c, r)] for r in rows for c in cols)
