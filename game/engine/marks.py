"""The vocabulary of a board: cells, values, and sets of values held as bits."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import compress, count
from operator import ne
from typing import NamedTuple, TypeAlias

from game.text.messages import Message, Wording, _

Cell: TypeAlias = int  # row * size + column, both from 0
Clue: TypeAlias = int  # an index into a board's clues
Value: TypeAlias = int  # SHADED, a digit from 1 to 9, or UNSHADED
Mask: TypeAlias = int  # bit v is set for each value v
Marks: TypeAlias = tuple[Mask, ...]  # one mask a cell

SHADED: Value = 0
UNSHADED: Value = 10

SHADED_BIT: Mask = 1 << SHADED
UNSHADED_BIT: Mask = 1 << UNSHADED
SHADING: Mask = SHADED_BIT | UNSHADED_BIT
DIGITS: Mask = 0b111111111 << 1
EVERYTHING: Mask = SHADING | DIGITS


class Mark(NamedTuple):
    cell: Cell
    value: Value


@cache
def values_in(mask: Mask) -> tuple[Value, ...]:
    return tuple(value for value in range(UNSHADED + 1) if mask >> value & 1)


@cache
def digit_in(mask: Mask) -> Value | None:
    """The digit written in a cell, if there is one."""
    return (mask & DIGITS).bit_length() - 1 if mask & DIGITS else None


def differing(one: Sequence[int], other: Sequence[int]) -> Iterator[Cell]:
    return compress(count(), map(ne, one, other))


def mistakes(solution: Marks, written: Marks) -> tuple[Mark, ...]:
    return tuple(
        Mark(cell, value)
        for cell, mask in enumerate(written)
        for value in values_in(mask & ~solution[cell])
    )


def symbol(value: Value) -> str:
    """A value as the command line spells it."""
    return {SHADED: "#", UNSHADED: "."}.get(value, str(value))


@dataclass(frozen=True, slots=True)
class Shape:
    """What may be written where, apart from any clue."""

    size: int
    values: Mask  # all that a blank cell might hold
    facets: tuple[Mask, ...]  # a finished cell holds exactly one value of each facet
    peers: tuple[tuple[Cell, ...], ...]  # for each cell, those that cannot repeat its digit
    boxes: tuple[tuple[Cell, ...], ...] = ()  # regions besides the rows and columns

    def holds(self, mask: Mask) -> bool:
        """Whether one square can have all these values at once."""
        return not mask & ~self.values and all((mask & f).bit_count() < 2 for f in self.facets)

    def facet_of(self, value: Value) -> Mask:
        for facet in self.facets:
            if facet >> value & 1:
                return facet
        raise ValueError(f"no facet holds the value {value}")


def square_name(size: int, cell: Cell) -> Message:
    return _("row {row}, column {column}", row=cell // size + 1, column=cell % size + 1)


def line_label(index: int, is_row: bool) -> Message:
    return _("R{number}", number=index + 1) if is_row else _("C{number}", number=index + 1)


def short_name(size: int, cell: Cell) -> Message:
    """By the labels at the board's edge."""
    return _("R{row}\u00a0C{column}", row=cell // size + 1, column=cell % size + 1)


def value_name(value: Value) -> Wording:
    return {SHADED: _("shaded"), UNSHADED: _("unshaded")}.get(value, str(value))
