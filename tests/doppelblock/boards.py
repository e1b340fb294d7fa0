"""Boards and positions for tests."""

import random
from dataclasses import replace
from functools import cache

from game.engine.dealing import deal
from game.engine.dice import Dice
from game.puzzles.doppelblock import PUZZLE
from game.puzzles.doppelblock.generator import board_of, random_solution


@cache
def dealt(size, level, number=0):
    return deal(PUZZLE, size, level, "tests", number)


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
    rng, solution = random.Random(seed), random_solution(size, Dice(str(seed)))
    board = without_clues(board_of(size, solution), rng.sample(range(2 * size), missing))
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
