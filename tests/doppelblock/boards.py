"""Boards and positions for tests."""

import random
from dataclasses import replace
from functools import cache

from game.engine.dealing import deal
from game.engine.seeded_random import SeededRandom
from game.puzzles.doppelblock import PUZZLE
from game.puzzles.doppelblock.board import DoppelblockBoard
from game.puzzles.doppelblock.generator.solution import clues_of, random_solutions


@cache
def dealt(size, level, number=0):
    return deal(PUZZLE, size, level, f"tests {number}")


def random_board(size, rng):
    """Every clue of a random grid, with no givens; and that grid."""
    clues = clues_of(size, grid := next(random_solutions(size, rng)))
    board = DoppelblockBoard(size, tuple(clues[:size]), tuple(clues[size:]), (0,) * size**2)
    return board, tuple(1 << value for value in grid)


def altered(size, seed):
    """With any share of its clues missing, up to three changed, and perhaps some givens."""
    rng = random.Random(f"{size} {seed}")
    board, solution = outside_board(size, seed, rng.choice((0, 0, 1, 2, 4, size, 2 * size - 3)))
    for _ in range(rng.choice((0, 1, 1, 3))):
        board = board.with_clue(rng.randrange(2 * size), str(rng.randint(0, sum(range(size - 1)))))
    return replace(board, givens=partly_solved(board, solution, rng.choice((0, 0, 0.1, 0.2)), rng))


def without_clues(board, indexes):
    clues = [None if at in indexes else clue for at, clue in enumerate(board.rows + board.cols)]
    return replace(board, rows=tuple(clues[: board.size]), cols=tuple(clues[board.size :]))


def partly_solved(board, solution, share, rng):
    return tuple(
        right if given or rng.random() < share else 0
        for given, right in zip(board.givens, solution, strict=True)
    )


def outside_board(size, seed, missing=2, share=0.0):
    """A board as a setter might send it, with any number of solutions, and one of them."""
    rng, (board, solution) = random.Random(seed), random_board(size, SeededRandom(str(seed)))
    board = without_clues(board, rng.sample(range(2 * size), missing))
    return replace(board, givens=partly_solved(board, solution, share, rng)), solution


@cache
def beyond_expert(count, size=6):
    """Boards with one solution on which the ladder stalls."""
    found, seed = [], 0
    while len(found) < count:
        board, solution = outside_board(size, seed := seed + 1, missing=seed % 3)
        if len(board.solutions(60)) == 1 and board.grade() is None:
            found.append((board, solution))
    return found
