"""One room's listeners in this process, and telling them what has changed."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress

from game.host import clock
from game.host.database.connection import FAILURES
from game.host.keeping.positions import Head, Heard, Positions
from game.host.keeping.rooms import Changed, Rooms
from game.host.live import wire
from game.host.live.listener import Listener
from game.host.problems import Refused
from game.host.rooms.events import Logged
from game.host.rooms.privacy import Audience, audience_of
from game.host.rooms.room import Room
from game.host.rooms.view import view_of
from game.play.rooms import Advance

_HEARTBEAT_SECONDS = 10
# The whole room goes to each of its players, so a large one is sent less often.
_LEAST_VIEW_SECONDS = 0.2
_PLAYERS_A_SECOND = 100


class Channel:
    def __init__(self, rooms: Rooms, positions: Positions, room: Room, address: str) -> None:
        self.listeners: set[Listener] = set()
        self.room = room  # as of the last event that was told
        self._rooms = rooms
        self._positions = positions
        self._address = address
        self._pulse = 0
        self._viewed = room
        self._view_due = 0.0
        self._is_behind = True
        self._stirred = asyncio.Event()
        self._task = asyncio.create_task(self._run())

    def close(self) -> None:
        self._task.cancel()
        for listener in self.listeners:
            listener.drop()

    def nudge(self) -> None:
        self._is_behind = True
        self._stirred.set()

    def compare(self, head: Head | None) -> None:
        if head != Head(self.room.last_event, self._pulse):
            self.nudge()

    def take(self, changed: Changed) -> None:
        """This process's own commit needs no reading, unless another came before it."""
        if changed.logged[0].number == self.room.last_event + 1:
            self._tell(changed.room, changed.logged)
            self._stirred.set()
        else:
            self.nudge()

    async def _run(self) -> None:
        while True:
            self._stirred.clear()
            if self._is_behind:
                await self._catch_up()
            wait = self._view_due - time.monotonic()
            if self.room is self._viewed:
                wait = _HEARTBEAT_SECONDS
            elif wait <= 0 or _is_urgent(self._viewed, self.room):
                self._send_view()
                continue
            with suppress(TimeoutError):
                async with asyncio.timeout(wait):
                    await self._stirred.wait()
            if not self._stirred.is_set() and self.room is self._viewed:
                _give(self.listeners, wire.HEARTBEAT)

    async def _catch_up(self) -> None:
        self._is_behind = False
        try:
            room, logged, heard = await asyncio.to_thread(self._read, self.room.last_event)
        except FAILURES:
            return  # the hub compares again
        except Refused:  # the room has been deleted
            for listener in self.listeners:
                listener.drop()
            return
        if room.last_event > self.room.last_event:
            self._tell(room, logged)
        self._pulse = heard.pulse
        if heard.players:
            if room.edition != self._viewed.edition:
                self._send_view()
            self._send_progress(heard.advances)

    def _read(self, since: int) -> tuple[Room, list[Logged], Heard]:
        room = self._rooms.get(self.room.code)
        logged = (
            self._rooms.log(room.code, since, room.last_event) if room.last_event > since else []
        )
        return room, logged, self._positions.of(room, self._pulse)

    def _tell(self, room: Room, logged: list[Logged]) -> None:
        self.room = room
        for audience, listeners in self._audiences().items():
            told = [(one.number, wire.stored(room, one, audience)) for one in logged]
            for listener in listeners:
                _give_unheard(listener, told)
        for listener in self.listeners:
            if listener.player and listener.player not in room.seats:
                listener.drop()

    def _send_view(self) -> None:
        room = self._viewed = self.room
        pause = max(_LEAST_VIEW_SECONDS, len(room.seats) / _PLAYERS_A_SECOND)
        self._view_due = time.monotonic() + pause
        for audience, listeners in self._audiences().items():
            view = view_of(audience.streamed_room(room), clock.now(), host=self._address)
            _give(listeners, wire.unstored("room", view))

    def _send_progress(self, advances: list[Advance]) -> None:
        for audience, listeners in self._audiences().items():
            if seen := audience.advances(advances):
                _give(listeners, wire.unstored("progress", seen))

    def _audiences(self) -> dict[Audience, list[Listener]]:
        now = clock.now()
        audiences = defaultdict(list)
        for listener in self.listeners:
            audiences[audience_of(self.room, listener.player, now)].append(listener)
        return audiences


def _give(listeners: Iterable[Listener], data: bytes) -> None:
    for listener in listeners:
        if not listener.is_dropped:
            listener.give(data)


def _give_unheard(listener: Listener, told: list[tuple[int, bytes]]) -> None:
    for number, data in told:
        if number > listener.last_event and data:
            listener.last_event = number
            listener.give(data)


def _is_urgent(before: Room, room: Room) -> bool:
    return (before.starts, before.has_begun, before.end) != (room.starts, room.has_begun, room.end)
