import os
import subprocess
import sys

import pytest

from game.engine.board import LEVELS
from game.engine.grid import Grid
from game.engine.ladder import climb, rung_needed, up_to
from game.engine.marks import SHADED, SHADED_BIT
from game.puzzles.doppelblock import PUZZLE
from game.puzzles.doppelblock.generator import GIVENS
from tests.doppelblock import oracle
from tests.doppelblock.boards import dealt
from tests.shared import ROOT

BOARDS = {5: 6, 6: 10, 7: 2, 8: 1}  # of each level


def deals(size, level):
    return [dealt(size, level, number) for number in range(BOARDS[size])]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("size", PUZZLE.sizes)
def test_a_board_has_one_solution_and_exactly_its_level(size, level):
    fewest, most = GIVENS[size][level]
    for board, solution, label in deals(size, level):
        assert oracle.sat_solutions(board) == [oracle.plain(solution)]
        assert None not in board.rows + board.cols
        assert fewest <= sum(map(bool, board.givens)) <= most
        assert board.grade() == label == level
        simpler = up_to(board.techniques(), LEVELS.index(level) - 1)
        assert rung_needed(simpler, Grid(board.shape, board.givens)) is None


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("size", [5, 6, 7])
def test_boards_are_line_solvable_and_only_the_upper_levels_are_sure_to_need_marks(size, level):
    for board, _, _ in deals(size, level):
        assert oracle.line_solvable(board)
        if level != "medium":
            assert oracle.needs_no_marks(board) == (level == "easy")


@pytest.mark.parametrize(("level", "removable"), [("easy", set()), ("medium", {SHADED})])
def test_easy_needs_no_mark_and_medium_only_the_dot(level, removable):
    removed = {
        mark.value
        for board, _, _ in deals(6, level)
        for _, step in climb(board.techniques(), Grid(board.shape, board.givens))
        for mark in step.removes
    }
    assert removed == removable


def test_givens_are_both_shaded_and_numbered():
    givens = {mask for board, _, _ in deals(6, "easy") for mask in board.givens if mask}
    assert SHADED_BIT in givens
    assert len(givens) == 5


def test_the_boards_of_a_seed_differ():
    assert len({board for board, _, _ in deals(6, "medium")}) == BOARDS[6]


def test_a_seed_gives_the_same_boards_in_another_process():
    script = (
        "from game.engine.board import LEVELS; from tests.doppelblock.boards import dealt;"
        "print([dealt(6, level) for level in LEVELS])"
    )
    environment = {**os.environ, "PYTHONHASHSEED": "12345"}
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, env=environment)
    assert printed.decode().strip() == str([dealt(6, level) for level in LEVELS])
