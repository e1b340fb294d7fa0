"""Reads and writes that get by whatever state the disk is in. They block: see `Store`."""

import time
from collections.abc import Callable, Hashable, Iterable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import Any, TypeVar

from game.play.results import Result
from game.storage.journal import schema
from game.storage.journal.disk import Disk, compare
from game.storage.kinds import identity, kind_of
from game.storage.records import Record, new_id
from game.storage.rows import apply
from game.storage.trouble import DISK_ERRORS, OutOfStep, is_damage, sentence_for
from game.text.messages import Message

T = TypeVar("T")

RETRY_SECONDS = 3.0


class Database:
    """Records wait here until the disk takes them. While it will not, reads see them in memory."""

    def __init__(
        self, folder: Path, warn: Callable[[Message], None], old_journal: Sequence[Any] = ()
    ) -> None:
        self.trouble: Message | None = None  # why the last attempt on the disk failed
        self.disk = Disk(folder)
        self.check_due = False  # of a stretch of the copy against the main file
        # Gives the records in memory that the copy lacks, to be written again after a rebuild.
        self.uncopied: Callable[[], Iterable[Record]] = tuple
        self._warn = warn
        self._warned = False
        self._retry_at = 0.0
        self._waiting: dict[Hashable, Record] = {}
        self._stand_in: Connection | None = None
        self._old_journal = old_journal
        self._spare_id = new_id()

    def has_data(self) -> bool:
        try:
            return (
                bool(self._old_journal) or self.disk.main.exists() or self.disk.copy.path.exists()
            )
        except OSError:
            return True  # there is no telling, and reading will say why

    def warn_once(self, trouble: Message) -> None:
        if not self._warned:
            self._warn(trouble)
        self._warned = True

    def add(self, records: Iterable[Record]) -> None:
        for record in records:
            self.check_due |= isinstance(record, Result)
            self._waiting[identity(record)] = record
            if self._stand_in:
                try:
                    apply(self._stand_in, record)
                except DISK_ERRORS:  # it was copied from a damaged file
                    self._drop_stand_in()

    def save(self) -> bool:
        """Tries the disk now. Returns whether every record so far is durable."""
        with suppress(*DISK_ERRORS):
            self.on_disk(lambda db: None)
        return not self._waiting

    def read(self, query: Callable[[Connection], T]) -> T:
        if time.monotonic() >= self._retry_at:
            with suppress(*DISK_ERRORS):
                return self.on_disk(query)
        # Queries are for what is not in memory, so the main file will do while no such thing waits.
        if not self._stand_in and all(kind_of(one).resident for one in self._waiting.values()):
            with suppress(*DISK_ERRORS), closing(schema.open_existing(self.disk.main)) as db:
                return query(db)
        with suppress(*DISK_ERRORS):
            return query(self._stand_in or self._stand_in_from(self._copy_main))
        with suppress(*DISK_ERRORS):
            return query(self._stand_in_from(self._recover))
        return query(self._stand_in_from(lambda db: db.executescript(schema.TABLES)))

    def on_disk(self, job: Callable[[Connection], T]) -> T:
        """Now or never, after any mending and all that waits. Raises DISK_ERRORS."""
        try:
            with self.disk.locked():
                answer = self._mending(job)
        except DISK_ERRORS as error:
            self.trouble = sentence_for(error)
            self._retry_at = time.monotonic() + RETRY_SECONDS
            self.warn_once(self.trouble)
            raise
        self.trouble = None
        self._retry_at = 0.0
        self._drop_stand_in()
        return answer

    def close(self) -> None:
        if self._waiting or self.check_due:
            self.save()
        self._drop_stand_in()

    def _mending(self, job: Callable[[Connection], T]) -> T:
        try:
            return self._after_writing(job)
        except DISK_ERRORS as error:
            if not is_damage(error):
                raise
            damaged = not isinstance(error, OutOfStep)
        from game.storage.journal.recovery import Extras, mend

        if news := mend(self.disk, damaged, Extras(self._spare_id, self._old_journal)):
            self._warn(news)
        self._old_journal = ()
        if damaged:
            self.add(self.uncopied())
        return self._after_writing(job)

    def _after_writing(self, job: Callable[[Connection], T]) -> T:
        with self.disk.opened() as db:
            if self.check_due:
                self.check_due = False
                compare(db, self.disk.copy.stretch())
            if self._waiting:
                self.disk.write(db, self._waiting.values())
                self._waiting.clear()
            return job(db)

    def _recover(self, into: Connection) -> None:
        from game.storage.journal.recovery import Extras, recover_into

        recover_into(self.disk, into, Extras(self._spare_id, self._old_journal))

    def _copy_main(self, into: Connection) -> None:
        with closing(schema.open_existing(self.disk.main)) as db:
            # Holding a read lock first makes a busy file an error; `backup` would wait for ever.
            db.executescript("BEGIN; SELECT 1 FROM sqlite_master LIMIT 1")
            db.backup(into)

    def _stand_in_from(self, fill: Callable[[Connection], object]) -> Connection:
        """A database in memory: what can be read from disk, and the waiting records on top."""
        self._drop_stand_in()
        db = schema.connect(":memory:")
        try:
            fill(db)
            for record in self._waiting.values():
                apply(db, record)
        except BaseException:
            db.close()
            raise
        self._stand_in = db
        return db

    def _drop_stand_in(self) -> None:
        if self._stand_in:
            self._stand_in.close()
        self._stand_in = None
