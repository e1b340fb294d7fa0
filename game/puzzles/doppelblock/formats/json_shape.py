"""Our JSON: a size, two lists of clues, and grids as one string a row."""

from collections.abc import Mapping
from typing import Any

from game.engine.errors import BadBoard
from game.engine.marks import SHADED, Marks, symbol
from game.puzzles.doppelblock.formats.checks import (
    Sheet,
    Slots,
    check_clue_count,
    checked_size,
    quoted,
    sheet_of,
    slots_of,
    whole_number,
)
from game.puzzles.doppelblock.geometry import KEY
from game.text.messages import Wording, _

SQUARES = {".": None, "#": SHADED} | {str(digit): digit for digit in range(1, 10)}


def from_json(data: Mapping[str, Any]) -> Sheet:
    for key in ("size", "rows", "cols"):
        if data.get(key) is None:
            raise BadBoard(_('the board has no "{key}"', key=key))
    side = _number(data["size"], '"size"')
    size = checked_size(side, side)
    rows, cols = _clues(data, "rows", size, in_rows=True), _clues(data, "cols", size, in_rows=False)
    return sheet_of(size, rows, cols, _grid(data, "givens", size), _grid(data, "entries", size))


def to_json(board: Sheet) -> dict[str, Any]:
    return {
        "puzzle": KEY,
        "size": board.size,
        "rows": list(board.rows),
        "cols": list(board.cols),
        "givens": solution_json(board, board.givens),
    }


def solution_json(board: Sheet, solution: Marks) -> list[str]:
    squares = "".join("." if value is None else symbol(value) for value in slots_of(solution))
    return [squares[start : start + board.size] for start in range(0, len(squares), board.size)]


def _number(value: object, what: Wording) -> int:
    if isinstance(value, bool) or not isinstance(value, int | float):
        found = {str: _("a string"), list: _("a list"), bool: _("true or false")}.get(type(value))
        raise BadBoard(
            _("{what} is {found}, not a whole number", what=what, found=found or _("an object"))
        )
    return whole_number(str(value), what)


def _clues(data: Mapping[str, Any], key: str, size: int, in_rows: bool) -> Slots:
    if not isinstance(data[key], list):
        raise BadBoard(_('"{key}" must be a list of clues, each a number or null', key=key))
    check_clue_count(size, data[key], in_rows)
    return [
        None
        if clue is None
        else _number(clue, _('clue {number} of "{key}"', number=number, key=key))
        for number, clue in enumerate(data[key], 1)
    ]


def _grid(data: Mapping[str, Any], key: str, size: int) -> Slots:
    rows = data.get(key)
    if rows is None or rows == []:
        return ()
    if not isinstance(rows, list) or len(rows) != size:
        raise BadBoard(_('"{key}" must be a list of {size} strings, one a row', key=key, size=size))
    for number, row in enumerate(rows, 1):
        if not isinstance(row, str) or len(row) != size:
            raise BadBoard(
                _(
                    'row {number} of "{key}" must be a string of {size} characters',
                    number=number,
                    key=key,
                    size=size,
                )
            )
        for column, square in enumerate(row, 1):
            if square not in SQUARES:
                raise BadBoard(
                    _(
                        '"{key}" has {text} in row {number}, column {column}; '
                        "a square is '.', '#' or 1 to {highest}",
                        key=key,
                        text=quoted(square),
                        number=number,
                        column=column,
                        highest=size - 2,
                    )
                )
    return [SQUARES[square] for row in rows for square in row]
