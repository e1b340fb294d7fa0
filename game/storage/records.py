"""Everything that is stored, besides a `Match` and a `Result`. `kinds` says how each merges.

What can be worked out, such as a Best or a streak, is never stored.
"""

import os
from datetime import date
from typing import Literal, NamedTuple, TypeAlias

from game.engine.board import Level
from game.engine.dealing import BoardKind
from game.jobs.supply import SpareBoard
from game.play.clock import MatchClock, Now
from game.play.match import Feat, Match
from game.play.moves import TimedMove
from game.play.results import Result, Table
from game.puzzles.stored_deal import StoredDeal

DEVICE = ""  # stands for a player in the preferences that are nobody's own


def new_id() -> str:
    return os.urandom(8).hex()


def edit_time(now: Now, earlier: int = 0) -> int:
    """In milliseconds since 1970, and later than the edit before even if the clock is wrong."""
    return max(round(1000 * now.wall), earlier + 1)


class Player(NamedTuple):
    id: str
    name: str = ""
    avatar: int = 0
    joined: int = 0
    edited: int = 0
    # The id was made up for data that had none, so the same person may have another elsewhere.
    provisional: bool = False


class SamePlayer(NamedTuple):
    """Declares two ids to be one person. Their records stay as they are, and are read together."""

    one: str
    other: str


class Preference(NamedTuple):
    player: str
    name: str
    value: bool | int | str | Table


class Star(NamedTuple):
    player: str
    puzzle: str
    stop: str
    feat: Feat


class LessonTaken(NamedTuple):
    player: str
    puzzle: str


class BoardSeen(NamedTuple):
    player: str
    digest: int  # of its link


class Draft(NamedTuple):
    """A board that a player is setting."""

    id: str
    player: str
    puzzle: str
    link: str
    title: str = ""
    setter: str = ""
    created: int = 0
    edited: int = 0


class KeptSet(NamedTuple):
    """A set that a player has opened or made. How far they have come is in their results."""

    player: str
    id: str
    title: str = ""
    boards: tuple[StoredDeal, ...] = ()  # none, once it has been removed
    edited: int = 0


class Usage(NamedTuple):
    """Plays in one hour. Each launch has its own counter, so that no two ever share a count."""

    device: str
    counter: str
    day: date
    hour: int | None  # this and the mode are None where they were not recorded
    puzzle: str
    mode: str | None
    started: int = 0
    finished: int = 0


class DailyBoard(NamedTuple):
    """Once dealt, it stays that day's board, whatever a later version would make."""

    day: date
    kind: BoardKind
    link: str
    level: Level | None = None  # as in `Daily`


class NameVerdict(NamedTuple):
    """The operator has hidden a name from every table, or shown it again."""

    name: str  # as `name_key` gives it
    hidden: bool
    edited: int = 0


Deleted: TypeAlias = Literal[
    "entry",  # a result loses its name, and sets no Best
    "credit",  # a result was not its player's
    "match",  # it was given up
    "draft",
    "player",  # all that is their own goes, and their entries stay
    "player here",  # likewise, but no other device hears of it
]


class Deletion(NamedTuple):
    """Kept for good, so that no merge or salvage can bring the thing back."""

    what: Deleted
    id: str


# An unfinished match is stored as these two, so that a move costs the same however many there are.


class MatchHead(NamedTuple):
    match: Match  # without its moves
    length: int


class MatchMove(NamedTuple):
    match: str
    number: int
    move: TimedMove


def head_of(match: Match) -> MatchHead:
    return MatchHead(match._replace(moves=()), len(match.moves))


# The rest never leave their device.


class Device(NamedTuple):
    id: str


class RefusedName(NamedTuple):
    """What the venue's name filter said of a name that is already stored."""

    name: str  # as `name_key` gives it
    hidden: bool


class Memo(NamedTuple):
    """A small thing that could be done without."""

    name: str
    value: bool | int | str


class Stock(NamedTuple):
    boards: tuple[SpareBoard, ...]


class VisitorBoards(NamedTuple):
    """What a kiosk's present visitor has seen. It outlasts a restart, but not their visit."""

    digests: tuple[int, ...]


class UnnamedGuests(NamedTuple):
    """The latest results that are nobody's and have no name yet, so that they can be given one."""

    results: tuple[Result, ...]


class Ticket(NamedTuple):
    """A seat in a host's room. The device makes the token, so that it can safely ask twice."""

    host: str
    code: str
    token: str
    name: str
    title: str = ""


class Tickets(NamedTuple):
    player: str
    tickets: tuple[Ticket, ...]  # the latest last
    is_in_room: bool = False  # of the latest, so that a reload can return to it


class Posting(NamedTuple):
    """A result for a room, which its host has yet to acknowledge."""

    id: str
    ticket: Ticket
    edition: int
    board: int
    moves: str  # as JSON
    hints: int
    waiting: MatchClock  # since the finish


class Outbox(NamedTuple):
    """The device's own, so that a visitor's result still goes when they have gone."""

    postings: tuple[Posting, ...]


class Pairing(NamedTuple):
    host: str = ""  # none, once it has been forgotten
    token: str = ""
    code: str = ""  # that it was paired by, which cannot serve again


class Finish(NamedTuple):
    """A match that has just ended, as its finish screen shows it."""

    match: Match
    result: Result  # as it was before any name
    entry: Result | None = None  # the same, once it has one
    old_best: int | None = None
    is_new_best: bool = False
    is_first: bool = False  # of this player


class OpenFinish(NamedTuple):
    """The finish that a player is looking at, so that a reload can return to it."""

    player: str
    finish: Finish | None


Record: TypeAlias = (
    Result
    | Match
    | MatchHead
    | MatchMove
    | Player
    | SamePlayer
    | Preference
    | Star
    | LessonTaken
    | BoardSeen
    | Draft
    | KeptSet
    | Usage
    | DailyBoard
    | NameVerdict
    | Deletion
    | Device
    | RefusedName
    | Memo
    | Stock
    | VisitorBoards
    | UnnamedGuests
    | OpenFinish
    | Tickets
    | Outbox
    | Pairing
)
