"""A random finished grid."""

from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import TypeVar

from game.engine.marks import Marks
from game.engine.seeded_random import SeededRandom
from game.puzzles.four_by_four.geometry.grid import SIZE, cell_at, houses
from game.puzzles.four_by_four.geometry.regions import Region, region_of
from game.puzzles.four_by_four.search import fillings, shadings

T = TypeVar("T")

# Many shadings take no digits, and a search that starts badly stays bad: so give up early.
SHADING_TRIES = 300
DIGIT_TRIES = 35
ROOMY = 36  # with fewer shaded cells, digits rarely fit
MOST_CRAMPED = 5  # nor do they where the shading is spread worse


def random_solution(rng: SeededRandom) -> Marks:
    while True:
        shaded = _first(shadings(rng), SHADING_TRIES)
        if not shaded or shaded.bit_count() < ROOMY or _cramping(shaded) > MOST_CRAMPED:
            continue
        if solution := _first(fillings(shaded, rng), DIGIT_TRIES):
            return _turned(solution, rng)


def _first(search: Iterator[T | None], tries: int) -> T | None:
    return next(filter(None, islice(search, tries)), None)


def _cramping(shaded: Region) -> int:
    """The middle digits need shaded cells, so a house with under three is hard to fill."""
    return sum(max(0, 3 - (shaded & house).bit_count()) for house in _house_regions())


@cache
def _house_regions() -> list[Region]:
    return [region_of(house.cells) for house in houses()]


def _turned(solution: Marks, rng: SeededRandom) -> Marks:
    """One of the square's eight symmetries, since the search favours its top-left corner."""
    rows = range(SIZE)[:: rng.choice((1, -1))]
    cols = range(SIZE)[:: rng.choice((1, -1))]
    across = rng.choice((True, False))
    return tuple(solution[cell_at(r, c) if across else cell_at(c, r)] for r in rows for c in cols)
