"""A board drawn in plain ASCII, which every terminal can show."""

from game.engine.marks import Marks
from game.puzzles.doppelblock.formats.checks import Sheet
from game.puzzles.doppelblock.formats.json_shape import solution_json


def picture(board: Sheet, written: Marks) -> str:
    border = "   +" + "-" * (3 * board.size + 1) + "+"
    rows = [
        f"{_shown(clue)} | {'  '.join(squares):>{3 * board.size - 1}} |"
        for clue, squares in zip(board.rows, solution_json(board, written), strict=True)
    ]
    top = "     " + " ".join(map(_shown, board.cols))
    return "\n".join([top.rstrip(), border, *rows, border])


def _shown(clue: int | None) -> str:
    return "  " if clue is None else f"{clue:2}"
