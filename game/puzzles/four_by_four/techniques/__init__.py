"""The ladder: every technique in order of effort, and the dead ends where none can go on."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial

from game.engine.board import Level
from game.engine.cases import MOST_CASES
from game.engine.grid import Grid
from game.engine.ladder import Find, Technique
from game.engine.marks import DIGITS, SHADING, values_in
from game.engine.steps import Step
from game.puzzles.four_by_four import rules
from game.puzzles.four_by_four.geometry.circle import Circle, Circles
from game.puzzles.four_by_four.geometry.grid import houses
from game.puzzles.four_by_four.geometry.regions import BOARD, Region, shading_of
from game.puzzles.four_by_four.techniques import circles as by_circle
from game.puzzles.four_by_four.techniques import counts, difference, shading, sudoku
from game.puzzles.four_by_four.techniques import reasons as why

BASIC, HARD, EXPERT, MASTER = range(4)  # the rungs
WEIGHTS = (1, 4, 10, 20)  # the effort of a step on each
SHORT_LIST = 4  # shapes to try, on the hard rung
ShadingTechnique = Callable[[Region, Region], Iterable[Step]]

# The other techniques are those of easy boards.
TECHNIQUE_LEVELS: dict[str, Level] = {
    why.WAY_OUT: "medium",
    why.NEVER_DIAGONAL: "medium",
    why.TWIN_THREES: "medium",
    why.ONE_AND_THREE: "medium",
    why.OVERLAP: "medium",
    why.OWN_DIGIT: "medium",
    why.SHARED_DIGIT: "hard",
    why.ONE_TO_COME: "hard",
    why.LONELY_FIVE: "hard",
    why.LOW_HIGH: "hard",
    why.FITS: "hard",
    why.SUBSETS: "hard",
    why.POINTING: "hard",
    why.FAR_DIGITS: "expert",
    why.EITHER_WAY: "expert",
}


def _by_shading(find: ShadingTechnique) -> Find:
    """The shading stands still while digits are found, and the ladder asks again after each."""
    found: dict[tuple[Region, Region], tuple[Step, ...]] = {}

    def on_grid(grid: Grid) -> tuple[Step, ...]:
        shaded, unshaded = shading = _shading_of(tuple(grid.written))
        if shaded | unshaded == BOARD:
            return ()
        if shading not in found:
            found[shading] = tuple(find(shaded, unshaded))
        return found[shading]

    return on_grid


_shading_of = lru_cache(maxsize=1)(shading_of)


def ladder(circles: Sequence[Circle]) -> list[Technique]:
    def form(key: str, rung: int, find: Find, is_plain: bool = False) -> Technique:
        return Technique(key, rung, find, WEIGHTS[rung], is_plain=is_plain)

    def by_count(find: Callable[[Circles, Region, Region], Iterable[Step]]) -> Find:
        return _by_shading(partial(find, circles))

    return [
        form(why.CIRCLE_COUNT, BASIC, by_count(counts.needs_all)),
        form(why.CIRCLE_COUNT, BASIC, by_count(counts.met), is_plain=True),
        form(why.KEEP_APART, BASIC, _by_shading(shading.ring_finished), is_plain=True),
        form(why.KEEP_APART, BASIC, _by_shading(shading.corner_contact)),
        form(why.TWO_BY_TWO, BASIC, _by_shading(shading.fourth_of_block)),
        form(why.GROWTH, BASIC, _by_shading(shading.one_exit)),
        form(why.GROWTH, BASIC, _by_shading(shading.too_many)),
        form(why.GROWTH, BASIC, _by_shading(shading.no_room)),
        form(why.CIRCLE_DIGITS, BASIC, partial(by_circle.digits, circles)),
        form(why.SINGLES, BASIC, sudoku.only_place, is_plain=True),
        form(why.SINGLES, BASIC, sudoku.only_option, is_plain=True),
        form(why.DIFFERENCE, BASIC, difference.written_too_close),
        form(why.WAY_OUT, BASIC, _by_shading(shading.way_out)),
        form(why.NEVER_DIAGONAL, BASIC, by_count(counts.never_diagonal)),
        form(why.TWIN_THREES, BASIC, by_count(counts.twin_threes)),
        form(why.ONE_AND_THREE, BASIC, by_count(counts.one_and_three)),
        form(why.OVERLAP, BASIC, by_count(counts.overlap)),
        form(why.OWN_DIGIT, BASIC, partial(by_circle.own_digits, circles)),
        form(why.SHARED_DIGIT, HARD, partial(by_circle.shared_digits, circles)),
        form(why.ONE_TO_COME, HARD, by_count(counts.one_to_come)),
        form(why.LONELY_FIVE, HARD, difference.lonely_five),
        form(why.LOW_HIGH, HARD, difference.low_high),
        form(why.FITS, HARD, by_count(partial(shading.few_fits, SHORT_LIST))),
        form(why.SUBSETS, HARD, partial(by_circle.subsets, circles)),
        form(why.SUBSETS, HARD, partial(sudoku.naked_subsets, 2)),
        form(why.POINTING, HARD, partial(by_circle.pointing, circles)),
        form(why.POINTING, HARD, sudoku.pointing),
        form(why.EITHER_WAY, EXPERT, partial(difference.neither_way, circles)),
        form(why.FAR_DIGITS, EXPERT, difference.options_too_close),
        form(why.FAR_DIGITS, EXPERT, difference.crowded),
        form(why.FAR_DIGITS, EXPERT, difference.always_near),
        form(why.FITS, EXPERT, by_count(partial(shading.few_fits, MOST_CASES))),
        form(why.SUBSETS, EXPERT, sudoku.hidden_pairs),
        form(why.SUBSETS, EXPERT, partial(sudoku.naked_subsets, 3)),
        form(why.FITS, MASTER, by_count(partial(shading.few_fits, math.inf))),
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
