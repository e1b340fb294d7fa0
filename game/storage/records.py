"""What the store keeps, as plain values."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple
from uuid import uuid4


class Table(NamedTuple):
    """One ranking. Best and the Hall of Fame are kept for each."""

    puzzle: str
    size: int
    level: str
    daily: str | None = None  # a daily board's date, as YYYY-MM-DD


@dataclass(frozen=True, slots=True)
class Result:
    """A finished round, named or not."""

    table: Table
    millis: int
    hints: int
    repeat: bool
    finished: datetime  # local time, with its offset
    link: str
    bridged: bool = False  # the wall clock had to bridge a reboot

    @property
    def assisted(self) -> bool:
        """Such a round is marked, and ranks after those that are not."""
        return self.hints > 0 or self.repeat

    @property
    def may_set_best(self) -> bool:
        return not (self.assisted or self.bridged)


@dataclass(frozen=True, slots=True)
class Score:
    """An entry in the Hall of Fame."""

    name: str
    result: Result
    id: str = field(default_factory=lambda: uuid4().hex[:16])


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


class PlayCount(NamedTuple):
    puzzle: str
    started: int
    finished: int
    started_today: int
    finished_today: int
