"""A set's link: `doppelblock-set:1/DATA`.

DATA is UTF-8 text. Its first line is the title. Each other line is a board's own link, and then
any title and setter, with tabs between them.
"""

from collections.abc import Sequence
from contextlib import AbstractContextManager

from game.engine.board import TITLE_LIMIT, Deal, ImportedBoard, byline_of, one_line
from game.engine.errors import BadBoard, at_place
from game.puzzles.packed_links import Packing, board_in, short_link
from game.text.messages import _

MOST_IN_A_SET = 50
LONGEST_LINK = 7500  # characters; many web servers refuse an address of over 8,000
TOO_MANY = _("a set holds at most {most} boards", most=MOST_IN_A_SET)

SCHEME = "doppelblock-set"
_PACKING = Packing(SCHEME, LONGEST_LINK, _("this set's link is cut short or garbled"))


def write(title: str, deals: Sequence[Deal]) -> str:
    """Raises BadBoard."""
    if len(deals) > MOST_IN_A_SET:
        raise BadBoard(TOO_MANY)
    lines = [one_line(title, TITLE_LIMIT)]
    for deal in deals:
        lines.append("\t".join([short_link(deal.board), *deal.byline]).rstrip("\t"))
    return _PACKING.link_of("\n".join(lines).encode())


def read(text: str) -> list[ImportedBoard]:
    """The boards of the first such link in the text, if it has one. Raises BadBoard."""
    if (data := _PACKING.data_in(text)) is None:
        return []
    title, *lines = _PACKING.text_of(data).split("\n")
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


def _board_in(line: str) -> ImportedBoard:
    link, title, setter, *_later = [*line.split("\t"), "", ""]
    return board_in(link)._replace(byline=byline_of(title, setter))
