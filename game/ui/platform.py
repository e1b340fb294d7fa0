"""All that the game asks of whatever it runs on. The platform, for its part, calls `App.step`."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, Protocol

from game.app.network import Outside
from game.jobs.work import Job, Runner
from game.text.messages import Wording
from game.ui.toolkit.canvas import Frame
from game.ui.toolkit.images import Weight
from game.ui.toolkit.rect import Size


class Display(Protocol):
    fullscreen: bool
    has_desktop: bool  # there is something to leave full screen for
    closable: bool  # the game can end itself, as a page cannot

    @property
    def size(self) -> Size:
        """Of the picture, which is upright and at least 480×320 or 320×480."""

    def measure(self, text: str, weight: Weight, size: int) -> int:
        """A line's width."""

    def show(self, frame: Frame) -> None: ...

    def toggle_fullscreen(self) -> None: ...


class Speaker(Protocol):
    @property
    def available(self) -> bool: ...

    def play(self, name: str, volume: int) -> None: ...

    def loop(self, volumes: Mapping[str, int]) -> None:
        """These loops, and no others. They start together, and keep step even at volume 0."""


class Clipboard(Protocol):
    """Either may answer much later, or never: the player may have a question to answer first."""

    @property
    def shares(self) -> bool:
        """A link goes to another person, rather than only to the clipboard."""

    def share(self, text: str, copied: Callable[[bool], object]) -> None:
        """`copied` is called only where the clipboard took the text, or nothing could."""

    def paste(self, then: Callable[[str], object]) -> None: ...


class Destination(NamedTuple):
    """Somewhere to keep a file of scores."""

    name: Wording  # none, where the system asks the player for one afterwards
    folder: Path
    files: tuple[Path, ...] = ()  # of scores, newest first
    is_stick: bool = False


class Drives(Protocol):
    choose: Callable[[], object] | None  # the system's own file chooser, which ends in a drop

    def places(self, own_folders: bool) -> Job[list[Destination]]:
        """Any USB sticks, after one of the user's `own_folders` if those may be reached."""

    def hand_over(self, file: Path, place: Destination) -> Job[Wording]:
        """It has been written whole there. The job says where it went, or raises a Refusal."""

    def save(self, stem: str, suffix: str, data: bytes) -> Job[Wording]:
        """As a download, over no other file. The job says where it went, or raises a Refusal."""


class SystemPreferences(NamedTuple):
    """What the system's own settings ask for."""

    languages: Sequence[str] = ()  # the favourite first
    contrast: bool = False
    stillness: bool = False
    paper_locale: str = ""  # where it is chosen apart from the languages


class Platform(NamedTuple):
    display: Display
    speaker: Speaker
    clipboard: Clipboard
    runner: Runner
    drives: Drives
    outside: Outside = Outside()
    clock_is_right: Callable[[], bool | None] = lambda: None  # None where there is no telling
    address: str = ""  # of the page that the game runs in
    preferences: SystemPreferences = SystemPreferences()
