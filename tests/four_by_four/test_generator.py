import os
import subprocess
import sys

import pytest

from game.engine.board import LEVELS
from game.engine.grid import Grid
from game.engine.ladder import climb, rung_needed, up_to
from tests.four_by_four.boards import EACH_LEVEL, dealt
from tests.four_by_four.oracle import broken_rules, sat_solutions
from tests.shared import ROOT

RUNGS = {"easy": 0, "medium": 0, "hard": 1, "expert": 2}

every_number = pytest.mark.parametrize("number", range(EACH_LEVEL))


@every_number
@pytest.mark.parametrize("level", LEVELS)
def test_a_board_has_one_solution_and_needs_exactly_its_level(level, number):
    board, solution, dealt_level = dealt(level, number)
    assert broken_rules(board.circles, solution) == set()
    assert sat_solutions(board.circles, board.givens) == [solution] == board.solutions(0)
    assert board.grade() == dealt_level == level
    ladder, rung = board.techniques(), RUNGS[level]
    assert rung_needed(up_to(ladder, rung), Grid(board.shape, board.givens)) == rung
    assert rung_needed(up_to(ladder, rung - 1), Grid(board.shape, board.givens)) is None


@every_number
@pytest.mark.parametrize("level", LEVELS[1:])
def test_above_easy_a_board_has_circles_only_with_question_marks(level, number):
    board = dealt(level, number).board
    assert not any(board.givens)
    assert any("?" in circle.symbols for circle in board.circles)


@every_number
def test_an_easy_board_leaves_35_digits_and_needs_no_pencil_marks(number):
    board, solution, _ = dealt("easy", number)
    assert sum(not mask & 0x3FE for mask in board.givens) == 35
    grid = Grid(board.shape, board.givens)
    while step := next((s for t in board.techniques() for s in t.find(grid) if s.places), None):
        grid.apply(step)
    assert tuple(grid.written) == solution


@every_number
def test_a_hard_board_has_at_most_twenty_hard_steps(number):
    board = dealt("hard", number).board
    assert 1 <= sum(rung for rung, _ in climb(board.techniques(), Grid(board.shape))) <= 20


def test_a_seed_gives_the_same_board_in_another_process():
    script = "from tests.four_by_four.boards import dealt; print(dealt('hard').board.link())"
    script += "; import sys; print('pysat' in sys.modules)"
    env = os.environ | {"PYTHONHASHSEED": "12345"}
    output = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, env=env, text=True)
    assert output.split() == [dealt("hard").board.link(), "False"]
