"""The ladder: every technique in order of effort, and the dead ends where none can go on."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial

from game.engine.board import Level
from game.engine.grid import Grid
from game.engine.ladder import Technique
from game.engine.marks import DIGITS, SHADING, values_in
from game.engine.steps import Step
from game.puzzles.four_by_four import reasons as why
from game.puzzles.four_by_four import rules
from game.puzzles.four_by_four.geometry.circle import Circle
from game.puzzles.four_by_four.geometry.grid import houses
from game.puzzles.four_by_four.geometry.regions import BOARD, Region, shading_of
from game.puzzles.four_by_four.techniques import circles as by_circle
from game.puzzles.four_by_four.techniques import difference, shading, sudoku

BASIC, HARD, EXPERT = range(3)  # the rungs

ShadingTechnique = Callable[[Region, Region], Iterable[Step]]

# The other techniques turn up on most medium boards.
DRILL_LEVELS: dict[str, Level] = {
    why.FITS: "hard",
    why.POINTING: "hard",
    why.FAR_DIGITS: "expert",
    why.SUBSETS: "expert",
    why.EITHER_WAY: "expert",
}


def ladder(circles: Sequence[Circle]) -> list[Technique]:
    return [
        Technique(why.CIRCLE_COUNT, BASIC, partial(by_circle.count, circles)),
        Technique(why.KEEP_APART, BASIC, partial(_by_shading, shading.ring_finished)),
        Technique(why.TWO_BY_TWO, BASIC, partial(_by_shading, shading.fourth_of_block)),
        Technique(why.GROWTH, BASIC, partial(_by_shading, shading.one_exit)),
        Technique(why.CIRCLE_DIGITS, BASIC, partial(by_circle.digits, circles)),
        Technique(why.SINGLES, BASIC, sudoku.only_place),
        Technique(why.SINGLES, BASIC, sudoku.only_option),
        Technique(why.DIFFERENCE, BASIC, difference.written_too_close),
        Technique(why.KEEP_APART, BASIC, partial(_by_shading, shading.corner_contact)),
        Technique(why.GROWTH, BASIC, partial(_by_shading, shading.too_many)),
        Technique(why.GROWTH, BASIC, partial(_by_shading, shading.no_room)),
        Technique(why.WAY_OUT, BASIC, partial(_by_shading, shading.way_out)),
        Technique(why.OVERLAP, BASIC, partial(by_circle.overlap, circles)),
        Technique(why.FITS, HARD, partial(shading.few_fits, 4, circles)),
        Technique(why.SUBSETS, HARD, partial(by_circle.subsets, circles)),
        Technique(why.SUBSETS, HARD, partial(sudoku.naked_subsets, 2)),
        Technique(why.POINTING, HARD, partial(by_circle.pointing, circles)),
        Technique(why.FAR_DIGITS, HARD, difference.options_too_close),
        Technique(why.FAR_DIGITS, HARD, difference.crowded),
        Technique(why.POINTING, HARD, sudoku.pointing),
        Technique(why.EITHER_WAY, EXPERT, partial(difference.neither_way, circles)),
        Technique(why.FITS, EXPERT, partial(shading.few_fits, 10, circles)),
        Technique(why.FAR_DIGITS, EXPERT, difference.always_near),
        Technique(why.SUBSETS, EXPERT, sudoku.hidden_pairs),
        Technique(why.SUBSETS, EXPERT, partial(sudoku.naked_subsets, 3)),
    ]


def dead_end(circles: Sequence[Circle], grid: Grid) -> Step | None:
    for fault in rules.faults(circles, tuple(grid.written)):
        return Step(why.DEAD_END, cells=fault.cells, clues=fault.clues, reason=why.Broken(fault))
    for cell, mask in enumerate(grid.options):
        for facet in (DIGITS, SHADING):
            if not mask & facet:
                return Step(why.DEAD_END, cells=(cell,), reason=why.NoOption(cell, facet))
    for house in houses():
        missing = DIGITS
        for cell in house.cells:
            missing &= ~grid.options[cell]
        for digit in values_in(missing):
            return Step(why.DEAD_END, cells=house.cells, reason=why.NoPlace(digit, house))
    for clue, digit in by_circle.homeless(circles, grid):
        cells = circles[clue].cells
        return Step(why.DEAD_END, cells=cells, clues=(clue,), reason=why.NoPlace(digit, None))
    return None


def _by_shading(find: ShadingTechnique, grid: Grid) -> tuple[Step, ...]:
    shaded, unshaded = shading_of(grid.written)
    return () if shaded | unshaded == BOARD else _remembered(find, shaded, unshaded)


@lru_cache(maxsize=256)
def _remembered(find: ShadingTechnique, shaded: Region, unshaded: Region) -> tuple[Step, ...]:
    """The shading stands still while digits are found, and the ladder asks again after each."""
    return tuple(find(shaded, unshaded))
