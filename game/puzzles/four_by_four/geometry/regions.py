"""The whole board as one integer, so that one operation looks at all 81 cells.

A sheet lays the cells' masks end to end, 16 bits to a cell. A region is a set of cells: a sheet
that uses only each cell's lowest bit. So `region * mask` is that mask in each of its cells.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import compress
from struct import pack, unpack
from typing import TypeAlias

from game.engine.marks import DIGITS, SHADED, UNSHADED, Cell, Marks, Mask, Value
from game.puzzles.four_by_four.geometry.grid import CELLS, GAP, SIZE, block_at, houses

Sheet: TypeAlias = int
Region: TypeAlias = int

ACROSS = 16  # the shift from a cell to the next in its row
DOWN = ACROSS * SIZE


def region_of(cells: Iterable[Cell]) -> Region:
    return sum(1 << ACROSS * cell for cell in cells)


BOARD = region_of(CELLS)
NOT_LEFT_EDGE = region_of(cell for cell in CELLS if cell % SIZE)
NOT_RIGHT_EDGE = NOT_LEFT_EDGE >> ACROSS
CORNERS = NOT_RIGHT_EDGE >> DOWN  # the top-left cell of every 2×2
ANY_DIGIT = BOARD * DIGITS


def sheet_of(masks: Sequence[Mask]) -> Sheet:
    return int.from_bytes(pack("<81H", *masks), "little")


def masks_of(sheet: Sheet) -> Marks:
    return unpack("<81H", sheet.to_bytes(2 * len(CELLS), "little"))


def mask_at(sheet: Sheet, cell: Cell) -> Mask:
    return sheet >> ACROSS * cell & 0xFFFF


def holding(sheet: Sheet, value: Value) -> Region:
    return sheet >> value & BOARD


def with_digits(sheet: Sheet) -> Region:
    """The cells that have any digit: adding DIGITS to one carries into the bit above them."""
    return holding((sheet & ANY_DIGIT) + ANY_DIGIT, SIZE + 1)


def with_several_digits(sheet: Sheet) -> Region:
    digits = sheet & ANY_DIGIT
    return with_digits(digits & (digits - with_digits(digits)))


def shading_of(written: Sequence[Mask]) -> tuple[Region, Region]:
    """The cells marked shaded, and those marked unshaded."""
    sheet = sheet_of(written)
    return holding(sheet, SHADED), holding(sheet, UNSHADED)


def cells_in(sheet: Sheet) -> tuple[Cell, ...]:
    """The cells that have anything in them, in reading order."""
    if sheet.bit_count() > 8:  # from here on, unpacking them all is quicker
        return tuple(compress(CELLS, masks_of(sheet)))
    cells = []
    while sheet:
        cell = (sheet.bit_length() - 1) // ACROSS
        cells.append(cell)
        sheet &= only(cell) - 1
    return tuple(cells[::-1])


@cache
def only(cell: Cell) -> Region:
    return region_of([cell])


@cache
def block(corner: Cell) -> Region:
    return region_of(block_at(corner))


def whole_blocks(region: Region) -> Region:
    """The top-left cell of each 2×2 that lies wholly in the region."""
    pairs = region & region >> ACROSS
    return pairs & pairs >> DOWN & CORNERS


def beside(region: Region) -> Region:
    """The cells that share a side with a cell of the region."""
    sideways = region << ACROSS & NOT_LEFT_EDGE | region >> ACROSS & NOT_RIGHT_EDGE
    return sideways | region << DOWN & BOARD | region >> DOWN


def ring(region: Region) -> Region:
    """The cells outside the region that touch it, if only at a corner."""
    wide = region | region << ACROSS & NOT_LEFT_EDGE | region >> ACROSS & NOT_RIGHT_EDGE
    return (wide | wide << DOWN & BOARD | wide >> DOWN) ^ region


def flood(start: Region, within: Region) -> Region:
    while (grown := start | beside(start) & within) != start:
        start = grown
    return start


@lru_cache(maxsize=128)
def groups(region: Region) -> tuple[Region, ...]:
    """The region's connected parts."""
    parts = []
    while region:
        parts.append(flood(region & -region, region))
        region ^= parts[-1]
    return tuple(parts)


def far_digits(sheet: Sheet) -> Sheet:
    """In each cell, the digits that are far enough from at least one of its own."""
    above = (sheet & BOARD * 0b0000111110) << GAP
    below = (sheet & BOARD * 0b1111100000) >> GAP
    for distance in (1, 1, 2):
        above |= above << distance
        below |= below >> distance
    return (above | below) & ANY_DIGIT


def from_each_side(sheet: Sheet) -> Iterator[tuple[int, Sheet]]:
    """Four sheets, in which each cell holds what is in its neighbour at `cell + offset`."""
    yield -SIZE, sheet << DOWN & _whole_cells(BOARD)
    yield -1, sheet << ACROSS & _whole_cells(NOT_LEFT_EDGE)
    yield 1, sheet >> ACROSS & _whole_cells(NOT_RIGHT_EDGE)
    yield SIZE, sheet >> DOWN


def tallies(sheet: Sheet) -> Iterator[tuple[Sheet, Sheet]]:
    """For boxes, rows and columns in turn: each cell's house's digits, and its repeated digits."""
    for shifts, first_cells, first_house in _house_layouts():
        once = 0
        twice = 0
        for shift in shifts:
            digits = sheet >> shift & first_cells
            twice |= once & digits
            once |= digits
        yield once * first_house, twice * first_house


@cache
def _whole_cells(region: Region) -> Sheet:
    return region * 0xFFFF


@cache
def _house_layouts() -> list[tuple[list[int], Sheet, Region]]:
    """Houses of one kind all have the same shape, so the same shifts gather all nine at once."""
    kinds = [houses()[first : first + SIZE] for first in range(0, len(houses()), SIZE)]
    return [
        (
            [ACROSS * cell for cell in kind[0].cells],
            region_of(house.cells[0] for house in kind) * DIGITS,
            region_of(kind[0].cells),
        )
        for kind in kinds
    ]
