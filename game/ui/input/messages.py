"""All that a scene hears of input. It knows no key codes, devices or rotation."""

from collections.abc import Hashable
from enum import Enum, auto
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

Device: TypeAlias = Literal["pointer", "keyboard", "pad"]


class Action(Enum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    NEXT = auto()
    PREVIOUS = auto()
    CONFIRM = auto()
    BACK = auto()
    MENU = auto()
    DIGIT = auto()
    SHADE = auto()
    UNSHADE = auto()
    ERASE = auto()
    NOTES = auto()
    UNDO = auto()
    REDO = auto()
    HINT = auto()
    READ_CLUE = auto()
    COPY = auto()
    PASTE = auto()
    FULLSCREEN = auto()
    OPERATOR = auto()
    OTHER = auto()  # means nothing, but shows that somebody is there


DIRECTIONS = {Action.UP: (0, -1), Action.DOWN: (0, 1), Action.LEFT: (-1, 0), Action.RIGHT: (1, 0)}


class Pointer(NamedTuple):
    """A finger or the mouse."""

    phase: Literal["down", "move", "up", "cancel"]
    id: Hashable
    pos: tuple[int, int]


class Command(NamedTuple):
    action: Action
    device: Device = "keyboard"
    digit: int | None = None  # 0 too, though on a board that key means SHADE
    space: bool = False  # shades on a board, and presses a button elsewhere


class Typed(NamedTuple):
    text: str


class Dropped(NamedTuple):
    source: Path | str


Message: TypeAlias = Pointer | Command | Typed | Dropped
