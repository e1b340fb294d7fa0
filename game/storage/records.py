"""What the store keeps, as plain values."""

import os
from datetime import datetime
from typing import NamedTuple

from game.play import CLASSIC, RUSH

OWNER = ""  # a device's first player
DEVICE = "*"  # stands for a player in the settings that are nobody's own


class Table(NamedTuple):
    """One ranking. Best and the Hall of Fame are kept for each."""

    puzzle: str
    size: int
    level: str
    daily: str | None = None  # a daily board's date, as YYYY-MM-DD
    mode: str = CLASSIC
    by_points: bool = False  # the most points rank first, rather than the shortest time


def rush_table(puzzle: str) -> Table:
    return Table(puzzle, 0, "", None, RUSH, by_points=True)


class Result(NamedTuple):
    """A finished round, named or not."""

    table: Table
    millis: int
    hints: int
    repeat: bool
    finished: datetime  # local time, with its offset
    link: str
    bridged: bool = False  # the wall clock had to bridge a reboot
    points: int = 0
    player: str = OWNER
    squares: int = 0  # of a Rush, written correctly
    boards: int = 0  # and finished

    @property
    def assisted(self) -> bool:
        """Such a round is marked, and ranks after those that are not."""
        return self.hints > 0 or self.repeat

    @property
    def may_set_best(self) -> bool:
        return not (self.assisted or self.bridged)

    @property
    def figure(self) -> int:
        """What its table shows."""
        return self.points if self.table.by_points else self.millis

    @property
    def merit(self) -> int:
        """What its table is sorted by, lowest first."""
        return (-self.points if self.table.by_points else self.millis) + (self.assisted << 50)


class Score(NamedTuple):
    """An entry in the Hall of Fame."""

    id: str
    name: str
    result: Result
    hidden: bool = False  # for its name: it is kept, but stands in no table
    trace: str = ""  # its moves, for a ghost


def new_id() -> str:
    return os.urandom(8).hex()


class Standing(NamedTuple):
    rank: int  # from 1
    out_of: int


class ScorePage(NamedTuple):
    scores: tuple[Score, ...]
    first_rank: int  # of scores[0], from 1
    total: int


class Statistics(NamedTuple):
    solved: int
    median_millis: int | None
    recent_millis: tuple[int, ...]  # the last 20, oldest first
    best_millis: int | None


class PlayCount(NamedTuple):
    puzzle: str
    started: int
    finished: int
    started_today: int
    finished_today: int
