"""All that a scene hears of input. It knows no key codes, devices or rotation."""

from collections.abc import Hashable
from enum import Enum, auto
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

Device: TypeAlias = Literal["pointer", "keyboard", "pad"]


LEFT_KEYS = "left keys"
RIGHT_KEYS = "right keys"  # the arrows and all beyond them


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
    TOOLS = auto()
    READ_CLUE = auto()
    PERHAPS = auto()
    CHECK = auto()
    BREAK = auto()
    SELECT_ALL = auto()
    # These say what the digits write from now on.
    DIGIT_MODE = auto()
    CORNER_MODE = auto()
    CENTRE_MODE = auto()
    COLOUR_MODE = auto()
    NEXT_MODE = auto()
    # These write one digit so, whatever the mode.
    NOTE = auto()  # of the kind chosen last
    CORNER_NOTE = auto()
    CENTRE_NOTE = auto()
    COLOUR = auto()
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
    source: str = LEFT_KEYS  # or RIGHT_KEYS, or a pad's own name
    switch: Hashable = None  # the key or button, if a Release will follow
    key: str = ""  # its name, as `devices` has it
    shift: bool = False
    control: bool = False


class Typed(NamedTuple):
    text: str


class Dropped(NamedTuple):
    source: Path | str | bytes


class Pasted(NamedTuple):
    text: str


class Activated(NamedTuple):
    """A screen reader has pressed the control at this place."""

    pos: tuple[int, int]


class Release(NamedTuple):
    """A key or button that gave a command has come up."""

    switch: Hashable  # None stands for all of them


class Signal(Enum):
    CLOSE = auto()  # the window's own button
    REPAINT = auto()


Input: TypeAlias = Pointer | Command | Release | Typed | Dropped | Pasted | Activated | Signal
