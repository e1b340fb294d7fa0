"""Reasoning about the shapes alone: tetrominoes, 2×2s and the unshaded region."""

from collections.abc import Iterator, Sequence

from game.engine.grid import Grid
from game.engine.marks import SHADED, UNSHADED, Mark
from game.engine.steps import Step
from game.puzzles.four_by_four.geometry.circle import Circle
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
    shading_of,
    whole_blocks,
)
from game.puzzles.four_by_four.geometry.tetrominoes import entering, layout, miscounting, regions_in
from game.puzzles.four_by_four.techniques import reasons as why
from game.puzzles.four_by_four.techniques.marking import marks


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


def few_fits(most: int, circles: Sequence[Circle], grid: Grid) -> Iterator[Step]:
    """Where few tetrominoes fit, a cell in all of them is shaded, and one touching all is not."""
    shaded, unshaded = shading_of(grid.written)
    if not (unmarked := BOARD & ~(shaded | unshaded)):
        return
    _, covering, touching, _ = layout()
    clashing = 0
    for cell in cells_in(unshaded):
        clashing |= covering[cell]
    for cell in cells_in(shaded):
        clashing |= touching[cell]
    miscounts = [miscounting(corner, len(symbols)) for corner, symbols in circles]
    barred = clashing
    for choice in miscounts:
        barred |= choice
    anchors = [(group, covering[cells_in(group)[0]]) for group in _short_groups(shaded)]
    anchors += [(block(c), entering(c)) for c in cells_in(whole_blocks(BOARD ^ shaded))]
    allowed = ~barred
    counted = [((choice & allowed).bit_count(), anchor, choice) for anchor, choice in anchors]
    for count, anchor, choice in sorted(each for each in counted if 0 < each[0] <= most):
        inside = around = unmarked
        shapes = anchor
        for fit in regions_in(choice & allowed):
            shapes |= fit
            inside &= fit
            around &= ring(fit)
        unmarked ^= inside | around  # so that a harder anchor does not say it again
        for place in marks(inside, SHADED) + marks(around, UNSHADED):
            clues = tuple(c for c, wrong in enumerate(miscounts) if wrong & choice & ~clashing)
            reason = why.Fits(count, of_group=bool(anchor & shaded), first=cells_in(anchor)[0])
            yield Step(why.FITS, (place,), (), cells_in(shapes), clues, reason)


def _short_groups(shaded: Region) -> list[Region]:
    return [group for group in groups(shaded) if group.bit_count() < TETROMINO]
