"""Relaxed: one board with no clock and no rank. Each stop of the path ends in one."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.engine.dealing import BoardKind, kind_teaching
from game.jobs.supply import BoardRequest
from game.jobs.work import Job, mapped
from game.play.match import FIRST_STOP, BoardSource, Feat, Match
from game.play.moves import Dealt, Move
from game.play.one_board import LiveRound, OneBoard
from game.play.results import RELAXED, Table
from game.puzzles import puzzle_named


@dataclass(frozen=True)
class Relaxed(OneBoard):
    key = RELAXED
    has_table = False
    clock_runs_while_away = False
    kind: BoardKind
    stop: str | None = None  # of the path; its board then needs that stop's technique

    def deal(self, number: int, source: BoardSource) -> Job[Move]:
        kind = self.kind
        if self.stop and self.stop != FIRST_STOP:
            kind = kind_teaching(puzzle_named(kind.puzzle), self.stop)
        return mapped(source.take(BoardRequest(kind)), Dealt.of)

    def rules(self, match: Match) -> LiveRound:
        return LiveRelaxed(match, self.stop)


class LiveRelaxed(LiveRound):
    def __init__(self, match: Match, stop: str | None) -> None:
        super().__init__(match)
        self.stop = stop

    @property
    def table(self) -> Table:
        return super().table._replace(mode=RELAXED)

    def feats(self) -> Iterator[tuple[str, Feat]]:
        if self.stop:
            yield self.stop, "solved"
        if self.stop and not self.hints:
            yield self.stop, "unaided"
