"""Reasoning from the circles: how many of their cells are shaded, and what those hold."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations
from operator import itemgetter
from typing import NamedTuple, TypeAlias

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
from game.puzzles.four_by_four.geometry.circle import Circle
from game.puzzles.four_by_four.geometry.grid import block_at, peers
from game.puzzles.four_by_four.geometry.regions import (
    BOARD,
    block,
    cells_in,
    shading_of,
    whole_blocks,
)
from game.puzzles.four_by_four.techniques import reasons as why
from game.puzzles.four_by_four.techniques.marking import marks, strikes

Circles: TypeAlias = Sequence[Circle]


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


def count(circles: Circles, grid: Grid) -> Iterator[Step]:
    shaded, unshaded = shading_of(grid.written)
    unmarked = BOARD & ~(shaded | unshaded)
    for clue, (corner, symbols) in enumerate(circles if unmarked else ()):
        if rest := block(corner) & unmarked:
            wanted = len(symbols) - (block(corner) & shaded).bit_count()
            if wanted in (0, rest.bit_count()):
                places = marks(rest, SHADED if wanted else UNSHADED)
                reason = why.CountNeedsAll() if wanted else why.CountMet()
                yield Step(why.CIRCLE_COUNT, places, (), block_at(corner), (clue,), reason)


def digits(circles: Circles, grid: Grid) -> Iterator[Step]:
    for clue, circle in enumerate(circles):
        for step in needs(circle, grid).steps:
            yield Step(step.technique, step.places, step.removes, step.cells, (clue,), step.reason)


def overlap(circles: Circles, grid: Grid) -> Iterator[Step]:
    """A circle against each circle, or 2×2 with no shading yet, that shares unmarked cells."""
    shaded, unshaded = shading_of(grid.written)
    unmarked = BOARD & ~(shaded | unshaded)
    live = [
        (clue, rest, len(symbols) - (block(corner) & shaded).bit_count())
        for clue, (corner, symbols) in enumerate(circles)
        if (rest := block(corner) & unmarked)
    ]
    bare = [(c, block(c) & unmarked) for c in cells_in(whole_blocks(BOARD ^ shaded))]
    for clue, rest, wanted in live:
        for other, other_rest, other_wanted in live:
            if other == clue or not (shared := rest & other_rest):
                continue
            pair = (clue, other)
            cells = cells_in(shared)
            if wanted - (rest ^ shared).bit_count() == other_wanted > 0:
                reason = why.SharedCount(other_wanted)
                if places := marks(other_rest ^ shared, UNSHADED) or marks(rest ^ shared, SHADED):
                    yield Step(why.OVERLAP, places, (), cells, pair, reason)
            if clue < other:
                one = needs(circles[clue], grid)
                two = needs(circles[other], grid)
                if one.strict and two.strict and not one.digits & two.digits:
                    clash = why.NoCommonDigit()
                    yield Step(why.OVERLAP, marks(shared, UNSHADED), (), cells, pair, clash)
        for corner, cells_left in bare if wanted == 1 else ():
            if cells_left and cells_left | rest == rest != cells_left:
                places = marks(rest ^ cells_left, UNSHADED)
                yield Step(why.OVERLAP, places, (), block_at(corner), (clue,), why.BlockInCircle())


def pointing(circles: Circles, grid: Grid) -> Iterator[Step]:
    for clue, circle in enumerate(circles):
        for digit, homes in needs(circle, grid).homes.items():
            if len(homes) > 1 and (removes := strikes(grid, _seen_by_all(homes), 1 << digit)):
                yield Step(why.POINTING, (), removes, homes, (clue,), why.Pointing(digit, None))


def subsets(circles: Circles, grid: Grid) -> Iterator[Step]:
    for clue, circle in enumerate(circles):
        homes = needs(circle, grid).homes
        for size in range(2, len(homes) + 1):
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


@lru_cache(maxsize=1024)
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
                if is_shaded and mask & DIGITS & ~needed:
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
