"""Dealing boards from a seed."""

import time
import zlib
from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.engine.board import Deal, Level
from game.engine.errors import NoBoardFound
from game.engine.puzzle import Puzzle
from game.engine.seeded_random import SeededRandom
from game.text.messages import _

MOST_ATTEMPTS = 100_000
_REPORT_SECONDS = 0.1


class BoardKind(NamedTuple):
    """The kind of board that is wanted."""

    puzzle: str
    size: int
    level: Level


def deals(
    puzzle: Puzzle,
    size: int,
    level: Level,
    seed: str,
    on_attempt: Callable[[int], None] = lambda attempts: None,
) -> Iterator[Deal]:
    """The seed's boards, no two alike. They end only where there are no more.

    Raises NoBoardFound.
    """
    made: set[str] = set()
    attempts = 0
    reported = time.monotonic()
    for dealt in puzzle.attempts(size, level, SeededRandom(f"{puzzle.key}/{size}/{level}/{seed}")):
        attempts += 1
        if dealt and (link := dealt.board.link()) not in made:
            made.add(link)
            attempts = 0
            yield dealt
        elif attempts >= MOST_ATTEMPTS:
            raise NoBoardFound(
                _(
                    "no {level} {size}×{size} board turned up in {most} attempts",
                    level=level,
                    size=size,
                    most=MOST_ATTEMPTS,
                )
            )
        elif time.monotonic() - reported > _REPORT_SECONDS:
            reported = time.monotonic()
            on_attempt(attempts)


def deal(puzzle: Puzzle, size: int, level: Level, seed: str) -> Deal:
    return next(deals(puzzle, size, level, seed))


def digest(link: str) -> int:
    """What a board that has been seen is remembered by."""
    return zlib.crc32(link.encode(errors="replace"))
