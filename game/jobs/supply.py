"""Boards made ahead and kept across launches, so that nobody waits for one."""

import os
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from game import __version__
from game.engine.board import Deal
from game.engine.dealing import BoardKind, digest
from game.engine.errors import NoBoardFound
from game.jobs.tasks import make_board
from game.jobs.work import Job, JobLost, Runner, done
from game.puzzles.collection import reserve_of
from game.puzzles.stored_deal import MALFORMED, StoredDeal

_SMALL = 6  # larger boards are too many to come twice


class BoardRequest(NamedTuple):
    kind: BoardKind
    seed: str | None = None  # None asks for any board
    efforts: range | None = None

    @property
    def may_be_seen(self) -> bool:
        """Any board will do, and there are few enough of the kind for one to come again."""
        return self.seed is None and self.kind.size <= _SMALL


class SpareBoard(NamedTuple):
    kind: BoardKind
    seed: str | None
    version: str  # of the game that made it; another version makes other boards
    board: StoredDeal

    def answers(self, request: BoardRequest) -> bool:
        return (self.kind, self.seed, self.version) == (request.kind, request.seed, __version__)


class _Making(NamedTuple):
    request: BoardRequest
    job: Job[Deal]


def fresh_seed() -> str:
    return os.urandom(8).hex()


class Supply:
    def __init__(
        self,
        runner: Runner,
        stock: Iterable[SpareBoard],
        save: Callable[[tuple[SpareBoard, ...]], None],
        seen: Callable[[], set[int]] = set,
    ) -> None:
        """`seen` gives the digests of the boards that the player should not be dealt again."""
        self._runner = runner
        self._stock = list(stock)
        self._save = save
        self._seen = seen
        self._lent: set[int] = set()  # the reserve's boards that have been dealt
        self._wanted: list[BoardRequest] = []
        self._making: _Making | None = None

    def want(self, requests: Sequence[BoardRequest]) -> None:
        """The boards to keep in stock, most wanted first. One named twice is kept twice."""
        self._wanted = list(requests)
        self._stock = [spare for spare in self._stock if any(map(spare.answers, requests))]
        self._make_next()

    def take(self, request: BoardRequest) -> Job[Deal]:
        job = self._from_stock(request) or self._from_reserve(request) or self._under_way(request)
        job = job or self._submit(request, urgent=True)
        self._make_next()
        return job

    def update(self) -> None:
        if not (self._making and self._making.job.done()):
            return
        request, job = self._making
        self._making = None
        try:
            board = StoredDeal.of(job.result())
        except (NoBoardFound, JobLost):
            # Whoever asks for this kind of board will be told; trying for ever helps nobody.
            self._wanted = [other for other in self._wanted if other != request]
        else:
            self._stock.append(SpareBoard(request.kind, request.seed, __version__, board))
            self._save(tuple(self._stock))
        self._make_next()

    def _from_stock(self, request: BoardRequest) -> Job[Deal] | None:
        for spare in [spare for spare in self._stock if spare.answers(request)]:
            if request.seed is None:  # a seed's board is the same for whoever comes next
                self._stock.remove(spare)
                self._save(tuple(self._stock))
            if not (request.may_be_seen and digest(spare.board.link) in self._seen()):
                with suppress(*MALFORMED):
                    return done(spare.board.deal)
        return None

    def _from_reserve(self, request: BoardRequest) -> Job[Deal] | None:
        """For a slow kind that is asked for before its first board is made."""
        for turns in reserve_of(request.kind) if request.seed is None else ():
            digests = {digest(deal.board.link()) for deal in turns}
            if digests.isdisjoint(self._seen()) and digests.isdisjoint(self._lent):
                self._lent |= digests
                return done(turns[len(self._seen()) % len(turns)])
        return None

    def _under_way(self, request: BoardRequest) -> Job[Deal] | None:
        making = self._making
        if making is None or making.request != request or request.may_be_seen:
            return None
        self._making = None
        return making.job

    def _make_next(self) -> None:
        unclaimed = list(self._stock)
        for request in () if self._making else self._wanted:
            spare = next((spare for spare in unclaimed if spare.answers(request)), None)
            if spare is None:
                self._making = _Making(request, self._submit(request, urgent=False))
                return
            unclaimed.remove(spare)

    def _submit(self, request: BoardRequest, urgent: bool) -> Job[Deal]:
        seed = fresh_seed() if request.seed is None else request.seed
        seen = self._seen() if request.may_be_seen else ()
        return self._runner.submit(
            make_board, request.kind, seed, seen, request.efforts, urgent=urgent
        )
