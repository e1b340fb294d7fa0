"""A challenge's link: `doppelblock-challenge:1/DATA`.

DATA is three lines of UTF-8, and then a byte for each moment. The lines are the board's own link,
the name, and the time in milliseconds.
"""

import re

from game.engine.board import Board, Challenge, ImportedBoard, one_line
from game.engine.errors import BadBoard
from game.puzzles.packed_links import Packing, board_in, short_link
from game.text.messages import _

SCHEME = "doppelblock-challenge"
LONGEST_LINK = 1000  # characters
LONGEST_NAME = 12
MOST_HOURS = 100
TIMES = range(1, MOST_HOURS * 3_600_000)
_PACKING = Packing(SCHEME, LONGEST_LINK, _("this challenge's link is cut short or garbled"))


def write(board: Board, challenge: Challenge) -> str:
    """Raises BadBoard."""
    _check_time(challenge.millis)
    lines = f"{short_link(board)}\n{one_line(challenge.name, LONGEST_NAME)}\n{challenge.millis}\n"
    return _PACKING.link_of(lines.encode() + bytes(challenge.moments))


def read(text: str) -> list[ImportedBoard]:
    """The board of the first such link in the text, if it has one. Raises BadBoard."""
    if (data := _PACKING.data_in(text)) is None:
        return []
    if not (parts := re.fullmatch(rb"(.*)\n(.*)\n([0-9]{1,15})\n(?s:(.+))", data)):
        raise BadBoard(_PACKING.garbled)
    link, name, millis = map(_PACKING.text_of, parts.groups()[:3])
    _check_time(int(millis))
    board = board_in(link).board
    if len(parts[4]) > len(board.givens) * len(board.shape.facets):
        raise BadBoard(_PACKING.garbled)
    challenge = Challenge(one_line(name, LONGEST_NAME), int(millis), tuple(parts[4]))
    return [ImportedBoard(board, board.givens, challenge=challenge)]


def _check_time(millis: int) -> None:
    if millis not in TIMES:
        raise BadBoard(
            _("a challenge's time must be above nothing and under {most} hours", most=MOST_HOURS)
        )
