"""The second copy: a text file that only grows, one checksummed change a line."""

import json
import os
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from random import randrange
from typing import NamedTuple
from uuid import uuid4

from game.storage import files
from game.storage.changes import COPIED, Change, is_sound
from game.storage.trouble import Newer

TITLE = "doppelblock second copy"
VERSION = 1
SPOT_CHECK_BYTES = 1 << 16


class Bookmark(NamedTuple):
    """How far the main file has followed the second copy."""

    token: str  # new each time that the copy is written afresh
    length: int


class Line(NamedTuple):
    change: Change | None  # None for a damaged line
    end: int


class SecondCopy:
    def __init__(self, path: Path) -> None:
        self.path = path

    def end(self) -> Bookmark | None:
        """None if the file is missing or its first line is damaged. Raises Newer."""
        try:
            with self.path.open("rb") as file:
                header, length = _decoded(file.readline(1000)), file.seek(0, os.SEEK_END)
        except FileNotFoundError:
            return None
        match header:
            case (title, int(version), *_) if title == TITLE and version > VERSION:
                raise Newer
            case (title, version, str(token)) if (title, version) == (TITLE, VERSION):
                return Bookmark(token, length)
        return None

    def lines(self, start: int = 0) -> Iterator[Line]:
        """Leaves out the header, and a last line that was torn off before its end."""
        with suppress(FileNotFoundError), self.path.open("rb") as file:
            file.seek(start)
            for line in file:
                start += len(line)
                change = _decoded(line)
                if change and is_sound(change) and change[0] in COPIED:
                    yield Line(change, start)
                elif line.endswith(b"\n") and not (change and change[0] == TITLE):
                    yield Line(None, start)

    def is_torn(self) -> bool:
        """Whether it stops in mid-line, as it does when it has been cut off."""
        with self.path.open("rb") as file:
            file.seek(-1, os.SEEK_END)
            return file.read() != b"\n"

    def passes_spot_check(self) -> bool:
        """Checks a short file whole, and a stretch of a long one: a different stretch each time."""
        with self.path.open("rb") as file:
            spare = file.seek(0, os.SEEK_END) - SPOT_CHECK_BYTES
            start = min(max(randrange(-SPOT_CHECK_BYTES, file.tell()), 0), max(spare, 0))
            if file.seek(start):
                file.readline()
            return all(map(_is_intact, file.readlines(SPOT_CHECK_BYTES)))

    def append(self, changes: Iterable[Change]) -> int:
        """Returns the new length once the changes are on disk."""
        with self.path.open("ab") as file:
            file.writelines(map(_encoded, changes))
            file.flush()
            os.fsync(file.fileno())
            return file.tell()

    def cut(self, length: int) -> None:
        os.truncate(self.path, length)

    def rewrite(self, changes: Iterable[Change], damaged: bool) -> Bookmark:
        token = uuid4().hex
        with files.draft_of(self.path) as draft:
            with draft.open("wb") as file:
                file.write(_encoded((TITLE, VERSION, token)))
                file.writelines(map(_encoded, changes))
                length = file.tell()
            if damaged:
                files.set_aside(self.path)
            files.install(draft, self.path)
        return Bookmark(token, length)


def _encoded(change: Change) -> bytes:
    text = json.dumps(change).encode()
    return b"%08x %b\n" % (zlib.crc32(text), text)


def _is_intact(line: bytes) -> bool:
    return line.endswith(b"\n") and line[:9] == b"%08x " % zlib.crc32(line[9:-1])


def _decoded(line: bytes) -> Change | None:
    with suppress(ValueError, TypeError, RecursionError):
        if _is_intact(line):
            return tuple(json.loads(line[9:].decode()))
    return None
