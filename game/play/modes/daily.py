"""Daily: each date's three boards, the same for everyone."""

from dataclasses import dataclass
from datetime import date

from game.engine.board import Level
from game.engine.dealing import BoardKind
from game.jobs.supply import BoardRequest
from game.jobs.work import Job, mapped
from game.play.match import BoardSource, Match
from game.play.moves import Dealt, Move
from game.play.one_board import LiveRound, OneBoard
from game.puzzles import puzzle_named


@dataclass(frozen=True)
class Daily(OneBoard):
    key = "daily"
    puzzle: str
    day: date
    level: Level | None = None  # None for the main one, whose level follows the week

    def deal(self, number: int, source: BoardSource) -> Job[Move]:
        return mapped(source.daily(self.puzzle, self.day, self.level), Dealt.of)

    def rules(self, match: Match) -> LiveRound:
        return LiveRound(match, daily=self.day)


def daily_request(puzzle: str, day: date, level: Level | None = None) -> BoardRequest:
    rules = puzzle_named(puzzle)
    size, main_level, efforts = rules.week[day.weekday()]
    seed = f"daily {day.isoformat()}"
    if level is None or level == main_level:
        return BoardRequest(BoardKind(puzzle, size, main_level), seed, efforts)
    return BoardRequest(BoardKind(puzzle, rules.other_dailies[level], level), seed)


def daily_levels(puzzle: str, day: date) -> tuple[Level, ...]:
    """The main one's is among them."""
    is_expert = daily_request(puzzle, day).kind.level == "expert"
    return "easy", "medium", "expert" if is_expert else "hard"
