"""Making a board of exactly one level: a random solution, then just enough givens."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeAlias

from game.engine.dice import Dice
from game.engine.grid import Grid
from game.engine.ladder import climb, up_to
from game.engine.marks import SHADED_BIT, Cell, Marks, Mask
from game.engine.puzzle import LEVELS, Deal, Level
from game.engine.thinning import thin
from game.puzzles.doppelblock.board import DoppelblockBoard
from game.puzzles.doppelblock.lines import line_at
from game.puzzles.doppelblock.rules import trapped
from game.puzzles.doppelblock.search import needs_no_marks, settle

# The fewest and the most givens, by size and level.
GIVENS: dict[int, dict[Level, tuple[int, int]]] = {
    5: {"easy": (2, 4), "medium": (1, 3), "hard": (0, 2), "expert": (0, 2)},
    6: {"easy": (3, 6), "medium": (1, 4), "hard": (0, 3), "expert": (0, 2)},
    7: {"easy": (6, 12), "medium": (3, 8), "hard": (1, 6), "expert": (0, 4)},
    8: {"easy": (12, 20), "medium": (7, 14), "hard": (4, 11), "expert": (2, 8)},
}

Solver: TypeAlias = Callable[[Grid], None]  # takes a grid as far as it can


def attempt(size: int, level: Level, dice: Dice) -> Deal | None:
    solution = random_solution(size, dice)
    bare = board_of(size, solution)
    fewest, most = GIVENS[size][level]
    rung = LEVELS.index(level)

    def given(cells: Sequence[Cell]) -> Marks:
        return tuple(mask if cell in cells else 0 for cell, mask in enumerate(solution))

    def by_ladder(grid: Grid) -> None:
        for _ in climb(up_to(bare.techniques(), rung), grid):
            pass

    def by_lines(grid: Grid) -> None:
        settle(bare.lines, grid.options, range(2 * size))

    def too_plain(cells: Sequence[Cell]) -> bool:
        return needs_no_marks(bare.lines, Grid(bare.shape, given(cells)))

    order = dice.shuffled(range(size * size))
    needed = partial(enough_givens, Grid(bare.shape), solution, order)
    if level in ("easy", "medium"):
        cells = needed(by_ladder, order[:fewest], fewest)
    else:
        cells = needed(by_lines, order[:fewest], fewest)
        if len(cells) > most or too_plain(cells):
            return None
    board = replace(bare, givens=given(cells))
    if len(cells) > most or board.grade() != level:
        return None
    return Deal(board, solution, level)


def enough_givens(
    blank: Grid,
    solution: Marks,
    order: Sequence[Cell],
    solve: Solver,
    start: list[Cell],
    fewest: int,
) -> list[Cell]:
    def solved_from(grid: Grid, cells: list[Cell]) -> bool:
        for cell in cells:
            grid.write(cell, solution[cell].bit_length() - 1)
        solve(grid)
        return tuple(grid.options) == solution

    solve(blank)
    grid, cells = blank.copy(), list(start)
    solved_from(grid, cells)
    for cell in order:
        if grid.options[cell] != solution[cell]:
            cells.append(cell)
            solved_from(grid, [cell])
    return thin(cells, lambda rest: solved_from(blank.copy(), rest), fewest)


def board_of(size: int, solution: Marks) -> DoppelblockBoard:
    """The board with every clue of a solution and no givens."""
    lines = (line_at(size, index, None) for index in range(2 * size))
    totals = tuple(sum(trapped(line.pick(solution)) or ()) for line in lines)
    return DoppelblockBoard(size, totals[:size], totals[size:], (0,) * size**2)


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
