"""Boards as JSON, as links, and as pictures for a terminal.

A link is `four-by-four:1/CIRCLES/DIGITS/SHADING`. A circle is a row letter, a column number and
its symbols, with 0 for a question mark. The other two parts list the givens in reading order:
a digit (in SHADING, 1 for shaded and 0 for unshaded), or a letter to skip 1 to 26 cells. Both
run to the last cell, so a link that was cut short is never taken for another board.
"""

import re
import reprlib
from collections.abc import Iterable, Mapping, Sequence
from string import ascii_lowercase
from typing import Any

from game.engine.errors import BadBoard
from game.engine.marks import (
    DIGITS,
    SHADED_BIT,
    SHADING,
    UNSHADED_BIT,
    Cell,
    Marks,
    Mask,
    digit_in,
)
from game.puzzles.four_by_four.geometry.circle import BLANK, Circle, circle_at
from game.puzzles.four_by_four.geometry.grid import ALL_DIGITS, CELLS, KEY, SIZE, cell_at
from game.text.messages import Message, _

LINK_VERSION = "1"
SLASH = r"\\?/|%(?:25)?2f"  # plain, or as JSON and addresses escape it
LINK = rf"(?ai){KEY}(?::|%(?:25)?3a)([0-9]{{1,9}})(?:{SLASH})((?:[a-z0-9]|{SLASH}){{0,999}})"
DIGIT_CODES = {str(digit): 1 << digit for digit in ALL_DIGITS}
SHADING_CODES = {"1": SHADED_BIT, "0": UNSHADED_BIT}
NO_MARKS: Marks = (0,) * len(CELLS)


def read_json(data: Mapping[str, Any]) -> tuple[tuple[Circle, ...], Marks, Marks]:
    """The circles, the givens, and the givens with any entries."""
    if not _is_number(size := data.get("size", SIZE), SIZE, SIZE):
        raise BadBoard(_("a Four By Four board has size 9, not {text}", text=reprlib.repr(size)))
    if data.get("circles") is None:
        raise BadBoard(_('a Four By Four board needs a list of "circles"'))
    circles = checked_circles(
        (item.get("row"), item.get("col"), item.get("clue")) for item in _items(data, "circles")
    )
    givens = _marks(data, "givens", NO_MARKS)
    return circles, givens, _marks(data, "entries", givens)


def to_json(circles: Sequence[Circle], givens: Marks) -> dict[str, Any]:
    return {
        "puzzle": KEY,
        "size": SIZE,
        "circles": [_place(corner) | {"clue": symbols} for corner, symbols in circles],
        "givens": [_place(cell) | _contents(mask) for cell, mask in enumerate(givens) if mask],
    }


def solution_json(solution: Marks) -> dict[str, list[str]]:
    rows = [solution[start : start + SIZE] for start in CELLS[::SIZE]]
    return {
        "digits": ["".join(str(digit_in(mask)) for mask in row) for row in rows],
        "shading": ["".join("#" if mask & SHADED_BIT else "." for mask in row) for row in rows],
    }


def link(circles: Sequence[Circle], givens: Marks) -> str:
    spelled = "".join(
        f"{ascii_lowercase[corner // SIZE]}{corner % SIZE + 1}{symbols.replace(BLANK, '0')}"
        for corner, symbols in sorted(circle_at(*circle) for circle in circles)
    )
    digits = _packed(givens, DIGIT_CODES)
    shading = _packed(givens, SHADING_CODES)
    return f"{KEY}:{LINK_VERSION}/{spelled}/{digits}/{shading}"


def read_link(text: str) -> tuple[tuple[Circle, ...], Marks] | None:
    """The circles and givens of the first link anywhere in the text."""
    if not (found := re.search(LINK, text)):
        return None
    if found[1] != LINK_VERSION:
        raise BadBoard(
            _(
                "this Four By Four link is of version {version}; we read only version 1",
                version=found[1],
            )
        )
    parts = re.split(SLASH, found[2].lower(), maxsplit=3)
    if len(parts) < 3:
        raise BadBoard(_("this Four By Four link is cut short"))
    if not re.fullmatch("(?:[a-z][0-9]+)*", parts[0]):
        raise BadBoard(_("the circles in this Four By Four link are garbled"))
    circles = checked_circles(
        (ascii_lowercase.index(circle[1]) + 1, int(circle[2]), circle[3].replace("0", BLANK))
        for circle in re.finditer("([a-z])([0-9])([0-9]*)", parts[0])
    )
    digits = _unpacked(parts[1], DIGIT_CODES)
    shading = _unpacked(parts[2], SHADING_CODES)
    return circles, tuple(digit | shade for digit, shade in zip(digits, shading, strict=True))


def picture(circles: Sequence[Circle], written: Marks) -> str:
    """Shaded cells stand in brackets, and circles in parentheses where four cells meet."""
    wide = 6
    tall = 2
    box_edge = "+" + ("-" * (3 * wide - 1) + "+") * 3
    inside = "|" + (" " * (3 * wide - 1) + "|") * 3
    lines = [inside if y % (3 * tall) else box_edge for y in range(SIZE * tall + 1)]

    def centre(text: str, y: int, x: int) -> None:
        left = x - len(text) // 2
        lines[y] = lines[y][:left] + text + lines[y][left + len(text) :]

    for cell, mask in enumerate(written):
        digit = str(digit_in(mask) or " ")
        plain = digit if mask & DIGITS else "o" if mask & UNSHADED_BIT else "."
        row, col = divmod(cell, SIZE)
        centre(f"[{digit}]" if mask & SHADED_BIT else plain, row * tall + 1, col * wide + 3)
    for corner, symbols in circles:
        row, col = divmod(corner, SIZE)
        centre(f"({symbols})", (row + 1) * tall, (col + 1) * wide)
    return "\n".join(lines)


