"""A set's link: `doppelblock-set:1/DATA`.

DATA is UTF-8 text, packed by zlib and spelled in base64url. Its first line is the title. Each
other line is a board's own link, and then any title and setter, with tabs between them.
"""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Sequence
from contextlib import AbstractContextManager

from game.engine.board import TITLE_LIMIT, Deal, ImportedBoard, byline_of, one_line
from game.engine.errors import BadBoard, at_place
from game.puzzles import KEYS, puzzle_named
from game.text.messages import _

MOST_IN_A_SET = 50
LONGEST_LINK = 7500  # characters; many web servers refuse an address of over 8,000
TOO_MANY = _("a set holds at most {most} boards", most=MOST_IN_A_SET)

SCHEME = "doppelblock-set"
_VERSION = "1"
_MOST_UNPACKED = 100_000
_PUZZ_LINK = "https://puzz.link/p?"  # a board is read as well without it
# Its colon and slash may be escaped, as in JSON or by a mail filter.
_LINK = rf"(?ai){SCHEME}(?::|%(?:25)?3a)(?P<version>\d{{1,9}})(?:\\?/|%(?:25)?2f)(?P<data>[\w-]*+)"
_GARBLED = _("this set's link is cut short or garbled")


def write(title: str, deals: Sequence[Deal]) -> str:
    """Raises BadBoard."""
    if len(deals) > MOST_IN_A_SET:
        raise BadBoard(TOO_MANY)
    lines = [one_line(title, TITLE_LIMIT)]
    for deal in deals:
        link = deal.board.link().removeprefix(_PUZZ_LINK)
        lines.append("\t".join([link, *deal.byline]).rstrip("\t"))
    # The last byte keeps a "-" or "_" from the end, where a chat program would leave it behind.
    packed = zlib.compress("\n".join(lines).encode(), 9) + b"\0"
    data = urlsafe_b64encode(packed).decode().rstrip("=")
    return _within_limit(f"{SCHEME}:{_VERSION}/{data}")


def read(text: str) -> list[ImportedBoard]:
    """The boards of the first such link in the text, if it has one. Raises BadBoard."""
    if not (found := re.search(_LINK, text)):
        return []
    if found["version"] != _VERSION:
        version = repr(found["version"])
        raise BadBoard(_("this link is of version {text}; it needs a newer game", text=version))
    _within_limit(f"{SCHEME}:{_VERSION}/{found['data']}")
    title, *lines = _unpacked(found["data"]).split("\n")
    if not lines:
        raise BadBoard(_("this set has no boards"))
    if len(lines) > MOST_IN_A_SET:
        raise BadBoard(TOO_MANY)
    set_title = one_line(title, TITLE_LIMIT)
    boards = []
    for number, line in enumerate(lines, 1):
        with in_set(number):
            boards.append(_board_in(line)._replace(set_title=set_title))
    return boards


def in_set(number: int) -> AbstractContextManager[None]:
    """An error inside it names that board."""
    return at_place(_("board {number} of the set", number=number))


def _within_limit(link: str) -> str:
    if len(link) > LONGEST_LINK:
        raise BadBoard(_("this link is over the limit of {most:,} characters", most=LONGEST_LINK))
    return link


def _unpacked(data: str) -> str:
    inflater = zlib.decompressobj()
    try:
        text = inflater.decompress(urlsafe_b64decode(f"{data}=="), _MOST_UNPACKED).decode()
    except (zlib.error, ValueError):
        raise BadBoard(_GARBLED) from None
    if not inflater.eof:
        raise BadBoard(_GARBLED)
    return text


def _board_in(line: str) -> ImportedBoard:
    link, title, setter, *_later = [*line.split("\t"), "", ""]
    for key in KEYS:
        if imported := puzzle_named(key).from_text(link):
            return imported._replace(byline=byline_of(title, setter))
    raise BadBoard(_("this is not a link to a board"))
