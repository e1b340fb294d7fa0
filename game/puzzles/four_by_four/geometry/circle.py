"""The puzzle's one kind of clue."""

from collections.abc import Iterable
from typing import NamedTuple

from game.engine.marks import Cell, Mask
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
        return sum({1 << int(symbol) for symbol in self.symbols if symbol != BLANK})

    @property
    def blanks(self) -> int:
        return self.symbols.count(BLANK)


def circle_at(corner: Cell, symbols: Iterable[str]) -> Circle:
    """The order of symbols means nothing, so equal circles are spelled alike."""
    return Circle(corner, "".join(sorted(symbols)))
