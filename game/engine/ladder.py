"""The one solver: it proves a board needs no guess, grades it and steers the generators."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple, TypeAlias

from game.engine.grid import Grid
from game.engine.steps import Step

Find: TypeAlias = Callable[[Grid], Iterable[Step]]


class Technique(NamedTuple):
    """A way of reasoning, bound to one board.

    `find` leaves the grid alone and yields only steps that change it, each true on its own.
    """

    key: str
    rung: int  # from 0; a key may stand on several rungs, in stronger forms
    find: Find
    # Two optional shortcuts, which only save time.
    find_near: Callable[[Step, Grid], Iterable[Step]] | None = None  # looks where a step was found
    sweep: Callable[[Grid], bool] | None = None  # on the last: a wave of them all, without reasons

    def finder(self, step: Step) -> Find:
        """The quickest way to look for one of its steps again."""
        return partial(self.find_near, step) if self.find_near else self.find


def climb(techniques: Sequence[Technique], grid: Grid) -> Iterator[tuple[int, Step]]:
    """Works on `grid` until it is finished or stalls, yielding each step with its rung.

    After every success it returns to the simplest technique.
    """
    while not grid.finished:
        for technique in techniques:
            if steps := list(technique.find(grid)):
                for step in steps:
                    grid.apply(step)
                    yield technique.rung, step
                break
        else:
            return


def up_to(techniques: Sequence[Technique], top_rung: int) -> list[Technique]:
    return [technique for technique in techniques if technique.rung <= top_rung]


def rung_needed(techniques: Sequence[Technique], grid: Grid) -> int | None:
    """The highest rung used in finishing `grid`, or None where the ladder stalls."""
    highest = max((rung for rung, _ in climb(techniques, grid)), default=0)
    return highest if grid.finished else None
