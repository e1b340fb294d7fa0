from dataclasses import replace
from random import Random

import pytest

from game.engine.drills import find_drill
from game.engine.grid import Grid
from game.engine.hints import next_hint
from game.engine.ladder import ascent
from game.engine.marks import SHADED_BIT, UNSHADED, UNSHADED_BIT, values_in
from game.engine.premises import Premises
from game.engine.steps import REVEAL, WHAT_IF
from game.puzzles.four_by_four import PUZZLE
from game.puzzles.four_by_four.techniques import reasons
from tests.engine.figures import explain
from tests.four_by_four.boards import LEVELS, dealt, is_true, sound_position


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
    for step in (part for whole in steps for part in whole.parts or [whole]):
        if not any(
            found.reason == step.reason
            and (step.removes or {*step.places} <= {*found.places})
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
def test_every_hint_gives_a_digit_or_shading_within_eight_steps(level):
    board, solution, *_ = dealt(level)
    known, lengths = Premises(without_unshaded(board.givens)), []
    while without_unshaded(known.written) != without_unshaded(solution):
        hint = next_hint(board, solution, known)
        assert hint.step.places and all(value != UNSHADED for _, value in hint.step.places)
        assert all(value == UNSHADED for step in hint.groundwork for _, value in step.places)
        assert follows(board, known.grid(board.shape), hint.steps)
        lengths.append(len(hint.groundwork))
        known = known.after(hint)
    assert max(lengths) < 8 and len(lengths) < (40 if level == "easy" else 95)
    assert sorted(lengths)[len(lengths) // 2] <= 2


def test_the_last_digit_is_hinted_at_once_and_only_then_the_unshaded_marks():
    board, solution, *_ = dealt("medium")
    finished = without_unshaded(solution)
    hint = next_hint(board, solution, Premises((*finished[:80], finished[80] & SHADED_BIT)))
    ((cell, digit),) = hint.step.places
    assert (hint.groundwork, cell, 1 << digit) == ((), 80, finished[80] & ~SHADED_BIT)
    assert {value for _, value in next_hint(board, solution, Premises(finished)).step.places} == {
        UNSHADED
    }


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


def test_a_circle_with_one_shaded_square_names_its_digit_in_one_step():
    board, solution, *_ = dealt("medium")
    circle = next(one for one in board.circles if len(one.symbols) == 1 and not one.blanks)
    cell = next(cell for cell in circle.cells if solution[cell] & SHADED_BIT)
    alone = replace(board, circles=(circle,))
    written = tuple(SHADED_BIT * (at == cell) for at in range(81))
    hint = next_hint(alone, solution, Premises(written))
    assert (hint.groundwork, hint.step.places) == ((), ((cell, int(circle.symbols)),))


def test_plain_singles_are_one_hint_and_so_are_plain_unshaded_marks():
    board, solution, *_ = dealt("medium")
    lacking = tuple(mask & ~0x3FE if cell % 10 == 0 else mask for cell, mask in enumerate(solution))
    assert len(next_hint(replace(board, circles=()), solution, Premises(lacking)).step.places) == 8
    marks = next_hint(board, solution, Premises(without_unshaded(solution))).step
    assert len(marks.parts) == 8
