"""Our links that hold more than a board: `SCHEME:1/DATA`, packed by zlib, in base64url."""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import NamedTuple

from game.engine.board import Board, ImportedBoard
from game.engine.errors import BadBoard
from game.puzzles import KEYS, puzzle_named
from game.text.messages import Message, _

_VERSION = "1"
_MOST_UNPACKED = 100_000
_PUZZ_LINK = "https://puzz.link/p?"  # a board is read as well without it
# Its colon and slash may be escaped, as in JSON or by a mail filter.
_TAIL = r"(?::|%(?:25)?3a)(?P<version>\d{1,9})(?:\\?/|%(?:25)?2f)(?P<data>[\w-]*+)"


class Packing(NamedTuple):
    scheme: str
    longest: int  # in characters
    garbled: Message

    def link_of(self, data: bytes) -> str:
        """Raises BadBoard."""
        # The last byte keeps a "-" or "_" from the end, where a chat program would leave it behind.
        packed = zlib.compress(data, 9) + b"\0"
        return self._within_limit(urlsafe_b64encode(packed).decode().rstrip("="))

    def data_in(self, text: str) -> bytes | None:
        """Of the first such link, if the text has one. Raises BadBoard."""
        if not (found := re.search(f"(?ai){self.scheme}{_TAIL}", text)):
            return None
        if found["version"] != _VERSION:
            version = repr(found["version"])
            raise BadBoard(_("this link is of version {text}; it needs a newer game", text=version))
        self._within_limit(found["data"])
        inflater = zlib.decompressobj()
        try:
            data = inflater.decompress(urlsafe_b64decode(f"{found['data']}=="), _MOST_UNPACKED)
        except (zlib.error, ValueError):
            raise BadBoard(self.garbled) from None
        if not inflater.eof:
            raise BadBoard(self.garbled)
        return data

    def text_of(self, data: bytes) -> str:
        try:
            return data.decode()
        except ValueError:
            raise BadBoard(self.garbled) from None

    def _within_limit(self, data: str) -> str:
        link = f"{self.scheme}:{_VERSION}/{data}"
        if len(link) > self.longest:
            raise BadBoard(
                _("this link is over the limit of {most:,} characters", most=self.longest)
            )
        return link


def short_link(board: Board) -> str:
    return board.link().removeprefix(_PUZZ_LINK)


def board_in(link: str) -> ImportedBoard:
    """Raises BadBoard."""
    for key in KEYS:
        if imported := puzzle_named(key).from_text(link):
            return imported
    raise BadBoard(_("this is not a link to a board"))
