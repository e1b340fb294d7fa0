"""Where a scene can ask to go, without importing the scene that is there."""

from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple, TypeAlias

from game.app.network import RoomAddress
from game.engine.board import Board, Byline
from game.play.match import LiveMatch, Mode
from game.play.modes.custom import Custom
from game.play.results import Table
from game.puzzles.board_set import BoardSet
from game.text.messages import Message


class To(Enum):
    """The routes that need nothing more said. The title's keys have these names."""

    LAUNCH = auto()  # whatever was asked for at the start, or was left unfinished
    PLAY = auto()
    CONTINUE = auto()
    CLASSIC = auto()
    DAILY = auto()
    RUSH = auto()
    DUEL = auto()
    LESSON = auto()
    LEARN = auto()
    SHELF = auto()
    CREATE = auto()
    COLLECTION = auto()
    SETS = auto()
    HALL = auto()
    PROGRESS = auto()
    FOR_YOU = auto()
    PLAYERS = auto()
    SETTINGS = auto()
    HABITS = auto()
    KEYS = auto()
    LANGUAGE = auto()
    ACCESS = auto()
    OPERATOR = auto()
    NEW_PIN = auto()
    JOIN = auto()
    NEXT_PLAYER = auto()  # a kiosk forgets its visitor


class ToNewMatch(NamedTuple):
    """Of one board."""

    mode: Mode
    waits_at_start: bool = False  # even where boards start at once


class ToAnother(NamedTuple):
    """Another match for this table, or the nearest thing on offer."""

    table: Table
    gently: bool = False
    climbs: bool = False  # it follows a finish, so that a newcomer goes up a rung


class ToMatch(NamedTuple):
    """An unfinished one, of any mode."""

    live: LiveMatch


class ToFinish(NamedTuple):
    live: LiveMatch


class ToReview(NamedTuple):
    live: LiveMatch


class ToPath(NamedTuple):
    puzzle: str


class ToProgress(NamedTuple):
    puzzle: str


class ToStop(NamedTuple):
    puzzle: str
    stop: str


class ToEditor(NamedTuple):
    board: Board
    byline: Byline


class ToDraft(NamedTuple):
    """The editor again, after a test play."""

    id: str


class ToSet(NamedTuple):
    """One that `Sets.find` knows."""

    id: str


class ToNextInSet(NamedTuple):
    """The next board that is still to be solved, or else the set itself."""

    played: Custom


class ToSetMaker(NamedTuple):
    """To make another set like this one."""

    model: BoardSet


class ToOutsideBoard(NamedTuple):
    """One that was pasted or dropped, or is in the page's address."""

    source: str | bytes | Path


class ToRoom(NamedTuple):
    address: RoomAddress
    name: str = ""  # with none, the player is asked, unless they have a seat there


class ToBadAddress(NamedTuple):
    complaint: Message


Route: TypeAlias = (
    To
    | ToNewMatch
    | ToAnother
    | ToMatch
    | ToFinish
    | ToReview
    | ToPath
    | ToProgress
    | ToStop
    | ToEditor
    | ToDraft
    | ToSet
    | ToNextInSet
    | ToSetMaker
    | ToOutsideBoard
    | ToRoom
    | ToBadAddress
)
