"""A random finished grid."""

from collections.abc import Sequence

from game.engine.dice import Dice
from game.engine.marks import SHADED_BIT, Marks, Mask


def random_solution(size: int, dice: Dice) -> Marks:
    """A random Latin square, two of whose symbols stand for shading."""
    unused = [dice.shuffled(range(size)) for _ in range(size)]  # by column
    masks: list[Mask] = [SHADED_BIT, *(1 << value for value in range(size - 1))]
    solution = []
    for _ in range(size):
        for symbols, symbol in zip(unused, random_row(unused, dice), strict=True):
            symbols.remove(symbol)
            solution.append(masks[symbol])
    return tuple(solution)


def random_row(unused: Sequence[Sequence[int]], dice: Dice) -> list[int]:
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

    for column in dice.shuffled(range(len(unused))):
        seat(column, set())
    return sorted(column_of, key=column_of.__getitem__)
