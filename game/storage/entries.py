"""Queries on the Hall of Fame: the results that have a name which is not hidden."""

from collections.abc import Iterator
from datetime import date
from itertools import islice
from sqlite3 import Connection
from typing import NamedTuple

from game.engine.board import LEVELS
from game.names.cleaning import name_key
from game.play.results import Result, Table
from game.storage.rows import LAST, merit_of, ordinal, select, tab_of
from game.storage.trouble import Damaged

RECENT_DAILIES = 3  # days, for each puzzle
NEWEST_NAMES = 500

# Hiding a name is one record, however many entries bear it, and so every query looks here.
_HIDDEN = "(SELECT key FROM records WHERE kind IN ('name verdict', 'refused name') AND number)"
_SHOWN = f"name IS NOT NULL AND name NOT IN {_HIDDEN}"


class Period(NamedTuple):
    """Both days are included."""

    first: date = date.min
    last: date = date.max


ALL_TIME = Period()


class Standing(NamedTuple):
    rank: int  # from 1
    out_of: int


class EntryPage(NamedTuple):
    entries: tuple[Result, ...]
    first_rank: int  # from 1
    total: int


class _Ranking:
    """The entries of a table that were finished within a period."""

    def __init__(self, db: Connection, table: Table, period: Period) -> None:
        self._db = db
        self._dated = period != ALL_TIME
        self.values = (tab_of(table), ordinal(table.daily))
        self.where = "tab = ? AND daily = ?"
        if self._dated:
            self.where += f" AND day BETWEEN {ordinal(period.first)} AND {ordinal(period.last)}"

    def total(self) -> int:
        if self._dated:
            return self.count()
        size = f"SELECT CAST(total(size) AS INTEGER) FROM sizes WHERE {self.where}"
        return self._number(size) - self._hidden("1")

    def count(self, also: str = "1", *values: object) -> int:
        named = f"SELECT count(*) FROM records WHERE {self.where} AND {also} AND name IS NOT NULL"
        return self._number(named, *values) - self._hidden(also, *values)

    def _hidden(self, also: str, *values: object) -> int:
        """Counting these apart is quicker than testing each name of a long table."""
        hidden = f"""SELECT count(*) FROM records INDEXED BY by_name
            WHERE {self.where} AND {also} AND name IS NOT NULL AND name IN {_HIDDEN}"""
        return self._number(hidden, *values)

    def _number(self, query: str, *values: object) -> int:
        return int(self._db.execute(query, (*self.values, *values)).fetchone()[0])


def page(
    db: Connection, table: Table, period: Period = ALL_TIME, offset: int = 0, limit: int = -1
) -> EntryPage:
    """A `limit` of -1 is none. Equal times rank in the order of saving."""
    ranking = _Ranking(db, table, period)
    chosen = f"""SELECT seq FROM records WHERE {ranking.where} AND {_SHOWN}
        ORDER BY number, seq LIMIT ? OFFSET ?"""
    where = f"seq IN ({chosen}) ORDER BY number, seq"
    entries = tuple(select(db, Result, where, *ranking.values, limit, offset))
    total = ranking.total()
    left = max(0, total - offset)
    if len(entries) != (left if limit < 0 else min(left, limit)):
        raise Damaged("a table is not of its stated size")
    return EntryPage(entries, offset + 1, total)


def rank_of(db: Connection, result: Result, period: Period = ALL_TIME) -> int | None:
    """None if it is no entry there."""
    ranking = _Ranking(db, result.table, period)
    find = f"""SELECT number, seq FROM records
        WHERE {ranking.where} AND kind = 'result' AND key = ? AND {_SHOWN}"""
    found = db.execute(find, (*ranking.values, result.id)).fetchone()
    return ranking.count("(number, seq) <= (?, ?)", *found) if found else None


def standing(db: Connection, result: Result, period: Period = ALL_TIME) -> Standing:
    """Where it stands; or if it has no name yet, where it would, after any that it ties with."""
    ranking = _Ranking(db, result.table, period)
    if rank := rank_of(db, result, period):
        return Standing(rank, ranking.total())
    return Standing(ranking.count("number <= ?", merit_of(result)) + 1, ranking.total() + 1)


