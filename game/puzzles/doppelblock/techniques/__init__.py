"""The order of the techniques. Rungs 0 to 4 are the levels easy to master.

Rung 0 only writes squares, rung 1 adds the dot, and rung 2 crosses out numbers.
"""

from collections.abc import Container, Sequence
from functools import partial
from typing import cast

from game.engine.board import Level
from game.engine.grid import Grid
from game.engine.ladder import Find, Near, Technique, clues_read, squares_changed
from game.engine.marks import SHADED_BIT
from game.engine.steps import Step
from game.puzzles.doppelblock.geometry.lines import Line, readings
from game.puzzles.doppelblock.search import sweep
from game.puzzles.doppelblock.techniques import steps as t
from game.puzzles.doppelblock.techniques.supposing import SUPPOSITION, suppose_again, suppositions

# How many shaded squares a line must show for a technique to apply to it.
PAIR_OPEN = (0, 1)
PAIR_PLACED = (2,)
ALWAYS = (0, 1, 2)

_WEIGHTS = (2, 3, 8, 20, 120)  # by rung
_AT_A_GLANCE = (t.COUNTING, t.LAST_OPTION, t.ONLY_PLACE, t.CROSSING)

TECHNIQUE_LEVELS: dict[str, Level] = {
    **dict.fromkeys(
        (t.COUNTING, t.EXTREME_CLUE, t.BETWEEN_SUM, t.LAST_OPTION, t.ONLY_PLACE), "easy"
    ),
    **dict.fromkeys((t.TWO_READINGS, t.OUTSIDE_SUM, t.CROSSING, t.OVERLAP, t.TRIAL_PAIR), "medium"),
    t.FILLINGS: "expert",
    SUPPOSITION: "master",
}


def ladder(lines: Sequence[Line]) -> tuple[Technique, ...]:
    clued = [line for line in lines if line.total is not None]
    extreme = [line for line in clued if len(readings(line.size, line.total)) == 1]
    middling = [line for line in clued if line not in extreme]

    def technique(key: str, rung: int, find: Find, near: Near | None = None) -> Technique:
        weight = 1 if key in _AT_A_GLANCE else _WEIGHTS[rung]
        count = clues_read if rung >= 2 else squares_changed
        return Technique(key, rung, find, weight, count, find_near=near)

    def linewise(
        key: str, rung: int, rule: t.LineRule, among: Sequence[Line], shaded: Container[int]
    ) -> Technique:
        def find_near(step: Step, grid: Grid) -> list[Step]:
            return along([lines[step.clues[0]]], rule, shaded, grid)

        return technique(key, rung, partial(along, among, rule, shaded), find_near)

    def shortest_lists_first(grid: Grid) -> list[Step]:
        return sorted(fillings.find(grid), key=lambda step: cast(t.InLine, step.reason).fillings)

    fillings = linewise(t.FILLINGS, 3, t.all_fillings, lines, ALWAYS)
    supposing = technique(
        SUPPOSITION, 4, partial(suppositions, lines), partial(suppose_again, lines)
    )
    return (
        linewise(t.COUNTING, 0, t.counting, lines, ALWAYS),
        linewise(t.EXTREME_CLUE, 0, t.always_shaded, extreme, PAIR_OPEN),
        linewise(t.BETWEEN_SUM, 0, t.rest_between, clued, PAIR_PLACED),
        technique(t.LAST_OPTION, 0, partial(t.last_option, lines)),
        technique(t.ONLY_PLACE, 0, partial(t.only_place, lines)),
        linewise(t.TWO_READINGS, 1, t.always_shaded, middling, PAIR_OPEN),
        linewise(t.OUTSIDE_SUM, 1, t.rest_outside, clued, PAIR_PLACED),
        linewise(t.CROSSING, 1, t.pair_placed, lines, PAIR_PLACED),
        linewise(t.OVERLAP, 1, t.never_shaded, clued, PAIR_OPEN),
        linewise(t.TRIAL_PAIR, 1, t.trial_pair, clued, PAIR_OPEN),
        linewise(t.BETWEEN_SUM, 2, t.notes_between, clued, ALWAYS),
        linewise(t.OUTSIDE_SUM, 2, t.notes_outside, clued, ALWAYS),
        fillings._replace(find=shortest_lists_first, sweep=partial(sweep, lines)),
        supposing._replace(count=_any_one, supposes=True),
    )


def _any_one(wave: Sequence[Step]) -> int:
    """Many suppositions fail at once, and a solver stops at the first that helps."""
    return 1


def along(
    lines: Sequence[Line], rule: t.LineRule, shaded: Container[int], grid: Grid
) -> list[Step]:
    """A rule's steps in each unfinished line that shows so many shaded squares."""
    options = grid.options
    written = grid.written
    return [
        step
        for line in lines
        if 0 in (squares := line.pick(written)) and squares.count(SHADED_BIT) in shaded
        for step in rule(line, line.pick(options), squares)
    ]
