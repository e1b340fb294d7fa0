from dataclasses import replace
from random import Random

import pytest

from game.engine.board import LEVELS
from game.engine.drills import find_drill
from game.engine.grid import Grid
from game.engine.hints import next_hint
from game.engine.ladder import ascent
from game.engine.marks import SHADED_BIT, UNSHADED, UNSHADED_BIT, values_in
from game.engine.steps import REVEAL, WHAT_IF
from game.puzzles.four_by_four import PUZZLE
from game.puzzles.four_by_four.techniques import reasons
from tests.engine.figures import explain
from tests.four_by_four.boards import dealt, is_true, sound_position


def without_unshaded(marks):
    return tuple(mask & ~UNSHADED_BIT for mask in marks)


def assert_each_placed_once(steps, start, solution):
    missing = [
        (cell, value)
        for cell, right in enumerate(solution)
        for value in values_in(right & ~start[cell])
    ]
    assert sorted(mark for step in steps for mark in step.places) == missing
    assert all(is_true(step, solution) for step in steps)


def follows(board, grid, steps):
    """Whether the ladder finds each step, with its reason, from the marks of those before it."""
    for step in steps:
        if not any(
            found.reason == step.reason
            and {*step.places} <= {*found.places}
            and {*step.removes} <= {*found.removes}
            for form in board.techniques()
            if form.key == step.technique
            for found in form.find(grid)
        ):
            return False
        grid.apply(step)
    return True


@pytest.mark.parametrize("level", LEVELS)
def test_hints_finish_a_generated_board_with_the_ladder_alone(level):
    deal = dealt(level)
    keys = {technique.key for technique in deal.board.techniques()}
    for start in (deal.board.givens, sound_position(deal, Random(level))):
        steps = list(explain(deal.board, deal.solution, start))
        assert_each_placed_once(steps, start, deal.solution)
        for step in steps:
            assert step.technique in keys


@pytest.mark.parametrize("level", LEVELS)
def test_a_player_who_marks_nothing_unshaded_gets_a_digit_or_shading_from_every_hint(level):
    board, solution, *_ = dealt(level)
    written, lengths = list(without_unshaded(board.givens)), []
    while tuple(written) != without_unshaded(solution):
        hint = next_hint(board, solution, tuple(written))
        assert hint.step.places and all(value != UNSHADED for _, value in hint.step.places)
        assert all(value == UNSHADED for step in hint.groundwork for _, value in step.places)
        assert follows(board, Grid(board.shape, tuple(written)), hint.steps)
        lengths.append(len(hint.groundwork))
        for cell, value in hint.step.places:
            written[cell] |= 1 << value
    assert sorted(lengths)[len(lengths) // 2] <= 2


def test_the_last_digit_is_hinted_at_once_and_only_then_the_unshaded_marks():
    board, solution, *_ = dealt("medium")
    finished = without_unshaded(solution)
    hint = next_hint(board, solution, (*finished[:80], finished[80] & SHADED_BIT))
    ((cell, digit),) = hint.step.places
    assert (hint.groundwork, cell, 1 << digit) == ((), 80, finished[80] & ~SHADED_BIT)
    assert {value for _, value in next_hint(board, solution, finished).step.places} == {UNSHADED}


def beyond_expert():
    """A board with one solution on which the ladder stalls."""
    board, solution, *_ = dealt("expert")
    for spare in board.circles:
        fewer = replace(board, circles=tuple(each for each in board.circles if each != spare))
        stalls = ascent(fewer.techniques(), Grid(fewer.shape, fewer.givens)) is None
        if stalls and len(fewer.solutions(60)) == 1:
            return fewer, solution
    raise AssertionError("every circle is needed")


@pytest.mark.parametrize(("seconds", "key"), [(600, WHAT_IF), (0, REVEAL)])
@pytest.mark.sweep
def test_a_board_beyond_the_ladder_is_finished_too(seconds, key):
    pytest.importorskip("pysat")
    board, solution = beyond_expert()
    steps = list(explain(board, solution, board.givens, seconds))
    assert_each_placed_once(steps, board.givens, solution)
    assert {WHAT_IF, REVEAL} & {step.technique for step in steps} == {key}
    for step in steps:
        if step.technique == REVEAL:
            assert any(value != UNSHADED for _, value in step.places)


@pytest.mark.parametrize("key", [reasons.KEEP_APART, reasons.FITS])
def test_a_drill_may_ask_for_any_shading(key):
    board, written, groundwork, answers = find_drill(PUZZLE, key, "a")
    assert {step.technique for step in answers} == {key}
    for answer in answers:
        assert follows(board, Grid(board.shape, written), [*groundwork, answer])
