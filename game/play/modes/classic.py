"""Classic: one generated board against a clock that never pauses."""

from dataclasses import dataclass

from game.engine.dealing import BoardKind
from game.jobs.supply import BoardRequest
from game.jobs.work import Job, mapped
from game.play.match import BoardSource
from game.play.moves import Dealt, Move
from game.play.one_board import OneBoard


@dataclass(frozen=True)
class Classic(OneBoard):
    key = "classic"
    kind: BoardKind
    seed: str | None = None

    def deal(self, number: int, source: BoardSource) -> Job[Move]:
        return mapped(source.take(BoardRequest(self.kind, self.seed)), Dealt.of)
