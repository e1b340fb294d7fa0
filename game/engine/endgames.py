"""The short boards of a Rush: a finished board, with one corner of the work taken back."""

from math import dist

from game.engine.board import LEVELS, Deal
from game.engine.dealing import BoardKind, deals
from game.engine.effort import par
from game.engine.puzzle import Puzzle
from game.engine.seeded_random import SeededRandom

PARS = range(10, 41)
_TRIES_A_BOARD = 6
_MOST_MISSES = 6  # squares that would not do, before another place is tried


def rush_board(puzzle: Puzzle, seed: str, number: int) -> Deal:
    """Counted from 0. Raises NoBoardFound."""
    size, effort = puzzle.rush[min(number, len(puzzle.rush) - 1)]
    rng = SeededRandom(f"{seed}/{number}")
    whole = deals(puzzle, BoardKind(puzzle.key, size, "easy"), f"rush {seed}/{number}")
    tries = (_opened(deal, effort, rng) for deal in whole for _ in range(_TRIES_A_BOARD))
    return next(filter(None, tries))


def _opened(deal: Deal, effort: int, rng: SeededRandom) -> Deal | None:
    """Empties squares that lie close together, since lone ones need no clue."""
    size = deal.board.shape.size
    misses = 0
    board = deal.giving(range(size**2)).board
    centre = divmod(rng.below(size**2), size)
    for cell in sorted(
        range(size**2), key=lambda cell: dist(divmod(cell, size), centre) + rng.below(100) / 70
    ):
        grade = (emptier := board.with_given(cell, 0)).grade()
        if grade and grade.level in LEVELS[:2] and grade.effort <= effort:
            board = emptier
            opened = Deal(emptier, deal.solution, *grade)
            if grade.effort == effort:
                return opened if par(opened) in PARS else None
        elif (misses := misses + 1) > _MOST_MISSES:
            break
    return None
