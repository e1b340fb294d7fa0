"""What may be asked of a room. Each rule gives the events that follow, or raises Refused."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from game.engine.board import TITLE_LIMIT, one_line
from game.host import limits, problems
from game.host.clock import MINUTE
from game.host.problems import Refused, invalid
from game.host.rooms import events
from game.host.rooms.events import Event, Plan
from game.host.rooms.replaying import Entry, check_solved, rush_tally
from game.host.rooms.room import Room, Seat
from game.host.rooms.timing import COUNTDOWN, LEAST_RACERS
from game.names.cleaning import clean_name, name_key
from game.puzzles.stored_deal import StoredDeal
from game.text.messages import _

LATEST_DELIVERY = 10 * MINUTE  # after a contest closes, of a result that was finished in time


class Claim(NamedTuple):
    """A result, as a device sends it."""

    id: str
    board: int
    entries: Sequence[Entry]
    edition: int | None = None
    hints: int = 0
    waited: int = 0  # since the finish, for the host to be reached


def opening(
    plan: Plan, boards: Sequence[StoredDeal], now: int, opens_at: int | None = None
) -> list[Event]:
    """What is asked for that does not go with its kind is left out."""
    plan = plan._replace(title=one_line(plan.title, TITLE_LIMIT))
    if plan.kind == "race":
        return [events.Opened(plan._replace(ranked=True, closes_at=None), tuple(boards))]
    is_event = plan.kind == "event"
    plan = plan._replace(
        style="through",
        players_start=False,
        ranked=plan.ranked or is_event,
        on_wall=plan.on_wall and is_event,  # a class's names are for its teacher
    )
    start = max(now, opens_at or now)
    if plan.closes_at is not None and plan.closes_at <= start:
        raise invalid(_("It must close after it opens, and later than now."))
    return [events.Opened(plan, tuple(boards)), events.Scheduled(start)]


def tidy_name(text: str) -> str:
    name = clean_name(" ".join(text.split()), limit=len(text)).strip()
    if not 0 < len(name) <= limits.NAME_LETTERS:
        raise invalid(_("A name has 1 to {most} characters.", most=limits.NAME_LETTERS))
    return name


def join(room: Room, now: int, name: str, token_hash: str) -> list[Event]:
    """To ask again with the same token is to come back to the same seat."""
    if seat := room.seat_of(token_hash):
        return [events.Left(seat.player, left=False)] if seat.left else []
    if room.locked:
        raise Refused(problems.LOCKED)
    if room.plan.kind != "race" and room.state(now) == "over":
        raise Refused(problems.OVER)
    if len(room.seats) >= limits.SEATS:
        raise Refused(problems.ROOM_FULL)
    return [events.Joined(room.last_event + 1, _unlike_others(room, name), token_hash)]


def _unlike_others(room: Room, name: str, but: Seat | None = None) -> str:
    taken = {name_key(seat.name) for seat in room.seats.values() if seat is not but}
    names = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(one for one in names if name_key(one) not in taken)


def rename(room: Room, seat: Seat, name: str) -> list[Event]:
    return [events.Renamed(seat.player, _unlike_others(room, name, but=seat))]


def leave(room: Room, now: int, seat: Seat) -> list[Event]:
    """Nobody waits for them any longer. Somebody who never got to play leaves no trace."""
    has_played = seat.result_ids or room.open_boards(now)
    going = events.Left(seat.player, left=True) if has_played else events.Removed(seat.player)
    return [] if seat.left else [going]


def ready(room: Room, now: int, seat: Seat, is_ready: bool) -> list[Event]:
    if not room.plan.players_start:
        raise Refused(problems.NOT_ALLOWED)
    if room.state(now) not in ("lobby", "over") or seat.ready == is_ready:
        return []
    return [events.Readied(seat.player, is_ready)]


def start_if_ready(room: Room, now: int) -> list[Event]:
    if not room.plan.players_start:
        return []
    present = room.present
    state = room.state(now)
    can_start = state == "lobby" or (state == "over" and room.next_boards)
    is_wanted = len(present) >= LEAST_RACERS and all(seat.ready for seat in present)
    return start(room, now) if can_start and is_wanted else []


def start(room: Room, now: int) -> list[Event]:
    """A race that is over starts again, if boards have been prepared. An event opens early."""
    state = room.state(now)
    countdown = events.Scheduled(now + COUNTDOWN)
    if room.plan.kind != "race" and state == "countdown":
        return [events.Scheduled(now)]
    if state == "lobby":
        return [countdown]
    if state == "over" and room.next_boards:
        return [events.Rematched(), countdown]
    raise Refused(problems.OVER if state == "over" else problems.STARTED)


def needs_boards(room: Room, now: int) -> bool:
    """For a rematch."""
    return room.plan.kind == "race" and room.state(now) == "over" and not room.next_boards


def end(room: Room) -> list[Event]:
    return [] if room.ended_at is not None else [events.Ended()]


def finish(room: Room, now: int, seat: Seat, claim: Claim) -> list[Event]:
    """A repeat gives no event."""
    if claim.id in seat.result_ids:
        return []
    _check_in_time(room, now, claim)
    last_move = max((entry.millis for entry in claim.entries), default=0)
    if room.plan.style == "rush":
        tally = rush_tally(room.boards, claim.entries)
        result = events.Finished(
            seat.player, claim.id, 0, last_move, points=tally.points, boards=tally.boards
        )
    else:
        check_solved(room.boards[claim.board].deal.board, claim.entries)
        is_race = room.plan.kind == "race"
        millis = _race_time(room, now, claim, last_move) if is_race else last_move
        result = events.Finished(seat.player, claim.id, claim.board, millis, claim.hints)
    if claim.board in seat.finishes:
        raise Refused(problems.SOLVED)
    return [result]


def _check_in_time(room: Room, now: int, claim: Claim) -> None:
    """A race that is over still takes a slow player's time, until its rematch."""
    if claim.edition not in (None, room.edition):
        raise Refused(problems.OVER)
    if claim.board >= room.legs:
        raise invalid(_("This room has no board {number}.", number=claim.board))
    if claim.board >= room.open_boards(now):
        raise Refused(problems.NOT_STARTED)
    if room.plan.kind == "race" or room.end is None or room.state(now) != "over":
        return
    is_final = room.plan.ranked and now > room.end + LATEST_DELIVERY
    if is_final or now - claim.waited >= room.end:
        raise Refused(problems.OVER)


def _race_time(room: Room, now: int, claim: Claim, last_move: int) -> int:
    """By the host's clock, less any wait for the host; which cannot make it beat its own moves."""
    arrival = max(0, now - room.start_of(claim.board))
    return min(arrival, max(arrival - claim.waited, last_move))
