"""A room and its events, as JSON and as server-sent events."""

import json
from typing import Any

from game.host.rooms import events
from game.host.rooms.events import Logged
from game.host.rooms.privacy import Audience
from game.host.rooms.room import Room

HEARTBEAT = b": \n\n"


def as_json(value: Any) -> Any:
    """Every field of a named tuple by its name, whatever its value."""
    if not isinstance(value, tuple | list):
        return value
    parts = [as_json(part) for part in value]
    fields = getattr(value, "_fields", None)
    return dict(zip(fields, parts, strict=True)) if fields else parts


def unstored(name: str, value: Any) -> bytes:
    """It has no id, so that `Last-Event-ID` goes on naming the last stored one."""
    data = json.dumps(as_json(value), separators=(",", ":"))
    return f"event: {name}\ndata: {data}\n\n".encode()


def stored(room: Room, logged: Logged, audience: Audience) -> bytes:
    """It holds no board and no token, and a player's name as it is now."""
    event = logged.event
    data: dict[str, object] = {}
    if isinstance(event, events.SeatEvent):
        if not (seat := room.seats.get(event.player)):
            return b""
        data |= {"player": seat.player, "name": seat.name}
    match event:
        case events.Finished() if audience.may_see(event.player):
            data |= {"board": event.board, "seconds": event.millis / 1000, "points": event.points}
        case events.Removed() | events.Locked() | events.Readied() | events.Left():
            data |= vars(event)
    return f"id: {logged.number}\nevent: {event.key}\ndata: {json.dumps(data)}\n\n".encode()
