"""Reasoning from how many symbols the circles have, whatever their digits."""

from collections.abc import Iterator
from functools import lru_cache

from game.engine.marks import SHADED, UNSHADED, Clue, Mark
from game.engine.steps import Step
from game.puzzles.four_by_four.geometry.circle import Circle, Circles, overlapping
from game.puzzles.four_by_four.geometry.grid import block_at
from game.puzzles.four_by_four.geometry.regions import (
    BOARD,
    Region,
    beside,
    block,
    cells_in,
    only,
    region_of,
    whole_blocks,
)
from game.puzzles.four_by_four.techniques import reasons as why
from game.puzzles.four_by_four.techniques.marking import marks


def needs_all(circles: Circles, shaded: Region, unshaded: Region) -> Iterator[Step]:
    for clue, (corner, symbols) in enumerate(circles):
        room = block(corner) & ~unshaded
        if room.bit_count() == len(symbols) and room & ~shaded:
            places = marks(room & ~shaded, SHADED)
            yield Step(why.CIRCLE_COUNT, places, (), block_at(corner), (clue,), why.CountNeedsAll())


def met(circles: Circles, shaded: Region, unshaded: Region) -> Iterator[Step]:
    unmarked = BOARD & ~(shaded | unshaded)
    for clue, (corner, symbols) in enumerate(circles):
        rest = block(corner) & unmarked
        if rest and (block(corner) & shaded).bit_count() == len(symbols):
            places = marks(rest, UNSHADED)
            yield Step(why.CIRCLE_COUNT, places, (), block_at(corner), (clue,), why.CountMet())


def never_diagonal(circles: Circles, shaded: Region, unshaded: Region) -> Iterator[Step]:
    """Two shaded cells of a 2×2 share a side, so each diagonal has one of them."""
    marked = shaded | unshaded
    for clue in _with_count(circles, 2):
        cells = circles[clue].cells
        for known, opposite in zip(cells, reversed(cells), strict=True):
            if only(known) & marked and not only(opposite) & marked:
                place = Mark(opposite, UNSHADED if only(known) & shaded else SHADED)
                reason = why.NeverDiagonal(known)
                yield Step(why.NEVER_DIAGONAL, (place,), (), cells, (clue,), reason)


def twin_threes(circles: Circles, shaded: Region, unshaded: Region) -> Iterator[Step]:
    for clue, other, pair in _side_by_side(tuple(circles), 3, 3):
        if clue < other and (places := marks(pair & ~(shaded | unshaded), SHADED)):
            cells = cells_in(block(circles[clue].corner) | block(circles[other].corner))
            yield Step(why.TWIN_THREES, places, (), cells, (clue, other), why.TwinThrees())


def one_and_three(circles: Circles, shaded: Region, unshaded: Region) -> Iterator[Step]:
    """The three must shade one of the pair, and the one allows no more."""
    unmarked = BOARD & ~(shaded | unshaded)
    for clue, other, pair in _side_by_side(tuple(circles), 3, 1):
        three = block(circles[clue].corner)
        one = block(circles[other].corner)
        places = marks((three ^ pair) & unmarked, SHADED) or marks(
            (one ^ pair) & unmarked, UNSHADED
        )
        if places:
            cells = cells_in(three | one)
            yield Step(why.ONE_AND_THREE, places, (), cells, (clue, other), why.OneAndThree())


def overlap(circles: Circles, shaded: Region, unshaded: Region) -> Iterator[Step]:
    """A circle against each circle, or 2×2 with no shading yet, that shares unmarked cells."""
    unmarked = BOARD & ~(shaded | unshaded)
    rests = [block(circle.corner) & unmarked for circle in circles]
    wanted = [len(symbols) - (block(corner) & shaded).bit_count() for corner, symbols in circles]
    for clue, other, _cells in overlapping(tuple(circles)):
        shared = rests[clue] & rests[other]
        ours = rests[clue] ^ shared
        if shared and wanted[clue] - ours.bit_count() == wanted[other] > 0:
            reason = why.SharedCount(wanted[other])
            if places := marks(ours, SHADED) or marks(rests[other] ^ shared, UNSHADED):
                yield Step(why.OVERLAP, places, (), cells_in(shared), (clue, other), reason)
    bare = [(c, block(c) & unmarked) for c in cells_in(whole_blocks(BOARD ^ shaded))]
    for clue, rest in enumerate(rests):
        for corner, cells_left in bare if wanted[clue] == 1 else ():
            if cells_left and cells_left | rest == rest != cells_left:
                places = marks(rest ^ cells_left, UNSHADED)
                yield Step(why.OVERLAP, places, (), block_at(corner), (clue,), why.BlockInCircle())


def one_to_come(circles: Circles, shaded: Region, unshaded: Region) -> Iterator[Step]:
    """Any cell beside a circle of three touches its tetromino, so just one of them is shaded."""
    unmarked = BOARD & ~(shaded | unshaded)
    for clue in _with_count(circles, 3):
        inside = block(circles[clue].corner)
        sides = beside(inside) & ~inside
        open_sides = sides & unmarked
        cells = cells_in(inside | sides)
        if fourth := sides & shaded:
            joint = beside(fourth) & inside & unmarked
            if places := marks(joint, SHADED) or marks(open_sides, UNSHADED):
                found = why.FourthFound(cells_in(fourth)[0])
                yield Step(why.ONE_TO_COME, places, (), cells, (clue,), found)
        elif open_sides.bit_count() == 1:
            places = marks(open_sides, SHADED)
            yield Step(why.ONE_TO_COME, places, (), cells, (clue,), why.FourthForced())
        else:
            for corner in cells_in(whole_blocks(BOARD ^ shaded)):
                left = block(corner) & unmarked
                if left and left | open_sides == open_sides != left:
                    places = marks(open_sides ^ left, UNSHADED)
                    yield Step(
                        why.ONE_TO_COME, places, (), cells, (clue,), why.FourthWanted(corner)
                    )


def _with_count(circles: Circles, count: int) -> list[Clue]:
    return [clue for clue, circle in enumerate(circles) if len(circle.symbols) == count]


@lru_cache(maxsize=4)
def _side_by_side(
    circles: tuple[Circle, ...], count: int, other_count: int
) -> list[tuple[Clue, Clue, Region]]:
    """Circles of those counts that share a pair of cells, and the pair."""
    return [
        (clue, other, region_of(shared))
        for clue, other, shared in overlapping(tuple(circles))
        if len(shared) == 2
        and len(circles[clue].symbols) == count
        and len(circles[other].symbols) == other_count
    ]
