"""Daily: each date's board, the same for everyone, and the streak."""

from collections.abc import Set
from dataclasses import dataclass
from datetime import date, timedelta

from game.engine.dealing import BoardKind
from game.jobs.supply import BoardRequest
from game.jobs.work import Job, mapped
from game.play.match import BoardSource, Match
from game.play.moves import Dealt, Move
from game.play.one_board import LiveRound, OneBoard
from game.puzzles import puzzle_named

_A_DAY = timedelta(days=1)


@dataclass(frozen=True)
class Daily(OneBoard):
    key = "daily"
    puzzle: str
    day: date

    def deal(self, number: int, source: BoardSource) -> Job[Move]:
        return mapped(source.daily(self.puzzle, self.day), Dealt.of)

    def rules(self, match: Match) -> LiveRound:
        return LiveRound(match, daily=self.day)


def daily_request(puzzle: str, day: date) -> BoardRequest:
    size, level, efforts = puzzle_named(puzzle).week[day.weekday()]
    return BoardRequest(BoardKind(puzzle, size, level), f"daily {day.isoformat()}", efforts)


def streak(days: Set[date], today: date) -> int:
    """The days in a row up to today, or up to yesterday while today's is still to be solved."""
    return _run_ending_on(days, today) or _run_ending_on(days, today - _A_DAY)


def longest_streak(days: Set[date]) -> int:
    last_days = (day for day in days if day + _A_DAY not in days)
    return max((_run_ending_on(days, day) for day in last_days), default=0)


def _run_ending_on(days: Set[date], last: date) -> int:
    length = 0
    while last - length * _A_DAY in days:
        length += 1
    return length
