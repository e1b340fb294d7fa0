"""Racing an entry's ghost on its board, turned or mirrored. The time ranks in the same table."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.engine.seeded_random import SeededRandom
from game.engine.symmetry import WAYS
from game.jobs.tasks import reopen
from game.jobs.work import Job, mapped
from game.names.cleaning import clean_name
from game.play.clock import Now
from game.play.match import BoardSource, Match
from game.play.modes.daily import Daily
from game.play.moves import Dealt, Move, TimedMove
from game.play.one_board import LiveRound, OneBoard, Rival
from game.play.opponents import Trace, ghost_of
from game.play.results import CLASSIC, Result, Table

_SAME_WAY_SECONDS = 30


@dataclass(frozen=True)
class Race(OneBoard):
    key = "race"
    table: Table
    link: str
    name: str  # the ghost's
    trace: Trace
    way: int  # in which the board and the trace are turned

    @classmethod
    def against(cls, entry: Result, now: Now) -> "Race":
        assert entry.ghost, "only an entry with a ghost can be raced"
        way = SeededRandom(str(now.wall // _SAME_WAY_SECONDS)).choice(WAYS[1:])
        return cls(entry.table, entry.link, entry.name, entry.ghost, way)

    @property
    def counted_as(self) -> str:
        return Daily.key if self.table.daily else CLASSIC

    def deal(self, number: int, source: BoardSource) -> Job[Move]:
        job = source.run(reopen, self.link, self.table.level)
        return mapped(job, lambda deal: Dealt.of(deal.turned(self.way)))

    def rules(self, match: Match) -> LiveRound:
        return LiveRace(match, self)


class LiveRace(LiveRound):
    def __init__(self, match: Match, race: Race) -> None:
        super().__init__(match, race.table.daily)
        self._race = race

    def apply(self, timed: TimedMove) -> bool:
        applied = super().apply(timed)
        if applied and isinstance(timed.move, Dealt):
            trace = self._race.trace.turned(self.round.board.shape.size, self._race.way)
            if ghost := ghost_of(self.round.deal, trace):
                self.rival = Rival(clean_name(self._race.name), ghost)
        return applied

    def links(self) -> Iterable[str]:
        """To have seen the board any way round makes this a repeat."""
        return {self.round.board.turned(way).link() for way in WAYS}