def _is_number(value: object, least: int, most: int) -> bool:
    return type(value) is int and least <= value <= most


def _named(key: str, number: int, row: object, col: object) -> Message:
    place = {"number": number, "row": reprlib.repr(row), "column": reprlib.repr(col)}
    return {
        "circles": _("circle {number} (row {row}, column {column})", **place),
        "givens": _("given {number} (row {row}, column {column})", **place),
        "entries": _("entry {number} (row {row}, column {column})", **place),
    }[key]


def _items(data: Mapping[str, Any], key: str) -> list[dict[str, Any]]:
    if (items := data.get(key)) is None:
        return []
    if not isinstance(items, list):
        raise BadBoard(_('"{key}" must be a list, not {text}', key=key, text=reprlib.repr(items)))
    for number, item in enumerate(items, 1):
        if not isinstance(item, dict):
            raise BadBoard(
                _(
                    'item {number} of "{key}" must be an object with a "row" and a "col"',
                    number=number,
                    key=key,
                )
            )
    return items


def checked_circles(fields: Iterable[tuple[Any, Any, Any]]) -> tuple[Circle, ...]:
    """A circle that is empty or repeats a digit is well formed: its board has no solution."""
    circles: dict[Cell, Circle] = {}
    for number, (row, col, clue) in enumerate(fields, 1):
        name = _named("circles", number, row, col)
        if not (_is_number(row, 1, SIZE - 1) and _is_number(col, 1, SIZE - 1)):
            raise BadBoard(
                _("{name} is off the grid: its row and column must be from 1 to 8", name=name)
            )
        if not isinstance(clue, str):
            raise BadBoard(_('{name} needs a "clue" that is text, such as "5??"', name=name))
        if len(clue) > 4:
            raise BadBoard(
                _(
                    "{name} has {found} symbols, and a circle holds at most 4",
                    name=name,
                    found=len(clue),
                )
            )
        for symbol in clue:
            if symbol != BLANK and symbol not in DIGIT_CODES:
                raise BadBoard(
                    _(
                        "{name} has the symbol {symbol!r}; only 1 to 9 and ? are allowed",
                        name=name,
                        symbol=symbol,
                    )
                )
        if (corner := cell_at(row - 1, col - 1)) in circles:
            raise BadBoard(_("{name} is in the same place as an earlier circle", name=name))
        circles[corner] = circle_at(corner, clue)
    return tuple(sorted(circles.values()))


def _marks(data: Mapping[str, Any], key: str, earlier: Marks) -> Marks:
    marks = list(earlier)
    for number, item in enumerate(_items(data, key), 1):
        row, col, digit, shaded = map(item.get, ("row", "col", "digit", "shaded"))
        name = _named(key, number, row, col)
        if not (_is_number(row, 1, SIZE) and _is_number(col, 1, SIZE)):
            raise BadBoard(
                _("{name} is off the grid: its row and column must be from 1 to 9", name=name)
            )
        if digit is None and shaded is None:
            raise BadBoard(_('{name} needs a "digit", or "shaded", or both', name=name))
        if digit is not None and not _is_number(digit, 1, SIZE):
            raise BadBoard(
                _(
                    "{name} has the digit {text}, not a number from 1 to 9",
                    name=name,
                    text=reprlib.repr(digit),
                )
            )
        if shaded is not None and not isinstance(shaded, bool):
            raise BadBoard(_('{name} must have true or false for "shaded"', name=name))
        cell = cell_at(item["row"] - 1, item["col"] - 1)
        if digit is not None:
            marks[cell] |= 1 << digit
        if shaded is not None:
            marks[cell] |= SHADED_BIT if shaded else UNSHADED_BIT
        if any((marks[cell] & facet).bit_count() > 1 for facet in (DIGITS, SHADING)):
            raise BadBoard(_("{name} contradicts what is already in that square", name=name))
    return tuple(marks)


def _place(cell: Cell) -> dict[str, Any]:
    return {"row": cell // SIZE + 1, "col": cell % SIZE + 1}


def _contents(mask: Mask) -> dict[str, Any]:
    digit = {"digit": digit_in(mask)} if mask & DIGITS else {}
    return digit | ({"shaded": bool(mask & SHADED_BIT)} if mask & SHADING else {})


def _packed(givens: Marks, codes: Mapping[str, Mask]) -> str:
    cells = "".join(next((c for c, bit in codes.items() if mask & bit), " ") for mask in givens)
    return re.sub(" {1,26}", lambda gap: ascii_lowercase[len(gap[0]) - 1], cells)


def _unpacked(text: str, codes: Mapping[str, Mask]) -> list[Mask]:
    masks: list[Mask] = []
    for code in text:
        if code.isdigit() and code not in codes:
            raise BadBoard(_("the givens in this Four By Four link have a stray {code}", code=code))
        masks += [codes[code]] if code in codes else [0] * (ascii_lowercase.index(code) + 1)
    if len(masks) < len(CELLS):
        raise BadBoard(_("this Four By Four link is cut short"))
    if len(masks) > len(CELLS):
        raise BadBoard(_("this Four By Four link has more than 81 squares"))
    return masks
