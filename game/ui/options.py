"""What the command line asks of the game."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from game.app.network import RoomAddress
from game.app.policy import KIOSK, PERSONAL, Policy
from game.config import Config
from game.engine.board import Challenge, Deal
from game.engine.dealing import BoardKind
from game.engine.errors import BadBoard
from game.engine.marks import Marks
from game.puzzles.board_set import BoardSet
from game.text.messages import _, one_of

OPERATOR_EXIT = 10  # the status that the systemd unit does not restart
LOGO_BYTES = 5_000_000
LOGO_PIXELS = 16_000_000  # the most that the venue's logo may have


class NoDisplay(Exception):
    """The machine has no screen that we can use; the message says what to try."""


class Options(NamedTuple):
    data_dir: Path
    config: Config = Config()  # `--idle` is already folded in
    window: tuple[int, int] | None = None
    fullscreen: bool = False
    rotate: int = 0
    turn_touch: bool = True  # False for a panel whose touch is already turned
    kiosk: bool = False
    mute: bool = False
    language: str = ""  # these two outrank the settings file, and what the player last chose
    theme: str = ""
    touch_test: bool = False  # open on the touch-test screen
    mode: str | None = None  # skip the title and wait at Start in it
    kind: BoardKind | None = None  # skip the title and wait at Start with such a board
    seed: str | None = None  # only with `kind`
    board: Deal | None = None  # the same, with a board from outside
    awaits_board: bool = False  # one from outside follows, so nothing else is resumed
    rejoins: bool = False  # opening the unfinished round's own board goes back to that round
    entries: Marks = ()  # the position that came with `board`, givens included
    own_rules: str = ""  # likewise, its setter's words
    challenge: Challenge | None = None  # likewise
    board_set: BoardSet | None = None  # skip the title and show this
    room: RoomAddress | None = None  # skip the title and join it
    name: str = ""  # under which to join, rather than be asked

    @property
    def policy(self) -> Policy:
        return KIOSK if self.kiosk else PERSONAL

    @property
    def asks_for_a_screen(self) -> bool:
        return bool(self.touch_test or self.board or self.board_set or self.kind or self.room)


def checked_mode(asked: Mapping[str, str | None], config: Config) -> str | None:
    """Raises BadBoard."""
    if (mode := asked.get("mode")) is None:
        return None
    if (mode := mode.lower()) not in config.modes:
        facts = {"modes": one_of(config.modes), "text": mode[:24]}
        raise BadBoard(_("the mode must be {modes}, not {text!r}", **facts))
    if mode in ("daily", "rush") and (asked.get("size") or asked.get("level")):
        raise BadBoard(_("the mode {mode} chooses its own size and level", mode=mode))
    return mode
