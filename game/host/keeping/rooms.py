"""Rooms in the database. A process keeps each as a value, and reads only what it lacks."""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import reduce
from typing import NamedTuple, TypeAlias

from sqlalchemy import Connection, Select, bindparam, func, select

from game.host import clock, limits, problems
from game.host.database import tables
from game.host.database.connection import Database
from game.host.keeping import plays
from game.host.problems import Refused
from game.host.rooms import events, rules, timing
from game.host.rooms.events import Event, Logged
from game.host.rooms.room import Room, after
from game.host.tokens import new_code
from game.names.cleaning import name_key
from game.play.match import BoardCount
from game.play.rooms import CODE_LENGTH
from game.storage.codec import plain, read_as

Rule: TypeAlias = Callable[[Room, int], Sequence[Event]]  # of a room, at a moment

_ROOMS = tables.rooms.c
_EVENTS = tables.events.c
# Built once, since every result uses them.
_HEAD = select(_ROOMS.last_event, _ROOMS.created_at).where(_ROOMS.code == bindparam("room"))
_LOCKED_HEAD = _HEAD.with_for_update()
_NEW_HEAD = tables.rooms.update().where(_ROOMS.code == bindparam("room"))
_APPEND = tables.events.insert()


class Changed(NamedTuple):
    room: Room
    logged: list[Logged]


class _Known(NamedTuple):
    room: Room
    created_at: int  # tells it from any deleted room of the same code


