"""Making a board of exactly one level: a random solution, then just enough givens."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeAlias

from game.engine.board import LEVELS, Deal, Level
from game.engine.dice import Dice
from game.engine.grid import Grid
from game.engine.ladder import climb, up_to
from game.engine.marks import Cell, Marks
from game.engine.thinning import thin
from game.puzzles.doppelblock.board import DoppelblockBoard
from game.puzzles.doppelblock.generator.solution import random_solution
from game.puzzles.doppelblock.geometry.lines import line_at
from game.puzzles.doppelblock.rules import trapped
from game.puzzles.doppelblock.search import needs_no_marks, settle

# The fewest and the most givens, by size and level.
GIVENS: dict[int, dict[Level, tuple[int, int]]] = {
    5: {"easy": (2, 4), "medium": (1, 3), "hard": (0, 2), "expert": (0, 2)},
    6: {"easy": (3, 6), "medium": (1, 4), "hard": (0, 3), "expert": (0, 2)},
    7: {"easy": (6, 12), "medium": (3, 8), "hard": (1, 6), "expert": (0, 4)},
    8: {"easy": (12, 20), "medium": (7, 14), "hard": (4, 11), "expert": (2, 8)},
}

LEFT_WHEN_NEEDED = 0.5  # the share of squares still empty when the level's own rung is first used

Solver: TypeAlias = Callable[[Grid], None]  # takes a grid as far as it can


def attempt(size: int, level: Level, dice: Dice) -> Deal | None:
    solution = random_solution(size, dice)
    bare, rung = board_of(size, solution), LEVELS.index(level)
    fewest, most = GIVENS[size][level]
    needs_notes = level in ("hard", "expert")
    # Line logic is far quicker than the ladder, and nearly as strong as its upper rungs.
    solve = partial(by_lines, bare) if needs_notes else partial(by_ladder, bare, rung)
    keep = fewest if needs_notes else fewest + dice.below(most - fewest)
    cells = enough_givens(bare, solution, solve, dice.shuffled(range(size * size)), keep)
    if len(cells) > most:
        return None
    givens = tuple(mask if cell in cells else 0 for cell, mask in enumerate(solution))
    board = replace(bare, givens=givens)
    if needs_notes and needs_no_marks(board.lines, Grid(board.shape, givens)):
        return None
    return Deal(board, solution, level) if tops_out_at(board, rung) else None


def by_lines(board: DoppelblockBoard, grid: Grid) -> None:
    settle(board.lines, grid.options, range(2 * board.size))


def by_ladder(board: DoppelblockBoard, rung: int, grid: Grid) -> None:
    for _ in climb(up_to(board.techniques(), rung), grid):
        pass


def enough_givens(
    board: DoppelblockBoard, solution: Marks, solve: Solver, order: list[Cell], keep: int
) -> list[Cell]:
    """Gives a cell wherever the solver stalls, then takes back the spare ones, down to `keep`."""

    def finishes(grid: Grid, cells: Sequence[Cell]) -> bool:
        for cell in cells:
            grid.write(cell, solution[cell].bit_length() - 1)
        solve(grid)
        return tuple(grid.options) == solution

    from_clues = Grid(board.shape)
    solve(from_clues)
    grid, givens = from_clues.copy(), order[:keep]
    finishes(grid, givens)
    for cell in order:
        if grid.options[cell] != solution[cell]:
            givens.append(cell)
            finishes(grid, [cell])
    return thin(givens, lambda rest: finishes(from_clues.copy(), rest), keep)


def tops_out_at(board: DoppelblockBoard, rung: int) -> bool:
    """Whether a board needs this rung and no higher, and needs it early enough to feel so."""
    grid, highest = Grid(board.shape, board.givens), 0
    too_late = grid.unwritten * LEFT_WHEN_NEEDED
    for used, _ in climb(up_to(board.techniques(), rung), grid):
        highest = max(highest, used)
        if highest < rung and grid.unwritten < too_late:
            return False
    return grid.finished and highest == rung


def board_of(size: int, solution: Marks) -> DoppelblockBoard:
    """The board with every clue of a solution and no givens."""
    lines = (line_at(size, index, None) for index in range(2 * size))
    totals = tuple(sum(trapped(line.pick(solution)) or ()) for line in lines)
    return DoppelblockBoard(size, totals[:size], totals[size:], (0,) * size**2)
