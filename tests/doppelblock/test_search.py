from dataclasses import replace

import pytest

from game.engine.errors import Undecided
from game.puzzles.doppelblock import PUZZLE
from game.puzzles.doppelblock.board import DoppelblockBoard
from game.puzzles.doppelblock.guide.sketch import marks
from tests.doppelblock import oracle
from tests.doppelblock.boards import outside_board
from tests.shared import published


def blank(size):
    return DoppelblockBoard(size, (None,) * size, (None,) * size, (0,) * size**2)


@pytest.mark.parametrize("size", [4, 5, 6, 7])
def test_solutions_are_counted_as_a_sat_solver_counts_them(size):
    counts = set()
    for seed in range(24):
        board, _ = outside_board(size, seed, missing=seed % size, share=seed % 4 / 8)
        if seed % 5 == 0:
            board = replace(board, rows=board.rows[1:] + board.rows[:1])
        found, expected = board.solutions(60), oracle.sat_solutions(board)
        assert len(set(found)) == len(found) == len(expected)
        assert all(board.review(solution).complete for solution in found)
        if len(found) == 1:
            assert [oracle.plain(found[0])] == expected
            assert (board.grade() is not None) == oracle.line_solvable(board)
        counts.add(len(found))
    assert counts == {0, 1, 2}


@pytest.mark.parametrize("size", range(4, 10))
def test_a_blank_board_has_many_solutions(size):
    one, other = blank(size).solutions(60)
    assert one != other
    assert blank(size).review(one).complete and blank(size).review(other).complete


@pytest.mark.parametrize("givens", ["1....1", "#.#.#.", "2...../2....."])
def test_clashing_givens_have_no_solution(givens):
    assert replace(blank(6), givens=marks(givens)).solutions(60) == []


def test_a_clue_that_no_line_can_make_has_no_solution():
    assert replace(blank(4), rows=(4, None, None, None)).solutions(60) == []


def test_the_time_limit_is_named():
    with pytest.raises(Undecided, match="limit of 0 s"):
        blank(6).solutions(0)


def test_published_boards_get_their_published_solutions():
    for record in published("doppelblock"):
        board = PUZZLE.from_json(record).board
        assert [board.solution_json(found) for found in board.solutions(60)] == [record["solution"]]
        assert (board.grade() is not None) == record["line_solvable"]
