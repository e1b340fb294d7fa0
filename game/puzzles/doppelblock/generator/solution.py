"""Finished grids, a byte to a square: drawn at random, or by number where there are few."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import permutations
from operator import itemgetter

from game.engine.seeded_random import SeededRandom

RESHUFFLES = 20  # of one Latin square, which costs as much as ten of them


def random_solutions(size: int, rng: SeededRandom) -> Iterator[bytes]:
    """Random Latin squares, two of whose symbols stand for shading."""
    while True:
        unused = [rng.shuffled(range(size)) for _ in range(size)]  # by column
        symbols = bytearray()
        for _ in range(size):
            symbols += bytes(row := random_row(unused, rng))
            for column, symbol in zip(unused, row, strict=True):
                column.remove(symbol)
        square = bytes(symbols)
        for _ in range(RESHUFFLES):
            square = b"".join(rng.shuffled([square[column::size] for column in range(size)]))
            values = bytes(rng.shuffled([0, *range(size - 1)])) * 2
            for turn in range(0, size, 2):
                yield square.translate(values[turn : turn + size].ljust(256))


def clues_of(size: int, solution: bytes) -> list[int]:
    return list(map(_clue_of, _cutter(size)(solution)))


@lru_cache(maxsize=512)  # a 6×6 has 360 lines
def _clue_of(line: bytes) -> int:
    return sum(line.split(b"\0")[1])


@cache
def _cutter(size: int) -> Callable[[bytes], Sequence[bytes]]:
    """It cuts a grid into its rows and its columns."""
    rows = (slice(start, start + size) for start in range(0, size**2, size))
    columns = (slice(column, None, size) for column in range(size))
    return itemgetter(*rows, *columns)


def solution_count(size: int) -> int:
    return len(_lines(size)) * len(_with_first_row_in_order(size))


def nth_solution(size: int, number: int) -> bytes:
    """Every grid is one whose first row is in order, with its columns moved."""
    index, top = divmod(number, len(_lines(size)))
    grid = _with_first_row_in_order(size)[index]
    wanted = _lines(size)[top]
    columns = [value + (at > wanted.index(0) or value > 0) for at, value in enumerate(wanted)]
    return bytes(grid[start + column] for start in range(0, size**2, size) for column in columns)


@cache
def _lines(size: int) -> list[bytes]:
    return sorted(set(map(bytes, permutations([0, *range(size - 1)]))))


@cache
def _with_first_row_in_order(size: int) -> list[bytes]:
    """Three bits count each value in each column, and overflow at one too many."""

    def tally(line: bytes) -> int:
        return sum((2 if value else 1) << 3 * (size * at + value) for at, value in enumerate(line))

    ones = int("1" * size**2, 8)
    lines = [(line, tally(line)) for line in _lines(size)]
    grids = [(lines[0][0], lines[0][1] + ones)]
    for _ in range(size - 1):
        grids = [
            (grid + line, counts + more)
            for grid, counts in grids
            for line, more in lines
            if not (counts + more) & 4 * ones
        ]
    return [grid for grid, _ in grids]


def random_row(unused: Sequence[Sequence[int]], rng: SeededRandom) -> list[int]:
    """A different unused symbol for each column. By Hall's theorem there always is such a row."""
    column_of: dict[int, int] = {}

    def seat(column: int, tried: set[int]) -> bool:
        for symbol in unused[column]:
            if symbol not in tried:
                tried.add(symbol)
                if symbol not in column_of or seat(column_of[symbol], tried):
                    column_of[symbol] = column
                    return True
        return False

    for column in rng.shuffled(range(len(unused))):
        seat(column, set())
    return sorted(column_of, key=column_of.__getitem__)
