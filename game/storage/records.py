"""What the store keeps, as plain values."""

import os
from datetime import datetime
from typing import NamedTuple

CLASSIC = "classic"
OWNER = ""  # the player whose device it is


class Table(NamedTuple):
    """One ranking. Best and the Hall of Fame are kept for each."""

    puzzle: str
    size: int
    level: str
    daily: str | None = None  # a daily board's date, as YYYY-MM-DD
    mode: str = CLASSIC
    by_points: bool = False  # the most points rank first, rather than the shortest time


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

    @property
    def assisted(self) -> bool:
        """Such a round is marked, and ranks after those that are not."""
        return self.hints > 0 or self.repeat

    @property
    def may_set_best(self) -> bool:
        return not (self.assisted or self.bridged)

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
