import sys
from itertools import chain, islice
from random import Random
from unittest import mock

import pytest

from game.engine import search, setting
from game.engine.grid import Grid
from game.engine.ladder import climb
from game.puzzles.four_by_four import PUZZLE
from game.puzzles.four_by_four.board import FourByFourBoard
from game.puzzles.four_by_four.generator.interlock import true_circles
from game.puzzles.four_by_four.geometry.circle import Circle
from game.puzzles.four_by_four.search import solutions
from game.puzzles.four_by_four.techniques import reasons
from tests.engine.figures import check
from tests.four_by_four.boards import (
    all_dealt,
    is_true,
    sound_position,
    spoiled,
)
from tests.four_by_four.oracle import broken_rules, sat_solutions
from tests.shared import SOAK, published

DEAD_ENDS = {reasons.Broken, reasons.NoOption, reasons.NoPlace}
REASONS = {
    kind
    for kind in vars(reasons).values()
    if isinstance(kind, type) and kind.__module__ == reasons.__name__
}


def without_python_sat(by_sat):
    def hidden(*asked):
        with mock.patch.dict(sys.modules, {"pysat.solvers": None}):
            solutions = by_sat(*asked)
            first = list(islice(solutions, 1))
        return chain(first, solutions)

    return hidden


def other_circles(solution, random):
    """Any true circles, with more question marks than the generator allows."""
    return tuple(
        Circle(corner, "".join(sorted("?" if random.random() < 0.4 else s for s in symbols)))
        for corner, symbols in true_circles(solution)
        if random.random() < 0.5
    )


def test_every_technique_is_true_new_and_readable_from_any_sound_position():
    random, seen = Random(3), set()
    for deal in all_dealt():
        mixed = [FourByFourBoard(other_circles(deal.solution, random)) for _ in range(2)]
        for board in (deal.board, deal.board, *mixed):
            grid = Grid(board.shape, sound_position(deal, random))
            for moves, _ in enumerate(climb(board.techniques(), grid)):
                if moves % 30:
                    continue
                before = grid.copy()
                assert board.dead_end(grid) is None
                for technique in board.techniques():
                    for step in technique.find(grid):
                        assert step.technique == technique.key
                        assert is_true(step, deal.solution), step
                        assert step.places or step.removes
                        assert not any(grid.written[c] >> v & 1 for c, v in step.places), step
                        assert all(grid.options[c] >> v & 1 for c, v in step.removes), step
                        if type(step.reason) not in seen or random.random() < 0.05:
                            check(board, grid, step)
                        seen.add(type(step.reason))
                assert (grid.options, grid.written) == (before.options, before.written)
            assert board is not deal.board or tuple(grid.written) == deal.solution
    assert seen == REASONS - DEAD_ENDS


def test_a_wrong_mark_never_leads_to_a_finish_without_a_dead_end():
    random, seen = Random(4), set()
    for deal in all_dealt():
        for _ in range(8):
            marks = spoiled(sound_position(deal, random), random)
            if any(given & ~mask for given, mask in zip(deal.board.givens, marks, strict=True)):
                continue
            grid = Grid(deal.board.shape, marks)
            for _step in climb(deal.board.techniques(), grid):
                if dead_end := deal.board.dead_end(grid):
                    check(deal.board, grid, dead_end)
                    seen.add(type(dead_end.reason))
                    break
            else:
                assert not grid.finished or tuple(grid.written) == deal.solution
    assert seen == DEAD_ENDS


def test_a_cell_that_cannot_be_shaded_is_written_unshaded():
    board = FourByFourBoard(())
    grid = Grid(board.shape)
    grid.options[40] &= ~1
    [(_, step)] = climb(board.techniques(), grid.copy())
    assert step.places == ((40, 10),)
    check(board, grid, step)


@pytest.mark.parametrize("way", ["own search", "own SAT solver", "python-sat"])
def test_verdicts_on_altered_boards_agree_with_the_independent_model(monkeypatch, way):
    monkeypatch.setattr(search, "TURNS_BEFORE_SAT", 10**6 if way == "own search" else 0)
    if way == "own SAT solver":
        pytest.importorskip("pysat")  # for the independent model
        monkeypatch.setattr(search, "_by_sat", without_python_sat(search._by_sat))
    random, verdicts = Random(5), set()
    for deal in all_dealt() * (60 if SOAK else 1):
        circles = other_circles(deal.solution, random)
        board = FourByFourBoard(circles, spoiled(sound_position(deal, random), random))
        expected = sat_solutions(circles, board.givens)
        by_search_alone = solutions(circles, Grid(board.shape, board.givens), 60)
        for found in (board.solutions(60), by_search_alone):
            assert len(set(found)) == len(expected)
            assert not any(broken_rules(circles, solution) for solution in found)
        assert len(expected) == 1 or board.grade() is None
        verdicts.add(len(expected))
    assert verdicts == {0, 1, 2}


def test_every_published_verdict_is_matched():
    pytest.importorskip("pysat")
    for record in published("four-by-four"):
        board = PUZZLE.from_json(record).board
        found = board.solutions(60)
        assert len(found) == record["solutions"], record["name"]
        if len(found) == 1:
            assert board.solution_json(found[0]) == record["solution"]
        else:
            assert board.grade() is None


@pytest.mark.sweep
def test_without_python_sat_a_sparse_board_gets_its_verdict_and_a_suggestion(monkeypatch):
    board = PUZZLE.from_text("four-by-four:1/a118a5347d336g150/zzzc/zzzc").board
    with monkeypatch.context() as patch:
        patch.setitem(sys.modules, "pysat.solvers", None)
        found = board.solutions(600)
        suggested = setting.advice(board, found, seconds=0)
    assert len(set(found)) == 2 and not any(broken_rules(board.circles, one) for one in found)
    settled = setting.adding(board, suggested.parts)
    assert sat_solutions(settled.circles, settled.givens) == found[:1]
