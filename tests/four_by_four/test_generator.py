import os
import subprocess
import sys
from dataclasses import replace
from itertools import pairwise
from statistics import mean

import pytest

from game.engine.grid import Grid
from game.engine.ladder import ascent, climb, up_to
from game.puzzles.four_by_four.generator.interlock import true_circles
from tests.four_by_four.boards import EACH_LEVEL, LEVELS, dealt
from tests.four_by_four.oracle import broken_rules, open_squares, sat_solutions
from tests.shared import ROOT, SOAK

RUNGS = {"easy": 0, "medium": 0, "hard": 1, "expert": 2}

every_number = pytest.mark.parametrize("number", range(EACH_LEVEL))


@every_number
@pytest.mark.parametrize("level", LEVELS)
def test_a_board_has_one_solution_and_needs_exactly_its_level(level, number):
    board, solution, dealt_level, effort, _ = dealt(level, number)
    assert broken_rules(board.circles, solution) == set()
    assert sat_solutions(board.circles, board.givens) == [solution] == board.solutions(0)
    assert board.grade() == (level, effort) and dealt_level == level
    ladder, rung = board.techniques(), RUNGS[level]
    assert ascent(up_to(ladder, rung), Grid(board.shape, board.givens)).rung == rung
    assert ascent(up_to(ladder, rung - 1), Grid(board.shape, board.givens)) is None


@every_number
@pytest.mark.parametrize("level", LEVELS[1:])
def test_above_easy_a_board_has_circles_only_with_question_marks(level, number):
    board = dealt(level, number).board
    assert not any(board.givens)
    assert any("?" in circle.symbols for circle in board.circles)


@every_number
def test_an_easy_board_leaves_25_digits_and_needs_no_pencil_marks(number):
    board, solution, *_ = dealt("easy", number)
    assert sum(not mask & 0x3FE for mask in board.givens) == 25
    grid = Grid(board.shape, board.givens)
    while step := next((s for t in board.techniques() for s in t.find(grid) if s.places), None):
        grid.apply(step)
    assert tuple(grid.written) == solution


def test_the_levels_are_a_slope():
    efforts = [sorted(dealt(level, n).effort for n in range(EACH_LEVEL)) for level in LEVELS]
    assert all(easier[-1] < harder[0] for easier, harder in pairwise(efforts))
    assert mean(efforts[3]) < 2.5 * mean(efforts[2]) < 2.5**2 * mean(efforts[1])


@pytest.mark.parametrize("level", LEVELS)
def test_a_board_and_its_mirror_images_score_alike(level):
    def moved(cell, last, way):
        row, col = divmod(cell, 9)
        row, col = (last - row if way & 1 else row), (last - col if way & 2 else col)
        return 9 * col + row if way & 4 else 9 * row + col

    for board, _, _, effort, _ in (dealt(level, number) for number in range(EACH_LEVEL)):
        for way in range(1, 8):
            circles = sorted(c._replace(corner=moved(c.corner, 7, way)) for c in board.circles)
            givens = {moved(cell, 8, way): mask for cell, mask in enumerate(board.givens)}
            image = replace(board, circles=tuple(circles), givens=tuple(map(givens.get, range(81))))
            assert image.grade() == (level, effort)


def test_a_seed_gives_the_same_board_in_another_process():
    script = "from tests.four_by_four.boards import dealt; print(dealt('hard').board.link())"
    script += "; import sys; print('pysat' in sys.modules)"
    env = os.environ | {"PYTHONHASHSEED": "12345"}
    output = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, env=env, text=True)
    assert output.split() == [dealt("hard").board.link(), "False"]


@pytest.mark.parametrize("number", range(40 if SOAK else EACH_LEVEL))
@pytest.mark.parametrize(("level", "least"), [("medium", 2), ("hard", 8), ("expert", 8)])
def test_the_digits_decide_some_of_the_shading(level, least, number):
    board, solution, *_ = dealt(level, number)
    assert len(open_squares(board.circles, solution, least)) >= least


def test_a_board_with_every_circle_has_no_open_square():
    solution = dealt("hard").solution
    assert not open_squares(list(true_circles(solution)), solution, 1)


@every_number
@pytest.mark.parametrize("level", LEVELS[2:])
def test_the_way_through_goes_back_and_forth_between_digits_and_shading(level, number):
    board = dealt(level, number).board
    story = ""
    for _, step in climb(board.techniques(), Grid(board.shape)):
        values = {value for _, value in step.places} - {10}
        by_difference = step.technique in ("difference", "lonely-five", "far-digits")
        story += "digit " if values - {0} else "shade " * (by_difference and bool(values))
    assert story.count("shade digit") >= 2
