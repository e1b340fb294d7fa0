"""Boards that cannot do without one technique."""

from collections.abc import Sequence

from game.engine.board import Board, Deal
from game.engine.grid import Grid
from game.engine.ladder import Technique, as_far_as, climb
from game.engine.marks import UNSHADED, UNSHADED_BIT, Marks
from game.engine.seeded_random import SeededRandom

TRIES_A_BOARD = 4
_LEAD_IN = 2  # entries on a practice board, before its technique is needed


def left_open(techniques: Sequence[Technique], grid: Grid, solution: Marks) -> bool:
    """Works on `grid` for as long as they help, and says whether the board is still unsolved."""
    for _step in climb(techniques, grid):
        pass
    return any(
        right & ~held & ~UNSHADED_BIT for right, held in zip(solution, grid.written, strict=True)
    )


def made_to_need(whole: Deal, technique: str, rng: SeededRandom) -> Deal | None:
    """With such givens that the ladder solves it as far as that technique, and not before."""
    board = _needing(whole, technique, rng)
    grade = board and board.grade()
    if board and grade and grade.level == whole.level:
        return Deal(board, whole.solution, *grade)
    return None


def at_the_crux(whole: Deal, technique: str, rng: SeededRandom) -> Deal | None:
    """The same, with all given that is easier, but for an entry or two to get the eye in."""
    board = _needing(whole, technique, rng)
    if board is None:
        return None
    grid = Grid(board.shape, board.givens)
    steps = climb(_simpler_than(technique, board), grid)
    easier = list(dict.fromkeys(mark for _rung, step in steps for mark in step.places))
    entries = [at for at, mark in enumerate(easier) if mark.value != UNSHADED]
    for cell, value in easier[: min(entries[-_LEAD_IN:], default=0)]:
        board = board.with_given(cell, board.givens[cell] | 1 << value)
    grade = board.grade()
    return grade and Deal(board, whole.solution, *grade)


def _needing(whole: Deal, technique: str, rng: SeededRandom) -> Board | None:
    known = as_far_as(whole.board.techniques(), technique)
    simpler = _simpler_than(technique, whole.board)
    for _try in range(TRIES_A_BOARD):
        board = _helped(whole, known, rng)
        if left_open(simpler, Grid(board.shape, board.givens), whole.solution):
            return board
    return None


def _simpler_than(technique: str, board: Board) -> list[Technique]:
    return [form for form in as_far_as(board.techniques(), technique) if form.key != technique]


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
