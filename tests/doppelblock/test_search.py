import sys
from dataclasses import replace

import pytest

from game.engine import search
from game.engine.errors import Undecided
from game.puzzles.doppelblock import PUZZLE
from game.puzzles.doppelblock.board import DoppelblockBoard
from game.puzzles.doppelblock.guide.sketch import marks
from tests.doppelblock import oracle
from tests.doppelblock.boards import altered, outside_board
from tests.shared import SOAK, published


def is_at_most_expert(board):
    return (board.grade() or ["master"])[0] != "master"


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
            assert is_at_most_expert(board) == oracle.line_solvable(board)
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


@pytest.fixture(params=["own search", "own SAT solver", "python-sat"])
def either_way(request, monkeypatch):
    """Searches to the end, or hands over to a SAT solver at the first dead end."""
    monkeypatch.setattr(search, "DEAD_ENDS_A_TURN", 30 if request.param == "own search" else 1)
    monkeypatch.setattr(search, "TURNS_BEFORE_SAT", 10**6 if request.param == "own search" else 1)
    if request.param == "own SAT solver":
        monkeypatch.setitem(sys.modules, "pysat.solvers", None)


@pytest.mark.parametrize("size", range(4, 10))
def test_altered_boards_get_the_independent_solvers_verdict(size, either_way):
    counts = set()
    for seed in range(500 if SOAK else 12 if size > 7 else 40):
        found = (board := altered(size, seed)).solutions(60)
        assert len(set(found)) == len(found) == len(oracle.sat_solutions(board)), board.link()
        assert all(board.review(solution).complete for solution in found)
        assert all(g & m == g for one in found for g, m in zip(board.givens, one, strict=True))
        counts.add(len(found))
    assert counts >= {0, 2}


def test_the_boards_that_defeat_a_plain_search(either_way):
    loose = PUZZLE.from_text("https://puzz.link/p?doppelblock/9/9/7ce85-10-10b39-102d0-11710")
    assert len(loose.board.solutions(60)) == 2
    for size in (7, 9):
        assert replace(blank(size), rows=(0,) * size).solutions(60) == []
        assert replace(blank(size), cols=(0,) * size).solutions(60) == []


def test_the_time_limit_is_named(monkeypatch):
    monkeypatch.setattr(search, "DEAD_ENDS_A_TURN", 1)
    monkeypatch.setattr(search, "TURNS_BEFORE_SAT", 1)
    hard = PUZZLE.from_text("https://puzz.link/p?doppelblock/9/9/7ce85-10-10b39-102d0-11710").board
    with pytest.raises(Undecided, match=r"limit of 0 s$"):
        hard.solutions(0)
    monkeypatch.setitem(sys.modules, "pysat.solvers", None)
    with pytest.raises(Undecided, match=r"limit of 0 s$"):
        hard.solutions(0)


def test_published_boards_get_their_published_solutions():
    for record in published("doppelblock"):
        board = PUZZLE.from_json(record).board
        assert [board.solution_json(found) for found in board.solutions(60)] == [record["solution"]]
        assert is_at_most_expert(board) == record["line_solvable"]
