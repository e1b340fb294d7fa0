"""What the clock alone brings about in a room: starts, the ends of heats, and the close."""

from game.host.clock import HOUR, MINUTE, SECOND
from game.host.rooms.events import Began, Ended, Event, Left, Scheduled
from game.host.rooms.room import Room
from game.host.rooms.standings import finish_millis, heat_wins
from game.play.modes import rush

COUNTDOWN = 2900  # so that it is over within three seconds of being asked for
INTERVAL = 6 * SECOND  # between two heats
LEAST_RACERS = 2  # for a race to start by itself
PATIENCE = 40 * SECOND  # of those who are ready, with those who are not
DESERTED_AFTER = 2 * MINUTE  # with no word from any racer's device

# Once somebody has finished, the others get as long again, and at least this.
_LEAST_GRACE = {"heats": 30 * SECOND, "through": 2 * MINUTE}
_LONGEST_RACE = HOUR
_LONGEST_RUSH = (rush.SECONDS + rush.MOST_WON + 30) * SECOND

_ON_THE_WALL = {"lobby": 30 * MINUTE, "ahead": HOUR, "race": 5 * MINUTE, "event": 30 * MINUTE}
_BEFORE_A_CONTEST = 2 * MINUTE  # how long a race's lobby or podium may keep an open one off it
_FOR_EVER = 2**60


def due_at(room: Room) -> int | None:
    if _is_between_races(room):
        return _end_of_patience(room)
    if not room.has_begun:
        return room.starts[-1]
    return _end_of_heat(room) if room.plan.kind == "race" else room.plan.closes_at


def due(room: Room, now: int) -> list[Event]:
    if (moment := due_at(room)) is None or now < moment:
        return []
    if _is_between_races(room):
        return [Left(seat.player, left=True) for seat in room.present if not seat.ready]
    if not room.has_begun:
        return [Began()]
    return [Scheduled(now + INTERVAL) if _has_another_heat(room) else Ended()]


def _is_between_races(room: Room) -> bool:
    return room.ended_at is not None or not room.starts


def _end_of_patience(room: Room) -> int | None:
    """Somebody who closes their tab says no goodbye, so half the room may go without the rest."""
    ready = sum(seat.ready for seat in room.present)
    others = len(room.present) - ready
    are_kept_waiting = ready >= LEAST_RACERS and 0 < others <= ready
    return room.changed_at + PATIENCE if are_kept_waiting else None


def start_without_the_rest(room: Room) -> int | None:
    moment = _end_of_patience(room) if _is_between_races(room) else None
    return None if moment is None else moment + COUNTDOWN


def closing_time(room: Room) -> int | None:
    """A race has none to tell of until somebody has finished."""
    if room.plan.kind != "race":
        return room.plan.closes_at
    has_a_finisher = any(finish_millis(room, seat) is not None for seat in room.seats.values())
    is_timed = room.has_begun and has_a_finisher and room.plan.style != "rush"
    return _end_of_heat(room) if is_timed else None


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
    has_results = any(seat.finishes for seat in room.seats.values())
    if not plan.on_wall or (room.ended_at is not None and not has_results):
        return 0, 0
    if not room.starts:
        return 0, room.changed_at + _ON_THE_WALL["lobby"]
    last = _FOR_EVER if room.end is None else room.end + _ON_THE_WALL.get(plan.kind, 0)
    return room.starts[0] - _ON_THE_WALL["ahead"], last


def may_be_deserted(room: Room, now: int) -> bool:
    """A race in which nothing has happened for a while. It is, unless a device still reports."""
    is_under_way = room.plan.kind == "race" and room.state(now) == "running"
    return is_under_way and now > max(room.changed_at, room.starts[-1]) + DESERTED_AFTER


def wall_order(room: Room, now: int) -> tuple[int, int]:
    """Lowest first: a race under way, a race that is in use, an open event, any other."""
    state = room.state(now)
    is_race = room.plan.kind == "race"
    is_in_use = bool(room.present) and now < room.changed_at + _BEFORE_A_CONTEST
    claims = [
        is_race and state in ("countdown", "running"),
        is_race and is_in_use,
        state == "running",
        True,
    ]
    return claims.index(True), -room.changed_at
