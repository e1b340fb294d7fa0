"""What every format must satisfy before it is a board."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from game.engine.errors import BadBoard
from game.engine.marks import Marks, Value, values_in

Slots: TypeAlias = Sequence[int | None]  # clues or squares in order; None where there is none

SIZES = range(4, 10)


class Sheet(NamedTuple):
    """A board as the formats hold it."""

    size: int
    rows: tuple[int | None, ...]
    cols: tuple[int | None, ...]
    givens: Marks
    written: Marks = ()  # givens and entries


def quoted(text: str) -> str:
    """Someone else's text, short and harmless enough for a one-line message."""
    return repr(text if len(text) <= 24 else text[:24] + "...")


def whole_number(word: str, what: str) -> int:
    if not (word.isascii() and word.isdigit()):
        raise BadBoard(f"{what} is {quoted(word)}, not a whole number")
    if len(word) > 12:
        raise BadBoard(f"{what} is far too large: {quoted(word)}")
    return int(word)


def checked_size(width: int, height: int) -> int:
    if width != height:
        raise BadBoard(f"the board is {width}×{height}, but a Doppelblock must be square")
    if width not in SIZES:
        raise BadBoard(f"the size is {width}×{height}; sizes {SIZES[0]} to {SIZES[-1]} can be read")
    return width


def check_type(name: str) -> None:
    if name.lower() != "doppelblock":
        raise BadBoard(f"this is another type of puzzle, {quoted(name)}, not a Doppelblock")


def check_clue_count(size: int, clues: Sequence[object], line: str) -> None:
    if len(clues) != size:
        raise BadBoard(f"a {size}×{size} board needs {size} {line} clues, not {len(clues)}")


def sheet_of(size: int, rows: Slots, cols: Slots, givens: Slots = (), entries: Slots = ()) -> Sheet:
    _check_clues(size, rows, "row")
    _check_clues(size, cols, "column")
    given, entered = _marks(size, givens, "given"), _marks(size, entries, "entry")
    for cell, (gold, entry) in enumerate(zip(given, entered, strict=True)):
        if gold and entry and gold != entry:
            raise BadBoard(f"the entry in {_place(size, cell)} differs from the given there")
    written = tuple(a | b for a, b in zip(given, entered, strict=True))
    return Sheet(size, tuple(rows), tuple(cols), given, written)


def slots_of(marks: Marks) -> list[Value | None]:
    return [values_in(mask)[0] if mask else None for mask in marks]


def _check_clues(size: int, clues: Slots, line: str) -> None:
    most = sum(range(size - 1))
    for number, clue in enumerate(clues, 1):
        if clue is not None and not 0 <= clue <= most:
            raise BadBoard(
                f"the clue of {line} {number} is {clue}, "
                f"but sums on a {size}×{size} board run from 0 to {most}"
            )


def _marks(size: int, values: Slots, kind: str) -> Marks:
    for cell, value in enumerate(values):
        if value is not None and value > size - 2:
            raise BadBoard(
                f"the {kind} in {_place(size, cell)} is {value}, "
                f"but numbers on a {size}×{size} board run from 1 to {size - 2}"
            )
    return tuple(0 if value is None else 1 << value for value in values or [None] * size**2)


def _place(size: int, cell: int) -> str:
    return f"row {cell // size + 1}, column {cell % size + 1}"