def bests(db: Connection, daily: date | None) -> dict[Table, int]:
    """The leading figure of each table of that day, or of each that is no day's."""
    found = {}
    for tab in _tabs(db):
        where = f"tab = ? AND daily = ? AND {_SHOWN} ORDER BY number"
        entries = select(db, Result, where, tab, ordinal(daily))
        best = next((entry for entry in entries if not entry.bridged), None)
        if best and best.may_set_best:
            found[best.table] = best.figure
    return found


def leaders(db: Connection, period: Period) -> dict[Table, int | None]:
    """The first figure in each of the current tables; None where it has none in that period."""
    firsts = ((table, page(db, table, period, limit=1).entries) for table in current_tables(db))
    return {table: first[0].figure if first else None for table, first in firsts}


def names_in(db: Connection, table: Table, but: str) -> set[str]:
    """The keys of its entries' names, but for the result with that id."""
    names = "SELECT name FROM records WHERE tab = ? AND daily = ? AND name IS NOT NULL AND key != ?"
    return {name for (name,) in db.execute(names, (tab_of(table), ordinal(table.daily), but))}


def tables(db: Connection) -> list[Table]:
    """Every table with an entry: by puzzle, size and level, then the dailies, latest first."""
    found = (table for tab in _tabs(db) for table in _tables_of(db, tab, "1"))
    return sorted(found, key=listing_order)


def current_tables(db: Connection) -> list[Table]:
    """Those worth a place on screen: of the dailies, only the latest few."""
    found: list[Table] = []
    for tab in _tabs(db):
        found += _tables_of(db, tab, "daily = 0")
        found += islice(_tables_of(db, tab, "daily > 0"), RECENT_DAILIES)
    current: list[Table] = []
    for table in sorted(found, key=listing_order):
        days = {one.daily for one in (*current, table) if one.puzzle == table.puzzle} - {None}
        if len(days) <= RECENT_DAILIES:
            current.append(table)
    return current


def _tabs(db: Connection) -> Iterator[str]:
    return distinct(db, "SELECT min(tab) FROM sizes WHERE tab > ?")


def _tables_of(db: Connection, tab: str, which: str) -> Iterator[Table]:
    days = f"SELECT daily FROM sizes WHERE tab = ? AND {which} ORDER BY daily DESC"
    for (daily,) in db.execute(days, (tab,)):
        for entry in select(db, Result, f"tab = ? AND daily = ? AND {_SHOWN} LIMIT 1", tab, daily):
            yield entry.table


def listing_order(table: Table) -> tuple[object, ...]:
    level = LEVELS.index(table.level) if table.level in LEVELS else len(LEVELS)
    day = ordinal(table.daily)
    return table.puzzle, bool(day), -day, table.missing_clues, table.size, level


def distinct(db: Connection, next_after: str, *values: object) -> Iterator[str]:
    """A column's values, by one step along its index for each, however many rows have it."""
    last = ""
    while isinstance(found := db.execute(next_after, (*values, last)).fetchone()[0], str):
        if not last < found < LAST:  # a spoilt index could lead round in a circle
            return
        yield (last := found)


def stored_names(db: Connection) -> Iterator[str]:
    """The key of every entry's name, hidden or not."""
    return distinct(db, "SELECT min(name) FROM records WHERE name > ? AND name IS NOT NULL")


def hidden_names(db: Connection) -> set[str]:
    return {name for (name,) in db.execute(_HIDDEN[1:-1])}


def hidden(db: Connection) -> list[Result]:
    return list(select(db, Result, f"name IS NOT NULL AND name IN {_HIDDEN} ORDER BY +seq"))


def newest_names(db: Connection) -> list[Result]:
    """The entry that was saved last under each name, hidden or not, newest first."""
    found: dict[str, Result] = {}
    for entry in select(db, Result, "+name IS NOT NULL ORDER BY seq DESC"):
        found.setdefault(name_key(entry.name), entry)
        if len(found) == NEWEST_NAMES:
            break
    return list(found.values())
