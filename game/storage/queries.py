"""What is asked of the database, apart from ranks."""

import json
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from sqlite3 import Connection
from typing import Any

from game.engine.board import LEVELS
from game.puzzles import KEYS
from game.storage.changes import Change, sound, table_fields, table_from
from game.storage.ledger import SCORES, TABLE, dump, table_number
from game.storage.ranking import whole_numbers
from game.storage.records import PlayCount, Statistics, Table
from game.storage.trouble import Damaged

RECENT_DAILIES = 3  # for each puzzle
RECENT_TIMES = 20


@dataclass
class Basics:
    """The small things, which are read once and then answered from memory."""

    settings: dict[str, Any] = field(default_factory=dict)
    state: dict[str, Any] = field(default_factory=dict)
    bests: dict[Table, int] = field(default_factory=dict)
    shown: dict[int, None] = field(default_factory=dict)  # digests, oldest first
    dailies: dict[tuple[str, str], None] = field(default_factory=dict)  # puzzle and date, as played


def basics(db: Connection) -> Basics:
    played = f"""SELECT 'best', {TABLE}, (SELECT min(seq) FROM results WHERE tab = t.tab) AS first
        FROM tables AS t WHERE daily != '' AND first IS NOT NULL ORDER BY first"""
    shown = whole_numbers(db, "SELECT digest FROM shown ORDER BY seq")
    return Basics(
        _shelf(db, "setting"),
        _shelf(db, "state"),
        bests(db),
        dict.fromkeys(digest for (digest,) in shown),
        dict.fromkeys((row[1], row[4]) for row in map(sound, db.execute(played))),
    )


def _shelf(db: Connection, kind: str) -> dict[str, Any]:
    values = {}
    for _, key, text in map(sound, dump(db, kind)):
        with suppress(ValueError, RecursionError):
            values[key] = json.loads(text)
    return values


def bests(db: Connection) -> dict[Table, int]:
    return {table_from(row[1:5]): row[5] for row in map(sound, dump(db, "best"))}


def tables(db: Connection) -> list[Table]:
    """Every table with an entry: by puzzle, size and level, then the dailies, latest first."""
    filled = f"""SELECT 'best', {TABLE}, 0 FROM tables AS t
        WHERE EXISTS (SELECT 1 FROM scores WHERE tab = t.tab) ORDER BY daily DESC"""
    found = [table_from(row[1:5]) for row in map(sound, db.execute(filled))]
    return sorted(found, key=_listing_order)


def _listing_order(table: Table) -> tuple[object, ...]:
    if table.daily:
        return table.puzzle, True
    level = LEVELS.index(table.level) if table.level in LEVELS else len(LEVELS)
    return table.puzzle, False, table.size, level


def current_tables(db: Connection) -> list[Table]:
    """Those worth a place on screen."""
    dailies: Counter[str] = Counter()
    current = []
    for table in tables(db):
        dailies[table.puzzle] += bool(table.daily)
        if table.puzzle in KEYS and dailies[table.puzzle] <= RECENT_DAILIES:
            current.append(table)
    return current


def entries(db: Connection, table: Table) -> list[Change]:
    """A whole table, in rank order."""
    tab = table_number(db, table_fields(table))
    return list(map(sound, db.execute(f"{SCORES} WHERE tab = ? ORDER BY merit, seq", (tab,))))


def entry(db: Connection, score_id: str) -> Change | None:
    row = db.execute(f"{SCORES} WHERE id = ?", (score_id,)).fetchone()
    return sound(row) if row else None


def check_integrity(db: Connection) -> None:
    """Reads the whole file, so it suits only a job that is about to do so anyway."""
    if db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise Damaged("failed SQLite's integrity check")


def statistics(db: Connection, table: Table) -> Statistics:
    tab = table_number(db, table_fields(table))
    rows = whole_numbers(db, "SELECT millis FROM results WHERE tab = ? ORDER BY seq", tab)
    times = [millis for (millis,) in rows]
    ordered, middle = sorted(times), len(times) // 2
    median = (ordered[middle] + ordered[~middle]) // 2 if times else None
    return Statistics(len(times), median, tuple(times[-RECENT_TIMES:]))


def play_counts(db: Connection, today: date) -> list[PlayCount]:
    """One for each puzzle, played or not."""
    sums = """SELECT coalesce(sum(started), 0), coalesce(sum(finished), 0),
            coalesce(sum(started * (day = ?)), 0), coalesce(sum(finished * (day = ?)), 0)
        FROM plays WHERE puzzle = ?"""
    day = today.toordinal()
    return [PlayCount(key, *whole_numbers(db, sums, day, day, key)[0]) for key in KEYS]
