"""The main file and its second copy, kept in step and each mended from the other.

A change goes to the second copy first. The main file then commits it together with a bookmark
into the copy, so comparing the two takes one glance, and a crash leaves at most a tail to replay.
"""

from collections.abc import Collection, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import date
from pathlib import Path
from sqlite3 import Connection

from game.storage import files, schema
from game.storage.changes import COPIED, KINDS, Change, is_sound, sound
from game.storage.ledger import DUMPED, Ledger, dump
from game.storage.queries import check_integrity
from game.storage.second_copy import Bookmark, SecondCopy
from game.storage.trouble import DISK_ERRORS, REBUILT, SALVAGED, Damaged

_FROM_BACKUP = Bookmark("backup", 0)
_REMOVALS = {"delete", "reset"}


class Disk:
    """Its methods raise DISK_ERRORS. Those that write need the lock."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.main = folder / "doppelblock.db"
        self.copy = SecondCopy(folder / "doppelblock.copy")

    def has_data(self) -> bool:
        return self.main.exists() or self.copy.path.exists()

    @contextmanager
    def locked(self) -> Iterator[None]:
        self.folder.mkdir(parents=True, exist_ok=True)
        for path in (self.folder, self.main, self.copy.path):
            files.require_writable(path)
        with files.locked(self.folder / "doppelblock.lock"):
            yield

    @contextmanager
    def opened(self, spot_check: bool) -> Iterator[Connection]:
        """Opened afresh for each job, since anything may have happened to the files meanwhile."""
        end = self.copy.end()
        with closing(schema.open_existing(self.main, "rw")) as db:
            schema.upgrade(db)
            if _bookmark(db) != end:
                self._reconcile(db, end)
            elif spot_check and not self.copy.passes_spot_check():
                self._remake_copy(db, damaged=True)
            yield db

    def write(self, db: Connection, changes: Iterable[Change]) -> None:
        """All or nothing."""
        before = _bookmark(db)
        try:
            with _transaction(db):
                ledger = Ledger(db)
                news = [one for one in changes if ledger.apply(one) and one[0] in COPIED]
                if news:
                    _set_bookmark(db, before._replace(length=self.copy.append(news)))
        except DISK_ERRORS:
            with suppress(OSError):
                self.copy.cut(before.length)
            raise
        if any(change[0] == "delete" for change in news):
            # With the entry itself gone from the copy, no damage there can uncover it again.
            with suppress(*DISK_ERRORS):
                self._remake_copy(db, damaged=False)

    def back_up(self, db: Connection) -> Path:
        folder = self.folder / "backups"
        folder.mkdir(exist_ok=True)
        files.adopt(folder)
        path = files.unused_name(folder / f"doppelblock-{date.today()}", ".db")
        with files.draft_of(path) as draft:
            with closing(_drafted(draft)) as backup:
                db.backup(backup)
                _set_bookmark(backup, _FROM_BACKUP)
            files.install(draft, path)
        return path

    def rebuild(self) -> str | None:
        """Makes a new main file, the first one too. Returns what the player should be told."""
        was_there = self.main.exists()
        with files.draft_of(self.main) as draft:
            with closing(_drafted(draft)) as db:
                whole = self.recover_into(db)
                news = was_there or next(self.copy.lines(), None) is not None
                self._remake_copy(db, damaged=not whole)
            files.set_aside(self.main)
            files.install(draft, self.main)
        return (REBUILT if whole else SALVAGED) if news else None

    def recover_into(self, db: Connection) -> bool:
        """Fills an empty database with all that can be read. Returns whether the copy was whole."""
        schema.upgrade(db)
        with _transaction(db):
            end = self.copy.end()
            whole = self._replay(db, COPIED) and end is not None and not self.copy.is_torn()
            with suppress(*DISK_ERRORS), closing(_wreck(self.main)) as wreck:
                known = _bookmark(wreck)
                whole &= not (end and known.token == end.token and known.length > end.length)
            _apply(db, _salvage(self.main, KINDS - COPIED if whole else KINDS))
        return whole

    def _reconcile(self, db: Connection, end: Bookmark | None) -> None:
        known = _bookmark(db)
        if end and end.token == known.token and end.length > known.length:
            tail = list(self.copy.lines(known.length))
            if all(line.change for line in tail):
                length = tail[-1].end if tail else known.length
                self.copy.cut(length)
                with _transaction(db):
                    _apply(db, (line.change for line in tail if line.change))
                    _set_bookmark(db, known._replace(length=length))
                return
        # There is no telling which file is the later, so entries are pooled and deletions win.
        # Putting a backup in place is the one way to ask for deleted entries back.
        kinds = COPIED - _REMOVALS if known == _FROM_BACKUP else {"score", "result", "delete"}
        with _transaction(db):
            whole = self._replay(db, kinds)
        self._remake_copy(db, damaged=not (whole and end) or end.token == known.token)

    def _replay(self, db: Connection, kinds: Collection[str]) -> bool:
        ledger, whole = Ledger(db), True
        for change, _ in self.copy.lines():
            if change is None:
                whole = False
            elif change[0] in kinds:
                ledger.apply(change)
        return whole

    def _remake_copy(self, db: Connection, damaged: bool) -> None:
        check_integrity(db)  # or rows lost from the main file would be lost from both
        changes = (sound(row) for kind in DUMPED if kind in COPIED for row in dump(db, kind))
        _set_bookmark(db, self.copy.rewrite(changes, damaged))


@contextmanager
def _transaction(db: Connection) -> Iterator[None]:
    db.execute("BEGIN IMMEDIATE")
    with db:
        yield


def _apply(db: Connection, changes: Iterable[Change]) -> None:
    ledger = Ledger(db)
    for change in changes:
        ledger.apply(change)


def _bookmark(db: Connection) -> Bookmark:
    match db.execute("SELECT token, length FROM second_copy").fetchall():
        case [(str(token), int(length))] if length >= 0:
            return Bookmark(token, length)
    raise Damaged("no bookmark")


def _set_bookmark(db: Connection, bookmark: Bookmark) -> None:
    db.execute("UPDATE second_copy SET token = ?, length = ?", bookmark)


def _drafted(path: Path) -> Connection:
    """A draft counts for nothing until it is installed, so it needs no journal and no syncing."""
    db = schema.connect(path, "rw")
    db.executescript("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF")
    db.execute(schema.ROOMY_CACHE)
    return db


def _wreck(path: Path) -> Connection:
    db = schema.connect(path, "ro")
    db.execute("PRAGMA writable_schema = ON")  # lets SQLite read a file that has been cut off
    return db


def _salvage(path: Path, kinds: Collection[str]) -> Iterator[Change]:
    """Each kind of row from a damaged file, as far as it can be read."""
    for kind in DUMPED:
        if kind in kinds:
            with suppress(*DISK_ERRORS), closing(_wreck(path)) as wreck:
                yield from filter(is_sound, dump(wreck, kind))
