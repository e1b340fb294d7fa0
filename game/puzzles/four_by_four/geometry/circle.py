"""The puzzle's one kind of clue."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

from game.engine.marks import Cell, Clue, Mask
from game.puzzles.four_by_four.geometry.grid import block_at

BLANK = "?"


class Circle(NamedTuple):
    """It sits where four cells meet, and has one symbol for each of them that is shaded."""

    corner: Cell  # the top-left of its four cells
    symbols: str  # digits in order, then question marks

    @property
    def cells(self) -> tuple[Cell, ...]:
        return block_at(self.corner)

    @property
    def listed(self) -> Mask:
        """The digits that it names."""
        return _digits_of(self.symbols)

    @property
    def blanks(self) -> int:
        return self.symbols.count(BLANK)


Circles: TypeAlias = Sequence[Circle]  # a clue is an index into them


@cache
def _digits_of(symbols: str) -> Mask:
    return sum({1 << int(symbol) for symbol in symbols if symbol != BLANK})


@lru_cache(maxsize=4)
def overlapping(circles: tuple[Circle, ...]) -> list[tuple[Clue, Clue, tuple[Cell, ...]]]:
    """Each two that share cells, both ways round, with those cells."""
    around = [set(circle.cells) for circle in circles]
    return [
        (clue, other, tuple(sorted(ours & theirs)))
        for clue, ours in enumerate(around)
        for other, theirs in enumerate(around)
        if clue != other and not ours.isdisjoint(theirs)
    ]


def circle_at(corner: Cell, symbols: Iterable[str]) -> Circle:
    """The order of symbols means nothing, so equal circles are spelled alike."""
    return Circle(corner, "".join(sorted(symbols)))
