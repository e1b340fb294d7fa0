"""Making a board: add circles until the level's techniques finish it, then take some away."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.engine.board import Deal, Level
from game.engine.effort import bands
from game.engine.grid import Grid
from game.engine.ladder import Ascent, Technique, ascent, climb, up_to
from game.engine.marks import DIGITS, SHADED_BIT, Marks, digit_in
from game.engine.seeded_random import SeededRandom
from game.puzzles.four_by_four.board import FourByFourBoard
from game.puzzles.four_by_four.formats import NO_MARKS
from game.puzzles.four_by_four.generator.solution import random_solution
from game.puzzles.four_by_four.geometry.circle import BLANK, Circle, circle_at
from game.puzzles.four_by_four.geometry.grid import CELLS, block_at, corners, shape
from game.puzzles.four_by_four.geometry.regions import cells_in, groups, shading_of
from game.puzzles.four_by_four.techniques import BASIC, EXPERT, HARD, ladder


class Recipe(NamedTuple):
    rung: int
    first: int  # the circles that it starts with
    most: int  # that it may end with
    blanks: int  # the percentage of digits hidden by a question mark


RECIPES: dict[Level, Recipe] = {
    "easy": Recipe(BASIC, first=28, most=36, blanks=0),
    "medium": Recipe(BASIC, first=18, most=25, blanks=12),
    "hard": Recipe(HARD, first=19, most=20, blanks=25),
    "expert": Recipe(EXPERT, first=9, most=17, blanks=25),
}
BANDS = bands(200, 420, 750) | {"expert": range(750, 1300)}
EASY_DIGITS = 25  # left to find
EASY_TETROMINOES = 3  # given whole
TRIES_PER_SOLUTION = 4  # a solution costs more than a set of circles


def attempts(level: Level, rng: SeededRandom) -> Iterator[Deal | None]:
    while True:
        solution = random_solution(rng)
        tries = (_attempt(level, solution, rng) for _ in range(TRIES_PER_SOLUTION))
        yield next(filter(None, tries), None)


def _attempt(level: Level, solution: Marks, rng: SeededRandom) -> Deal | None:
    recipe = RECIPES[level]
    givens = _easy_givens(solution, rng) if level == "easy" else NO_MARKS
    spare = rng.shuffled(_with_blanks(c, recipe.blanks, rng) for c in legal_circles(solution))
    circles = _gathered(recipe, spare, Grid(shape(), givens))
    band = BANDS[level]

    def work(some: Sequence[Circle]) -> Ascent | None:
        return ascent(up_to(ladder(some), recipe.rung), Grid(shape(), givens), band.stop)

    found = work(circles) if circles else None
    for circle in [*circles]:
        if not found:
            break
        if found.rung == recipe.rung and found.effort in band and len(circles) <= recipe.most:
            if recipe.blanks and not any(one.blanks for one in circles):
                break
            return Deal(
                FourByFourBoard(tuple(sorted(circles)), givens), solution, level, found.effort
            )
        if harder := level != "easy" and work(fewer := [one for one in circles if one != circle]):
            circles = fewer
            found = harder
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


def _easy_givens(solution: Marks, rng: SeededRandom) -> Marks:
    """Whole tetrominoes to show the way, and enough digits to keep the sudoku short."""
    examples = cells_in(sum(rng.shuffled(groups(shading_of(solution)[0]))[:EASY_TETROMINOES]))
    hidden = set(rng.shuffled(cell for cell in CELLS if cell not in examples)[:EASY_DIGITS])
    return tuple(
        mask if cell in examples else 0 if cell in hidden else mask & DIGITS
        for cell, mask in enumerate(solution)
    )


def _gathered(recipe: Recipe, spare: list[Circle], grid: Grid) -> list[Circle]:
    """One climb, given another circle at each stall: far cheaper than thinning out all 64."""
    circles = spare[: recipe.first]
    spare = spare[recipe.first :]
    has_givens = any(grid.written)
    while True:
        allowed = up_to(ladder(circles), recipe.rung)
        for _ in climb([*map(_without_notes, allowed)] if has_givens else allowed, grid):
            pass
        if grid.finished:
            return circles
        if not (circle := next((one for one in spare if _says_more(one, grid)), None)):
            return []
        spare.remove(circle)
        circles.append(circle)


def _without_notes(technique: Technique) -> Technique:
    """Only the steps that write something, so that the board needs no pencil marks."""
    return technique._replace(find=lambda grid: [s for s in technique.find(grid) if s.places])


def _says_more(circle: Circle, grid: Grid) -> bool:
    return any(
        grid.options[cell] & SHADED_BIT and grid.written[cell].bit_count() < len(shape().facets)
        for cell in circle.cells
    )


def _with_blanks(circle: Circle, percent: int, rng: SeededRandom) -> Circle:
    symbols = (BLANK if rng.below(100) < percent else symbol for symbol in circle.symbols)
    return circle_at(circle.corner, symbols)
