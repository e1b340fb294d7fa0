"""Files of scores in a browser: one goes out as a download, and comes in by the file chooser."""

from collections.abc import Callable
from pathlib import Path

from game.engine.messages import _
from game.jobs.work import Job, done
from game.platforms.web.host import Host
from game.ui.platform import Place


class Downloads:
    def __init__(self, host: Host, folder: Path) -> None:
        """`folder` is one that the browser does not keep."""
        self._host, self._folder = host, folder
        self.choose: Callable[[], object] | None = lambda: host.choose_file()

    def places(self, kiosk: bool) -> Job[list[Place]]:
        return done([Place(_("Downloads"), self._folder)])

    def hand_over(self, file: Path) -> None:
        self._host.download(file.name, file.read_text(encoding="ascii"))
        file.unlink()
