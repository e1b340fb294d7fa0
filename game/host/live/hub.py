"""Every stream of this process."""

import asyncio
from collections.abc import AsyncIterator

from game.host import clock, limits, problems
from game.host.database.connection import FAILURES
from game.host.keeping.positions import Head, Positions
from game.host.keeping.rooms import Changed, Rooms
from game.host.live import wire
from game.host.live.channel import Channel
from game.host.live.listener import Listener
from game.host.problems import Refused
from game.host.rooms.privacy import audience_of
from game.host.rooms.room import Room
from game.host.rooms.view import view_of


class Hub:
    def __init__(self, rooms: Rooms, positions: Positions, address: str) -> None:
        self.count = 0
        self._rooms = rooms
        self._positions = positions
        self._address = address
        self._channels: dict[str, Channel] = {}

    def check_room_for(self, code: str, player: int | None) -> None:
        """Raises Refused."""
        listeners = self._channels[code].listeners if code in self._channels else ()
        theirs = sum(one.player == player for one in listeners) if player else 0
        if self.count >= limits.STREAMS or theirs >= limits.STREAMS_A_SEAT:
            raise Refused(problems.TOO_MANY_STREAMS)

    async def stream(self, room: Room, player: int | None, since: int) -> AsyncIterator[bytes]:
        """The stored events after `since`, the room as it stands, and then all that happens."""
        code = room.code
        if code not in self._channels:
            self._channels[code] = Channel(self._rooms, self._positions, room, self._address)
        channel = self._channels[code]
        room = max(room, channel.room, key=lambda one: one.last_event)
        listener = Listener(player, room.last_event)
        channel.listeners.add(listener)
        self.count += 1
        try:
            yield await asyncio.to_thread(self._so_far, room, player, since)
            del room  # or each listener would keep the room as it was when they came
            while data := await listener.take():
                yield data
        except FAILURES:
            return
        finally:
            self.count -= 1
            channel.listeners.discard(listener)
            if not channel.listeners:
                self._channels.pop(code).close()

    def _so_far(self, room: Room, player: int | None, since: int) -> bytes:
        now = clock.now()
        audience = audience_of(room, player, now)
        missed = self._rooms.log(room.code, min(since, room.last_event), room.last_event)
        told = [wire.stored(room, one, audience) for one in missed]
        advances = audience.advances(self._positions.of(room).advances)
        view = view_of(audience.streamed_room(room), now, advances, self._address)
        return b"".join([*told, wire.unstored("room", view)])

    def take(self, changed: Changed) -> None:
        if channel := self._channels.get(changed.room.code):
            channel.take(changed)

    def nudge(self, code: str) -> None:
        if channel := self._channels.get(code):
            channel.nudge()

    def compare(self, heads: dict[str, Head]) -> None:
        """For whatever a lost notification would have told."""
        for code, channel in self._channels.items():
            channel.compare(heads.get(code))

    def close(self) -> None:
        for channel in self._channels.values():
            channel.close()
