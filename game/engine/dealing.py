"""Dealing boards from a seed."""

import time
import zlib
from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.engine.board import Deal, Level
from game.engine.errors import NoBoardFound
from game.engine.puzzle import Puzzle
from game.engine.seeded_random import SeededRandom
from game.engine.teaching import made_to_need
from game.text.messages import _

SMALLEST_BY_TECHNIQUE = 5  # a smaller board is too simple to need most of them
MOST_ATTEMPTS = 100_000
_REPORT_SECONDS = 0.1


class BoardKind(NamedTuple):
    """The kind of board that is wanted."""

    puzzle: str
    size: int
    level: Level
    missing_clues: bool = False
    technique: str | None = None  # which it must need, and none later; the level follows from it
    is_short: bool = False  # with a technique: it is needed almost at once, for practice


def deals(
    puzzle: Puzzle,
    kind: BoardKind,
    seed: str,
    on_attempt: Callable[[int], None] = lambda attempts: None,
) -> Iterator[Deal]:
    """The seed's boards, no two alike. They end only where there are no more.

    Raises NoBoardFound.
    """
    made: set[str] = set()
    attempts = 0
    reported = time.monotonic()
    size = kind.size
    level = kind.level
    technique = kind.technique
    rng = SeededRandom(f"{puzzle.key}/{size}/{level}/{seed}")
    for whole in puzzle.attempts(size, level, rng, kind.missing_clues, technique):
        dealt = made_to_need(whole, technique, rng) if whole and technique else whole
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
    return next(deals(puzzle, BoardKind(puzzle.key, size, level), seed))


def digest(link: str) -> int:
    """What a board that has been seen is remembered by."""
    return zlib.crc32(link.encode(errors="replace"))


def techniques_of(puzzle: Puzzle, size: int, level: Level) -> list[str]:
    """Those that a board of this size and level can be made to need."""
    if size < SMALLEST_BY_TECHNIQUE or level not in puzzle.levels(size):
        return []
    return [key for key in puzzle.guide().by_technique if puzzle.level_of(key) == level]


def kind_teaching(puzzle: Puzzle, technique: str) -> BoardKind:
    """That of a stop's board, on the path."""
    level = puzzle.level_of(technique)
    return BoardKind(puzzle.key, puzzle.default_size, level, technique=technique)
