"""Files in a browser: out by a download or the share sheet, and in by the file chooser."""

from base64 import b64encode
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import Literal, TypeAlias

from game.engine.errors import Refusal
from game.jobs.work import Job, Promise, done
from game.platforms.web.browser import Browser
from game.text.messages import Wording, _
from game.ui.platform import Destination

Outcome: TypeAlias = Literal["downloaded", "shared", "cancelled", "refused"]

_NOT_GIVEN = {
    "cancelled": _("you chose no place for the file"),
    "refused": _(
        "this device would not open its share sheet, and an installed app cannot download"
    ),
}


class BrowserFiles:
    def __init__(self, browser: Browser, folder: Path) -> None:
        """`folder` is one that the browser does not keep."""
        self._browser = browser
        self._folder = folder
        self._on_their_way: deque[tuple[str, Promise[Wording]]] = deque()
        self.choose: Callable[[], object] | None = lambda: browser.choose_file()

    def places(self, own_folders: bool) -> Job[list[Destination]]:
        return done([Destination("", self._folder)])

    def hand_over(self, file: Path, place: Destination) -> Job[Wording]:
        data = file.read_bytes()
        file.unlink()
        return self.save(file.stem, file.suffix, data)

    def save(self, stem: str, suffix: str, data: bytes) -> Job[Wording]:
        promise = Promise[Wording]()
        self._on_their_way.append((stem + suffix, promise))
        self._browser.give_file(stem + suffix, b64encode(data).decode())
        return promise

    def given(self, outcome: Outcome) -> None:
        """A page is not told where a file ends up, so it says only whom it was given to."""
        name, promise = self._on_their_way.popleft()
        if outcome == "downloaded":
            promise.settle(_("The browser is downloading it as {file}.", file=name))
        elif outcome == "shared":
            promise.settle(_("It has gone to the place that you chose, as {file}.", file=name))
        else:
            promise.settle(Refusal(_NOT_GIVEN[outcome]), raised=True)
