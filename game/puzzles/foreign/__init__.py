"""Other tools' links, read and written. They are only ever parsed, never fetched."""

import re

from game.engine.board import Board, Byline, ImportedBoard
from game.engine.errors import BadBoard
from game.engine.marks import Marks
from game.puzzles.foreign.drawing import another_kind, board_of
from game.puzzles.foreign.prose import named_in
from game.puzzles.stored_deal import MALFORMED
from game.text.messages import _

__all__ = ["another_kind", "links", "named_in", "read_link", "refuse_short_address"]

TOOLS = {"puzz.link": "puzz.link", "penpa": "Penpa+", "sudokupad": "SudokuPad"}

_DATA = r"(?P<data>[A-Za-z0-9+/=]*+)"
_QUERY = r"\?(?:[^\s&]{1,200}+&){0,8}?"  # other fields may come first
# In place of its own data, Penpa+ takes a puzz.link address, which is left to that reader.
_PENPA = rf"(?:[#?&]m=(?:edit|solve)&|penpa[\w./-]{{0,40}}+[#?])p=(?!https?:){_DATA}"
_PAD_PAGE = rf"(?:[\w.]{{0,12}}{_QUERY}puzzleid=)?"  # such as sudoku.html, or none
_PAD = rf"(?:sudokupad\.app|crackingthecryptic\.com)/(?:\w{{1,12}}/)?{_PAD_PAGE}"
_F_PUZZLES = rf"(?:f-puzzles\.com/?{_QUERY}load=|{_PAD}fpuz(?:zles)?+){_DATA}"
_DRAWING = rf"{_PAD}(?:scl|ctc|scf)[\w+/]{{40}}"
OWN_SHORT = rf"{_PAD}[\w-]|f-puzzles\.com/?{_QUERY}id="
_SHORT = rf"(?i){OWN_SHORT}|\b(?:tinyurl\.com|bit\.ly|git\.io|is\.gd|t\.co)/\w"


def read_link(text: str) -> ImportedBoard | None:
    """None for text that holds no link of these tools. Raises BadBoard."""
    if not re.search(r"(?i)penpa|sudokupad|cryptic|f-puzzles|m=(?:edit|solve)", text):
        return None
    from urllib.parse import unquote

    from game.puzzles.foreign import penpa, sudokupad

    text = unquote(unquote(text)).replace("\\/", "/")  # a mail filter encodes it a second time
    for pattern, tool in ((_PENPA, penpa), (_F_PUZZLES, sudokupad)):
        if found := re.search(pattern, text):
            try:
                drawing = tool.read(found["data"])
            except BadBoard:
                raise
            except (*MALFORMED, RecursionError):
                cause = _("this {tool} link is cut short or garbled", tool=tool.NAME)
                raise BadBoard(cause) from None
            return board_of(drawing)
    if re.search(_DRAWING, text):
        raise BadBoard(
            _("this SudokuPad link holds only a drawing; use the link that it was made from")
        )
    return None


def refuse_short_address(text: str) -> None:
    if re.search(_SHORT, text):
        raise BadBoard(_("this short address holds no board; open it, and copy the long link"))


def links(board: Board, solution: Marks | None, byline: Byline) -> dict[str, str | None]:
    """For each of `TOOLS`; None where it cannot hold the board. A `solution` checks answers."""
    from game.puzzles.foreign import penpa, sudokupad

    own = board.link()
    return {
        "puzz.link": own if own.startswith("https://puzz.link/") else None,
        "penpa": penpa.write(board, solution, byline),
        "sudokupad": sudokupad.write(board, solution, byline),
    }


def addresses(board: Board, byline: Byline) -> list[str]:
    """Where a phone can play it, the shortest first."""
    return sorted(filter(None, links(board, None, byline).values()), key=len)
