"""What a technique is needed for: a board that cannot do without it, and a player's slow moves."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.engine.board import Board, Deal
from game.engine.grid import Grid
from game.engine.ladder import Technique, as_far_as, climb, waves
from game.engine.marks import UNSHADED_BIT, Mark, Marks
from game.engine.seeded_random import SeededRandom

TRIES_A_BOARD = 4


class Wait(NamedTuple):
    """The time before a right entry."""

    millis: int
    written: Marks  # as it stood meanwhile
    mark: Mark


def left_open(techniques: Sequence[Technique], grid: Grid, solution: Marks) -> bool:
    """Works on `grid` for as long as they help, and says whether the board is still unsolved."""
    for _step in climb(techniques, grid):
        pass
    return any(
        right & ~held & ~UNSHADED_BIT for right, held in zip(solution, grid.written, strict=True)
    )


def made_to_need(whole: Deal, technique: str, rng: SeededRandom) -> Deal | None:
    """With such givens that the ladder solves it as far as that technique, and not before."""
    known = as_far_as(whole.board.techniques(), technique)
    simpler = [form for form in known if form.key != technique]
    for _try in range(TRIES_A_BOARD):
        board = _helped(whole, known, rng)
        if left_open(simpler, Grid(board.shape, board.givens), whole.solution):
            grade = board.grade()
            return (
                Deal(board, whole.solution, *grade)
                if grade and grade.level == whole.level
                else None
            )
    return None


def _helped(whole: Deal, techniques: Sequence[Technique], rng: SeededRandom) -> Board:
    """With a given wherever the techniques stall."""
    board, solution, *_ = whole
    grid = Grid(board.shape, board.givens)
    while left_open(techniques, grid, solution) or not grid.finished:
        facets = board.shape.facets
        cell, facet = rng.choice(
            [(c, f) for c, held in enumerate(grid.written) for f in facets if not held & f]
        )
        board = board.with_given(cell, board.givens[cell] | solution[cell] & facet)
        grid.write(cell, (solution[cell] & facet).bit_length() - 1)
    return board


class Cost(NamedTuple):
    technique: str
    millis: int


def costliest(board: Board, waits: Iterable[Wait]) -> Cost | None:
    """The technique that took a player longest."""
    spent: Counter[str] = Counter()
    for wait in waits:
        if technique := _hardest_before(board, wait):
            spent[technique] += wait.millis
    return next((Cost(*most) for most in spent.most_common(1)), None)


def _hardest_before(board: Board, wait: Wait) -> str | None:
    """The ladder always takes its simplest way, so this is never above the board's own level."""
    ladder = board.techniques()
    grid = Grid(board.shape, wait.written)
    hardest = 0
    for technique, steps in waves(ladder, grid):
        hardest = max(hardest, ladder.index(technique))
        for step in steps:
            if wait.mark in step.places:
                return ladder[hardest].key
            grid.apply(step)
    return None
