"""For each idea, some boards that have it, of which the best by `Study.score` is taken."""

from functools import cache
from itertools import count, islice

from game.engine import words
from game.engine.board import Deal
from game.engine.cases import MOST_CASES
from game.engine.hints import hints_to_the_end
from game.engine.marks import SHADED_BIT, values_in
from game.engine.seeded_random import SeededRandom
from game.puzzles.doppelblock import PUZZLE
from game.puzzles.doppelblock.generator import board_with
from game.puzzles.doppelblock.generator.solution import clues_of, random_solutions
from game.puzzles.doppelblock.geometry.lines import line_at, shape_of
from game.puzzles.doppelblock.search import settle
from game.puzzles.four_by_four.generator import attempts
from game.puzzles.four_by_four.generator.recipes import RECIPES
from game.puzzles.four_by_four.techniques import MASTER
from tools.collection.ideas import FREE, MISSING
from tools.collection.study import Study

COMPARED = 12
MOST_SOLUTIONS = 20_000  # of Doppelblock, for one idea
POOL = {"easy": 600, "medium": 300, "hard": 200, "expert": 160, "master": 12}  # of Four By Four
MASTER_RECIPE = RECIPES["expert"]._replace(level="master", rung=MASTER, efforts=range(750, 2000))


def best_for(idea, taken):
    """None if the search finds no such board."""
    studies = _doppelblocks(idea) if idea.puzzle == PUZZLE.key else _pool(idea.level)
    fresh = (one for one in studies if one.deal.solution not in taken and idea.holds(one))
    return max(islice(fresh, COMPARED), key=lambda study: study.score, default=None)


@cache
def _pool(level):
    recipe = RECIPES.get(level, MASTER_RECIPE)
    deals = filter(None, attempts(recipe, SeededRandom(f"collection {level}")))
    return [
        Study(deal)
        for deal in islice(deals, POOL[level])
        if level in RECIPES or _has_short_lists(deal)
    ]


def _has_short_lists(deal):
    return all(
        len(page.figure.cases) <= MOST_CASES
        for known, hint in hints_to_the_end(deal.board, deal.solution, deal.board.givens)
        for page in words.pages(deal.board, known, hint.steps)
    )


def _doppelblocks(idea):
    rng = SeededRandom(idea.title)
    missing = [at for at, sign in enumerate(idea.pattern) if sign == MISSING]
    blank = PUZZLE.blank(idea.size)

    def suits(solution):
        bare = Deal(blank, tuple(1 << value for value in solution), idea.level)
        return idea.suits(clues_of(idea.size, solution)) and idea.shading_test(Study(bare))

    is_loose = not idea.shaded and set(idea.pattern) <= {FREE, MISSING}
    solutions = (
        random_solutions(idea.size, rng) if is_loose else (_drawn(idea, rng) for _ in count())
    )
    # A random grid costs a hundredth of one that is searched for.
    tries = islice(solutions, MOST_SOLUTIONS * (100 if is_loose else 1))
    for solution in islice((one for one in tries if one and suits(one)), MOST_SOLUTIONS):
        if deal := board_with(idea.size, idea.level, solution, rng, missing):
            yield Study(deal)


def _drawn(idea, rng):
    """A grid to the idea's pattern, by guessing with no going back; None at a dead end."""
    size = idea.size
    largest = sum(range(size - 1))
    letters = {sign: rng.below(largest + 1) for sign in sorted(set(idea.pattern)) if sign.isalpha()}
    totals = [int(sign) if sign.isdigit() else letters.get(sign) for sign in idea.pattern]
    lines = [line_at(size, *clue) for clue in enumerate(totals)]
    options = [SHADED_BIT if at in idea.shaded else shape_of(size).values for at in range(size**2)]
    changed = range(2 * size)
    while not settle(lines, options, changed):
        if not (undecided := [cell for cell, mask in enumerate(options) if mask & mask - 1]):
            return bytes(mask.bit_length() - 1 for mask in options)
        cell = min(rng.shuffled(undecided), key=lambda one: options[one].bit_count())
        options[cell] = 1 << rng.choice(values_in(options[cell]))
        changed = (cell // size, size + cell % size)
    return None
