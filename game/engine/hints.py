"""The coach: the easiest way from a position to one more square."""

import time
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from math import dist
from operator import and_

from game.engine.board import Board
from game.engine.grid import Grid
from game.engine.ladder import Technique, ascent, direct, up_to
from game.engine.marks import EVERYTHING, UNSHADED_BIT, Cell, Mark, Marks, Mask, mistakes, values_in
from game.engine.minimise import Deduction, advance, minimised, pruned
from game.engine.premises import Premises
from game.engine.steps import MISTAKE, REVEAL, WRONG_NOTE, Hint, Step
from game.engine.thoughts import as_thoughts
from game.engine.what_if import left_after, what_ifs

MOST_COMPARED = 3  # squares whose groundwork is cut down, to choose the shortest
MOST_STEPS = 8  # in one hint
MOST_LINKS = 24  # in one what-if. Published boards need up to 20.
# A search for a square that goes further than these settles for something to cross out.
MOST_ROUNDS = 10
MOST_SUPPOSED = 48
WHOLE_SECONDS = 40  # for a board's what-ifs, so that any board is explained within a minute


def next_hint(
    board: Board, solution: Marks, known: Premises, seconds: float = 10, near: Cell | None = None
) -> Hint | None:
    """Among equals, it is the one closest to `near`."""
    if wrong := mistakes(solution, known.written):
        cells = tuple(dict.fromkeys(mark.cell for mark in wrong))
        return Hint((), Step(MISTAKE, removes=wrong, cells=cells))
    if misnoted := known.misnoted(solution):
        return Hint((), Step(WRONG_NOTE, cells=misnoted))
    start = known.grid(board.shape)
    if start.finished:
        return None
    wanted = wanted_values(solution, known.written)
    techniques = board.techniques()
    for way in _ways(board, techniques, solution, start, wanted, seconds, near):
        most = 1 if known.is_fully_noted else MOST_STEPS
        *groundwork, last = as_thoughts(techniques, start, way, wanted, most)
        if all(len(step.chain) <= MOST_LINKS for step in (*groundwork, last)):
            return Hint(tuple(groundwork), last)
    return Hint((), reveal(solution, wanted, start))


def _ways(
    board: Board,
    techniques: Sequence[Technique],
    solution: Marks,
    start: Grid,
    wanted: Mask,
    seconds: float,
    near: Cell | None,
) -> Iterator[list[Deduction]]:
    """To a square; and after that, to each of the first things that a what-if can cross out."""
    deadline = time.monotonic() + seconds
    grid = start.copy()
    trail: list[Deduction] = []
    needed = _forms_needed(board)
    for count in sorted({needed, *(len(up_to(techniques, one.rung)) for one in techniques)}):
        if goals := work_towards_a_square(techniques[:count], wanted, grid, trail):
            way = shortest(techniques[:count], start, trail, goals, near)
            if len(way) > MOST_STEPS:
                bolder = direct(techniques[: max(count, needed)])
                way = min(way, _boldest(bolder, start, wanted, near) or way, key=len)
            yield way
            return
    plain_trail = list(trail)
    first: list[Deduction] = []
    supposed = 0
    for _round in range(MOST_ROUNDS):
        refutations = what_ifs(board, solution, grid, deadline)
        first = first or refutations
        if not refutations or (supposed := supposed + len(refutations)) > MOST_SUPPOSED:
            break
        trail += advance(grid, refutations)
        if goals := work_towards_a_square(techniques, wanted, grid, trail):
            yield shortest(techniques, start, trail, goals, near)
            break
    for refutation in first[:MOST_COMPARED]:
        yield minimised(techniques, start, plain_trail, refutation)


@lru_cache(maxsize=2)
def _forms_needed(board: Board) -> int:
    """How much of the ladder solves it. A board made to teach one technique needs no later one."""
    techniques = direct(board.techniques())
    found = ascent(techniques, Grid(board.shape, board.givens))
    used = (techniques.index(wave.technique) for wave in found.path) if found else ()
    return 1 + max(used, default=len(techniques) - 1)


def _boldest(
    techniques: Sequence[Technique], start: Grid, wanted: Mask, near: Cell | None
) -> list[Deduction]:
    """The way in which no technique waits for a simpler one. It is harder, but may be shorter."""
    equals = [technique._replace(rung=0) for technique in techniques]
    trail: list[Deduction] = []
    goals = work_towards_a_square(equals, wanted, start.copy(), trail)
    return shortest(equals, start, trail, goals, near) if goals else []


def gives_a_square_each_time(board: Board, solution: Marks) -> bool:
    """Whether no way to a square is too long for one hint."""
    return all(hint.step.places for _, hint in hints_to_the_end(board, solution, board.givens))


def hints_to_the_end(
    board: Board, solution: Marks, written: Marks, seconds: float = WHOLE_SECONDS
) -> Iterator[tuple[Premises, Hint]]:
    """Each hint with its position. After `seconds`, squares are revealed in place of what-ifs."""
    deadline = time.monotonic() + seconds
    known = Premises(written)
    while hint := next_hint(board, solution, known, deadline - time.monotonic()):
        yield known, hint
        if hint.step.technique == MISTAKE:
            known = Premises(tuple(map(and_, written, solution)))
        else:
            known = known.after(hint)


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
            if (goals or groundwork) and technique.rung > rung:
                break  # a harder rung waits until the simpler ones stall
            rung = technique.rung
            for step in _worth_taking(techniques, technique, grid):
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


def _worth_taking(
    techniques: Sequence[Technique], technique: Technique, grid: Grid
) -> Iterable[Step]:
    """Suppositions are hard work, so where one leads to a square, only the one that does most."""
    if not technique.supposes:
        return technique.find(grid)
    left = {step: left_after(direct(techniques), grid, step) for step in technique.find(grid)}
    best = min(left, key=lambda step: (left[step], len(step.clues)), default=None)
    return [best] if best and left[best] < grid.unwritten else left


def length(way: Sequence[Deduction]) -> int:
    return sum(1 + len(step.chain) for _, step in way)


def shortest(
    techniques: Sequence[Technique],
    start: Grid,
    trail: Sequence[Deduction],
    goals: Sequence[Deduction],
    near: Cell | None,
) -> list[Deduction]:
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
    return pruned(start, best)


def reveal(solution: Marks, wanted: Mask, grid: Grid) -> Step:
    """Copies the square that has the fewest options left."""
    unfinished = [cell for cell, mask in enumerate(solution) if mask & wanted & ~grid.written[cell]]
    cell = min(unfinished, key=lambda cell: grid.options[cell].bit_count())
    missing = values_in(solution[cell] & ~grid.written[cell])
    return Step(REVEAL, places=tuple(Mark(cell, value) for value in missing), cells=(cell,))
