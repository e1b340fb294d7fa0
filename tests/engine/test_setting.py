"""A setter's advice, against the independent solvers."""

import random
from itertools import combinations

import pytest

from game.engine.setting import adding, advice, parts_of, verdict, without
from game.puzzles.reading import read_boards
from tests.doppelblock import oracle
from tests.doppelblock.boards import dealt
from tests.four_by_four import oracle as sudoku_oracle
from tests.ui.boards import CIRCLES, deal_of


def count(board):
    if board.puzzle == "doppelblock":
        return len(oracle.sat_solutions(board))
    return len(sudoku_oracle.sat_solutions(board.circles, board.givens))


def advised(board):
    found = advice(board, verdict(board).solutions, seconds=300)
    assert found.whole
    return list(found.parts)


@pytest.mark.parametrize("seed", range(6))
def test_no_clash_is_smaller_than_the_one_shown(seed):
    rng, board = random.Random(seed), dealt(4, "easy", seed).board
    while count(board):
        board = board.with_clue(rng.randrange(8), str(rng.randrange(4)))
    clash, blank = advised(board), without(board, parts_of(board))
    assert count(adding(blank, clash)) == 0 and set(clash) <= set(parts_of(board))
    assert all(count(adding(blank, some)) for some in combinations(parts_of(board), len(clash) - 1))


@pytest.mark.parametrize("level", ["easy", "hard", "expert"])
def test_the_spare_parts_are_all_that_can_go(level):
    board = dealt(5, level).board
    assert advised(board) == [
        part for part in parts_of(board) if count(without(board, [part])) == 1
    ]


@pytest.mark.parametrize("seed", range(6))
def test_a_suggestion_leaves_one_solution_and_is_single_where_one_part_was_missing(seed):
    board = dealt(6, "medium", seed).board
    parts = random.Random(seed).sample(parts_of(board), len(parts_of(board)))
    while count(board) == 1:
        board = without(board, [parts.pop()])
    assert len(added := advised(board)) == 1 and count(adding(board, added)) == 1
    blank = without(board, parts_of(board))
    assert count(adding(blank, advised(blank))) == 1


def test_four_by_four_gets_the_same_advice(monkeypatch):
    monkeypatch.setattr("game.engine.setting._MOST_FOR_ONE", 1)  # that search takes minutes
    deal = deal_of(CIRCLES)
    board = without(deal.board, parts_of(deal.board)[3:])
    found = advice(board, verdict(board).solutions, seconds=300)
    assert count(adding(board, found.parts)) == 1
    twice = board.with_given(72, 1 << 3).with_given(80, 1 << 3)
    assert {part.place for part in advised(twice)} == {72, 80}


def test_one_part_is_found_where_it_suits_neither_of_the_first_two_solutions():
    (loose,) = read_boards("6 6 4\n7 3 9 2 0 0\n4 0 - - - -")
    assert len(added := advised(loose.board)) == 1 and count(adding(loose.board, added)) == 1
