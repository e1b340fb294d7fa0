"""What a technique is needed for: a board that cannot do without it, and a player's slow moves."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import cycle, islice
from typing import NamedTuple

from game.engine.board import CUSTOM, Board, Deal
from game.engine.dealing import deal
from game.engine.dice import Dice
from game.engine.errors import NoBoardFound
from game.engine.grid import Grid
from game.engine.ladder import Technique, climb
from game.engine.marks import UNSHADED_BIT, Mark, Marks
from game.engine.messages import _
from game.engine.puzzle import Puzzle

MOST_BOARDS, TRIES_A_BOARD = 60, 4


class Wait(NamedTuple):
    """The time before a right entry."""

    millis: int
    written: Marks  # as it stood meanwhile
    mark: Mark


def taught(board: Board, keys: Sequence[str]) -> list[Technique]:
    """Those techniques, less any harder form that the ladder has after all their easiest."""
    forms = [form for form in board.techniques() if form.key in keys]
    easiest = {form.key: form.rung for form in reversed(forms)}
    return forms[: 1 + max(n for n, form in enumerate(forms) if form.rung == easiest[form.key])]


def left_open(techniques: Sequence[Technique], grid: Grid, solution: Marks) -> bool:
    """Works on `grid` for as long as they help, and says whether the board is still unsolved."""
    for _step in climb(techniques, grid):
        pass
    return any(
        right & ~held & ~UNSHADED_BIT for right, held in zip(solution, grid.written, strict=True)
    )


def board_needing(puzzle: Puzzle, technique: str, seed: str) -> Deal:
    """The techniques up to this one solve it, and those before it do not. Raises NoBoardFound."""
    keys = [page.technique or "" for page in puzzle.guide().techniques]
    keys, dice = keys[: keys.index(technique) + 1], Dice(f"stop/{technique}/{seed}")
    for number, level in enumerate(islice(cycle(puzzle.drill_levels(technique)), MOST_BOARDS)):
        whole = deal(puzzle, puzzle.default_size, level, f"stop/{technique}/{seed}/{number}")
        known = taught(whole.board, keys)
        simpler = [form for form in known if form.key != technique]
        for _try in range(TRIES_A_BOARD):
            board = _helped(whole, known, dice)
            if left_open(simpler, Grid(board.shape, board.givens), whole.solution):
                return Deal(board, whole.solution, *board.grade() or (CUSTOM, None))
    raise NoBoardFound(
        _(
            "none of {most} boards needed the technique {technique}",
            most=MOST_BOARDS,
            technique=technique,
        )
    )


def _helped(whole: Deal, techniques: Sequence[Technique], dice: Dice) -> Board:
    """With a given wherever the techniques stall."""
    board, solution, *_ = whole
    grid = Grid(board.shape, board.givens)
    while left_open(techniques, grid, solution):
        facets = board.shape.facets
        cell, facet = dice.choice(
            [(c, f) for c, held in enumerate(grid.written) for f in facets if not held & f]
        )
        board = board.with_given(cell, board.givens[cell] | solution[cell] & facet)
        grid.write(cell, (solution[cell] & facet).bit_length() - 1)
    return board


def costliest(puzzle: Puzzle, board: Board, waits: Iterable[Wait]) -> tuple[str, int] | None:
    """A technique and its milliseconds. A wait goes to the first stop that reaches its entry."""
    keys, spent = [page.technique or "" for page in puzzle.guide().techniques], Counter[str]()
    stops = [(key, taught(board, keys[: index + 1])) for index, key in enumerate(keys)]
    for millis, written, mark in waits:
        grid = Grid(board.shape, written)
        for key, techniques in stops:
            if any(mark in step.places for _rung, step in climb(techniques, grid)):
                spent[key] += millis
                break
    return next(iter(spent.most_common(1)), None)
