"""Files in a browser: one goes out as a download, and comes in by the file chooser."""

from base64 import b64encode
from collections.abc import Callable
from pathlib import Path

from game.jobs.work import Job, done
from game.platforms.web.host import Host
from game.text.messages import Wording, _
from game.ui.platform import Destination


class Downloads:
    def __init__(self, host: Host, folder: Path) -> None:
        """`folder` is one that the browser does not keep."""
        self._host = host
        self._folder = folder
        self.choose: Callable[[], object] | None = lambda: host.choose_file()

    def places(self, kiosk: bool) -> Job[list[Destination]]:
        return done([Destination(_("Downloads"), self._folder)])

    def hand_over(self, file: Path) -> None:
        self._host.download(file.name, b64encode(file.read_bytes()).decode())
        file.unlink()

    def save(self, stem: str, suffix: str, data: bytes) -> Job[Wording]:
        self._host.download(stem + suffix, b64encode(data).decode())
        return done(_("It is {file}, in {place}.", file=stem + suffix, place=_("Downloads")))
