"""Reasoning about the shapes alone: tetrominoes, 2×2s and the unshaded region."""

from collections.abc import Iterator
from functools import reduce
from operator import or_

from game.engine.marks import SHADED, UNSHADED, Mark
from game.engine.steps import Step
from game.puzzles.four_by_four.geometry.circle import Circles
from game.puzzles.four_by_four.geometry.grid import TETROMINO, block_at
from game.puzzles.four_by_four.geometry.regions import (
    BOARD,
    Region,
    beside,
    block,
    cells_in,
    groups,
    only,
    ring,
    whole_blocks,
)
from game.puzzles.four_by_four.geometry.tetrominoes import (
    clashing_with,
    entering,
    layout,
    miscounting,
    regions_in,
)
from game.puzzles.four_by_four.techniques import reasons as why
from game.puzzles.four_by_four.techniques.marking import marks

MOST_FITS = 10


def fourth_of_block(shaded: Region, unshaded: Region) -> Iterator[Step]:
    for corner in cells_in(whole_blocks(BOARD ^ shaded)):
        if (last := block(corner) & ~unshaded).bit_count() == 1:
            yield Step(
                why.TWO_BY_TWO,
                marks(last, SHADED),
                cells=block_at(corner),
                reason=why.ThreeUnshaded(),
            )


def ring_finished(shaded: Region, unshaded: Region) -> Iterator[Step]:
    for group in groups(shaded):
        if group.bit_count() == TETROMINO and (unmarked := ring(group) & ~(shaded | unshaded)):
            yield Step(
                why.KEEP_APART,
                marks(unmarked, UNSHADED),
                cells=cells_in(group),
                reason=why.Finished(),
            )


def corner_contact(shaded: Region, unshaded: Region) -> Iterator[Step]:
    """Shaded cells that meet at a corner are of one tetromino, so a third cell joins them."""
    for group in _short_groups(shaded):
        for cell in cells_in(ring(group) & ~beside(group) & ~unshaded):
            between = beside(only(cell)) & beside(group)
            bridges = between & ~unshaded
            met = cells_in(ring(only(cell)) & group)
            if not only(cell) & shaded and not bridges:
                yield Step(
                    why.KEEP_APART,
                    (Mark(cell, UNSHADED),),
                    cells=(met[0], *cells_in(between)),
                    reason=why.CornerOnly(met[0]),
                )
            elif only(cell) & shaded and bridges.bit_count() == 1 and cell < met[0]:
                yield Step(
                    why.KEEP_APART,
                    marks(bridges, SHADED),
                    cells=(cell, met[0], *cells_in(between & unshaded)),
                    reason=why.Bridge(),
                )


def one_exit(shaded: Region, unshaded: Region) -> Iterator[Step]:
    for group in _short_groups(shaded):
        if (exits := beside(group) & ~(shaded | unshaded)).bit_count() == 1:
            yield Step(
                why.GROWTH, marks(exits, SHADED), cells=cells_in(group), reason=why.OneExit()
            )


def too_many(shaded: Region, unshaded: Region) -> Iterator[Step]:
    rings = [(group, ring(group), beside(group)) for group in _short_groups(shaded)]
    touched = 0
    suspects = 0
    for group, around, _ in rings:
        suspects |= around if group.bit_count() == TETROMINO - 1 else around & touched
        touched |= around
    for cell in cells_in(suspects & ~(shaded | unshaded)):
        joined = sum(group for group, _, sides in rings if sides & only(cell))
        met = sum(group for group, around, _ in rings if around & only(cell))
        if joined.bit_count() >= TETROMINO:
            met = joined
        if (size := met.bit_count() + 1 + (met != joined)) > TETROMINO:
            yield Step(
                why.GROWTH,
                (Mark(cell, UNSHADED),),
                cells=cells_in(met),
                reason=why.TooMany(size, met != joined),
            )


def no_room(shaded: Region, unshaded: Region) -> Iterator[Step]:
    for pocket in groups(BOARD ^ unshaded):
        if pocket.bit_count() < TETROMINO and not pocket & shaded:
            yield Step(
                why.GROWTH,
                marks(pocket, UNSHADED),
                cells=cells_in(beside(pocket) & unshaded),
                reason=why.NoRoom(pocket.bit_count()),
            )


def way_out(shaded: Region, unshaded: Region) -> Iterator[Step]:
    unmarked = BOARD & ~(shaded | unshaded)
    for wall in layout().walls:
        if (last := wall & ~shaded).bit_count() == 1 and last & unmarked:
            yield Step(
                why.WAY_OUT,
                marks(last, UNSHADED),
                cells=cells_in(wall & shaded),
                reason=why.WallsOffCorner(),
            )
    for part in groups(unshaded):
        if part != unshaded and (exits := beside(part) & unmarked).bit_count() == 1:
            yield Step(
                why.WAY_OUT, marks(exits, UNSHADED), cells=cells_in(part), reason=why.LastWayOut()
            )


def few_fits(
    most_tried: float, circles: Circles, shaded: Region, unshaded: Region
) -> Iterator[Step]:
    """Where few tetrominoes fit, a cell in all of them is shaded, and one touching all is not.

    Those that cover an unshaded cell or touch a shaded one are out at a glance. The rest are
    tried against the circles.
    """
    unmarked = BOARD & ~(shaded | unshaded)
    clashing = clashing_with(shaded, unshaded)
    miscounts = [miscounting(corner, len(symbols)) for corner, symbols in circles]
    allowed = ~reduce(or_, miscounts, 0)
    anchors = [(group, layout().covering[cells_in(group)[0]]) for group in _short_groups(shaded)]
    anchors += [(block(c), entering(c)) for c in cells_in(whole_blocks(BOARD ^ shaded))]
    lists = [(anchor, choice & ~clashing) for anchor, choice in anchors]
    for anchor, tried in sorted(lists, key=lambda one: one[1].bit_count()):
        if tried.bit_count() > most_tried:
            return
        if not 0 < (count := (tried & allowed).bit_count()) <= MOST_FITS:
            continue
        inside = unmarked
        around = unmarked
        shapes = anchor
        for fit in regions_in(tried & allowed):
            shapes |= fit
            inside &= fit
            around &= ring(fit)
        for places in filter(None, (marks(inside, SHADED), marks(around, UNSHADED))):
            clues = tuple(clue for clue, wrong in enumerate(miscounts) if wrong & tried)
            reason = why.Fits(count, bool(anchor & shaded), cells_in(anchor)[0], tried.bit_count())
            yield Step(why.FITS, places, (), cells_in(shapes), clues, reason)


def _short_groups(shaded: Region) -> list[Region]:
    return [group for group in groups(shaded) if group.bit_count() < TETROMINO]