class Rooms:
    def __init__(self, database: Database) -> None:
        self.on_change: Callable[[Changed], None] = lambda changed: None  # once it is committed
        self._database = database
        self._known: dict[str, _Known] = {}

    # Reading

    def get(self, code: str) -> Room:
        """Raises Refused."""
        with self._database.reading() as connection:
            return self._caught_up(connection, code).room

    def log(self, code: str, since: int, until: int) -> list[Logged]:
        with self._database.reading() as connection:
            return _log(connection, code, since, until)

    def newest(self, offset: int, count: int) -> list[Room]:
        order = _ROOMS.created_at.desc()
        return self._each(select(_ROOMS.code).order_by(order).offset(offset).limit(count))

    def claiming_the_wall(self, now: int) -> list[Room]:
        claiming = select(_ROOMS.code).where(_ROOMS.wall_from <= now, _ROOMS.wall_until > now)
        longest_first = claiming.order_by(_ROOMS.wall_until.desc(), _ROOMS.changed_at.desc())
        return self._each(longest_first.limit(10))

    def players_named(self, name: str) -> list[tuple[str, int]]:
        """Each room's code and player, of those who have or had that name."""
        named = select(_EVENTS.room, _EVENTS.player).where(_EVENTS.name == name_key(name))
        with self._database.reading() as connection:
            return [(room, player) for room, player in connection.execute(named.distinct())]

    def next_due(self) -> dict[str, int]:
        """The few rooms in which the clock will next bring something about, and when."""
        due = select(_ROOMS.code, _ROOMS.due_at).where(_ROOMS.due_at.is_not(None))
        with self._database.reading() as connection:
            rows = connection.execute(due.order_by(_ROOMS.due_at).limit(100))
            return {row.code: row.due_at for row in rows}

    def unused_since(self, moment: int) -> list[str]:
        """An event that has yet to open or close is in use."""
        unused = select(_ROOMS.code).where(_ROOMS.changed_at < moment, _ROOMS.due_at.is_(None))
        with self._database.reading() as connection:
            return list(connection.scalars(unused))

    def _each(self, codes: Select[str]) -> list[Room]:
        found = []
        with self._database.reading() as connection:
            for code in connection.scalars(codes).all():
                with suppress(Refused):  # it has just been deleted
                    found.append(self._caught_up(connection, code).room)
        return found

    def _caught_up(self, connection: Connection, code: str, locked: bool = False) -> _Known:
        known = self._known.get(code)  # before the head, so that it is never the newer
        head = connection.execute(_LOCKED_HEAD if locked else _HEAD, {"room": code}).first()
        if head is None:
            self._known.pop(code, None)
            raise Refused(problems.NO_ROOM)
        if not known or known.created_at != head.created_at:
            known = _Known(Room(code), head.created_at)
        if known.room.last_event < head.last_event:
            missed = _log(connection, code, known.room.last_event, head.last_event)
            known = self._remember(known._replace(room=reduce(after, missed, known.room)))
        return known

    def _remember(self, known: _Known) -> _Known:
        if len(self._known) > 2 * limits.ROOMS:  # other processes have deleted many
            self._known = {}
        self._known[known.room.code] = known
        return known

    # Writing

    def create(self, rule: Rule) -> Room:
        now = clock.now()
        with self._database.writing() as connection:
            taken = set(connection.scalars(select(_ROOMS.code)))
            if len(taken) >= limits.ROOMS:
                raise Refused(problems.TOO_MANY_ROOMS)
            while (code := new_code(CODE_LENGTH)) in taken:
                pass
            row = {"code": code, "pulse": 0, "created_at": now} | _head_of(Room(code))
            connection.execute(tables.rooms.insert(), row)
            changed = self._apply(connection, Room(code), rule, now)
        return self._committed(changed, now).room

    def change(self, code: str, rule: Rule) -> Changed:
        """Returns once whatever the rule gives is on the disk. Raises Refused."""
        now = clock.now()  # not after the wait for its turn, which is no part of a racer's time
        with self._database.writing() as connection:
            known = self._caught_up(connection, code, locked=True)
            changed = self._apply(connection, known.room, rule, now)
        return self._committed(changed, known.created_at)

    def delete(self, code: str) -> None:
        with self._database.writing() as connection:
            connection.execute(tables.rooms.delete().where(_ROOMS.code == code))
            for table in (tables.events, tables.positions):
                connection.execute(table.delete().where(table.c.room == code))
            self._database.nudge(connection, code)
        self._known.pop(code, None)
        self._database.scrub()

    def _apply(self, connection: Connection, room: Room, rule: Rule, now: int) -> Changed:
        logged = []
        for step in (timing.due, rule, rules.start_if_ready, timing.due):
            for event in step(room, now):
                logged.append(Logged(room.last_event + 1, now, event))
                room = after(room, logged[-1])
        if logged:
            connection.execute(_APPEND, [_row_of(room.code, one) for one in logged])
            connection.execute(_NEW_HEAD, {"room": room.code} | _head_of(room))
            for one in logged:
                self._follow_up(connection, room.code, one)
            self._database.nudge(connection, room.code)
        return Changed(room, logged)

    def _follow_up(self, connection: Connection, code: str, logged: Logged) -> None:
        match logged.event:
            case events.Joined():
                plays.add_in_room(self._database, connection, code, logged.at, BoardCount(1, 0))
            case events.Finished():
                plays.add_in_room(self._database, connection, code, logged.at, BoardCount(0, 1))
            case events.Removed(player):
                for table in (tables.events, tables.positions):
                    theirs = (table.c.room == code, table.c.player == player)
                    connection.execute(table.delete().where(*theirs))

    def _committed(self, changed: Changed, created_at: int) -> Changed:
        if changed.logged:
            self._remember(_Known(changed.room, created_at))
            self.on_change(changed)
        return changed

    def count(self) -> int:
        with self._database.reading() as connection:
            return connection.scalar(select(func.count()).select_from(tables.rooms)) or 0


def _log(connection: Connection, code: str, since: int, until: int) -> list[Logged]:
    wanted = (_EVENTS.room == code, _EVENTS.number > since, _EVENTS.number <= until)
    rows = select(_EVENTS.number, _EVENTS.at, _EVENTS.data).where(*wanted).order_by(_EVENTS.number)
    return [
        Logged(number, at, read_as(Event, json.loads(data)))
        for number, at, data in connection.execute(rows)
    ]


def _row_of(code: str, logged: Logged) -> dict[str, object]:
    event = logged.event
    return {
        "room": code,
        "number": logged.number,
        "at": logged.at,
        "player": event.player if isinstance(event, events.SeatEvent) else None,
        "name": name_key(event.name) if isinstance(event, events.Joined | events.Renamed) else None,
        "data": json.dumps(plain(event)),
    }


def _head_of(room: Room) -> dict[str, object]:
    wall_from, wall_until = timing.wall_time(room)
    return {
        "last_event": room.last_event,
        "changed_at": room.changed_at,
        "due_at": timing.due_at(room),
        "wall_from": wall_from,
        "wall_until": wall_until,
    }
