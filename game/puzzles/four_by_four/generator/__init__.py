"""Making a board: add circles until the level's techniques finish it, then take clues away."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from game.engine.board import Deal, Level
from game.engine.dice import Dice
from game.engine.grid import Grid
from game.engine.ladder import Technique, climb, up_to
from game.engine.marks import DIGITS, SHADED_BIT, Marks, digit_in
from game.engine.thinning import thin
from game.puzzles.four_by_four.board import EASY_DIGITS_LEFT, FourByFourBoard
from game.puzzles.four_by_four.formats import NO_MARKS
from game.puzzles.four_by_four.generator.solution import random_solution
from game.puzzles.four_by_four.geometry.circle import BLANK, Circle, circle_at
from game.puzzles.four_by_four.geometry.grid import CELLS, block_at, corners, shape
from game.puzzles.four_by_four.geometry.regions import cells_in, groups, shading_of
from game.puzzles.four_by_four.techniques import BASIC, EXPERT, HARD, ladder


class Recipe(NamedTuple):
    rung: int
    circles: int  # thinning stops here
    blanks: int  # the percentage of digits hidden by a question mark
    most_top_steps: int | None = None


RECIPES: dict[Level, Recipe] = {
    "easy": Recipe(BASIC, circles=26, blanks=0),
    "medium": Recipe(BASIC, circles=24, blanks=12),
    "hard": Recipe(HARD, circles=0, blanks=25, most_top_steps=20),  # more would feel like expert
    "expert": Recipe(EXPERT, circles=0, blanks=25),
}
TRIES_PER_SOLUTION = 4  # a solution costs more than a set of circles


def attempt(level: Level, dice: Dice) -> Deal | None:
    solution = random_solution(dice)
    for _ in range(TRIES_PER_SOLUTION):
        givens = _easy_givens(solution, dice) if level == "easy" else NO_MARKS
        circles = _clues(RECIPES[level], solution, givens, dice)
        if circles is None:
            continue
        board = FourByFourBoard(tuple(sorted(circles)), givens)
        if board.grade() == level:
            return Deal(board, solution, level)
    return None


def legal_circles(solution: Marks) -> list[Circle]:
    """A circle wherever the shaded digits round it all differ."""
    circles = []
    for corner in corners():
        masks = [solution[cell] for cell in block_at(corner)]
        symbols = [str(digit_in(mask)) for mask in masks if mask & SHADED_BIT]
        if len(set(symbols)) == len(symbols):
            circles.append(circle_at(corner, symbols))
    return circles


def _easy_givens(solution: Marks, dice: Dice) -> Marks:
    """One whole tetromino to show the way, and enough digits to keep the sudoku short."""
    example = cells_in(dice.choice(groups(shading_of(solution)[0])))
    others = dice.shuffled(cell for cell in CELLS if cell not in example)
    hidden = set(others[:EASY_DIGITS_LEFT])
    return tuple(
        mask if cell in example else 0 if cell in hidden else mask & DIGITS
        for cell, mask in enumerate(solution)
    )


def _clues(recipe: Recipe, solution: Marks, givens: Marks, dice: Dice) -> list[Circle] | None:
    start = Grid(shape(), givens)

    def techniques(circles: Sequence[Circle], rung: int = recipe.rung) -> list[Technique]:
        allowed = up_to(ladder(circles), rung)
        return [_without_notes(technique) for technique in allowed] if any(givens) else allowed

    def enough(circles: Iterable[Circle]) -> bool:
        grid, top_steps = start.copy(), 0
        for rung, _ in climb(techniques(sorted(circles)), grid):
            top_steps += rung == recipe.rung
            if recipe.most_top_steps and top_steps > recipe.most_top_steps:
                return False
        return grid.finished

    # A capped rung is left for the thinning to bring in, a few steps at a time.
    rung = recipe.rung - bool(recipe.most_top_steps)
    spare = dice.shuffled(_with_blanks(c, recipe.blanks, dice) for c in legal_circles(solution))
    circles = _gathered(spare, recipe.circles, start.copy(), lambda some: techniques(some, rung))
    if circles is None or not enough(circles):
        return None
    circles = thin(circles, enough, recipe.circles)
    return circles if not recipe.blanks or any(circle.blanks for circle in circles) else None


def _without_notes(technique: Technique) -> Technique:
    """Only the steps that write something, so that the board needs no pencil marks."""
    return technique._replace(find=lambda grid: [s for s in technique.find(grid) if s.places])


def _gathered(
    spare: list[Circle],
    least: int,
    grid: Grid,
    techniques: Callable[[list[Circle]], list[Technique]],
) -> list[Circle] | None:
    """One climb, given another circle at each stall: far cheaper than thinning out all 64."""
    circles, spare = spare[:least], spare[least:]
    while True:
        for _ in climb(techniques(circles), grid):
            pass
        if grid.finished:
            return circles
        telling = (circle for circle in spare if _says_more(circle, grid))
        if not (circle := next(telling, None)):
            return None
        spare.remove(circle)
        circles.append(circle)


def _says_more(circle: Circle, grid: Grid) -> bool:
    return any(
        grid.options[cell] & SHADED_BIT and grid.written[cell].bit_count() < len(shape().facets)
        for cell in circle.cells
    )


def _with_blanks(circle: Circle, percent: int, dice: Dice) -> Circle:
    symbols = (BLANK if dice.below(100) < percent else symbol for symbol in circle.symbols)
    return circle_at(circle.corner, symbols)
