"""Making a board: add circles until the level's techniques finish it, then take some away."""

from collections.abc import Iterator

from game.engine.board import Deal
from game.engine.grid import Grid
from game.engine.hints import gives_a_square_each_time
from game.engine.ladder import Ascent, Technique, ascent, climb
from game.engine.marks import DIGITS, SHADED_BIT, Marks
from game.engine.seeded_random import SeededRandom
from game.puzzles.four_by_four.board import FourByFourBoard
from game.puzzles.four_by_four.formats import NO_MARKS
from game.puzzles.four_by_four.generator.interlock import Rivals, circles_leaving_open, rivals_of
from game.puzzles.four_by_four.generator.recipes import Recipe
from game.puzzles.four_by_four.generator.solution import random_solution
from game.puzzles.four_by_four.geometry.circle import BLANK, Circle, Circles, circle_at
from game.puzzles.four_by_four.geometry.grid import CELLS, shape
from game.puzzles.four_by_four.geometry.regions import cells_in, groups, shading_of
from game.puzzles.four_by_four.techniques import BASIC

EASY_DIGITS = 25  # left to find
EASY_TETROMINOES = 3  # given whole
TRIES_PER_SOLUTION = 6  # a solution costs more than a set of circles


def attempts(recipe: Recipe, rng: SeededRandom) -> Iterator[Deal | None]:
    while True:
        solution = random_solution(rng)
        rivals = rivals_of(solution, rng) if recipe.open_squares else Rivals()
        tries = (_attempt(recipe, solution, rivals, rng) for _ in range(TRIES_PER_SOLUTION))
        yield next(filter(None, tries), None)


def _attempt(recipe: Recipe, solution: Marks, rivals: Rivals, rng: SeededRandom) -> Deal | None:
    if not (allowed := circles_leaving_open(solution, rivals, recipe.open_squares, rng)):
        return None
    givens = _easy_givens(solution, rng) if recipe.level == "easy" else NO_MARKS
    spare = rng.shuffled(_with_blanks(circle, recipe.blanks, rng) for circle in allowed)
    circles = _gathered(recipe, spare, Grid(shape(), givens))

    def work(some: Circles) -> Ascent | None:
        return ascent(recipe.ladder(some), Grid(shape(), givens), recipe.efforts.stop)

    if not (found := work(circles) if circles else None):
        return None
    for circle in [*circles]:
        if recipe.is_met_by(circles, found):
            break
        fewer = [one for one in circles if one != circle]
        if harder := recipe.level != "easy" and work(fewer):
            circles = fewer
            found = harder
    board = FourByFourBoard(tuple(sorted(circles)), givens)
    if recipe.is_met_by(circles, found) and (
        recipe.rung == BASIC or gives_a_square_each_time(board, solution)
    ):
        return Deal(board, solution, recipe.level, found.effort)
    return None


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
        allowed = recipe.ladder(circles)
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
