"""The main file and its second copy, kept in step.

A record goes to the second copy first. The main file then commits it together with a bookmark
into the copy, so comparing the two takes one glance, and a crash leaves at most a tail to replay.
"""

import os
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import date
from pathlib import Path
from sqlite3 import Connection

from game.play.results import Result
from game.storage import rows
from game.storage.codec import Unreadable, line_of
from game.storage.journal import files, schema
from game.storage.journal.second_copy import Bookmark, CopyLine, SecondCopy, first_line
from game.storage.kinds import KINDS, kind_of
from game.storage.records import Deletion, Record, new_id
from game.storage.trouble import DISK_ERRORS, Damaged, Newer, OutOfStep

FROM_BACKUP = Bookmark("backup", 0)


class Disk:
    """Its methods raise DISK_ERRORS. Those that write need the lock."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.main = folder / "doppelblock.db"
        self.copy = SecondCopy(folder / "doppelblock.copy")

    @contextmanager
    def locked(self) -> Iterator[None]:
        self.folder.mkdir(parents=True, exist_ok=True)
        for path in (self.folder, self.main, self.copy.path):
            files.require_writable(path)
        with files.locked(self.folder / "doppelblock.lock"):
            files.draft_name(self.copy.path).unlink(missing_ok=True)  # of an import that was killed
            yield

    @contextmanager
    def opened(self) -> Iterator[Connection]:
        """Opened afresh for each job, since anything may have happened to the files meanwhile."""
        end = self.copy.end()
        try:
            db = schema.open_existing(self.main)
        except Newer:
            if end:  # a later release replaces the copy first, and only the copy has a checksum
                raise Damaged("a garbled version number") from None
            raise
        with closing(db):
            known = bookmark(db)
            if end and end.token == known.token and end.length > known.length:
                self._catch_up(db, known)
            elif end != known or self.copy.is_torn():
                raise OutOfStep
            yield db

    def _catch_up(self, db: Connection, known: Bookmark) -> None:
        with transaction(db):
            for line in self.copy.lines(known.length):
                if record := _record_of(line):
                    rows.apply(db, record)
                    _note_place(db, record, line.start)
                known = known._replace(length=line.end)
            self.copy.cut(known.length)
            _set_bookmark(db, known)

    def write(self, db: Connection, records: Iterable[Record]) -> None:
        """An error leaves none of them written, and a kill perhaps the first few."""
        before = bookmark(db)
        try:
            deleted = _write(db, records, self.copy.path, before.token, imported=False)
        except DISK_ERRORS:
            with suppress(OSError):
                self.copy.cut(before.length)
            raise
        self._blank_out(db, deleted)

    def import_(self, db: Connection, records: Iterable[Record]) -> None:
        """All or nothing, even through a kill: no tail of the copy ever holds only some.

        A kill between the commit and the renaming leaves the files out of step, and so pooled.
        """
        import shutil

        token = new_id()
        with files.draft_of(self.copy.path) as draft:
            shutil.copyfile(self.copy.path, draft)
            with draft.open("r+b") as file:
                file.write(first_line(token))
            deleted = _write(db, records, draft, token, imported=True)
            with suppress(OSError):
                files.install(draft, self.copy.path)
        self._blank_out(db, deleted)

    def _blank_out(self, db: Connection, ids: list[str]) -> None:
        """With a deleted entry's name gone from the copy, no damage there can uncover it again."""
        if ids:
            where = "SELECT id, start FROM copied_entries WHERE id = ?"
            with suppress(*DISK_ERRORS):
                self.copy.blank_out(row for id_ in ids for row in db.execute(where, (id_,)))

    def verify(self, db: Connection) -> None:
        """Reads both files whole."""
        check_integrity(db)
        compare(db, self.copy.lines())

    def remake_copy(self, db: Connection, damaged: bool) -> None:
        """From a database that has just been built."""
        token = new_id()
        copied = ", ".join(f"'{kind.name}'" for kind in KINDS.values() if kind.copied)
        lines = f"SELECT key, name, line FROM records WHERE +kind IN ({copied}) ORDER BY seq"
        with files.draft_of(self.copy.path) as draft:
            with draft.open("wb") as file, transaction(db):
                file.write(first_line(token))
                for key, name, line in db.execute(lines):
                    if name is not None:
                        db.execute(_NOTE_PLACE, (key, file.tell()))
                    file.write(line)
                _set_bookmark(db, Bookmark(token, file.tell()))
            if damaged:
                files.set_aside(self.copy.path)
            files.install(draft, self.copy.path)

    def backups(self) -> Path:
        folder = self.folder / "backups"
        folder.mkdir(exist_ok=True)
        files.adopt(folder)
        return folder

    def back_up(self, db: Connection) -> Path:
        path = files.unused_name(self.backups() / f"doppelblock-{date.today()}", ".db")
        with files.draft_of(path) as draft:
            with closing(drafted(draft)) as backup:
                db.backup(backup)
                _set_bookmark(backup, FROM_BACKUP)
            files.install(draft, path)
        return path


_NOTE_PLACE = "INSERT OR IGNORE INTO copied_entries VALUES (?, ?)"


def _write(
    db: Connection, records: Iterable[Record], copy: Path, token: str, imported: bool
) -> list[str]:
    """Returns the ids of the entries that were deleted."""
    deleted = []
    with transaction(db), copy.open("ab") as file:
        for record in records:
            for written in rows.apply(db, record, imported):
                if kind_of(written).copied:
                    _note_place(db, written, file.tell())
                    file.write(line_of(written))
                if isinstance(written, Result) and isinstance(record, Deletion):
                    deleted += [written.id] if record.what == "entry" else []
        end = Bookmark(token, file.tell())
        if end != bookmark(db):
            file.flush()
            os.fsync(file.fileno())
            _set_bookmark(db, end)
    return deleted


def _note_place(db: Connection, record: Record, start: int) -> None:
    if isinstance(record, Result) and record.name:
        db.execute(_NOTE_PLACE, (record.id, start))


def _record_of(line: CopyLine) -> Record | None:
    try:
        return line.record()
    except Unreadable:
        raise OutOfStep from None


def compare(db: Connection, lines: Iterable[CopyLine]) -> None:
    """Raises unless these lines of the copy are sound, and the main file has what they hold."""
    for line in lines:
        record = _record_of(line)
        if record and not rows.stored(db, record) and rows.surviving(db, record):
            raise Damaged("a row is missing")


def check_integrity(db: Connection) -> None:
    if db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise Damaged("failed SQLite's integrity check")


@contextmanager
def transaction(db: Connection) -> Iterator[None]:
    db.execute("BEGIN IMMEDIATE")
    with db:
        yield


def bookmark(db: Connection) -> Bookmark:
    match db.execute("SELECT token, length FROM second_copy").fetchall():
        case [(str(token), int(length))] if length >= 0:
            return Bookmark(token, length)
    raise Damaged("no bookmark")


def _set_bookmark(db: Connection, place: Bookmark) -> None:
    db.execute("UPDATE second_copy SET token = ?, length = ?", place)


def drafted(path: Path) -> Connection:
    """A draft counts for nothing until it is installed, so it needs no journal and no syncing."""
    db = schema.connect(path)
    db.executescript("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF")
    db.execute(schema.ROOMY_CACHE)
    return db
