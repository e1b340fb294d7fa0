"""How much is played, by day and hour. No count names anybody, so deleting a room keeps them."""

import operator
from collections.abc import Iterable
from datetime import date, timedelta
from functools import cache
from typing import NamedTuple, TypeVar

from sqlalchemy import Connection, Executable, case, func, select

from game.host import clock
from game.host.database import tables
from game.host.database.connection import Database
from game.play.match import BoardCount

K = TypeVar("K")

_PLAYS = tables.plays.c
_IN_ROOMS = "rooms "
_NO_HOUR = -1


class Counts(NamedTuple):
    started: int = 0  # this and the next are rounds on paired devices
    finished: int = 0
    joined: int = 0  # players in rooms
    solved: int = 0  # their results


class Hour(NamedTuple):
    day: date
    hour: int | None
    device: str  # its id; empty for the rooms
    counts: Counts


class PlayReport(NamedTuple):
    by_day: dict[date, Counts]  # every day of the period, the earliest first
    by_hour: list[Counts]  # from midnight
    by_device: dict[str, Counts]
    total: Counts
    hours: list[Hour]


def add(
    database: Database,
    connection: Connection,
    source: str,
    day: date,
    hour: int | None,
    more: BoardCount,
) -> None:
    when = {"day": day.toordinal(), "hour": _NO_HOUR if hour is None else hour}
    connection.execute(_adding(database), when | {"source": source} | more._asdict())


def add_in_room(
    database: Database, connection: Connection, code: str, at: int, more: BoardCount
) -> None:
    """Rooms share a few rows, since with one, every result would wait for every other."""
    when = clock.local(at)
    add(database, connection, _IN_ROOMS + code[0], when.date(), when.hour, more)


@cache
def _adding(database: Database) -> Executable:
    insert = database.upsert(tables.plays)
    sums = {name: _PLAYS[name] + insert.excluded[name] for name in BoardCount._fields}
    return insert.on_conflict_do_update(index_elements=["day", "hour", "source"], set_=sums)


def report(database: Database, last: date, days: int) -> PlayReport:
    period = [last - timedelta(ago) for ago in reversed(range(days))]
    within = _PLAYS.day.between(period[0].toordinal(), last.toordinal())
    rooms = _PLAYS.source.startswith(_IN_ROOMS)
    device = case((rooms, ""), else_=_PLAYS.source).label("device")
    sums = select(
        _PLAYS.day, _PLAYS.hour, device, *map(func.sum, (_PLAYS.started, _PLAYS.finished))
    )
    keys = (_PLAYS.day, _PLAYS.hour, device)
    with database.reading() as connection:
        rows = connection.execute(sums.where(within).group_by(*keys).order_by(*keys))
        hours = [_hour(*row) for row in rows]
    by_day = _added((one.day, one.counts) for one in hours)
    by_hour = _added((one.hour, one.counts) for one in hours)
    return PlayReport(
        by_day={day: by_day.get(day, Counts()) for day in period},
        by_hour=[by_hour.get(hour, Counts()) for hour in range(24)],
        by_device=_added((one.device, one.counts) for one in hours if one.device),
        total=_added((None, one.counts) for one in hours).get(None, Counts()),
        hours=hours,
    )


def _hour(day: int, hour: int, device: str, started: int, finished: int) -> Hour:
    pair = int(started), int(finished)
    counts = Counts(*pair) if device else Counts(joined=pair[0], solved=pair[1])
    return Hour(date.fromordinal(day), None if hour == _NO_HOUR else hour, device, counts)


def _added(counts: Iterable[tuple[K, Counts]]) -> dict[K, Counts]:
    sums: dict[K, Counts] = {}
    for key, more in counts:
        sums[key] = Counts(*map(operator.add, sums.get(key, Counts()), more))
    return sums
