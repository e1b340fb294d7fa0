"""What every format must satisfy before it is a board."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from game.engine.errors import BadBoard
from game.engine.marks import Marks, Value, square_name, values_in
from game.text.messages import Message, Wording, _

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


def whole_number(word: str, what: Wording) -> int:
    if not (word.isascii() and word.isdigit()):
        raise BadBoard(_("{what} is {text}, not a whole number", what=what, text=quoted(word)))
    if len(word) > 12:
        raise BadBoard(_("{what} is far too large: {text}", what=what, text=quoted(word)))
    return int(word)


def checked_size(width: int, height: int) -> int:
    if width != height:
        raise BadBoard(
            _(
                "the board is {width}×{height}, but a Doppelblock must be square",
                width=width,
                height=height,
            )
        )
    if width not in SIZES:
        raise BadBoard(
            _(
                "the size is {width}×{height}; sizes {least} to {most} can be read",
                width=width,
                height=height,
                least=SIZES[0],
                most=SIZES[-1],
            )
        )
    return width


def check_type(name: str) -> None:
    if name.lower() != "doppelblock":
        raise BadBoard(
            _("this is another type of puzzle, {text}, not a Doppelblock", text=quoted(name))
        )


def check_clue_count(size: int, clues: Sequence[object], in_rows: bool) -> None:
    if len(clues) != size:
        counts = {"size": size, "found": len(clues)}
        if in_rows:
            raise BadBoard(_("a {size}×{size} board needs {size} row clues, not {found}", **counts))
        raise BadBoard(_("a {size}×{size} board needs {size} column clues, not {found}", **counts))


def clue_name(in_rows: bool, number: int) -> Message:
    if in_rows:
        return _("the clue of row {number}", number=number)
    return _("the clue of column {number}", number=number)


def sheet_of(size: int, rows: Slots, cols: Slots, givens: Slots = (), entries: Slots = ()) -> Sheet:
    _check_clues(size, rows, in_rows=True)
    _check_clues(size, cols, in_rows=False)
    given = _marks(size, givens)
    entered = _marks(size, entries)
    for cell, (gold, entry) in enumerate(zip(given, entered, strict=True)):
        if gold and entry and gold != entry:
            raise BadBoard(
                _(
                    "the entry in {square} differs from the given there",
                    square=square_name(size, cell),
                )
            )
    written = tuple(a | b for a, b in zip(given, entered, strict=True))
    return Sheet(size, tuple(rows), tuple(cols), given, written)


def slots_of(marks: Marks) -> list[Value | None]:
    return [values_in(mask)[0] if mask else None for mask in marks]


def _check_clues(size: int, clues: Slots, in_rows: bool) -> None:
    most = sum(range(size - 1))
    for number, clue in enumerate(clues, 1):
        if clue is not None and not 0 <= clue <= most:
            raise BadBoard(
                _(
                    "{what} is {clue}, but sums on a {size}×{size} board run from 0 to {most}",
                    what=clue_name(in_rows, number),
                    clue=clue,
                    size=size,
                    most=most,
                )
            )


def _marks(size: int, values: Slots) -> Marks:
    for cell, value in enumerate(values):
        if value is not None and value > size - 2:
            raise BadBoard(
                _(
                    "the number in {square} is {value}, but numbers on a {size}×{size} board run "
                    "from 1 to {highest}",
                    square=square_name(size, cell),
                    value=value,
                    size=size,
                    highest=size - 2,
                )
            )
    return tuple(0 if value is None else 1 << value for value in values or [None] * size**2)
