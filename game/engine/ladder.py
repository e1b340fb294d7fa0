"""The one solver: it proves a board needs no guess, grades it and steers the generators."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple, TypeAlias

from game.engine.grid import Grid
from game.engine.steps import Step

Find: TypeAlias = Callable[[Grid], Iterable[Step]]
Near: TypeAlias = Callable[[Step, Grid], Iterable[Step]]

SEARCH = 2  # looking for a wave costs as much as this many steps, so scarce steps cost more


class Technique(NamedTuple):
    """A way of reasoning, bound to one board.

    `find` leaves the grid alone and yields only steps that change it, each true on its own.
    """

    key: str
    rung: int  # from 0; a key may stand on several rungs, in stronger forms
    find: Find
    weight: int = 1  # the effort of one step
    by_clue: bool = False  # its steps from one clue count as one
    # Two optional shortcuts, which only save time.
    find_near: Near | None = None  # looks where a step was found
    sweep: Callable[[Grid], bool] | None = None  # on the last: a wave of them all, without reasons

    def finder(self, step: Step) -> Find:
        """The quickest way to look for one of its steps again."""
        return partial(self.find_near, step) if self.find_near else self.find


class Ascent(NamedTuple):
    rung: int  # the highest used
    effort: int


def waves(techniques: Sequence[Technique], grid: Grid) -> Iterator[tuple[Technique, list[Step]]]:
    """Until `grid` is finished or stalls, all the steps of the simplest technique that has any.

    The caller applies them.
    """
    while not grid.finished:
        for technique in techniques:
            if steps := list(technique.find(grid)):
                yield technique, steps
                break
        else:
            return


def climb(techniques: Sequence[Technique], grid: Grid) -> Iterator[tuple[int, Step]]:
    """Works on `grid`, yielding each step with its rung."""
    for technique, steps in waves(techniques, grid):
        for step in steps:
            grid.apply(step)
            yield technique.rung, step


def up_to(techniques: Sequence[Technique], top_rung: int) -> list[Technique]:
    return [technique for technique in techniques if technique.rung <= top_rung]


def effort_of(technique: Technique, wave: Sequence[Step]) -> int:
    """Steps are counted by the squares that they change, which no mirror alters."""
    if technique.by_clue:
        found = len({step.clues for step in wave})
    else:
        found = len({cell for step in wave for cell, _ in step.places + step.removes})
    return technique.weight * (found + SEARCH)


def ascent(
    techniques: Sequence[Technique], grid: Grid, too_much: float = math.inf
) -> Ascent | None:
    """What it takes to finish `grid`, or None where the ladder stalls or the effort is too much."""
    rung = 0
    effort = 0
    for technique, steps in waves(techniques, grid):
        for step in steps:
            grid.apply(step)
        rung = max(rung, technique.rung)
        effort = effort + effort_of(technique, steps)
        if effort >= too_much:
            return None
    return Ascent(rung, effort) if grid.finished else None
