"""The coach: the easiest way from a position to one more square."""

import time
from collections.abc import Iterator, Sequence
from math import dist

from game.engine.board import Board
from game.engine.grid import Grid
from game.engine.ladder import Technique, up_to
from game.engine.marks import EVERYTHING, UNSHADED_BIT, Cell, Mark, Marks, Mask, mistakes, values_in
from game.engine.minimise import Deduction, advance, minimised, pruned
from game.engine.steps import MISTAKE, REVEAL, Hint, Step
from game.engine.what_if import what_ifs

MOST_COMPARED = 3  # squares whose groundwork is cut down, to choose the shortest
# What a person can follow in one hint. Published boards need up to 14 what-ifs and 20 links.
MOST_WHAT_IFS = 16
MOST_LINKS = 24
# A search that has gone further than these two would exceed the limits above.
MOST_ROUNDS = 10
MOST_SUPPOSED = 48
WHOLE_SECONDS = 40  # for a board's what-ifs, so that any board is explained within a minute


def next_hint(
    board: Board, solution: Marks, written: Marks, seconds: float = 10, near: Cell | None = None
) -> Hint | None:
    """From the written squares, givens included. Among equals, it is the one closest to `near`."""
    if wrong := mistakes(solution, written):
        cells = tuple(dict.fromkeys(mark.cell for mark in wrong))
        return Hint((), Step(MISTAKE, removes=wrong, cells=cells))
    start = Grid(board.shape, written)
    if start.finished:
        return None
    deadline = time.monotonic() + seconds
    techniques = board.techniques()
    grid = start.copy()
    wanted = wanted_values(solution, written)
    trail: list[Deduction] = []
    for rung in sorted({technique.rung for technique in techniques}):
        if goals := work_towards_a_square(up_to(techniques, rung), wanted, grid, trail):
            return shortest(techniques, start, trail, goals, near)
    supposed = 0
    for _round in range(MOST_ROUNDS):
        refutations = what_ifs(board, solution, grid, deadline)
        if not refutations or (supposed := supposed + len(refutations)) > MOST_SUPPOSED:
            break
        trail += advance(grid, refutations)
        if goals := work_towards_a_square(techniques, wanted, grid, trail):
            hint = shortest(techniques, start, trail, goals, near)
            chains = [len(step.chain) for step in hint.steps if step.chain]
            if len(chains) <= MOST_WHAT_IFS and max(chains, default=0) <= MOST_LINKS:
                return hint
            break
    return Hint((), reveal(solution, wanted, grid))


def hints_to_the_end(
    board: Board, solution: Marks, written: Marks, seconds: float = WHOLE_SECONDS
) -> Iterator[tuple[Marks, Hint]]:
    """Each hint with its position. After `seconds`, squares are revealed in place of what-ifs."""
    deadline = time.monotonic() + seconds
    while hint := next_hint(board, solution, written, deadline - time.monotonic()):
        yield written, hint
        position = list(written)
        for cell, value in (mark for step in hint.steps for mark in step.places):
            position[cell] |= 1 << value
        written = tuple(mask & right for mask, right in zip(position, solution, strict=True))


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
    near: Cell | None,
) -> Hint:
    size = start.shape.size
    keys = [goal.step.technique for goal in goals]

    def leaning(goal: Deduction) -> int:
        """How many earlier steps touch the goal's cells: a quick guess at its groundwork."""
        cells = set(goal.step.cells)
        return sum(
            any(mark.cell in cells for mark in step.removes or step.places) for _, step in trail
        )

    def ease(goal: Deduction) -> tuple[int, int, int, float]:
        places = (divmod(cell, size) for cell, _ in goal.step.places)
        away = 0 if near is None else min(dist(place, divmod(near, size)) for place in places)
        return leaning(goal), keys.index(goal.step.technique), len(goal.step.clues), away

    best: list[Deduction] = []
    for goal in sorted(goals, key=ease)[:MOST_COMPARED]:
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
