"""The second copy: a text file that only grows, one checksummed change a line."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from typing import Any, NamedTuple

from game.storage import files, legacy
from game.storage.changes import Change, change_from, line_of, sealed, unsealed
from game.storage.records import new_id
from game.storage.schema import VERSION
from game.storage.trouble import Newer

TITLE = "doppelblock second copy"
STRETCH_BYTES = 1 << 16


class Bookmark(NamedTuple):
    """How far the main file has followed the second copy."""

    token: str  # new each time that the copy is written afresh
    length: int


class Line(NamedTuple):
    changes: list[Change] | None  # None for a damaged line
    end: int


class SecondCopy:
    def __init__(self, path: Path) -> None:
        self.path = path

    def end(self) -> Bookmark | None:
        """None if the file is missing or its first line is damaged. Raises Newer."""
        try:
            with self.path.open("rb") as file:
                header, length = unsealed(file.readline(1000)), file.seek(0, os.SEEK_END)
        except FileNotFoundError:
            return None
        match header:
            case (title, int(version), *_) if title == TITLE and version > VERSION:
                raise Newer
            case (title, int(), str(token)) if title == TITLE:
                return Bookmark(token, length)
        return None

    def lines(self, start: int = 0) -> Iterator[Line]:
        """Leaves out a last line that was torn off before its end."""
        with suppress(FileNotFoundError), self.path.open("rb") as file:
            file.seek(start)
            for line in file:
                start += len(line)
                if line.endswith(b"\n"):
                    yield Line(_changes(unsealed(line)), start)

    def is_torn(self) -> bool:
        """Whether it stops in mid-line, as it does when it has been cut off."""
        with self.path.open("rb") as file:
            file.seek(-1, os.SEEK_END)
            return file.read() != b"\n"

    def stretch(self) -> Iterator[Line]:
        """A short file whole, and part of a long one: a different part each time."""
        with self.path.open("rb") as file:
            length = file.seek(0, os.SEEK_END)
            start = int.from_bytes(os.urandom(7)) % (length + STRETCH_BYTES) - STRETCH_BYTES
            if file.seek(max(0, min(start, length - STRETCH_BYTES))):
                file.readline()
            start = file.tell()
        return takewhile(lambda line: line.end <= start + STRETCH_BYTES, self.lines(start))

    def append(self, changes: Iterable[Change]) -> int:
        """Returns the new length once the changes are on disk."""
        with self.path.open("ab") as file:
            file.writelines(map(line_of, changes))
            file.flush()
            os.fsync(file.fileno())
            return file.tell()

    def cut(self, length: int) -> None:
        os.truncate(self.path, length)

    def rewrite(self, changes: Iterable[Change], damaged: bool) -> Bookmark:
        token = new_id()
        with files.draft_of(self.path) as draft:
            with draft.open("wb") as file:
                file.write(sealed((TITLE, VERSION, token)))
                file.writelines(map(line_of, changes))
                length = file.tell()
            if damaged:
                files.set_aside(self.path)
            files.install(draft, self.path)
        return Bookmark(token, length)


def _changes(fields: list[Any]) -> list[Change] | None:
    if change := change_from(fields):
        return [change]
    return [] if fields[:1] == [TITLE] else legacy.changes_from(fields)
