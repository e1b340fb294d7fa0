"""How the sentences in `words` name squares, houses, circles and digits."""

from collections.abc import Iterable, Sequence

from game.engine.marks import Cell, Mark, Mask, Value, values_in
from game.puzzles.four_by_four.geometry.circle import Circle
from game.puzzles.four_by_four.geometry.grid import SIZE, House

NUMBERS = ("none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
BOXES = (
    *("top-left", "top-middle", "top-right"),
    *("middle-left", "centre", "middle-right"),
    *("bottom-left", "bottom-middle", "bottom-right"),
)


def number(count: int) -> str:
    return NUMBERS[count] if count < len(NUMBERS) else str(count)


def counted(count: int, noun: str) -> str:
    return f"{number(count)} {noun}{'s' * (count != 1)}"


def place(cell: Cell) -> str:
    return f"row {cell // SIZE + 1}, column {cell % SIZE + 1}"


def places(marks: Iterable[Mark]) -> str:
    cells = sorted({cell for cell, _ in marks})
    if len(cells) > 2:
        return f"the {counted(len(cells), 'ringed square')}"
    return " and ".join(map(place, cells))


def named(cells: Iterable[Cell], conjunction: str) -> str:
    """Some cells, briefly: "row 3, column 4 or 5, or row 4, column 4"."""

    def along(kind: str, indexes: Sequence[int]) -> str:
        plural = "s" * (len(indexes) > 1 and conjunction == "and")
        return f"{kind}{plural} {listing([str(index + 1) for index in indexes], conjunction)}"

    rows: dict[int, list[int]] = {}
    for cell in sorted(cells):
        rows.setdefault(cell // SIZE, []).append(cell % SIZE)
    columns = {column for found in rows.values() for column in found}
    if len(rows) > 1 and len(columns) == 1:
        return f"{along('column', [*columns])}, {along('row', [*rows])}"
    parts = (f"row {row + 1}, {along('column', found)}" for row, found in rows.items())
    return f", {conjunction} ".join(parts)


def block_name(corner: Cell) -> str:
    return f"the 2×2 from {place(corner)}"


def house_name(house: House) -> str:
    if house.kind == "box":
        return f"the {BOXES[house.number]} box"
    return f"{house.kind} {house.number + 1}"


def circle_name(circle: Circle, other: Circle | None = None) -> str:
    """Beside another with the same symbols, a circle is told apart by its side."""
    if other is None or other.symbols != circle.symbols:
        return f"the {circle.symbols or 'empty'} circle"
    level = circle.corner // SIZE == other.corner // SIZE
    first, second = ("left", "right") if level else ("upper", "lower")
    return f"the {first if circle.corner < other.corner else second} circle"


def a(digit: Value) -> str:
    return f"an {digit}" if digit == 8 else f"a {digit}"


def any_of(digits: Mask) -> str:
    values = values_in(digits)
    if len(values) > 3 and values[-1] - values[0] == len(values) - 1:
        return f"{values[0]} to {values[-1]}"
    return listing([str(digit) for digit in values], "or")


def all_of(digits: Mask) -> str:
    return listing([str(digit) for digit in values_in(digits)])


def listing(items: Sequence[str], conjunction: str = "and") -> str:
    return f" {conjunction} ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))


def capital(text: str) -> str:
    return text[0].upper() + text[1:]
