"""Beyond the ladder: supposing a value, and following it to a dead end."""

import time
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from game.engine.grid import Grid
from game.engine.ladder import Technique
from game.engine.marks import Mark, Marks, values_in
from game.engine.puzzle import Board
from game.engine.slicing import Deduction, advance, replay, sliced, wave
from game.engine.steps import WHAT_IF, Step

MOST_COMPARED = 12  # dead ends whose chains are cut down, to choose the shortest


class Supposition(NamedTuple):
    mark: Mark
    grid: Grid
    trail: list[Deduction]


def what_if(board: Board, solution: Marks, grid: Grid, deadline: float) -> Deduction | None:
    """The false value with the shortest chain, of those that fail in the fewest waves.

    None where every supposition stalls, or once `time.monotonic()` reaches the deadline.
    """
    failed = first_to_fail(board, list(false_values(solution, grid)), grid, deadline)
    failed.sort(key=lambda supposition: len(supposition.trail))
    dead_ends = partial(dead_ends_of, board)
    chains: list[tuple[Mark, list[Deduction]]] = []
    for mark, stuck, trail in failed[:MOST_COMPARED]:
        if chains and time.monotonic() >= deadline:
            return None
        goal = Deduction(dead_ends, next(dead_ends(stuck)))
        chains.append((mark, sliced(supposing(grid, mark), trail, goal)))
    if not chains:
        return None
    mark, chain = min(chains, key=lambda found: len(found[1]))
    return Deduction(partial(refute, mark, chain), as_step(mark, chain))


def false_values(solution: Marks, grid: Grid) -> Iterator[Mark]:
    """The solution only saves time: a true value can reach no dead end."""
    for cell, options in enumerate(grid.options):
        for value in values_in(options & ~solution[cell]):
            yield Mark(cell, value)


def first_to_fail(
    board: Board, marks: Sequence[Mark], grid: Grid, deadline: float
) -> list[Supposition]:
    """Follows all the suppositions side by side, one wave at a time, until some fail."""
    techniques: Sequence[Technique] = board.techniques()
    running = [Supposition(mark, supposing(grid, mark), []) for mark in marks]
    while running:
        if failed := [each for each in running if board.dead_end(each.grid)]:
            return failed
        moving = []
        for each in running:
            if time.monotonic() >= deadline:
                return []
            if steps := advance(each.grid, wave(techniques, each.grid)):
                each.trail.extend(steps)
                moving.append(each)
        running = moving
    return []


def supposing(grid: Grid, mark: Mark) -> Grid:
    supposed = grid.copy()
    supposed.write(*mark)
    return supposed


def dead_ends_of(board: Board, grid: Grid) -> Iterator[Step]:
    if step := board.dead_end(grid):
        yield step


def refute(mark: Mark, chain: Sequence[Deduction], grid: Grid) -> Iterator[Step]:
    """A what-if as a technique of its own, which finds it wherever its chain still holds."""
    if grid.options[mark.cell] >> mark.value & 1 and (
        derived := replay(supposing(grid, mark), chain)
    ):
        yield as_step(mark, derived)


def as_step(mark: Mark, chain: Sequence[Deduction]) -> Step:
    steps = tuple(deduction.step for deduction in chain)
    cells = {mark.cell, *(cell for step in steps for cell in step.cells)}
    clues = {clue for step in steps for clue in step.clues}
    return Step(WHAT_IF, (), (mark,), tuple(sorted(cells)), tuple(sorted(clues)), chain=steps)
