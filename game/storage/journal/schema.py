"""The main file's tables, its format version, and opening it."""

import sqlite3
from pathlib import Path

from game.storage.trouble import Damaged, Newer, OutOfStep

VERSION = 3

# A row is a record's line. The other columns only find it: see `rows.Index`.
# `sizes` counts each table's entries, as counting 200,000 would triple the time to open it.
# `copied_entries` says where the second copy has an entry's name, so that it can be blanked out.
# `changes` lists the writes of whatever a host is sent: see `syncing.changes_after`.
_NOTE_CHANGE = """WHEN new.name IS NOT NULL OR new.kind IN ('usage', 'name verdict', 'deletion')
    BEGIN INSERT INTO changes (seq, nonce) VALUES (new.seq, random() % 1000000000); END"""
TABLES = f"""
    CREATE TABLE records (
        seq INTEGER PRIMARY KEY, kind TEXT, key TEXT, owner TEXT, number INTEGER,
        tab TEXT, daily INTEGER, day INTEGER, name TEXT,
        puzzle TEXT, moment INTEGER, rated_as TEXT, par INTEGER, hints INTEGER,
        line BLOB, UNIQUE (kind, key));
    CREATE INDEX by_merit ON records (tab, daily, number, seq, day, name) WHERE name IS NOT NULL;
    CREATE INDEX by_day ON records (tab, daily, day, number, name) WHERE name IS NOT NULL;
    CREATE INDEX by_name ON records (name, tab, daily, number, day) WHERE name IS NOT NULL;
    CREATE INDEX by_owner ON records (owner, tab, daily, number, name) WHERE owner IS NOT NULL;
    CREATE INDEX rounds_in_order ON records (owner, puzzle, moment, key) WHERE puzzle IS NOT NULL;
    CREATE INDEX rated_in_order ON records (owner, puzzle, rated_as, moment, key)
        WHERE rated_as IS NOT NULL;
    CREATE INDEX seen_in_order ON records (seq, owner, number, kind) WHERE kind = 'seen';
    CREATE TABLE sizes (
        tab TEXT, daily INTEGER, size INTEGER, PRIMARY KEY (tab, daily)) WITHOUT ROWID;
    CREATE TRIGGER added AFTER INSERT ON records WHEN new.name IS NOT NULL BEGIN
        INSERT INTO sizes VALUES (new.tab, new.daily, 1)
            ON CONFLICT (tab, daily) DO UPDATE SET size = size + 1;
    END;
    CREATE TRIGGER changed AFTER UPDATE ON records WHEN new.tab IS NOT NULL BEGIN
        UPDATE sizes SET size = size - 1
            WHERE old.name IS NOT NULL AND tab = old.tab AND daily = old.daily;
        INSERT INTO sizes SELECT new.tab, new.daily, 1 WHERE new.name IS NOT NULL
            ON CONFLICT (tab, daily) DO UPDATE SET size = size + 1;
    END;
    CREATE TABLE changes (number INTEGER PRIMARY KEY, seq INTEGER, nonce INTEGER);
    CREATE TRIGGER note_added AFTER INSERT ON records {_NOTE_CHANGE};
    CREATE TRIGGER note_changed AFTER UPDATE ON records {_NOTE_CHANGE};
    CREATE TABLE copied_entries (id TEXT, start INTEGER, PRIMARY KEY (id, start)) WITHOUT ROWID;
    CREATE TABLE second_copy (token TEXT, length INTEGER);
    INSERT INTO second_copy VALUES ('', 0);
    PRAGMA user_version = {VERSION};
"""

ROOMY_CACHE = "PRAGMA cache_size = -32000"  # KiB; only a job on a whole table ever takes it up


def connect(path: Path | str, timeout: float = 2) -> sqlite3.Connection:
    """By a plain path, since a `file:` address cannot name a network share."""
    db = sqlite3.connect(path, timeout=timeout, isolation_level=None, check_same_thread=False)
    db.execute("PRAGMA temp_store = MEMORY")  # a kiosk may have nowhere else to write
    return db


def open_existing(path: Path) -> sqlite3.Connection:
    """Raises Damaged, OutOfStep or Newer. Its checks cost the same whatever the file's size."""
    _check_header(path)
    db = connect(path)
    try:
        db.executescript("PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON")
        db.execute(ROOMY_CACHE)
        if version_of(db) > VERSION:
            raise Newer
        if version_of(db) < 1 or path.stat().st_size % db.execute("PRAGMA page_size").fetchone()[0]:
            raise Damaged("cut off, or not our file")
        if version_of(db) < VERSION:
            raise OutOfStep
    except BaseException:
        db.close()
        raise
    return db


def version_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def _check_header(path: Path) -> None:
    """Done without SQLite, which may write to a file merely by opening it."""
    try:
        with path.open("rb") as file:
            header = file.read(100)
    except FileNotFoundError:
        raise Damaged("missing") from None
    if not header.startswith(b"SQLite format 3\0") or header[21:24] != b"\x40\x20\x20":
        raise Damaged("not a database")
    if int.from_bytes(header[60:64], signed=True) > VERSION:
        if any(header[72:92]):  # SQLite keeps these bytes zero, so the version is noise too
            raise Damaged("a garbled header")
        raise Newer
    if max(header[18:20]) > 2:  # SQLite would take this for a file that it may not write
        raise Damaged("a garbled header")
