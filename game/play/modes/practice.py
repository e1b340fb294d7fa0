"""Practice: a few short, relaxed boards that turn on one technique, and when they come again."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from datetime import date, timedelta

from game.engine.dealing import kind_teaching
from game.engine.marks import mistakes
from game.play.clock import Now
from game.play.match import Match
from game.play.modes.relaxed import LiveRelaxed, Relaxed
from game.play.moves import Edit, Move, TimedMove
from game.play.one_board import LiveRound
from game.play.opponents import completion
from game.play.position import marks_in
from game.play.results import PRACTICE, Result, Table
from game.puzzles import puzzle_named

BOARDS = 5  # in a sitting
ENTRIES = 10  # on each, after which the rest fills itself
_DAYS_OFF = (2, 4, 7)  # after the first sitting, the second, and each later one


@dataclass(frozen=True)
class Practice(Relaxed):
    key = PRACTICE
    number: int = 1  # in its sitting

    @classmethod
    def of(cls, puzzle: str, technique: str, number: int = 1) -> "Practice":
        kind = kind_teaching(puzzle_named(puzzle), technique)
        return cls(kind._replace(is_short=True), number=number)

    @property
    def following(self) -> "Practice | None":
        return replace(self, number=self.number + 1) if self.number < BOARDS else None

    def rules(self, match: Match) -> LiveRound:
        if self.kind.technique not in puzzle_named(self.kind.puzzle).guide().by_technique:
            raise ValueError("the puzzle has no such technique")
        return LivePractice(match, self)


class LivePractice(LiveRelaxed):
    def __init__(self, match: Match, practice: Practice) -> None:
        super().__init__(match, stop=None)
        self._technique = practice.kind.technique or ""

    @property
    def table(self) -> Table:
        return super().table._replace(mode=PRACTICE)

    @property
    def entries_left(self) -> int:
        """Wrong ones count too, so that it gives nothing away."""
        made, out_of = completion(self.round.deal, self.round.position.written)
        return max(0, min(ENTRIES, out_of) - made)

    def consequences(self, timed: TimedMove) -> Iterator[Move]:
        yield from super().consequences(timed)
        solution = self.round.deal.solution
        written = self.round.position.written
        if not (self.entries_left or self.round.finished or mistakes(solution, written)):
            rest = (right & ~held for right, held in zip(solution, written, strict=True))
            yield Edit("write", marks_in(rest), joined=True)

    def result(self, now: Now) -> Result:
        return super().result(now)._replace(technique=self._technique)


def next_sitting(days: Collection[date]) -> date:
    """After sittings on these days."""
    return max(days) + timedelta(_DAYS_OFF[min(len(days), len(_DAYS_OFF)) - 1])
