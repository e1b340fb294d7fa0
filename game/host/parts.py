"""The host, put together: what the routes and the chores are handed."""

from collections import defaultdict
from collections.abc import Sequence
from threading import Lock

from game.host import clock, limits
from game.host.database.connection import Database
from game.host.guesses import Guesses
from game.host.keeping.devices import Devices
from game.host.keeping.hall import VenueHall
from game.host.keeping.names import Names
from game.host.keeping.positions import Positions
from game.host.keeping.rooms import Rooms
from game.host.keeping.sessions import Sessions
from game.host.live.hub import Hub
from game.host.meters import Meters
from game.host.rooms import boards, events, rules, timing
from game.host.rooms.events import Plan
from game.host.rooms.room import Room
from game.host.settings import HostSettings
from game.names.screening import NameFilter
from game.puzzles.stored_deal import StoredDeal


class Host:
    def __init__(self, settings: HostSettings, database: Database) -> None:
        self.settings = settings
        self.database = database
        self.rooms = Rooms(database)
        self.positions = Positions(database)
        self.hall = VenueHall(database)
        self.names = Names(database, self.rooms, NameFilter(True, settings.config.blocked_words))
        self.devices = Devices(database, self.names)
        self.sessions = Sessions(database, settings.key)
        self.hub = Hub(self.rooms, self.positions, settings.address)
        self.meters = Meters()
        self.code_guesses = Guesses(limits.WRONG_CODES)
        self.key_guesses = Guesses(limits.WRONG_KEYS)
        self._preparing: defaultdict[str, Lock] = defaultdict(Lock)

    def open_room(self, plan: Plan, dealt: Sequence[StoredDeal], opens_at: int | None) -> Room:
        return self.rooms.create(lambda room, now: rules.opening(plan, dealt, now, opens_at))

    def prepare_rematch(self, code: str) -> None:
        """Makes new boards for a race that is over. No room is held meanwhile."""
        with self._preparing[code[:1]]:  # all its players ask at once, and one set will do
            room = self.rooms.get(code)
            if not rules.needs_boards(room, clock.now()):
                return
            prepared = events.Prepared(tuple(boards.like_those_of(room)))
            self.rooms.change(code, lambda room, now: [prepared] * rules.needs_boards(room, now))

    def start(self, code: str) -> Room:
        self.prepare_rematch(code)
        return self.rooms.change(code, rules.start).room

    def on_the_wall(self, now: int) -> list[Room]:
        """The one with the best claim comes first."""
        claiming = self.rooms.claiming_the_wall(now)
        rooms = [room for room in claiming if not self._is_deserted(room, now)]
        return sorted(rooms, key=lambda room: timing.wall_order(room, now))

    def _is_deserted(self, room: Room, now: int) -> bool:
        if not timing.may_be_deserted(room, now):
            return False
        heard = self.positions.of(room).players.values()
        return all(now > one.heard_at + timing.DESERTED_AFTER for one in heard)
