"""The ladder: every technique in order of effort, and the dead ends where none can go on."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial

from game.engine.board import Level
from game.engine.grid import Grid
from game.engine.ladder import Find, Technique
from game.engine.marks import DIGITS, SHADING, values_in
from game.engine.steps import Step
from game.puzzles.four_by_four import rules
from game.puzzles.four_by_four.geometry.circle import Circle
from game.puzzles.four_by_four.geometry.grid import houses
from game.puzzles.four_by_four.geometry.regions import BOARD, Region, shading_of
from game.puzzles.four_by_four.techniques import circles as by_circle
from game.puzzles.four_by_four.techniques import difference, shading, sudoku
from game.puzzles.four_by_four.techniques import reasons as why

BASIC, HARD, EXPERT = range(3)  # the rungs
WEIGHTS = (1, 4, 10)  # the effort of a step on each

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
    rungs: list[tuple[str, int, Find]] = [
        (why.CIRCLE_COUNT, BASIC, partial(by_circle.count, circles)),
        (why.KEEP_APART, BASIC, partial(_by_shading, shading.ring_finished)),
        (why.TWO_BY_TWO, BASIC, partial(_by_shading, shading.fourth_of_block)),
        (why.GROWTH, BASIC, partial(_by_shading, shading.one_exit)),
        (why.CIRCLE_DIGITS, BASIC, partial(by_circle.digits, circles)),
        (why.SINGLES, BASIC, sudoku.only_place),
        (why.SINGLES, BASIC, sudoku.only_option),
        (why.DIFFERENCE, BASIC, difference.written_too_close),
        (why.KEEP_APART, BASIC, partial(_by_shading, shading.corner_contact)),
        (why.GROWTH, BASIC, partial(_by_shading, shading.too_many)),
        (why.GROWTH, BASIC, partial(_by_shading, shading.no_room)),
        (why.WAY_OUT, BASIC, partial(_by_shading, shading.way_out)),
        (why.OVERLAP, BASIC, partial(by_circle.overlap, circles)),
        (why.FITS, HARD, partial(shading.few_fits, 4, circles)),
        (why.SUBSETS, HARD, partial(by_circle.subsets, circles)),
        (why.SUBSETS, HARD, partial(sudoku.naked_subsets, 2)),
        (why.POINTING, HARD, partial(by_circle.pointing, circles)),
        (why.FAR_DIGITS, HARD, difference.options_too_close),
        (why.FAR_DIGITS, HARD, difference.crowded),
        (why.POINTING, HARD, sudoku.pointing),
        (why.EITHER_WAY, EXPERT, partial(difference.neither_way, circles)),
        (why.FITS, EXPERT, partial(shading.few_fits, 10, circles)),
        (why.FAR_DIGITS, EXPERT, difference.always_near),
        (why.SUBSETS, EXPERT, sudoku.hidden_pairs),
        (why.SUBSETS, EXPERT, partial(sudoku.naked_subsets, 3)),
    ]
    return [Technique(key, rung, find, WEIGHTS[rung]) for key, rung, find in rungs]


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
