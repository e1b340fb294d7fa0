"""What can happen in a room. Its log of these is all that is stored of it."""

from dataclasses import dataclass
from typing import NamedTuple

from game.play.moves import Keyed
from game.play.rooms import RoomKind, Style
from game.puzzles.stored_deal import StoredDeal


class Plan(NamedTuple):
    kind: RoomKind
    title: str
    style: Style = "through"
    ranked: bool = True
    players_start: bool = False
    on_wall: bool = True
    closes_at: int | None = None


class Event(Keyed):
    """Each kind is a frozen dataclass. Its key is its name in the stream."""


class Logged(NamedTuple):
    number: int
    at: int
    event: Event


@dataclass(frozen=True)
class Opened(Event):
    key = "opened"
    plan: Plan
    boards: tuple[StoredDeal, ...]


@dataclass(frozen=True)
class Scheduled(Event):
    key = "countdown"
    start: int


@dataclass(frozen=True)
class Began(Event):
    key = "start"


@dataclass(frozen=True)
class Ended(Event):
    key = "over"


@dataclass(frozen=True)
class Locked(Event):
    key = "lock"
    locked: bool


@dataclass(frozen=True)
class Prepared(Event):
    """Boards have been made for a rematch."""

    key = "prepared"
    boards: tuple[StoredDeal, ...]


@dataclass(frozen=True)
class Rematched(Event):
    key = "rematch"


@dataclass(frozen=True)
class Removed(Event):
    """The seat's own events are deleted, and this says so."""

    key = "removed"
    player: int


@dataclass(frozen=True)
class SeatEvent(Event):
    player: int


@dataclass(frozen=True)
class Joined(SeatEvent):
    key = "joined"
    name: str
    token_hash: str


@dataclass(frozen=True)
class Renamed(SeatEvent):
    key = "renamed"
    name: str


@dataclass(frozen=True)
class Readied(SeatEvent):
    key = "ready"
    ready: bool


@dataclass(frozen=True)
class Left(SeatEvent):
    key = "left"
    left: bool


@dataclass(frozen=True)
class Finished(SeatEvent):
    key = "result"
    id: str
    board: int
    millis: int
    hints: int = 0
    points: int | None = None  # this and the next are a Rush's
    boards: int = 1
