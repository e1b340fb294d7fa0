"""The main file's tables, its format version, and opening it."""

import sqlite3
from pathlib import Path

from game.storage.trouble import Damaged, Newer

# Tallies count scores in buckets of 2**grain milliseconds, coarsest first, so that a rank is the
# sum of a few dozen rows however long the table. Day 0 counts all days.
GRAINS = (17, 12, 7)
ALL_DAYS = 0
ASSISTED = 1 << 40  # added to the time, which gives the `merit` that entries are sorted by

ROOMY_CACHE = "PRAGMA cache_size = -32000"  # KiB; only a job on a whole table ever takes it up


def _tally(row: str, step: int) -> str:
    buckets = ", ".join(
        f"({row}.tab, {grain}, {day}, {row}.merit >> {grain}, {step})"
        for grain in GRAINS
        for day in (ALL_DAYS, f"{row}.day")
    )
    return f"""INSERT INTO tallies VALUES {buckets}
        ON CONFLICT (tab, grain, day, bucket) DO UPDATE SET count = count + excluded.count"""


# Script n turns version n into version n + 1. Add to the end; a released script never changes.
MIGRATIONS = (
    f"""
    CREATE TABLE tables (
        tab INTEGER PRIMARY KEY, puzzle TEXT, size INTEGER, level TEXT, daily TEXT, best INTEGER,
        UNIQUE (puzzle, size, level, daily));
    CREATE TABLE scores (
        seq INTEGER PRIMARY KEY, tab INTEGER, day INTEGER, merit INTEGER, id TEXT UNIQUE,
        name TEXT, millis INTEGER, hints INTEGER, repeat INTEGER, bridged INTEGER,
        finished TEXT, link TEXT);
    CREATE INDEX scores_by_merit ON scores (tab, merit);
    CREATE INDEX scores_by_day ON scores (tab, day, merit);
    CREATE TABLE tallies (
        tab INTEGER, grain INTEGER, day INTEGER, bucket INTEGER, count INTEGER,
        PRIMARY KEY (tab, grain, day, bucket)) WITHOUT ROWID;
    CREATE TRIGGER score_added AFTER INSERT ON scores BEGIN {_tally("new", 1)}; END;
    CREATE TRIGGER score_deleted AFTER DELETE ON scores BEGIN {_tally("old", -1)}; END;
    CREATE TABLE deleted (id TEXT PRIMARY KEY) WITHOUT ROWID;
    CREATE TABLE results (
        seq INTEGER PRIMARY KEY, tab INTEGER, id TEXT UNIQUE, millis INTEGER, finished TEXT,
        may_set_best INTEGER);
    CREATE INDEX results_by_table ON results (tab);
    CREATE TABLE plays (
        puzzle TEXT, day INTEGER, started INTEGER, finished INTEGER,
        PRIMARY KEY (puzzle, day)) WITHOUT ROWID;
    CREATE TABLE shown (seq INTEGER PRIMARY KEY, digest INTEGER UNIQUE);
    CREATE TABLE settings (key TEXT PRIMARY KEY, json TEXT);
    CREATE TABLE state (key TEXT PRIMARY KEY, json TEXT);
    CREATE TABLE second_copy (token TEXT, length INTEGER);
    INSERT INTO second_copy VALUES ('', 0);
    """,
)


def connect(path: Path, mode: str, timeout: float = 2) -> sqlite3.Connection:
    """`mode` is SQLite's: ro, rw or rwc. Transactions are begun by hand."""
    address = f"{path.absolute().as_uri()}?mode={mode}"
    db = sqlite3.connect(address, timeout, isolation_level=None, uri=True)
    db.execute("PRAGMA temp_store = MEMORY")  # a kiosk may have nowhere else to write
    return db


def open_existing(path: Path, mode: str) -> sqlite3.Connection:
    """Raises Damaged or Newer. Its checks cost the same whatever the file's size."""
    _check_header(path)
    db = connect(path, mode)
    try:
        db.executescript("PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON")
        db.execute(ROOMY_CACHE)
        if version_of(db) > len(MIGRATIONS):
            raise Newer
        if version_of(db) < 1 or path.stat().st_size % db.execute("PRAGMA page_size").fetchone()[0]:
            raise Damaged("cut off, or not our file")
    except BaseException:
        db.close()
        raise
    return db


def version_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def upgrade(db: sqlite3.Connection) -> None:
    for version in range(version_of(db), len(MIGRATIONS)):
        script = MIGRATIONS[version]
        db.executescript(f"BEGIN; {script}; PRAGMA user_version = {version + 1}; COMMIT")


def _check_header(path: Path) -> None:
    """Done without SQLite, which may write to a file merely by opening it."""
    try:
        with path.open("rb") as file:
            header = file.read(100)
    except FileNotFoundError:
        raise Damaged("missing") from None
    if not header.startswith(b"SQLite format 3\0") or header[21:24] != b"\x40\x20\x20":
        raise Damaged("not a database")
    if int.from_bytes(header[60:64], signed=True) > len(MIGRATIONS):
        if any(header[72:92]):  # SQLite keeps these bytes zero, so the version is noise too
            raise Damaged("a garbled header")
        raise Newer
    if max(header[18:20]) > 2:  # SQLite would take this for a file that it may not write
        raise Damaged("a garbled header")
