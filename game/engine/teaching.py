"""What a technique is needed for: a board that cannot do without it, and a player's slow moves."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import cycle, islice
from typing import NamedTuple

from game.engine.board import CUSTOM, Board, Deal
from game.engine.dealing import deal
from game.engine.errors import NoBoardFound
from game.engine.grid import Grid
from game.engine.ladder import Technique, climb, waves
from game.engine.marks import UNSHADED_BIT, Mark, Marks
from game.engine.puzzle import Puzzle
from game.engine.seeded_random import SeededRandom
from game.text.messages import _

MOST_BOARDS = 60
TRIES_A_BOARD = 4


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
    keys = keys[: keys.index(technique) + 1]
    rng = SeededRandom(f"stop/{technique}/{seed}")
    for number, level in enumerate(islice(cycle(puzzle.drill_levels(technique)), MOST_BOARDS)):
        whole = deal(puzzle, puzzle.default_size, level, f"stop/{technique}/{seed}/{number}")
        known = taught(whole.board, keys)
        simpler = [form for form in known if form.key != technique]
        for _try in range(TRIES_A_BOARD):
            board = _helped(whole, known, rng)
            if left_open(simpler, Grid(board.shape, board.givens), whole.solution):
                return Deal(board, whole.solution, *board.grade() or (CUSTOM, None))
    raise NoBoardFound(
        _(
            "none of {most} boards needed the technique {technique}",
            most=MOST_BOARDS,
            technique=technique,
        )
    )


def _helped(whole: Deal, techniques: Sequence[Technique], rng: SeededRandom) -> Board:
    """With a given wherever the techniques stall."""
    board, solution, *_ = whole
    grid = Grid(board.shape, board.givens)
    while left_open(techniques, grid, solution):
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
