"""The coach: the easiest way from a position to one more square."""

import time
from collections.abc import Iterator, Sequence

from game.engine.board import Board
from game.engine.grid import Grid
from game.engine.ladder import Technique, up_to
from game.engine.marks import EVERYTHING, UNSHADED_BIT, Mark, Marks, Mask, values_in
from game.engine.minimise import Deduction, advance, minimised, pruned
from game.engine.steps import MISTAKE, REVEAL, Hint, Step
from game.engine.what_if import what_ifs

MOST_COMPARED = 3  # squares whose groundwork is cut down, to choose the shortest


def next_hint(board: Board, solution: Marks, written: Marks, seconds: float = 10) -> Hint | None:
    """A function of the written squares alone, givens included. None when nothing is left."""
    if wrong := mistakes(solution, written):
        cells = tuple(dict.fromkeys(mark.cell for mark in wrong))
        return Hint((), Step(MISTAKE, removes=wrong, cells=cells))
    start = Grid(board.shape, written)
    if start.finished:
        return None
    deadline = time.monotonic() + seconds
    techniques, grid = board.techniques(), start.copy()
    wanted = wanted_values(solution, written)
    trail: list[Deduction] = []
    for rung in sorted({technique.rung for technique in techniques}):
        if goals := work_towards_a_square(up_to(techniques, rung), wanted, grid, trail):
            return shortest(techniques, start, trail, goals)
    while refutations := what_ifs(board, solution, grid, deadline):
        trail += advance(grid, refutations)
        if goals := work_towards_a_square(techniques, wanted, grid, trail):
            return shortest(techniques, start, trail, goals)
    return Hint((), reveal(solution, wanted, grid))


def explain(board: Board, solution: Marks, written: Marks, seconds: float = 10) -> Iterator[Step]:
    """Hint after hint to the end of the board, each allowed `seconds`."""
    position = list(written)
    while hint := next_hint(board, solution, tuple(position), seconds):
        for step in hint.steps:
            yield step
            for cell, value in step.places:
                position[cell] |= 1 << value
        if hint.step.technique == MISTAKE:
            position = [mask & right for mask, right in zip(position, solution, strict=True)]


def mistakes(solution: Marks, written: Marks) -> tuple[Mark, ...]:
    return tuple(
        Mark(cell, value)
        for cell, mask in enumerate(written)
        for value in values_in(mask & ~solution[cell])
    )


def wanted_values(solution: Marks, written: Marks) -> Mask:
    """What a hint may end on. Unshaded marks are optional, so they wait for all the rest."""
    required = EVERYTHING & ~UNSHADED_BIT
    missing = any(right & ~mask & required for right, mask in zip(solution, written, strict=True))
    return required if missing else EVERYTHING


def work_towards_a_square(
    techniques: Sequence[Technique], wanted: Mask, grid: Grid, trail: list[Deduction]
) -> list[Deduction]:
    """Lays groundwork in waves, on `grid` and `trail`, until steps can place a wanted value."""
    while True:
        goals: list[Deduction] = []
        groundwork: list[Deduction] = []
        rung = 0
        for technique in techniques:
            if groundwork and technique.rung > rung:
                break  # a harder rung waits until the simpler ones stall
            rung = technique.rung
            for step in technique.find(grid):
                is_goal = step.places and any(wanted >> mark.value & 1 for mark in step.places)
                (goals if is_goal else groundwork).append(Deduction(technique.finder(step), step))
            if goals and not trail:
                break  # nothing beats the simplest square that needs no groundwork
        if goals:
            return goals
        applied = advance(grid, groundwork)
        if not applied:
            return []
        trail += applied


def length(way: Sequence[Deduction]) -> int:
    return sum(1 + len(step.chain) for _, step in way)


def shortest(
    techniques: Sequence[Technique],
    start: Grid,
    trail: Sequence[Deduction],
    goals: Sequence[Deduction],
) -> Hint:
    def leaning(goal: Deduction) -> int:
        """How many earlier steps touch the goal's cells: a quick guess at its groundwork."""
        cells = set(goal.step.cells)
        return sum(
            any(mark.cell in cells for mark in step.removes or step.places) for _, step in trail
        )

    best: list[Deduction] = []
    for goal in sorted(goals, key=leaning)[:MOST_COMPARED]:
        way = minimised(techniques, start, trail, goal)
        if not best or length(way) < length(best):
            best = way
        if len(best) <= 2:
            break
    *groundwork, last = (deduction.step for deduction in pruned(start, best))
    return Hint(tuple(groundwork), last)


def reveal(solution: Marks, wanted: Mask, grid: Grid) -> Step:
    """Copies the square that has the fewest options left."""
    unfinished = [cell for cell, mask in enumerate(solution) if mask & wanted & ~grid.written[cell]]
    cell = min(unfinished, key=lambda cell: grid.options[cell].bit_count())
    missing = values_in(solution[cell] & ~grid.written[cell])
    return Step(REVEAL, places=tuple(Mark(cell, value) for value in missing), cells=(cell,))
