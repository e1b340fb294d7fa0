"""A room as a value, and the room that each event leads to."""

from collections.abc import Mapping
from typing import NamedTuple

from game.host.rooms import events
from game.host.rooms.events import Finished, Logged, Plan
from game.play.rooms import RoomState
from game.puzzles.stored_deal import StoredDeal


class Seat(NamedTuple):
    player: int  # the number of the event by which they joined
    name: str
    token_hash: str
    ready: bool = False
    left: bool = False
    finishes: Mapping[int, Finished] = {}  # by board, in this edition
    result_ids: frozenset[str] = frozenset()  # of every edition


class Room(NamedTuple):
    code: str
    plan: Plan = Plan("race", "")
    boards: tuple[StoredDeal, ...] = ()
    next_boards: tuple[StoredDeal, ...] = ()
    edition: int = 0
    starts: tuple[int, ...] = ()  # one, or one for each heat so far
    has_begun: bool = False  # the latest start has been announced
    ended_at: int | None = None
    locked: bool = False
    seats: Mapping[int, Seat] = {}
    players_by_token: Mapping[str, int] = {}
    last_event: int = 0
    changed_at: int = 0

    def state(self, now: int) -> RoomState:
        if (end := self.end) is not None and (self.ended_at is not None or now >= end):
            return "over"
        if not self.starts:
            return "lobby"
        return "running" if self.has_begun or now >= self.starts[-1] else "countdown"

    @property
    def end(self) -> int | None:
        """A host that was down at closing time logs the end late."""
        ends = (self.plan.closes_at, self.ended_at)
        return min((end for end in ends if end is not None), default=None)

    @property
    def heat(self) -> int:
        """The board that the latest start is for."""
        return max(0, len(self.starts) - 1)

    @property
    def legs(self) -> int:
        """How many results a player can have. A whole Rush is one."""
        return 1 if self.plan.style == "rush" else len(self.boards)

    def open_boards(self, now: int) -> int:
        """How many may be seen."""
        if not self.starts:
            return 0
        is_due = now >= self.starts[-1] and self.ended_at is None
        begun = self.heat + (self.has_begun or is_due)
        return begun if self.plan.style == "heats" else begun * len(self.boards)

    def start_of(self, board: int) -> int:
        return self.starts[board if self.plan.style == "heats" else 0]

    def seat_of(self, token_hash: str) -> Seat | None:
        return self.seats.get(self.players_by_token.get(token_hash, 0))

    @property
    def present(self) -> list[Seat]:
        return [seat for seat in self.seats.values() if not seat.left]


def after(room: Room, logged: Logged) -> Room:
    room = room._replace(last_event=logged.number, changed_at=logged.at)
    match event := logged.event:
        case events.Opened(plan, boards):
            return room._replace(plan=plan, boards=boards)
        case events.Scheduled(start):
            earlier = room.starts if room.has_begun else room.starts[:-1]
            return room._replace(starts=(*earlier, start), has_begun=False)
        case events.Began():
            seats = {player: seat._replace(ready=False) for player, seat in room.seats.items()}
            return room._replace(has_begun=True, seats=seats)
        case events.Ended():
            return room._replace(ended_at=logged.at)
        case events.Locked(locked):
            return room._replace(locked=locked)
        case events.Prepared(boards):
            return room._replace(next_boards=boards)
        case events.Rematched():
            return _afresh(room)
        case events.Joined(player, name, token_hash):
            room = room._replace(players_by_token={**room.players_by_token, token_hash: player})
            return _with(room, Seat(player, name, token_hash))
        case events.Removed(player):
            others = {other: seat for other, seat in room.seats.items() if other != player}
            return room._replace(seats=others)
        case events.SeatEvent(player) if player in room.seats:
            return _with(room, _seat_after(room.seats[player], event))
    return room


def _seat_after(seat: Seat, event: events.Event) -> Seat:
    match event:
        case events.Renamed(name=name):
            return seat._replace(name=name)
        case events.Readied(ready=ready):
            return seat._replace(ready=ready, left=seat.left and not ready)
        case events.Left(left=left):
            return seat._replace(left=left, ready=False)
        case Finished():
            return seat._replace(
                finishes={**seat.finishes, event.board: event},
                result_ids=seat.result_ids | {event.id},
            )
    return seat


def _with(room: Room, seat: Seat) -> Room:
    return room._replace(seats={**room.seats, seat.player: seat})


def _afresh(room: Room) -> Room:
    return room._replace(
        boards=room.next_boards,
        next_boards=(),
        edition=room.edition + 1,
        starts=(),
        has_begun=False,
        ended_at=None,
        seats={player: seat._replace(finishes={}) for player, seat in room.seats.items()},
    )
