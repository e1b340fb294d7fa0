"""What the modes of one board and one player share."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from game.engine.board import CUSTOM
from game.play.clock import Now
from game.play.match import LiveMatch, Match, Mode
from game.play.moves import Begin, Dealt, Edit, HintTaken, Move, TimedMove
from game.play.opponents import Opponent, trace_of
from game.play.results import Result, Table
from game.play.round import Round


class Rival(NamedTuple):
    name: str
    opponent: Opponent


class OneBoard(Mode):
    is_one_board = True

    def rules(self, match: Match) -> "LiveRound":
        return LiveRound(match)


class LiveRound(LiveMatch):
    round: Round  # from its first move on

    def __init__(self, match: Match, daily: date | None = None) -> None:
        super().__init__(match)
        self.hints = 0
        self.rival: Rival | None = None
        self._daily = daily

    @property
    def table(self) -> Table:
        board = self.round.board
        level = self.round.deal.level
        missing = board.misses_clues and level != CUSTOM
        return Table(board.puzzle, board.shape.size, level, self._daily, missing_clues=missing)

    def ranks(self, today: date) -> bool:
        """A daily does if it was started on its day, or is finished on it."""
        return self.match.mode.has_table and self._daily in (None, self.match.started_on, today)

    def consequences(self, timed: TimedMove) -> Iterable[Move]:
        if isinstance(timed.move, Edit):
            return self.round.consequences(timed.move)
        return [timed.move]

    def apply(self, timed: TimedMove) -> bool:
        match timed.move:
            case Dealt(board) if not self.boards_dealt:
                self.round = Round(board.deal)
                self.boards_dealt = 1
            case Begin() if not self.round.started:
                self.round.started_at = timed.millis
            case HintTaken():
                self.hints += 1
            case Edit() as edit:
                return self.round.make(edit, timed.millis)
            case _:
                return False
        return True

    @property
    def over(self) -> bool:
        return bool(self.boards_dealt and self.round.moves) and self.round.finished

    def result(self, now: Now) -> Result:
        result = super().result(now)._replace(hints=self.hints, ranked=self.ranks(now.today))
        can_be_raced = result.ranked and not result.assisted
        return result._replace(trace=trace_of(self.round) if can_be_raced else None)
