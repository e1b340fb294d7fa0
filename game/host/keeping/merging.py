"""Merging records into the venue's, by the same table of rules as on a device."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, time, timedelta
from typing import TypeVar

from sqlalchemy import Connection, bindparam, select

from game.host import clock
from game.host.clock import DAY, HOUR
from game.host.database import tables
from game.host.database.connection import Database
from game.host.keeping import numbers, plays
from game.host.tokens import hashed
from game.names.cleaning import clean_name, name_key
from game.names.screening import NameFilter
from game.play.match import BoardCount
from game.play.results import Result
from game.storage import rows
from game.storage.codec import encode, read_as
from game.storage.kinds import KINDS, kind_of
from game.storage.records import Deletion, NameVerdict, Record, Usage

R = TypeVar("R", bound=Record)

_RECORDS = tables.records.c
_LINE = select(_RECORDS.line).where(_RECORDS.key == bindparam("key"))
_LONGEST_AWAY = 30 * DAY


def find(connection: Connection, type_: type[R], *key: object) -> R | None:
    line = connection.scalar(_LINE, {"key": _key(type_, *key)})
    return None if line is None else read_as(type_, json.loads(line))


def is_hidden(connection: Connection, name: str) -> bool:
    verdict = find(connection, NameVerdict, name_key(name))
    return bool(verdict and verdict.hidden)


def _key(type_: type, *key: object) -> str:
    return f"{KINDS[type_].name} {hashed(rows.key_text(key))[:32]}"


@contextmanager
def merging(database: Database, names: NameFilter) -> Iterator["Merge"]:
    with database.writing() as connection:
        merge = Merge(database, connection, names)
        yield merge
        numbers.write(database, connection, numbers.LAST_CHANGE, merge.last_change)


class Merge:
    """One transaction. Only one runs at a time, so that changes are committed in their order."""

    def __init__(self, database: Database, connection: Connection, names: NameFilter) -> None:
        self.connection = connection
        self.hidden_names: list[str] = []  # by what has been merged
        self._database = database
        self._names = names
        self._now = clock.now()
        # Never below the time, so that after a restore no change takes a number that a device has.
        self.last_change = max(numbers.hold(database, connection, numbers.LAST_CHANGE), self._now)

    def add(self, record: Record, device: str = "", fast_by: int = 0) -> None:
        """`fast_by` is how far ahead that device's clock is."""
        if isinstance(record, Result) and find(self.connection, Deletion, "entry", record.id):
            return
        kind = kind_of(record)
        ours = find(self.connection, type(record), *kind.key(record))
        merged = record if ours is None else kind.merge(ours, record)
        if merged == ours:
            return
        row: dict[str, object] = {"line": encode(merged), "change": self._next_change()}
        match merged:
            case Result():
                row |= self._index_of(merged, fast_by)
            case Usage():
                self._count(merged, ours, device, fast_by)
                row["change"] = None
            case Deletion():
                key = _key(Result, merged.id)
                self.connection.execute(tables.records.delete().where(_RECORDS.key == key))
        key = _key(type(merged), *kind.key(merged))
        if ours is None:
            self.connection.execute(tables.records.insert(), row | {"key": key})
        else:
            self.connection.execute(tables.records.update().where(_RECORDS.key == key), row)
        if isinstance(merged, NameVerdict):
            self.screen(name_key(clean_name(merged.name, len(merged.name))))
            self.hidden_names += [merged.name] * merged.hidden

    def screen(self, name: str) -> None:
        """Shows or hides every entry under a name's key."""
        shown = self._is_shown(name)
        differing = (_RECORDS.name == name, _RECORDS.shown != shown)
        for key in self.connection.scalars(select(_RECORDS.key).where(*differing)).all():
            update = tables.records.update().where(_RECORDS.key == key)
            self.connection.execute(update.values(shown=shown, change=self._next_change()))

    def _next_change(self) -> int:
        self.last_change += 1
        return self.last_change

    def _is_shown(self, name: str) -> bool:
        return not (self._names.refuses(name) or is_hidden(self.connection, name))

    def _index_of(self, entry: Result, fast_by: int) -> dict[str, object]:
        finished = self._corrected(entry.finished.replace(tzinfo=None), fast_by)
        return {
            "name": name_key(entry.name),
            "shown": self._is_shown(entry.name),
            "tab": rows.tab_of(entry.table),
            "daily": rows.ordinal(entry.table.daily),
            "day": finished.toordinal(),
            "merit": rows.merit_of(entry),
            "arrived_at": self.last_change,
        }

    def _count(self, usage: Usage, before: Record | None, device: str, fast_by: int) -> None:
        counted = before if isinstance(before, Usage) else usage._replace(started=0, finished=0)
        more = BoardCount(usage.started - counted.started, usage.finished - counted.finished)
        when = self._corrected(datetime.combine(usage.day, time(usage.hour or 0, 30)), fast_by)
        hour = None if usage.hour is None else when.hour
        plays.add(self._database, self.connection, device, when.date(), hour, more)

    def _corrected(self, when: datetime, fast_by: int) -> datetime:
        """What a wrong clock has dated lately is filed under the time that it really was."""
        ago = clock.local(self._now) - when + timedelta(milliseconds=fast_by)
        is_lately = -HOUR < ago / timedelta(milliseconds=1) < _LONGEST_AWAY
        return clock.local(self._now) - ago if abs(fast_by) > HOUR and is_lately else when
