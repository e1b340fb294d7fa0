"""The names and lists that sentences are made of. Rows, columns and squares count from 1."""

from collections.abc import Iterable

from game.engine.marks import SHADED, Cell, Mark, Mask, values_in
from game.engine.words import fitting, listing, value_name
from game.puzzles.doppelblock.geometry.fillings import Filling
from game.puzzles.doppelblock.geometry.lines import Layout, Line, Pair, Position

COUNTS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
ORDINALS = ("1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th", "9th")


def name(line: Line) -> str:
    return f"{'row' if line.is_row else 'column'} {line.index % line.size + 1}"


def title(line: Line) -> str:
    return name(line).capitalize()


def square(size: int, cell: Cell) -> str:
    return f"row {cell // size + 1}, column {cell % size + 1}"


def squares(count: int) -> str:
    return f"{COUNTS[count]} square{'' if count == 1 else 's'}"


def positions_of(line: Line, marks: Iterable[Mark]) -> list[Position]:
    return sorted({line.cells.index(mark.cell) for mark in marks})


def nth(positions: Iterable[Position], joint: str = "and") -> str:
    """Squares by their place in a line: "2nd and 5th squares"."""
    ordinals = [ORDINALS[position] for position in sorted(set(positions))]
    return f"{listing(ordinals, joint)} square{'s' if ordinals[1:] and joint == 'and' else ''}"


def crossings(line: Line, positions: Iterable[Position], joint: str = "and") -> str:
    """The lines that cross a line at these places: "columns 2 and 5"."""
    counted = sorted({position + 1 for position in positions})
    plural = "s" if counted[1:] and joint == "and" else ""
    return f"{'column' if line.is_row else 'row'}{plural} {listing(counted, joint)}"


def pair_places(line: Line, pairs: Iterable[Pair]) -> str:
    places = listing((f"{first + 1}&{last + 1}" for first, last in pairs), "or")
    return f"{'columns' if line.is_row else 'rows'} {places}"


def side(between: bool) -> str:
    return "between" if between else "outside"


def digits(mask: Mask, joint: str = "and") -> str:
    return listing(values_in(mask), joint)


def any_of(marks: Iterable[Mark]) -> str:
    """The values of some marks: "1, 3 or shaded"."""
    values = sorted({mark.value for mark in marks}, key=lambda value: (value == SHADED, value))
    return listing(map(value_name, values), "or")


def added(mask: Mask) -> str:
    return "+".join(map(str, values_in(mask))) or "nothing"


def in_order(ways: Iterable[Mask]) -> list[Mask]:
    return sorted(set(ways), key=lambda way: (way.bit_count(), values_in(way)))


def sums(ways: Iterable[Mask]) -> str:
    """Readings: "a lone 4 or 1+3"."""
    return listing(
        (("a lone " if way.bit_count() == 1 else "") + added(way) for way in in_order(ways)), "or"
    )


def spelled(filling: Filling) -> str:
    return "".join("■" if value == SHADED else str(value) for value in filling)


def with_key(text: str) -> str:
    """Explains the signs of `spelled` and `sketches`, as far as the card has room."""
    if "■" not in text:
        return text
    keys = [" ■ is a shaded square.", " ■ is shaded.", ""]
    if "·" in text:
        keys.insert(0, " ■ is shaded; · is a number.")
    return fitting(*(text + key for key in keys))


def sketches(line: Line, layouts: Iterable[Layout]) -> str:
    """Layouts with their outside squares left blank: "·■12■· or ···■3■"."""

    def sketch(layout: Layout) -> str:
        pair = spelled((SHADED, *values_in(layout.between), SHADED))
        return ("·" * layout.pair[0] + pair).ljust(line.size, "·")

    return listing(map(sketch, layouts), "or")
