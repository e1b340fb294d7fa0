"""Players' positions. They are gathered, and written a few times a second for all to read."""

import json
from itertools import groupby
from typing import NamedTuple

from sqlalchemy import select

from game.host.database import tables
from game.host.database.connection import Database
from game.host.rooms.positions import Whereabouts
from game.host.rooms.room import Room
from game.play.rooms import Advance
from game.storage.codec import plain, read_as

_ROOMS = tables.rooms.c
_POSITIONS = tables.positions.c


class Head(NamedTuple):
    last_event: int
    pulse: int


class Heard(NamedTuple):
    pulse: int
    players: dict[int, Whereabouts]

    @property
    def advances(self) -> list[Advance]:
        return [one.advance for one in self.players.values()]


class Positions:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: dict[tuple[str, int], Whereabouts] = {}

    def note(self, code: str, whereabouts: Whereabouts) -> None:
        self._waiting[code, whereabouts.advance.player] = whereabouts

    @property
    def are_waiting(self) -> bool:
        return bool(self._waiting)

    def write(self) -> set[str]:
        """Returns their rooms' codes. If it fails they are lost, and devices report again."""
        # Rooms are locked in one order, so that two processes never wait for each other.
        waiting = [(key, self._waiting.pop(key)) for key in sorted(self._waiting.copy())]
        insert = self._database.upsert(tables.positions)
        fresh = {"pulse": insert.excluded.pulse, "data": insert.excluded.data}
        upsert = insert.on_conflict_do_update(index_elements=["room", "player"], set_=fresh)
        with self._database.writing() as connection:
            for code, theirs in groupby(waiting, key=lambda item: item[0][0]):
                beat = tables.rooms.update().where(_ROOMS.code == code)
                pulse = connection.scalar(
                    beat.values(pulse=_ROOMS.pulse + 1).returning(_ROOMS.pulse)
                )
                rows = [
                    {"room": code, "player": player, "pulse": pulse, "data": json.dumps(plain(one))}
                    for (_code, player), one in theirs
                ]
                if pulse is not None:  # or the room has been deleted
                    connection.execute(upsert, rows)
                    self._database.nudge(connection, code)
        return {code for (code, _player), _one in waiting}

    def of(self, room: Room, since: int = 0) -> Heard:
        """Those of its present players and edition, written after that pulse."""
        wanted = (_POSITIONS.room == room.code, _POSITIONS.pulse > since)
        with self._database.reading() as connection:
            rows = connection.execute(select(tables.positions).where(*wanted)).all()
        found = {row.player: read_as(Whereabouts, json.loads(row.data)) for row in rows}
        return Heard(
            pulse=max((row.pulse for row in rows), default=since),
            players={
                player: one
                for player, one in found.items()
                if one.edition == room.edition and player in room.seats
            },
        )

    def heads(self) -> dict[str, Head]:
        """Of every room: enough to tell which have changed."""
        with self._database.reading() as connection:
            rows = connection.execute(select(_ROOMS.code, _ROOMS.last_event, _ROOMS.pulse))
            return {code: Head(last_event, pulse) for code, last_event, pulse in rows}
