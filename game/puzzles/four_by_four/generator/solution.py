"""A random finished grid."""

from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import TypeVar

from game.engine.dice import Dice
from game.engine.marks import Marks
from game.puzzles.four_by_four.geometry.grid import SIZE, cell_at, houses
from game.puzzles.four_by_four.geometry.regions import Region, region_of
from game.puzzles.four_by_four.search import fillings, shadings

T = TypeVar("T")

# Many shadings take no digits, and a search that starts badly stays bad: so give up early.
SHADING_TRIES = 300
DIGIT_TRIES = 35
ROOMY, MOST_CRAMPED = 36, 5  # with fewer shaded cells, or worse spread, digits rarely fit


def random_solution(dice: Dice) -> Marks:
    while True:
        shaded = _first(shadings(dice), SHADING_TRIES)
        if not shaded or shaded.bit_count() < ROOMY or _cramping(shaded) > MOST_CRAMPED:
            continue
        if solution := _first(fillings(shaded, dice), DIGIT_TRIES):
            return _turned(solution, dice)


def _first(search: Iterator[T | None], tries: int) -> T | None:
    return next(filter(None, islice(search, tries)), None)


def _cramping(shaded: Region) -> int:
    """The middle digits need shaded cells, so a house with under three is hard to fill."""
    return sum(max(0, 3 - (shaded & house).bit_count()) for house in _house_regions())


@cache
def _house_regions() -> list[Region]:
    return [region_of(house.cells) for house in houses()]


def _turned(solution: Marks, dice: Dice) -> Marks:
    """One of the square's eight symmetries, since the search favours its top-left corner."""
    rows = range(SIZE)[:: dice.choice((1, -1))]
    cols = range(SIZE)[:: dice.choice((1, -1))]
    across = dice.choice((True, False))
    return tuple(solution[cell_at(r, c) if across else cell_at(c, r)] for r in rows for c in cols)
