"""Dealing a board from a seed."""

from collections.abc import Callable
from typing import NamedTuple

from game.engine.board import Deal, Level
from game.engine.dice import Dice
from game.engine.errors import NoBoardFound
from game.engine.messages import _
from game.engine.puzzle import Puzzle

MOST_ATTEMPTS = 100_000


class Order(NamedTuple):
    """The kind of board that is wanted."""

    puzzle: str
    size: int
    level: Level


def deal(
    puzzle: Puzzle,
    size: int,
    level: Level,
    seed: str,
    number: int = 0,
    on_attempt: Callable[[int], None] = lambda attempts: None,
) -> Deal:
    """The seed's board with this `number`, counting from 0."""
    dice = Dice(f"{puzzle.key}/{size}/{level}/{number}/{seed}")
    for attempts in range(1, MOST_ATTEMPTS + 1):
        on_attempt(attempts)
        if dealt := puzzle.attempt(size, level, dice):
            return dealt
    raise NoBoardFound(
        _(
            "no {level} {size}×{size} board turned up in {most} attempts",
            level=level,
            size=size,
            most=MOST_ATTEMPTS,
        )
    )
