"""What the clock alone brings about in a room: starts, the ends of heats, and the close."""

from game.host.clock import HOUR, MINUTE, SECOND
from game.host.rooms.events import Began, Ended, Event, Scheduled
from game.host.rooms.room import Room
from game.host.rooms.standings import finish_millis, heat_wins
from game.play.modes import rush

COUNTDOWN = 2900  # so that it is over within three seconds of being asked for
INTERVAL = 6 * SECOND  # between two heats

# Once somebody has finished, the others get as long again, and at least this.
_LEAST_GRACE = {"heats": 30 * SECOND, "through": 2 * MINUTE}
_LONGEST_RACE = HOUR
_LONGEST_RUSH = (rush.SECONDS + rush.MOST_WON + 30) * SECOND

_ON_THE_WALL = {"lobby": 30 * MINUTE, "ahead": HOUR, "race": 5 * MINUTE, "event": 30 * MINUTE}
_FOR_EVER = 2**60


def due_at(room: Room) -> int | None:
    if room.ended_at is not None or not room.starts:
        return None
    if not room.has_begun:
        return room.starts[-1]
    return _end_of_heat(room) if room.plan.kind == "race" else room.plan.closes_at


def due(room: Room, now: int) -> list[Event]:
    if (moment := due_at(room)) is None or now < moment:
        return []
    if not room.has_begun:
        return [Began()]
    return [Scheduled(now + INTERVAL) if _has_another_heat(room) else Ended()]


def _end_of_heat(room: Room) -> int:
    start = room.starts[-1]
    times = {player: finish_millis(room, seat) for player, seat in room.seats.items()}
    if room.seats and all(times[seat.player] is not None for seat in room.present):
        return start
    if room.plan.style == "rush":
        return start + _LONGEST_RUSH
    first = min((time for time in times.values() if time is not None), default=None)
    if first is None:
        return start + _LONGEST_RACE
    return start + first + max(first, _LEAST_GRACE[room.plan.style])


def _has_another_heat(room: Room) -> bool:
    if room.plan.style != "heats" or not room.present:
        return False
    is_decided = 2 * max(heat_wins(room).values(), default=0) > len(room.boards)
    return len(room.starts) < len(room.boards) and not is_decided


def wall_time(room: Room) -> tuple[int, int]:
    """From when and until when it has a claim to the wall."""
    plan = room.plan
    if not plan.on_wall:
        return 0, 0
    if not room.starts:
        return 0, (room.changed_at + _ON_THE_WALL["lobby"] if room.ended_at is None else 0)
    last = _FOR_EVER if room.end is None else room.end + _ON_THE_WALL.get(plan.kind, 0)
    return room.starts[0] - _ON_THE_WALL["ahead"], last


def wall_order(room: Room, now: int) -> tuple[int, int]:
    """Lowest first: a race under way, a race's lobby or podium, an open event, any other."""
    state = room.state(now)
    if room.plan.kind == "race":
        return (0 if state in ("countdown", "running") else 1), -room.changed_at
    return (2 if state == "running" else 3), -room.changed_at
