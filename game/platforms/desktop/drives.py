"""Where a file of scores can go: USB sticks, and on a desktop the Downloads folder."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from game.engine.errors import Refusal
from game.jobs.work import Job, Runner, done
from game.storage.exchange import STEM
from game.text.messages import Wording, _
from game.ui.platform import Destination

KIOSK_STICKS = Path("/run/media/doppelblock")  # where `service --install` has them mounted


class DesktopDrives:
    choose: Callable[[], object] | None = None

    def __init__(self, runner: Runner) -> None:
        self._runner = runner

    def places(self, own_folders: bool) -> Job[list[Destination]]:
        return self._runner.submit(find_places, own_folders, urgent=True)

    def hand_over(self, file: Path, place: Destination) -> Job[Wording]:
        return done(_whereabouts(file, place))

    def save(self, stem: str, suffix: str, data: bytes) -> Job[Wording]:
        return self._runner.submit(save_download, stem, suffix, data, urgent=True)


def save_download(stem: str, suffix: str, data: bytes) -> Wording:
    from game.storage.journal import files

    place = next(iter(find_places(own_folders=True)), Destination("", Path.cwd()))
    try:
        files.write_whole(file := files.unused_name(place.folder / stem, suffix), data)
    except OSError as error:
        raise Refusal(_("the file cannot be written: {cause}", cause=error.strerror)) from None
    return _whereabouts(file, place)


def _whereabouts(file: Path, place: Destination) -> Wording:
    return _("It is {file}, in {place}.", file=file.name, place=place.name)


def find_places(own_folders: bool) -> list[Destination]:
    sticks = _sticks()
    named = [(_("USB stick {name}", name=stick.name), stick) for stick in sticks]
    if own_folders:
        from platformdirs import user_downloads_path

        own = [(_("Downloads"), user_downloads_path()), (_("Home"), Path.home())]
        named[:0] = [place for place in own if place[1].is_dir()][:1]
    places = []
    for name, folder in named:
        with suppress(OSError):  # it was pulled out
            files = (one for one in folder.iterdir() if one.match(f"{STEM}*") and one.is_file())
            newest = sorted(files, key=lambda file: (file.stat().st_mtime, file), reverse=True)
            places.append(Destination(name, folder, tuple(newest), is_stick=folder in sticks))
    return places


def _sticks() -> list[Path]:
    user = os.environ.get("USER", "-")
    found: list[Path] = []
    for parent in (KIOSK_STICKS, Path("/media", user), Path("/run/media", user)):
        with suppress(OSError):
            found += sorted(filter(os.path.ismount, parent.iterdir()))
    return found
