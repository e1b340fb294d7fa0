"""Names, wherever they stand: in the Hall of Fame and in rooms."""

import zlib
from collections.abc import Iterable
from contextlib import suppress
from functools import partial

from game.host import clock, problems
from game.host.database.connection import Database
from game.host.keeping import numbers
from game.host.keeping.hall import VenueHall
from game.host.keeping.merging import find, is_hidden, merging
from game.host.keeping.rooms import Rooms
from game.host.problems import Refused
from game.host.rooms import events, rules
from game.host.rooms.events import Event
from game.host.rooms.room import Room
from game.names.cleaning import name_key
from game.names.screening import NameFilter
from game.storage.records import Deletion, NameVerdict

_SCREENED_BY = "screened by"


class Names:
    def __init__(self, database: Database, rooms: Rooms, name_filter: NameFilter) -> None:
        self.filter = name_filter
        self._database = database
        self._rooms = rooms
        self._hall = VenueHall(database)

    def checked(self, text: str) -> str:
        """As a wall may show it. Raises Refused."""
        name = rules.tidy_name(text)
        with self._database.reading() as connection:
            if self.filter.refuses(name) or is_hidden(connection, name):
                raise Refused(problems.REFUSED_NAME)
        return name

    def screen_again(self) -> None:
        """At the start, if the filter is not the one that the entries came through."""
        stamp = zlib.crc32(self.filter.stamp.encode(errors="replace"))
        with merging(self._database, self.filter) as merge:
            if numbers.read(merge.connection, _SCREENED_BY) != stamp:
                for name in self._hall.names():
                    merge.screen(name)
                numbers.write(self._database, merge.connection, _SCREENED_BY, stamp)

    def hide(self, name: str, hidden: bool) -> None:
        with merging(self._database, self.filter) as merge:
            earlier = find(merge.connection, NameVerdict, name_key(name))
            edited = max(clock.now(), earlier.edited + 1 if earlier else 0)
            merge.add(NameVerdict(name_key(name), hidden, edited))
        self.take_from_rooms(merge.hidden_names)

    def take_from_rooms(self, names: Iterable[str]) -> None:
        """Their players go on under a number."""
        for name in filter(str.isprintable, names):
            for code, player in self._rooms.players_named(name):
                with suppress(Refused):  # the room has just gone
                    self._rooms.change(code, partial(_unnamed, player, name))

    def erase(self, name: str) -> None:
        """Every entry and every seat under it."""
        for code, player in self._rooms.players_named(name):
            with suppress(Refused):
                self._rooms.change(code, partial(_removed, player))
        self.delete_entries(entry.id for entry in self._hall.named(name_key(name)))

    def delete_entries(self, ids: Iterable[str]) -> None:
        with merging(self._database, self.filter) as merge:
            for id_ in ids:
                merge.add(Deletion("entry", id_))
        self._database.scrub()


def _unnamed(player: int, name: str, room: Room, now: int) -> list[Event]:
    seat = room.seats.get(player)
    has_it = seat and name_key(seat.name) == name_key(name)
    return rules.rename(room, seat, f"#{player}") if seat and has_it else []


def _removed(player: int, room: Room, now: int) -> list[Event]:
    return [events.Removed(player)] if player in room.seats else []
