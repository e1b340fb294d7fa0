"""The ladder's conclusions without its reasons, some thirty times faster, to sift candidates.

A whole board is one integer with a field to each square, so one operation looks at every line.
The two lower rungs are only nearly the ladder's. The hard rung finds all that the ladder's does,
and a little more.
"""

from collections.abc import Sequence
from functools import cache, cached_property
from typing import NamedTuple, TypeAlias

from game.engine.marks import Cell, Mask
from game.puzzles.doppelblock.geometry.lines import layouts, line_at, readings

Packed: TypeAlias = int  # `size` bits to a square: its options, and a spare one for carries
EASY, MEDIUM, HARD = range(3)


class _Way(NamedTuple):
    """The rows or the columns, in some copies of the board laid end to end."""

    step: int  # from a square to the next in its line
    along: int  # multiplying by it spreads a line's first square over the line
    shifts: tuple[int, ...]  # shifting and merging by each does that too, or the reverse
    halves: tuple[tuple[int, int], ...]  # shifts and masks that fold the copies into one
    firsts: int  # the lowest bit of each line's first square
    full: int  # every option of every square
    spares: int


@cache
def _way(size: int, is_row: bool, count: int) -> _Way:
    step, across = (size, size**2) if is_row else (size**2, size)
    along, firsts = (sum(1 << pitch * at for at in range(size)) for pitch in (step, across))
    firsts = sum(firsts << size**3 * copy for copy in range(count))
    halves = []
    while count > 1:
        count = (count + 1) // 2
        halves.append((size**3 * count, (1 << size**3 * count) - 1))
    shifts = (step, 2 * step, (size - 4) * step)[: 2 + (size > 4)]
    spares = firsts * along << size - 1
    return _Way(step, along, shifts, tuple(halves), firsts, spares - firsts * along, spares)


@cache
def _layouts(size: int, is_row: bool, total: int | None) -> tuple[Packed, int]:
    """What each of a clue's layouts allows in the first line, one to a copy; and how many."""
    step = size if is_row else size**2
    if total is None:
        return sum((1 << size - 1) - 1 << step * at for at in range(size)), 1
    every = [layout for ways in layouts(size, total).values() for layout in ways]
    return sum(
        layout.allows(at) << size**3 * copy + step * at
        for copy, layout in enumerate(every)
        for at in range(size)
    ), len(every)


