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

SQUARES = {".": None, "#": SHADED} | {str(digit): digit for digit in range(1, 10)}


def from_json(data: Mapping[str, Any]) -> Sheet:
    for key in ("size", "rows", "cols"):
        if data.get(key) is None:
            raise BadBoard(f'the board has no "{key}"')
    side = _number(data["size"], '"size"')
    size = checked_size(side, side)
    rows, cols = _clues(data, "rows", size, "row"), _clues(data, "cols", size, "column")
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


def _number(value: object, what: str) -> int:
    if isinstance(value, bool) or not isinstance(value, int | float):
        kinds: dict[type, str] = {str: "a string", list: "a list", bool: "true or false"}
        raise BadBoard(f"{what} is {kinds.get(type(value), 'an object')}, not a whole number")
    return whole_number(str(value), what)


def _clues(data: Mapping[str, Any], key: str, size: int, line: str) -> Slots:
    if not isinstance(data[key], list):
        raise BadBoard(f'"{key}" must be a list of clues, each a number or null')
    check_clue_count(size, data[key], line)
    return [
        None if clue is None else _number(clue, f'clue {number} of "{key}"')
        for number, clue in enumerate(data[key], 1)
    ]


def _grid(data: Mapping[str, Any], key: str, size: int) -> Slots:
    rows = data.get(key)
    if rows is None or rows == []:
        return ()
    if not isinstance(rows, list) or len(rows) != size:
        raise BadBoard(f'"{key}" must be a list of {size} strings, one a row')
    for number, row in enumerate(rows, 1):
        if not isinstance(row, str) or len(row) != size:
            raise BadBoard(f'row {number} of "{key}" must be a string of {size} characters')
        for column, square in enumerate(row, 1):
            if square not in SQUARES:
                raise BadBoard(
                    f'"{key}" has {quoted(square)} in row {number}, column {column}; '
                    f"a square is '.', '#' or 1 to {size - 2}"
                )
    return [SQUARES[square] for row in rows for square in row]
