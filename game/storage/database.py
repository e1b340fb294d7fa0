"""Reads and writes that get by whatever state the disk is in. They block: see `Store`."""

import time
from collections.abc import Callable, Hashable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from game.storage import schema
from game.storage.apply import apply, keyed, stored
from game.storage.backup import Merged, Unsaved, news_in
from game.storage.changes import Change, Cleared, Deleted, Kept, Plays, Progress, identity
from game.storage.disk import Disk, compare
from game.storage.queries import Ranking, hidden
from game.storage.records import Score, Table
from game.storage.recovery import mend, recover_into
from game.storage.screening import hiding
from game.storage.trouble import DISK_ERRORS, OutOfStep, is_damage, sentence_for
from game.text.messages import Message, _

T = TypeVar("T")

RETRY_SECONDS = 3.0


class Database:
    """Changes wait here until the disk takes them. While it will not, reads see them in memory."""

    def __init__(self, folder: Path, warn: Callable[[Message], None]) -> None:
        self.trouble: Message | None = None  # why the last attempt on the disk failed
        self.disk = Disk(folder)
        self.check_due = False  # of a stretch of the copy against the main file
        self._warn = warn
        self._warned = False
        self._retry_at = 0.0
        self._waiting: dict[Hashable, Change] = {}
        self._uncopied: dict[Hashable, Change] = {}  # for a mending, as the second copy lacks them
        self._stand_in: Connection | None = None

    def has_data(self) -> bool:
        try:
            return self.disk.main.exists() or self.disk.copy.path.exists()
        except OSError:
            return True  # there is no telling, and reading will say why

    def warn_once(self, trouble: Message) -> None:
        if not self._warned:
            self._warn(trouble)
        self._warned = True

    def remember(self, *changes: Change) -> None:
        self._uncopied |= {
            identity(one): one for one in changes if isinstance(one, Kept | Progress)
        }

    def add(self, *changes: Change) -> None:
        self.remember(*changes)
        for change in changes:
            self.check_due |= isinstance(change, Score)
            self._waiting[object() if isinstance(change, Plays) else identity(change)] = change
            if self._stand_in:
                try:
                    apply(self._stand_in, change)
                except DISK_ERRORS:  # it was copied from a damaged file
                    self._drop_stand_in()

    def save(self) -> bool:
        """Tries the disk now. Returns whether every change so far is durable."""
        with suppress(*DISK_ERRORS):
            self._on_disk(lambda db: None)
        return not self._waiting

    def read(self, query: Callable[[Connection], T]) -> T:
        if time.monotonic() >= self._retry_at:
            with suppress(*DISK_ERRORS):
                return self._on_disk(query)
        if not self._stand_in and all(key in self._uncopied for key in self._waiting):
            with suppress(*DISK_ERRORS), closing(schema.open_existing(self.disk.main)) as db:
                return query(db)
        with suppress(*DISK_ERRORS):
            return query(self._stand_in or self._stand_in_from(self._copy_main))
        with suppress(*DISK_ERRORS):
            return query(self._stand_in_from(lambda db: recover_into(self.disk, db)))
        return query(self._stand_in_from(lambda db: db.executescript(schema.TABLES)))

    def verify(self) -> None:
        with suppress(*DISK_ERRORS):
            self._on_disk(self.disk.verify)

    def clear(self, tables: Sequence[Table]) -> Path | None:
        """Returns the backup. Unlike other changes this never waits: it happens now or never."""

        def clearing(db: Connection) -> list[Change]:
            entries = [one for table in tables for one in Ranking(db, table).page(0, -1).scores]
            entries += [one for one in hidden(db) if one.result.table in tables]
            return [*map(Cleared, tables), *(Deleted(one.id) for one in entries)]

        def back_up_and_clear(db: Connection) -> Path:
            self.disk.verify(db)
            backup = self.disk.back_up(db)
            self.disk.write(db, clearing(db))
            return backup

        with suppress(*DISK_ERRORS):
            return self._on_disk(back_up_and_clear)
        return None

    def merge(self, changes: Sequence[Change]) -> Merged:
        """Now or never, and after a backup if it deletes an entry. Raises Unsaved."""

        def merging(db: Connection) -> Merged:
            news = news_in(db, changes)
            deleted = (one.id for one in news if isinstance(one, Deleted))
            if removed := sum(1 for key in deleted for _score in keyed(db, Score, key, key)):
                self.disk.back_up(db)
            scores = (one for one in changes if isinstance(one, Score))
            gone = sum(bool(stored(db, Deleted(one.id))) for one in scores)
            self.disk.write(db, [*news, *hiding(db, news)])
            added = [one.hidden for one in news if isinstance(one, Score)]
            return Merged(len(added), sum(added), removed, gone)

        try:
            return self._on_disk(merging)
        except DISK_ERRORS:
            raise Unsaved(_("the data folder cannot be written to")) from None

    def close(self) -> None:
        if self._waiting or self.check_due:
            self.save()
        self._drop_stand_in()

    def _on_disk(self, job: Callable[[Connection], T]) -> T:
        try:
            with self.disk.locked():
                answer = self._mending(job)
        except DISK_ERRORS as error:
            self.trouble, self._retry_at = sentence_for(error), time.monotonic() + RETRY_SECONDS
            self.warn_once(self.trouble)
            raise
        self.trouble, self._retry_at = None, 0.0
        self._drop_stand_in()
        return answer

    def _mending(self, job: Callable[[Connection], T]) -> T:
        try:
            return self._after_writing(job)
        except DISK_ERRORS as error:
            if not is_damage(error):
                raise
            damaged = not isinstance(error, OutOfStep)
        if news := mend(self.disk, damaged):
            self._warn(news)
        if damaged:
            self._waiting |= self._uncopied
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

    def _copy_main(self, into: Connection) -> None:
        with closing(schema.open_existing(self.disk.main)) as db:
            # Holding a read lock first makes a busy file an error; `backup` would wait for ever.
            db.executescript("BEGIN; SELECT 1 FROM sqlite_master LIMIT 1")
            db.backup(into)

    def _stand_in_from(self, fill: Callable[[Connection], object]) -> Connection:
        """A database in memory: what can be read from disk, and the waiting changes on top."""
        self._drop_stand_in()
        db = schema.connect(":memory:")
        try:
            fill(db)
            for change in self._waiting.values():
                apply(db, change)
        except BaseException:
            db.close()
            raise
        self._stand_in = db
        return db

    def _drop_stand_in(self) -> None:
        if self._stand_in:
            self._stand_in.close()
        self._stand_in = None
