"""Finding solutions without reasons: first the tetrominoes, then digits that suit them.

Each search yields None at a dead end, so that its caller can give up when it likes.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cache, partial, reduce
from operator import or_

from game.engine.grid import Grid
from game.engine.marks import (
    DIGITS,
    SHADED,
    SHADED_BIT,
    UNSHADED,
    UNSHADED_BIT,
    Marks,
    values_in,
)
from game.engine.search import two_solutions
from game.engine.seeded_random import SeededRandom
from game.puzzles.four_by_four.formula import formula
from game.puzzles.four_by_four.geometry.circle import Circle
from game.puzzles.four_by_four.geometry.grid import (
    ALL_DIGITS,
    CELLS,
    far_from,
    houses_of,
    neighbours,
)
from game.puzzles.four_by_four.geometry.regions import (
    ANY_DIGIT,
    BOARD,
    Region,
    Sheet,
    block,
    cells_in,
    far_digits,
    from_each_side,
    holding,
    mask_at,
    masks_of,
    only,
    ring,
    sheet_of,
    tallies,
    whole_blocks,
    with_digits,
    with_several_digits,
)
from game.puzzles.four_by_four.geometry.tetrominoes import (
    Choice,
    entering,
    layout,
    miscounting,
    regions_in,
)


def solutions(circles: Sequence[Circle], grid: Grid, seconds: float) -> list[Marks]:
    """Up to two, within the grid's options. Raises Undecided."""
    if any(c.listed.bit_count() + c.blanks != len(c.symbols) or not c.symbols for c in circles):
        return []
    return two_solutions(
        partial(_search, circles, sheet_of(grid.options)), formula(circles, grid), seconds
    )


def _search(circles: Sequence[Circle], options: Sheet, rng: SeededRandom) -> Iterator[Marks | None]:
    needed = BOARD ^ holding(options, UNSHADED)
    barred = 0
    for cell in cells_in(BOARD ^ holding(options, SHADED)):
        barred |= layout().covering[cell]
    for cell in cells_in(needed):
        barred |= layout().touching[cell]
    for corner, symbols in circles:
        barred |= miscounting(corner, len(symbols))
    for shaded in shadings(rng, needed, barred):
        yield from fillings(shaded, rng, options & ANY_DIGIT, circles) if shaded else [None]


def shadings(
    rng: SeededRandom, needed: Region = 0, barred: Choice = 0, laid: Region = 0
) -> Iterator[Region | None]:
    """Covers the most awkward bare 2×2 or needed cell, until none is left.

    By then no other tetromino fits, since one can stand only where every 2×2 on it is bare.
    """

    def lay(choices: list[Choice], shaded: Region) -> Iterator[Region | None]:
        if not choices:
            yield shaded
            return
        if not (choice := min(choices, key=int.bit_count)):
            yield None
        for tetromino in rng.shuffled(regions_in(choice)):
            itself, apart = _with_and_without(tetromino)
            yield from lay([one & apart for one in choices if not one & itself], shaded | tetromino)

    wanted = [
        *map(entering, cells_in(whole_blocks(BOARD ^ laid))),
        *(layout().covering[cell] for cell in cells_in(needed)),
    ]
    return lay([choice & ~barred for choice in wanted], laid)


@cache
def _with_and_without(tetromino: Region) -> tuple[Choice, Choice]:
    """It alone, and all that can share a board with it."""
    regions, covering, *_ = layout()
    near = reduce(or_, (covering[cell] for cell in cells_in(tetromino | ring(tetromino))))
    return 1 << bisect_left(regions, tetromino), near ^ (1 << len(regions)) - 1


def fillings(
    shaded: Region, rng: SeededRandom, start: Sheet = ANY_DIGIT, circles: Sequence[Circle] = ()
) -> Iterator[Marks | None]:
    """Branches on a cell with few digits and many ties, trying the far digits where it has most."""
    unshaded = BOARD ^ shaded
    ties = [1] * len(CELLS)
    for cell in cells_in(unshaded):
        around = [other for other in neighbours(cell) if only(other) & unshaded]
        ties[cell] += len(around)
        crowd = max(sum(other in house.cells for other in around) for house in houses_of(cell))
        start &= ~(only(cell) * sum(1 << d for d in ALL_DIGITS if far_from(d).bit_count() < crowd))
    ease = [1 / count**2 for count in ties]
    clues = [(block(circle.corner) & shaded, circle.listed) for circle in circles]

    def fill(options: Sheet) -> Iterator[Marks | None]:
        if not (options := _narrowed(options, unshaded, clues)):
            yield None
        elif not with_several_digits(options):
            yield masks_of(options | shaded * SHADED_BIT | unshaded * UNSHADED_BIT)
        else:
            masks = masks_of(options)
            _, cell = min([(m.bit_count() * ease[c], c) for c, m in enumerate(masks) if m & m - 1])
            outwards = 1 if ties[cell] <= 2 else -1
            digits = rng.shuffled(values_in(masks[cell]))
            for digit in sorted(digits, key=lambda digit: outwards * abs(digit - 5)):
                yield from fill(options & ~(only(cell) * (DIGITS ^ 1 << digit)))

    return fill(start)


def settles_digits(shaded: Region, circles: Sequence[Circle]) -> bool:
    """Whether, once the shading is known, every digit follows without a guess."""
    clues = [(block(circle.corner) & shaded, circle.listed) for circle in circles]
    return not with_several_digits(_narrowed(ANY_DIGIT, BOARD ^ shaded, clues))


def _narrowed(options: Sheet, unshaded: Region, clues: list[tuple[Region, int]]) -> Sheet:
    """Singles, the difference rule and the circles, on all cells at once. Empty at a dead end."""
    before = 0
    bound = unshaded * DIGITS
    while options != before:
        before = options
        for _, too_close in from_each_side(bound ^ bound & far_digits(options)):
            options ^= options & too_close & bound
        settled = options ^ options & with_several_digits(options) * DIGITS
        for taken, repeated in tallies(settled):
            if repeated:
                return 0
            options = options ^ options & taken | options & settled
        if with_digits(options) != BOARD:
            return 0
        if options != before:
            continue
        for offered, repeated in tallies(options):
            if offered != ANY_DIGIT:
                return 0
            alone = options ^ options & repeated
            options = options ^ options & with_digits(alone) * DIGITS | alone
        for cells, listed in clues:
            if not (options := _meeting(options, cells, listed)):
                return 0
    return options


def _meeting(options: Sheet, cells: Region, listed: int) -> Sheet:
    """A circle's shaded cells hold the listed digits, and no digit twice."""
    masks = {cell: mask_at(options, cell) for cell in cells_in(cells)}
    takers = [cell for cell, mask in masks.items() if mask & listed]
    for cell, mask in masks.items():
        if not mask & mask - 1:
            options &= ~((cells ^ only(cell)) * mask)
        if cell in takers and len(takers) <= listed.bit_count():
            options &= ~(only(cell) * (DIGITS ^ listed))
    for digit in values_in(listed):
        if not (homes := holding(options, digit) & cells):
            return 0
        if homes.bit_count() == 1:
            options &= ~(homes * (DIGITS ^ 1 << digit))
    return options
