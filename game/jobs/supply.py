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
from game.puzzles.records import MALFORMED, Record, deal_from, deal_record

_SMALL = 6  # larger boards are too many to come twice


class BoardRequest(NamedTuple):
    kind: BoardKind
    seed: str | None = None  # None asks for any board
    efforts: range | None = None

    @property
    def label(self) -> str:
        """Another version makes other boards, so only this one's will do."""
        kind = "/".join(map(str, (*self.kind, __version__)))
        return kind if self.seed is None else f"{kind}/{self.seed}"

    @property
    def may_be_seen(self) -> bool:
        """Any board will do, and there are few enough of the kind for one to come again."""
        return self.seed is None and self.kind.size <= _SMALL


def fresh_seed() -> str:
    return os.urandom(8).hex()


class Supply:
    def __init__(
        self,
        runner: Runner,
        stock: Iterable[Record],
        save: Callable[[list[Record]], None],
        seen: Callable[[], set[int]] = set,
    ) -> None:
        """`seen` gives the digests of the boards that the player should not be dealt again."""
        self._seen = seen
        self._runner = runner
        self._stock = [record for record in stock if isinstance(record, dict)]
        self._save = save
        self._wanted: list[BoardRequest] = []
        self._making: tuple[BoardRequest, Job[Deal]] | None = None

    def want(self, requests: Sequence[BoardRequest]) -> None:
        """The boards to keep in stock, most wanted first. One named twice is kept twice."""
        self._wanted = list(requests)
        labels = {request.label for request in requests}
        self._stock = [record for record in self._stock if str(record.get("label")) in labels]
        self._make_next()

    def take(self, request: BoardRequest) -> Job[Deal]:
        job = self._from_stock(request)
        if job is None and self._making and self._making[0] == request and not request.may_be_seen:
            job = self._making[1]
            self._making = None
        job = job or self._submit(request, urgent=True)
        self._make_next()
        return job

    def update(self) -> None:
        if not (self._making and self._making[1].done()):
            return
        request, job = self._making
        self._making = None
        try:
            self._stock.append({**deal_record(job.result()), "label": request.label})
            self._save([*self._stock])
        except (NoBoardFound, JobLost):
            # Whoever asks for this kind of board will be told; trying for ever helps nobody.
            self._wanted = [other for other in self._wanted if other != request]
        self._make_next()

    def _from_stock(self, request: BoardRequest) -> Job[Deal] | None:
        for record in [record for record in self._stock if record.get("label") == request.label]:
            with suppress(*MALFORMED):
                if request.seed is None:  # a seed's board is the same for whoever comes next
                    self._stock.remove(record)
                    self._save([*self._stock])
                dealt = deal_from(record)
                if not request.may_be_seen or digest(dealt.board.link()) not in self._seen():
                    return done(dealt)
        return None

    def _make_next(self) -> None:
        spare = [record.get("label") for record in self._stock]
        for request in () if self._making else self._wanted:
            if request.label not in spare:
                self._making = request, self._submit(request, urgent=False)
                return
            spare.remove(request.label)

    def _submit(self, request: BoardRequest, urgent: bool) -> Job[Deal]:
        seed = fresh_seed() if request.seed is None else request.seed
        seen = self._seen() if request.may_be_seen else ()
        kind = request.kind
        efforts = request.efforts
        return self._runner.submit(make_board, kind, seed, seen, efforts, urgent=urgent)
