"""Reasoning from the circles: how many of their cells are shaded, and what those hold."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import combinations
from operator import itemgetter
from typing import NamedTuple

from game.engine.grid import Grid
from game.engine.marks import (
    DIGITS,
    SHADED,
    SHADED_BIT,
    SHADING,
    UNSHADED,
    UNSHADED_BIT,
    Cell,
    Clue,
    Mark,
    Marks,
    Mask,
    Value,
    values_in,
)
from game.engine.steps import Facts, Step
from game.puzzles.four_by_four.geometry.circle import Circle, Circles, overlapping
from game.puzzles.four_by_four.geometry.grid import block_at, peers
from game.puzzles.four_by_four.techniques import reasons as why
from game.puzzles.four_by_four.techniques.marking import strikes


class Needs(NamedTuple):
    """What a circle still asks of its cells."""

    digits: Mask  # listed, and not yet written in a shaded cell
    strict: bool  # no question mark is to spare, so every cell in `takers` needs one of `digits`
    takers: tuple[Cell, ...]  # the cells that are or may be shaded, and match no symbol yet
    homes: dict[Value, tuple[Cell, ...]]  # for each of `digits`, the takers that can hold it
    steps: tuple[Step, ...]  # what follows from this circle alone, with no clue filled in


def needs(circle: Circle, grid: Grid) -> Needs:
    four = _picker(circle.corner)
    return _needs(circle, four(grid.options), four(grid.written))


def digits(circles: Circles, grid: Grid) -> Iterator[Step]:
    options = grid.options
    written = grid.written
    for clue, circle in enumerate(circles):
        four = _picker(circle.corner)
        for step in _needs(circle, four(options), four(written)).steps:
            yield Step(step.technique, step.places, step.removes, step.cells, (clue,), step.reason)


def own_digits(circles: Circles, grid: Grid) -> Iterator[Step]:
    """A shaded cell between two circles must suit both."""
    for clue, other, shared in overlapping(tuple(circles)):
        ours = needs(circles[clue], grid)
        between = [cell for cell in ours.takers if cell in shared]
        if not between or not (theirs := needs(circles[other], grid)).strict:
            continue
        pair = (clue, other)
        if clue < other and ours.strict and not ours.digits & theirs.digits:
            places = tuple(Mark(cell, UNSHADED) for cell in between if not _is_marked(grid, cell))
            if places:
                yield Step(why.OWN_DIGIT, places, (), shared, pair, why.NoCommonDigit())
        own = ours.digits & ~circles[other].listed
        if any(_may_be_a_blank(circles[other], grid, cell) for cell in between):
            continue
        outer = {d: [c for c in ours.homes[d] if c not in shared] for d in values_in(own)}
        for digit, homes in outer.items():
            if len(homes) == 1 < len(ours.homes[digit]):
                places = _unwritten(grid, homes[0], SHADED, digit)
                yield Step(why.OWN_DIGIT, places, (), shared, pair, why.OwnDigits(1 << digit))
        cells = sorted({cell for homes in outer.values() for cell in homes})
        if len(cells) == len(outer) > 1:
            places = tuple(Mark(cell, SHADED) for cell in cells if not _is_marked(grid, cell))
            if places:
                yield Step(why.OWN_DIGIT, places, (), shared, pair, why.OwnDigits(own))


def shared_digits(circles: Circles, grid: Grid) -> Iterator[Step]:
    """Where a digit has no room to stand twice, the circles that list it share it."""
    for clue, other, shared in overlapping(tuple(circles)):
        if clue > other or not circles[clue].listed & circles[other].listed:
            continue
        ours = needs(circles[clue], grid)
        theirs = needs(circles[other], grid)
        for digit in values_in(ours.digits & theirs.digits):
            our_own = [cell for cell in ours.homes[digit] if cell not in shared]
            their_own = [cell for cell in theirs.homes[digit] if cell not in shared]
            if any(one not in peers(two) for one in our_own for two in their_own):
                continue
            between = tuple(cell for cell in ours.homes[digit] if cell in shared)
            pair = (clue, other)
            reason = why.SharedDigit(digit)
            if len(between) == 1:
                places = _unwritten(grid, between[0], SHADED, digit)
                yield Step(why.SHARED_DIGIT, places, (), between, pair, reason)
            elif between:
                outer = [cell for cell in our_own + their_own if cell in _seen_by_all(between)]
                if removes := strikes(grid, outer, 1 << digit):
                    yield Step(why.SHARED_DIGIT, (), removes, between, pair, reason)


def _is_marked(grid: Grid, cell: Cell) -> bool:
    return bool(grid.written[cell] & SHADING)


def _unwritten(grid: Grid, cell: Cell, *values: Value) -> tuple[Mark, ...]:
    return tuple(Mark(cell, value) for value in values if not grid.written[cell] >> value & 1)


def _may_be_a_blank(circle: Circle, grid: Grid, cell: Cell) -> bool:
    """Whether it is the shaded cell that has taken one of the circle's question marks."""
    return bool(grid.written[cell] & SHADED_BIT) and not grid.options[cell] & circle.listed


