"""A board from outside, played as in Classic."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.engine.board import Challenge
from game.engine.marks import Marks
from game.jobs.work import Job, done
from game.names.cleaning import clean_name
from game.play.challenges import ghost_in
from game.play.match import BoardSource, Match, Mode
from game.play.moves import Begin, Dealt, Edit, Move, TimedMove
from game.play.one_board import LiveRound, OneBoard, Rival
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
    challenge: Challenge | None = None  # that it came with

    @property
    def counted_as(self) -> str:
        return CLASSIC

    def deal(self, number: int, source: BoardSource) -> Job[Move]:
        return done(Dealt(self.board))

    def rules(self, match: Match) -> LiveRound:
        return LiveCustom(match, self)


def challenge_of(mode: Mode) -> Challenge | None:
    return mode.challenge if isinstance(mode, Custom) else None


class LiveCustom(LiveRound):
    def __init__(self, match: Match, custom: Custom) -> None:
        super().__init__(match)
        self._custom = custom

    @property
    def par(self) -> int | None:
        """A setter knows their own board, so its time says nothing of them."""
        return None if self._custom.draft else super().par

    def apply(self, timed: TimedMove) -> bool:
        applied = super().apply(timed)
        if applied and isinstance(timed.move, Dealt) and (challenge := self._custom.challenge):
            self.rival = Rival(clean_name(challenge.name), ghost_in(challenge, self.round.deal))
        return applied

    def consequences(self, timed: TimedMove) -> Iterator[Move]:
        yield from super().consequences(timed)
        if not isinstance(timed.move, Begin):
            return
        edit = Edit("write", marks_in(self._custom.entries))
        written = after(self.round.board, self.round.position, edit).written
        # A file that arrives solved is played from its givens, rather than won in no time.
        if written != self.round.position.written and not self.round.board.review(written).complete:
            self.match = self.match._replace(repeat=True)
            yield edit
