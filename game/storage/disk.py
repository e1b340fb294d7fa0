"""The main file and its second copy, kept in step.

A change goes to the second copy first. The main file then commits it together with a bookmark
into the copy, so comparing the two takes one glance, and a crash leaves at most a tail to replay.
"""

from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import date
from pathlib import Path
from sqlite3 import Connection

from game.storage import files, schema
from game.storage.apply import any_rows, apply, stored
from game.storage.changes import COPIED, Change, Cleared, Deleted
from game.storage.records import Score
from game.storage.second_copy import Bookmark, Line, SecondCopy
from game.storage.trouble import DISK_ERRORS, Damaged, OutOfStep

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
            yield

    @contextmanager
    def opened(self) -> Iterator[Connection]:
        """Opened afresh for each job, since anything may have happened to the files meanwhile."""
        end = self.copy.end()
        with closing(schema.open_existing(self.main)) as db:
            if (known := bookmark(db)) != end:
                if not (end and end.token == known.token and end.length > known.length):
                    raise OutOfStep
                self._catch_up(db, known)
            elif self.copy.is_torn():
                raise OutOfStep
            yield db

    def _catch_up(self, db: Connection, known: Bookmark) -> None:
        with transaction(db):
            for changes, end in self.copy.lines(known.length):
                if changes is None:
                    raise OutOfStep
                for change in changes:
                    apply(db, change)
                known = known._replace(length=end)
            self.copy.cut(known.length)
            _set_bookmark(db, known)

    def write(self, db: Connection, changes: Iterable[Change]) -> None:
        """All or nothing."""
        before = bookmark(db)
        try:
            with transaction(db):
                news = [one for one in changes if apply(db, one) and isinstance(one, COPIED)]
                if news:
                    _set_bookmark(db, before._replace(length=self.copy.append(news)))
        except DISK_ERRORS:
            with suppress(OSError):
                self.copy.cut(before.length)
            raise
        if any(isinstance(change, Deleted | Cleared) for change in news):
            # With the entry itself gone from the copy, no damage there can uncover it again.
            with suppress(*DISK_ERRORS):
                self.verify(db)  # or rows lost from the main file would be lost from both
                self.remake_copy(db, damaged=False)

    def verify(self, db: Connection) -> None:
        """Reads both files whole."""
        check_integrity(db)
        compare(db, self.copy.lines())

    def remake_copy(self, db: Connection, damaged: bool) -> None:
        kinds = ", ".join(repr(kind.__name__) for kind in COPIED)
        changes = any_rows(db, f"+kind IN ({kinds}) ORDER BY seq")
        _set_bookmark(db, self.copy.rewrite(changes, damaged))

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


def compare(db: Connection, lines: Iterable[Line]) -> None:
    """Raises unless these lines of the copy are sound, and the main file has what they hold."""
    for changes, _ in lines:
        if changes is None:
            raise OutOfStep
        for change in changes:
            if not (isinstance(change, Cleared) or stored(db, change)) and not (
                isinstance(change, Score) and stored(db, Deleted(change.id))
            ):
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