def pointing(circles: Circles, grid: Grid) -> Iterator[Step]:
    for clue, circle in enumerate(circles):
        for digit, homes in needs(circle, grid).homes.items():
            if len(homes) > 1 and (removes := strikes(grid, _seen_by_all(homes), 1 << digit)):
                yield Step(why.POINTING, (), removes, homes, (clue,), why.Pointing(digit, None))


def subsets(circles: Circles, grid: Grid) -> Iterator[Step]:
    for clue, circle in enumerate(circles):
        homes = needs(circle, grid).homes
        for size in (2, 3):
            for chosen in combinations(homes, size):
                cells = tuple(sorted({cell for digit in chosen for cell in homes[digit]}))
                if len(cells) != size:
                    continue
                mask = sum(1 << digit for digit in chosen)
                places = tuple(Mark(c, SHADED) for c in cells if not grid.written[c] & SHADING)
                removes = () if places else strikes(grid, cells, DIGITS & ~mask)
                if places or removes:
                    reason = why.HiddenSubset(mask, None)
                    yield Step(why.SUBSETS, places, removes, cells, (clue,), reason)


def homeless(circles: Circles, grid: Grid) -> Iterator[tuple[Clue, Value]]:
    for clue, circle in enumerate(circles):
        yield from ((clue, d) for d, homes in needs(circle, grid).homes.items() if not homes)


@cache
def _picker(corner: Cell) -> Callable[[list[Mask]], Marks]:
    return itemgetter(*block_at(corner))


@cache
def _seen_by_all(cells: tuple[Cell, ...]) -> tuple[Cell, ...]:
    return tuple(sorted(set(peers(cells[0])).intersection(*map(peers, cells))))


@lru_cache(maxsize=2048)
def _needs(circle: Circle, four_options: Marks, four_written: Marks) -> Needs:
    """Most steps leave most circles as they were, so it pays to remember this."""
    cells = circle.cells
    listed = circle.listed
    options = {}
    written = dict(zip(cells, four_written, strict=True))
    shown = 0
    spare = circle.blanks
    for cell, mask in zip(cells, four_options, strict=True):
        if written[cell] & SHADED_BIT:
            shown |= written[cell] & DIGITS
            spare -= not mask & listed
            if written[cell] & DIGITS or not mask & listed:
                continue
        if not written[cell] & UNSHADED_BIT:
            options[cell] = mask & DIGITS
    needed = listed & ~shown
    strict = spare <= 0
    homes = {d: tuple(c for c in options if options[c] >> d & 1) for d in values_in(needed)}

    def deductions() -> Iterator[tuple[list[Mark], Mask, Cell, Facts]]:
        """What to write, what to strike from which cell, and why."""
        for digit, (cell, *others) in ((d, found) for d, found in homes.items() if found):
            if not others:
                both = [Mark(cell, v) for v in (SHADED, digit) if not written[cell] >> v & 1]
                yield both, 0, cell, why.OneHome(digit, cell)
        for cell, mask in zip(cells, four_options, strict=True):
            is_shaded = written[cell] & SHADED_BIT
            if written[cell] & UNSHADED_BIT or (is_shaded and written[cell] & DIGITS):
                continue
            if strict and needed and cell in options:
                if is_shaded and (mask & needed).bit_count() == 1:
                    if homes[digit := values_in(mask & needed)[0]] != (cell,):
                        yield [Mark(cell, digit)], 0, cell, why.OnlyListed(needed)
                elif is_shaded and mask & DIGITS & ~needed:
                    yield [], mask & DIGITS & ~needed, cell, why.OnlyListed(needed)
                elif not is_shaded and not mask & needed:
                    yield [Mark(cell, UNSHADED)], 0, cell, why.OnlyListed(needed)
                continue
            for digit in values_in(mask & shown):
                if is_shaded:
                    yield [], 1 << digit, cell, why.NoRepeat(digit)
                elif written[cell] >> digit & 1:
                    yield [Mark(cell, UNSHADED)], 0, cell, why.NoRepeat(digit)

    steps = tuple(
        Step(
            why.CIRCLE_DIGITS,
            tuple(places),
            tuple([Mark(cell, digit) for digit in values_in(struck)]),
            cells,
            reason=reason,
        )
        for places, struck, cell, reason in deductions()
    )
    return Needs(needed, strict, tuple(options), homes, steps)
