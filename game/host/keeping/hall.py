"""Reading the venue's Hall of Fame."""

import json
from collections.abc import Iterator
from datetime import date
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, select, true

from game.host.database import tables
from game.host.database.connection import Database
from game.play.results import Result, Table
from game.storage import rows
from game.storage.codec import read_as
from game.storage.entries import listing_order
from game.storage.kinds import KINDS
from game.storage.records import NameVerdict

_RECORDS = tables.records.c
_SHOWN = _RECORDS.shown == true()


class Changes(NamedTuple):
    records: list[Any]  # as parsed JSON
    last: int
    has_more: bool


class VenueHall:
    def __init__(self, database: Database) -> None:
        self._database = database

    def tables(self, daily: date | None = None) -> list[Table]:
        """Those of that day's dailies, or else all that are no day's."""
        with self._database.reading() as connection:
            return sorted(_tables(connection, rows.ordinal(daily)), key=listing_order)

    def every_table(self) -> list[Table]:
        with self._database.reading() as connection:
            days = connection.scalars(select(_RECORDS.daily).where(_SHOWN).distinct()).all()
            found = [table for day in days for table in _tables(connection, day)]
        return sorted(found, key=listing_order)

    def entries(
        self, table: Table, on: date | None = None, offset: int = 0, count: int | None = None
    ) -> list[Result]:
        """The best first; with a date, only those of that day."""
        wanted = [
            _SHOWN,
            _RECORDS.daily == rows.ordinal(table.daily),
            _RECORDS.tab == rows.tab_of(table),
            *([_RECORDS.day == on.toordinal()] if on else []),
        ]
        ranked = select(_RECORDS.line).where(*wanted).order_by(_RECORDS.merit, _RECORDS.arrived_at)
        with self._database.reading() as connection:
            return [*map(_entry, connection.scalars(ranked.offset(offset).limit(count)))]

    def newest(self, count: int) -> list[tuple[Result, bool]]:
        """Each with whether it is shown."""
        entries = select(_RECORDS.line, _RECORDS.shown).where(_RECORDS.arrived_at.is_not(None))
        with self._database.reading() as connection:
            found = connection.execute(entries.order_by(_RECORDS.arrived_at.desc()).limit(count))
            return [(_entry(line), shown) for line, shown in found]

    def named(self, key: str) -> list[Result]:
        with self._database.reading() as connection:
            return [
                *map(_entry, connection.scalars(select(_RECORDS.line).where(_RECORDS.name == key)))
            ]

    def names(self) -> list[str]:
        """The key of each."""
        named = select(_RECORDS.name).where(_RECORDS.name.is_not(None)).distinct()
        with self._database.reading() as connection:
            return list(connection.scalars(named))

    def hidden_names(self) -> list[str]:
        verdicts = select(_RECORDS.line).where(_RECORDS.key.startswith(KINDS[NameVerdict].name))
        with self._database.reading() as connection:
            found = [
                read_as(NameVerdict, json.loads(line)) for line in connection.scalars(verdicts)
            ]
        return sorted(verdict.name for verdict in found if verdict.hidden)

    def changes(self, since: int, most: int, most_bytes: int) -> Changes:
        """For a device. It is never sent an entry that is not shown."""
        later = select(_RECORDS.line, _RECORDS.change, _RECORDS.shown).where(
            _RECORDS.change > since
        )
        with self._database.reading() as connection:
            found = connection.execute(later.order_by(_RECORDS.change).limit(most)).all()
        records: list[Any] = []
        for line, change, shown in found:
            if most_bytes <= 0:
                return Changes(records, since, has_more=True)
            most_bytes -= len(line)
            since = change
            records += [] if shown is False else [json.loads(line)]
        return Changes(records, since, has_more=len(found) == most)


def _entry(line: str) -> Result:
    return read_as(Result, json.loads(line))


def _tables(connection: Connection, daily: int) -> Iterator[Table]:
    """By one step along the index for each, however many entries it has."""
    that_day: tuple[ColumnElement[bool], ...] = (_SHOWN, _RECORDS.daily == daily)
    tab = ""
    while True:
        later = select(_RECORDS.tab, _RECORDS.line).where(*that_day, _RECORDS.tab > tab)
        if not (first := connection.execute(later.order_by(_RECORDS.tab).limit(1)).first()):
            return
        tab = first.tab
        yield _entry(first.line).table
