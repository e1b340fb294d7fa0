"""The second copy: a text file of one checksummed record a line, which only grows."""

import json
import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from typing import Any, NamedTuple

from game.storage.codec import Unreadable, decode, sealed, unsealed
from game.storage.journal.schema import VERSION
from game.storage.records import Record
from game.storage.trouble import Newer

TITLE = "doppelblock second copy"
STRETCH_BYTES = 1 << 16
_BLANK = "{}"


class Bookmark(NamedTuple):
    """How far the main file has followed the second copy."""

    token: str  # new each time that the copy is replaced
    length: int


class CopyLine(NamedTuple):
    data: Any  # its JSON; None if it fails its checksum
    start: int
    end: int

    def record(self) -> Record | None:
        """None for the first line, and for a blank one. Raises Unreadable."""
        return None if self.start == 0 or self.data == {} else decode(self.data)

    @property
    def is_sound(self) -> bool:
        try:
            self.record()
        except Unreadable:
            return False
        return self.data is not None


def first_line(token: str) -> bytes:
    """Every release reads it, if only to learn that the file is newer."""
    return sealed(json.dumps([TITLE, VERSION, token], separators=(",", ":")))


class SecondCopy:
    def __init__(self, path: Path) -> None:
        self.path = path

    def version(self) -> int | None:
        """None if the file is missing or its first line is damaged."""
        match self._header():
            case [title, int(version), *_] if title == TITLE:
                return version
        return None

    def end(self) -> Bookmark | None:
        """None likewise. Raises Newer."""
        match self._header():
            case [title, int(version), *_] if title == TITLE and version > VERSION:
                raise Newer
            case [title, int(), str(token)] if title == TITLE:
                return Bookmark(token, self.path.stat().st_size)
        return None

    def lines(self, start: int = 0) -> Iterator[CopyLine]:
        """Leaves out a last line that was torn off before its end."""
        with suppress(FileNotFoundError), self.path.open("rb") as file:
            file.seek(start)
            for line in file:
                if line.endswith(b"\n"):
                    yield CopyLine(unsealed(line), start, start + len(line))
                start += len(line)

    def is_torn(self) -> bool:
        """Whether it stops in mid-line, as it does when it has been cut off."""
        with self.path.open("rb") as file:
            file.seek(-1, os.SEEK_END)
            return file.read() != b"\n"

    def stretch(self) -> Iterator[CopyLine]:
        """A short file whole, and part of a long one: a different part each time."""
        with self.path.open("rb") as file:
            length = file.seek(0, os.SEEK_END)
            start = int.from_bytes(os.urandom(7)) % (length + STRETCH_BYTES) - STRETCH_BYTES
            if file.seek(max(0, min(start, length - STRETCH_BYTES))):
                file.readline()
            start = file.tell()
        return takewhile(lambda line: line.end <= start + STRETCH_BYTES, self.lines(start))

    def cut(self, length: int) -> None:
        os.truncate(self.path, length)

    def blank_out(self, entries: Iterable[tuple[str, int]]) -> None:
        """Overwrites the line at each start, if it is indeed the result with that id."""
        with self.path.open("r+b") as file:
            for id_, start in entries:
                file.seek(start)
                line = file.readline()
                if isinstance(data := unsealed(line), dict) and data.get("id") == id_:
                    file.seek(start)
                    file.write(sealed(_BLANK.ljust(len(line) - len(sealed("")))))
            file.flush()
            os.fsync(file.fileno())

    def _header(self) -> Any:
        with suppress(FileNotFoundError), self.path.open("rb") as file:
            return unsealed(file.readline(1000))
        return None
