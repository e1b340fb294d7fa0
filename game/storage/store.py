"""The one door to a data folder, for the game and the command line alike."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection
from typing import Concatenate, ParamSpec, TypeVar

from game.jobs.work import AtOnce, Job, Worker, mapped
from game.storage.codec import record_in, unsealed
from game.storage.journal.database import RETRY_SECONDS, Database
from game.storage.journal.disk import Disk
from game.storage.memory import Memory
from game.storage.records import Record
from game.storage.trouble import DISK_ERRORS, Unsaved
from game.text.messages import Message, _

T = TypeVar("T")
R = TypeVar("R", bound=Record)
P = ParamSpec("P")


class Store:
    """The few resident records are answered from memory; all else is a job for the worker.

    Jobs run in order, so a query sees every earlier write. Disk trouble never raises from a write
    or a query: it leaves a warning, and play goes on from memory until the disk recovers.
    """

    def __init__(
        self, data_dir: Path, worker: Worker | None = None, journal: Iterable[bytes] = ()
    ) -> None:
        """`journal` has the lines of records that a platform heard from `on_write`, and kept."""
        self.on_write: Callable[[Record], None] = lambda record: None
        self._warnings: deque[Message] = deque(maxlen=2)
        self._worker = worker or AtOnce()
        lines = {line: record_in(line) for line in journal}
        unsaved = [record for record in lines.values() if record]
        older = [unsealed(line) for line, record in lines.items() if not record]
        self._database = Database(data_dir, self._warnings.append, older)
        self._database.add(unsaved)
        self.is_new = not (unsaved or self._database.has_data())
        self._memory = Memory() if self.is_new else self._database.read(Memory.of)
        self._database.uncopied = lambda: self._memory.uncopied()
        self._database.check_due = not self.is_new
        self._unsent: list[Record] = []
        self._since_reload: list[Record] | None = None
        self._behind = True
        self._behind_since: float | None = None
        self._saving: Job[bool] | None = None

    # From memory

    def all(self, type_: type[R]) -> list[R]:
        return self._memory.all(type_)

    def get(self, type_: type[R], *key: Hashable) -> R | None:
        return self._memory.get(type_, *key)

    def has_results(self, player: str) -> bool:
        return player in self._memory.have_results

    def write(self, *records: Record) -> None:
        """They wait here for a moment, since even waking the worker would slow the frame."""
        self._memory.write(*records)
        self._behind = True
        self._unsent += records
        if self._since_reload is not None:
            self._since_reload += records
        for record in records:
            self.on_write(record)

    # By the worker

    def ask(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **named: P.kwargs
    ) -> Job[T]:
        return self._submit(lambda: self._database.read(lambda db: query(db, *args, **named)))

    def run(self, job: Callable[[], T]) -> Job[T]:
        """For other work that waits on a disk."""
        return self._submit(job)

    def write_found(self, query: Callable[[Connection], Iterable[Record]]) -> Job[bool]:
        """Writes what a query gives, none of it resident, before any later job runs."""

        def find_and_save() -> bool:
            self._database.add(self._database.read(lambda db: list(query(db))))
            return self._database.save()

        return self._submit(find_and_save)

    def save(self) -> Job[bool]:
        """Whether every earlier write is then on disk."""
        return self._submit(self._database.save)

    def rework(self, job: Callable[[Disk, Connection], T]) -> Job[T]:
        """For a large change, which happens on the disk or not at all. Its job raises Unsaved."""

        def work_and_reload() -> tuple[T, Memory]:
            try:
                answer = self._database.on_disk(lambda db: job(self._database.disk, db))
            except DISK_ERRORS:
                raise Unsaved(_("the data folder cannot be written to")) from None
            return answer, self._database.read(Memory.of)

        def take_memory(outcome: tuple[T, Memory]) -> T:
            answer, self._memory = outcome
            self._memory.write(*self._since_reload or ())
            self._since_reload = None
            return answer

        self._since_reload = []
        return mapped(self._submit(work_and_reload), take_memory)

    def verify(self) -> Job[None]:
        """Compares the files whole, and mends them if they differ."""

        def verify() -> None:
            with suppress(*DISK_ERRORS):
                self._database.on_disk(self._database.disk.verify)

        return self._submit(verify)

    def close(self) -> None:
        self._submit(self._database.close)

    def update(self, now: float) -> None:
        """Starts a write when one is due, and another some time after one fails."""
        if self._worker.trouble:
            self._database.warn_once(self._worker.trouble)
        if self._saving and self._saving.done():
            self._behind |= not self._saving.result()
            self._saving = None
        if not self._behind:
            return
        if self._behind_since is None:
            self._behind_since = now
        delay = RETRY_SECONDS if self.trouble else self._worker.write_delay
        if now >= self._behind_since + delay and not self._saving:
            self._behind = False
            self._behind_since = None
            self._saving = self.save()

    @property
    def trouble(self) -> Message | None:
        """Why writes are not reaching the disk, for as long as that lasts."""
        return self._database.trouble or self._worker.trouble

    def take_warning(self) -> Message | None:
        """A sentence for the player, handed out once."""
        return self._warnings.popleft() if self._warnings else None

    def _submit(self, job: Callable[[], T]) -> Job[T]:
        records = self._unsent
        self._unsent = []

        def after_the_writes() -> T:
            self._database.add(records)
            return job()

        return self._worker.submit(after_the_writes)
