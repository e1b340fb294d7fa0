"""Reads and writes that get by whatever state the disk is in. They block: see `Store`."""

import json
import sqlite3
import time
from collections.abc import Callable, Hashable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from game.storage import queries, schema
from game.storage.changes import Change, table_fields
from game.storage.disk import Disk
from game.storage.ledger import Ledger
from game.storage.records import Table
from game.storage.trouble import DISK_ERRORS, is_damage, sentence_for

T = TypeVar("T")

RETRY_SECONDS = 3.0


class Vault:
    """Changes wait here until the disk takes them. While it will not, reads see them in memory."""

    def __init__(self, folder: Path, warn: Callable[[str], None]) -> None:
        self.trouble: str | None = None  # why the last attempt on the disk failed
        self._disk = Disk(folder)
        self._warn = warn
        self._warned = False
        self._retry_at = 0.0
        self._spot_check_due = True
        self._waiting: dict[Hashable, Change] = {}
        self._state: dict[str, Change] = {}  # kept for a rebuild, as the second copy lacks it
        self._stand_in: Connection | None = None

    @property
    def behind(self) -> bool:
        return bool(self._waiting)

    def has_data(self) -> bool:
        try:
            return self._disk.has_data()
        except OSError:
            return True  # there is no telling, and reading will say why

    def load(self) -> queries.Basics:
        basics = self.read(queries.basics)
        self._state = {key: ("state", key, json.dumps(one)) for key, one in basics.state.items()}
        return basics

    def add(self, *changes: Change) -> None:
        for change in changes:
            self._add(change)

    def _add(self, change: Change) -> None:
        if change[0] == "state":
            self._state[change[1]] = change
        self._spot_check_due |= change[0] == "score"
        supersedes = change[0] in ("state", "setting", "shown")
        self._waiting[change[:2] if supersedes else object()] = change
        if self._stand_in:
            try:
                Ledger(self._stand_in).apply(change)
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
        if not self._stand_in and all(change[0] == "state" for change in self._waiting.values()):
            with suppress(*DISK_ERRORS), closing(schema.open_existing(self._disk.main, "ro")) as db:
                return query(db)
        with suppress(*DISK_ERRORS):
            return query(self._stand_in or self._stand_in_from(self._copy_main))
        with suppress(*DISK_ERRORS):
            return query(self._stand_in_from(self._disk.recover_into))
        return query(self._stand_in_from(schema.upgrade))

    def clear(self, tables: Sequence[Table]) -> Path | None:
        """Returns the backup. Unlike other changes this never waits: it happens now or never."""

        def back_up_and_clear(db: Connection) -> Path:
            queries.check_integrity(db)
            changes: list[Change] = [("reset", *table_fields(table)) for table in tables]
            changes += [("delete", row[5]) for one in tables for row in queries.entries(db, one)]
            backup = self._disk.back_up(db)
            self._disk.write(db, changes)
            return backup

        with suppress(*DISK_ERRORS):
            return self._on_disk(back_up_and_clear)
        return None

    def close(self) -> None:
        if self._waiting:
            self.save()
        self._drop_stand_in()

    def _on_disk(self, job: Callable[[Connection], T]) -> T:
        try:
            with self._disk.locked():
                answer = self._mending(job)
        except DISK_ERRORS as error:
            self.trouble, self._retry_at = sentence_for(error), time.monotonic() + RETRY_SECONDS
            if not self._warned:
                self._warn(self.trouble)
            self._warned = True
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
        if news := self._disk.rebuild():
            self._warn(news)
        self._waiting |= {change[:2]: change for change in self._state.values()}
        return self._after_writing(job)

    def _after_writing(self, job: Callable[[Connection], T]) -> T:
        with self._disk.opened(self._spot_check_due) as db:
            self._spot_check_due = False
            if self._waiting:
                self._disk.write(db, self._waiting.values())
                self._waiting.clear()
            return job(db)

    def _copy_main(self, into: Connection) -> None:
        with closing(schema.open_existing(self._disk.main, "ro")) as db:
            # Holding a read lock first makes a busy file an error; `backup` would wait for ever.
            db.executescript("BEGIN; SELECT 1 FROM sqlite_master LIMIT 1")
            db.backup(into)
        schema.upgrade(into)

    def _stand_in_from(self, fill: Callable[[Connection], object]) -> Connection:
        """A database in memory: what can be read from disk, and the waiting changes on top."""
        self._drop_stand_in()
        db = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
        try:
            fill(db)
            ledger = Ledger(db)
            for change in self._waiting.values():
                ledger.apply(change)
        except BaseException:
            db.close()
            raise
        self._stand_in = db
        return db

    def _drop_stand_in(self) -> None:
        if self._stand_in:
            self._stand_in.close()
        self._stand_in = None
