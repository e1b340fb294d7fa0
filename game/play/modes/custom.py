"""A board from outside, played as in Classic."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.engine.marks import Marks
from game.jobs.work import Job, done
from game.play.match import BoardSource, Match
from game.play.moves import Begin, Dealt, Edit, Move, TimedMove
from game.play.one_board import LiveRound, OneBoard
from game.play.position import after, marks_in
from game.play.results import CLASSIC
from game.puzzles.stored_deal import StoredDeal


@dataclass(frozen=True)
class Custom(OneBoard):
    key = "custom"
    board: StoredDeal
    entries: Marks = ()  # a position that came with it
    draft: str = ""  # the id of the draft that this is a test of
    in_set: str = ""  # the id of the set that it was chosen from

    @property
    def counted_as(self) -> str:
        return CLASSIC

    def deal(self, number: int, source: BoardSource) -> Job[Move]:
        return done(Dealt(self.board))

    def rules(self, match: Match) -> LiveRound:
        return LiveCustom(match, self.entries)


class LiveCustom(LiveRound):
    def __init__(self, match: Match, entries: Marks) -> None:
        super().__init__(match)
        self._entries = entries

    def consequences(self, timed: TimedMove) -> Iterator[Move]:
        yield from super().consequences(timed)
        if not isinstance(timed.move, Begin):
            return
        edit = Edit("write", marks_in(self._entries))
        written = after(self.round.board, self.round.position, edit).written
        # A file that arrives solved is played from its givens, rather than won in no time.
        if written != self.round.position.written and not self.round.board.review(written).complete:
            self.match = self.match._replace(repeat=True)
            yield edit