class Sieve:
    """For the clues of a known solution, so that no square ever runs out of options.

    It clears bits with `^`, since `~` is slow on long integers.
    """

    def __init__(self, size: int, clues: Sequence[int | None], solution: bytes) -> None:
        self.size = size
        self._clues = clues
        self._solution = solution
        self._square = (1 << size - 1) - 1
        self._ways = _way(size, True, 1), _way(size, False, 1)
        self.blank = self._ways[0].full
        self._ones = self._ways[0].spares >> size - 1
        self._digits = self.blank ^ self._ones
        self._layouts: list[tuple[_Way, Packed]] = []
        for is_row, totals in ((True, clues[:size]), (False, clues[size:])):
            allowed = 0
            most = 0
            across = size**2 if is_row else size
            for total in reversed(totals):
                first, count = _layouts(size, is_row, total)
                allowed = allowed << across | first
                most = count if count > most else most
            self._layouts.append((_way(size, is_row, most), allowed))

    def masks(self, board: Packed, cells: Sequence[Cell]) -> tuple[Mask, ...]:
        return tuple([board >> self.size * cell & self._square for cell in cells])

    def narrowed(self, board: Packed, cells: Sequence[Cell], masks: Sequence[Mask]) -> Packed:
        for cell, mask in zip(cells, masks, strict=True):
            board ^= board & (self._square ^ mask) << self.size * cell
        return board

    def given(self, board: Packed, cells: Sequence[Cell]) -> Packed:
        return self.narrowed(board, cells, [1 << self._solution[cell] for cell in cells])

    def open_squares(self, board: Packed) -> int:
        return self._filled(board & board - self._ones).bit_count()

    def solve(self, board: Packed, rung: int, until_open: int = 0) -> Packed:
        """As far as the rung goes, or until so few squares are open."""
        way = 0
        idle = 0
        while idle < 2 and self.open_squares(board) > until_open:
            before = board
            way = 1 - way
            board, paired = self._singles(board, self._ways[way], rung)
            fitting = self._fitting(board, *self._layouts[way])
            if rung == HARD:
                board = fitting
            elif rung == MEDIUM:
                board &= fitting | self._digits
                shaded = self._ones ^ self._filled(fitting & self._digits)
                board = self._written(board, shaded | self._settled(fitting) & paired)
            else:
                plain = self._settled(fitting) & paired & self._between[way]
                board = self._written(board, plain | self._always_shaded(board, way))
            idle = idle + 1 if board == before else 0
        return board

    def _filled(self, board: Packed) -> Packed:
        """The lowest bit of each square that holds anything."""
        return board + self.blank >> self.size - 1 & self._ones

    def _settled(self, board: Packed) -> Packed:
        several = (board & board - self._ones) + self.blank >> self.size - 1 & self._ones
        return board & (several ^ self._ones) * self._square

    def _written(self, board: Packed, values: Packed) -> Packed:
        others = values + self.blank >> self.size - 1 & self._ones ^ self._ones
        return board & others * self._square | values

    def _singles(self, board: Packed, way: _Way, rung: int) -> tuple[Packed, Packed]:
        """Counting, last options and only places. Also gives the lines whose pair is placed."""
        ones = self._ones
        digits = self._digits
        square = self._square
        settled = self._settled(board)
        # The settled values are tallied in a second copy, by the same operations.
        firsts = way.firsts * square
        far = self.size**3
        step = way.step
        along = way.along
        once = both = board | settled << far
        twice = 0
        thrice = 0
        for _ in range(self.size - 1):
            both >>= step
            thrice |= twice & both
            twice |= once & both
            once |= both
        paired = (twice >> far & way.firsts) * along
        board = board ^ board & (once >> far & firsts & digits) * along | settled
        dotted = board ^ board & paired | settled
        alone = ((twice & digits | thrice & ones) & firsts ^ firsts) * along & board
        if rung == EASY:  # which keeps no dots
            return self._written(board, alone | self._settled(dotted)), paired * square
        return self._written(dotted, alone), paired * square

    def _fitting(self, board: Packed, way: _Way, allowed: Packed) -> Packed:
        """The options used by some layout that leaves no square empty and no value homeless."""
        _, _, shifts, halves, firsts, full, spares = way
        for shift, _mask in reversed(halves):
            board |= board << shift
        laid = board & allowed
        top = self.size - 1
        lines = laid | laid + full & spares ^ spares
        for shift in shifts:
            lines |= lines >> shift
        fits = ((lines & full ^ full) + full | lines) >> top & firsts ^ firsts
        fits = (fits << top) - fits
        for shift in shifts:
            fits |= fits << shift
        laid &= fits
        for shift, mask in halves:
            laid = laid >> shift | laid & mask
        return laid

    def _always_shaded(self, board: Packed, way: int) -> Packed:
        """In a line whose clue has one reading, going by the pair's distance alone."""
        any_digit = board | self._filled(board & self._digits) * (self._square - 1)
        extreme, many, allowed = self._extremes[way]
        return extreme ^ extreme & self._filled(
            self._fitting(any_digit, many, allowed) & self._digits
        )

    @cached_property
    def _extremes(self) -> list[tuple[Packed, _Way, Packed]]:
        size = self.size
        found = []
        for way, (_, allowed) in enumerate(self._layouts):
            clues = enumerate(self._clues[size * way :][:size])
            firsts = (
                size ** (2 - way) * at for at, clue in clues if len(readings(size, clue)) == 1
            )
            lines = sum(self._ways[way].along << first for first in firsts)
            few = _way(size, not way, size - 1)  # enough for one reading
            found.append((lines, few, allowed & few.full))
        return found

    @cached_property
    def _between(self) -> list[Packed]:
        """The squares between each row's pair, and between each column's."""
        size = self.size
        found = [0, 0]
        for line in (line_at(size, index, None) for index in range(2 * size)):
            values = bytes(line.pick(self._solution))
            for cell in line.cells[values.index(0) + 1 : values.rindex(0)]:
                found[not line.is_row] |= self._square << size * cell
        return found
