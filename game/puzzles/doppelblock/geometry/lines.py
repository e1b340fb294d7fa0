"""Rows and columns, and the ways in which a clue can be read and laid out along one."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import combinations
from operator import itemgetter
from typing import NamedTuple, TypeAlias

from game.engine.marks import EVERYTHING, SHADED_BIT, Cell, Clue, Mask, Shape, values_in

Position: TypeAlias = int  # along a line, from 0
Pair: TypeAlias = tuple[Position, Position]  # a line's two shaded squares, in order
Masks: TypeAlias = tuple[Mask, ...]  # one for each position of a line


@dataclass(frozen=True, slots=True, eq=False)
class Line:
    """A row or column with its clue. `line_at` makes each once, so it is a cheap cache key."""

    size: int
    index: Clue  # rows first, then columns
    total: int | None
    cells: tuple[Cell, ...] = field(repr=False)
    pick: Callable[[Sequence[Mask]], Masks] = field(repr=False)  # its part of a whole board

    @property
    def is_row(self) -> bool:
        return self.index < self.size

    def crossing(self, position: Position) -> Clue:
        return self.size + position if self.is_row else position

    def __reduce__(self) -> tuple[Callable[..., "Line"], tuple[int, Clue, int | None]]:
        return line_at, (self.size, self.index, self.total)


class LineLayout(NamedTuple):
    """A place for the pair, and which numbers go between and outside it."""

    pair: Pair
    between: Mask
    outside: Mask

    def numbers(self, between: bool) -> Mask:
        return self.between if between else self.outside

    def allows(self, position: Position) -> Mask:
        first, last = self.pair
        return SHADED_BIT if position in self.pair else self.numbers(first < position < last)


@cache
def line_at(size: int, index: Clue, total: int | None) -> Line:
    if index < size:
        cells = tuple(range(index * size, (index + 1) * size))
    else:
        cells = tuple(range(index - size, size * size, size))
    return Line(size, index, total, cells, itemgetter(*cells))


@cache
def shape_of(size: int) -> Shape:
    def peers(cell: Cell) -> tuple[Cell, ...]:
        row, col = line_at(size, cell // size, None), line_at(size, size + cell % size, None)
        return tuple(other for other in row.cells + col.cells if other != cell)

    values = SHADED_BIT | numbers(size)
    return Shape(size, values, (EVERYTHING,), tuple(map(peers, range(size * size))))


def numbers(size: int) -> Mask:
    """The numbers that every line holds: 1 to size - 2."""
    return (1 << size - 1) - 2


@cache
def sum_of(mask: Mask) -> int:
    return sum(values_in(mask))


def union(masks: Iterable[Mask]) -> Mask:
    merged = 0
    for mask in masks:
        merged |= mask
    return merged


def shaded_in(written: Masks) -> list[Position]:
    return [position for position, mask in enumerate(written) if mask == SHADED_BIT]


def blanks_in(written: Masks) -> list[Position]:
    return [position for position, mask in enumerate(written) if not mask]


@cache
def readings(size: int, total: int | None) -> tuple[Mask, ...]:
    """The sets of numbers that add up to a clue, shortest first. Any set meets a missing clue."""
    digits = values_in(numbers(size))
    return tuple(
        union(1 << digit for digit in chosen)
        for count in range(len(digits) + 1)
        for chosen in combinations(digits, count)
        if total in (None, sum(chosen))
    )


@cache
def layouts(size: int, total: int | None) -> dict[Pair, tuple[LineLayout, ...]]:
    """Every layout of a clue, by the place of its pair."""
    by_pair = {
        (first, last): tuple(
            LineLayout((first, last), reading, numbers(size) & ~reading)
            for reading in readings(size, total)
            if reading.bit_count() == last - first - 1
        )
        for first, last in combinations(range(size), 2)
    }
    return {pair: ways for pair, ways in by_pair.items() if ways}
