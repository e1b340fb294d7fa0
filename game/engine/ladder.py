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


def squares_changed(wave: Sequence[Step]) -> int:
    return len({cell for step in wave for cell, _ in step.places + step.removes})


def clues_read(wave: Sequence[Step]) -> int:
    return len({step.clues for step in wave})


class Technique(NamedTuple):
    """A way of reasoning, bound to one board.

    `find` leaves the grid alone and yields only steps that change it, each true on its own.
    """

    key: str
    rung: int  # from 0; a key may stand on several rungs, in stronger forms
    find: Find
    weight: int = 1  # the effort of one step
    count: Callable[[Sequence[Step]], int] = squares_changed  # a wave's steps; no mirror alters it
    supposes: bool = False  # so a what-if does not use it
    is_plain: bool = False  # it takes no thought, so a hint gives a run of its steps as one
    # Two optional shortcuts, which only save time.
    find_near: Near | None = None  # looks where a step was found
    sweep: Callable[[Grid], bool] | None = None  # on the last: a wave of them all, without reasons

    def finder(self, step: Step) -> Find:
        """The quickest way to look for one of its steps again."""
        return partial(self.find_near, step) if self.find_near else self.find


class Wave(NamedTuple):
    """All the steps of the simplest technique that has any."""

    technique: Technique
    steps: list[Step]


class Ascent(NamedTuple):
    rung: int  # the highest used
    effort: int
    path: list[Wave]

    def uses(self, key: str) -> bool:
        return any(wave.technique.key == key for wave in self.path)


def waves(techniques: Sequence[Technique], grid: Grid) -> Iterator[Wave]:
    """Until `grid` is finished or stalls. The caller applies their steps."""
    while not grid.finished:
        for technique in techniques:
            if steps := list(technique.find(grid)):
                yield Wave(technique, steps)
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


def direct(techniques: Sequence[Technique]) -> list[Technique]:
    return [technique for technique in techniques if not technique.supposes]


def as_far_as(techniques: Sequence[Technique], key: str) -> list[Technique]:
    """The ladder up to where a technique is first taught. Its harder forms come after that."""
    rung = next(form.rung for form in techniques if form.key == key)
    last = max(at for at, form in enumerate(techniques) if (form.key, form.rung) == (key, rung))
    return list(techniques[: last + 1])


def effort_of(technique: Technique, wave: Sequence[Step]) -> int:
    return technique.weight * (technique.count(wave) + SEARCH)


def ascent(
    techniques: Sequence[Technique], grid: Grid, too_much: float = math.inf
) -> Ascent | None:
    """What it takes to finish `grid`, or None where the ladder stalls or the effort is too much."""
    rung = 0
    effort = 0
    path = []
    for technique, steps in waves(techniques, grid):
        path.append(Wave(technique, steps))
        for step in steps:
            grid.apply(step)
        rung = max(rung, technique.rung)
        effort = effort + effort_of(technique, steps)
        if effort >= too_much:
            return None
    return Ascent(rung, effort, path) if grid.finished else None
