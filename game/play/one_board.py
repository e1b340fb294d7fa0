"""What the modes of one board and one player share."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from game.engine.board import CUSTOM
from game.engine.effort import par
from game.play.clock import Now
from game.play.match import LiveMatch, Match, Mode
from game.play.moves import Begin, Dealt, Edit, EndBreak, HintTaken, Move, TakeBreak, TimedMove
from game.play.opponents import Opponent, trace_of
from game.play.results import Result, Table
from game.play.round import Round

_GLANCE_MILLIS = 10_000  # a board that is left sooner, with nothing written, was a slip


class Rival(NamedTuple):
    name: str
    opponent: Opponent


class OneBoard(Mode):
    is_one_board = True

    def rules(self, match: Match) -> "LiveRound":
        return LiveRound(match)


class LiveRound(LiveMatch):
    round: Round  # from its first move on
    allows_hints = True
    allows_breaks = True

    def __init__(self, match: Match, daily: date | None = None) -> None:
        super().__init__(match)
        self.hinted_at: list[int] = []
        self.took_break = False
        self.rival: Rival | None = None
        self._daily = daily

    @property
    def table(self) -> Table:
        board = self.round.board
        level = self.round.deal.level
        missing = board.misses_clues and level != CUSTOM
        return Table(board.puzzle, board.shape.size, level, self._daily, missing_clues=missing)

    @property
    def hints(self) -> int:
        return len(self.hinted_at)

    @property
    def par(self) -> int | None:
        """That its time is rated against."""
        return par(self.round.deal)

    def ranks(self, today: date) -> bool:
        return self._is_on_time(today) and not self.took_break

    def _is_on_time(self, today: date) -> bool:
        """A daily is if it was started on its day, or is finished on it."""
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
            case HintTaken() if self.allows_hints:
                self.hinted_at.append(timed.millis)
            case TakeBreak() if self.allows_breaks and self.round.started and not self.is_on_break:
                self.is_on_break = True
                self.took_break = True
            case EndBreak() if self.is_on_break:
                self.is_on_break = False
            case Edit() as edit if not self.is_on_break:
                return self.round.make(edit, timed.millis)
            case _:
                return False
        return True

    @property
    def over(self) -> bool:
        return bool(self.boards_dealt and self.round.moves) and self.round.finished

    def result(self, now: Now) -> Result:
        plain = super().result(now)
        return plain._replace(
            ranked=self.ranks(now.today),
            hints=self.hints,
            hinted_at=tuple(self.hinted_at),
            trace=trace_of(self.round),
            par=self.par,
            took_break=self.took_break,
            keeps_streak=self.took_break and self._is_on_time(now.today),
        )

    def given_up(self, now: Now) -> Result | None:
        """Only where that counts against a rating."""
        if not self.round.moves and self.millis(now) < _GLANCE_MILLIS:
            return None
        result = self.result(now)._replace(
            player=None if self.match.guest else self.match.player,
            millis=self.millis(now),
            ranked=False,
            keeps_streak=False,
            gave_up=True,
        )
        return result if result.is_rated else None
