"""The coach, tried on Doppelblock boards."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine import words
from game.engine.board import LEVELS, SENTENCE_LIMIT
from game.engine.grid import Grid
from game.engine.hints import explain, next_hint
from game.engine.ladder import climb, up_to
from game.engine.marks import Mark
from game.engine.steps import MISTAKE, REVEAL, WHAT_IF
from game.puzzles.doppelblock import PUZZLE
from tests.doppelblock.boards import beyond_expert, dealt, outside_board, partly_solved
from tests.shared import published


def hints_to_the_end(board, solution, written):
    while hint := next_hint(board, solution, written, seconds=600):
        yield written, hint
        placed = {cell: 1 << value for cell, value in hint.step.places}
        written = tuple(placed.get(cell, mask) for cell, mask in enumerate(written))
    assert written == solution


def rung_of(board, grid, step, exactly=True):
    """The lowest rung on which the step's technique reaches its conclusion on this very grid."""
    for technique in board.techniques():
        for found in technique.find(grid) if technique.key == step.technique else ():
            same_reason = found.reason == step.reason or not exactly
            if same_reason and found.places == step.places and {*step.removes} <= {*found.removes}:
                return technique.rung
    return None


def follows(board, written, steps, exactly=True):
    """Whether a player who sees only these steps can check each of them."""
    grid = Grid(board.shape, written)
    return follows_on(board, grid, steps, exactly)


def follows_on(board, grid, steps, exactly):
    for step in steps:
        if step.technique == WHAT_IF:
            supposed = grid.copy()
            supposed.write(*step.removes[0])
            *links, end = step.chain
            if not follows_on(board, supposed, links, exactly) or board.dead_end(supposed) != end:
                return False
        elif rung_of(board, grid, step, exactly) is None:
            return False
        grid.apply(step)
    return True


def assert_sound(board, solution, written, hint):
    assert hint.step.places
    assert not any(step.places for step in hint.groundwork)
    assert follows(board, written, hint.steps)
    for step in hint.steps:
        assert all(solution[cell] == 1 << value for cell, value in step.places)
        assert all(solution[cell] != 1 << value for cell, value in step.removes)
        for text in (words.where(board, step), words.why(board, step), words.what(board, step)):
            assert len(text) <= SENTENCE_LIMIT
        assert all(len(text) <= SENTENCE_LIMIT for text, _ in words.pages(board, step))


@settings(derandomize=True, deadline=None, database=None, max_examples=80)
@given(st.sampled_from([5, 6, 6, 7, 8]), st.sampled_from(LEVELS), st.integers(0, 999))
def test_hints_are_true_and_finish_a_board_from_any_sound_position(size, level, seed):
    rng = random.Random(seed)
    board, solution, *_ = dealt(size, level, seed % 6 if size < 7 else 0)
    start = partly_solved(board, solution, rng.random() ** 3, rng)
    for written, hint in hints_to_the_end(board, solution, start):
        assert_sound(board, solution, written, hint)
        assert not {WHAT_IF, REVEAL} & {step.technique for step in hint.steps}
        if level == "easy":
            assert not hint.groundwork


@pytest.mark.parametrize("level", LEVELS[1:])
def test_groundwork_has_no_mark_to_spare(level):
    tried = 0
    for board, solution, *_ in (dealt(6, level, number) for number in range(8)):
        for written, hint in hints_to_the_end(board, solution, board.givens):
            for at, step in enumerate(hint.groundwork):
                for mark in step.removes:
                    rest = tuple(other for other in step.removes if other != mark)
                    steps = list(hint.steps)
                    steps[at : at + 1] = [step._replace(removes=rest)] if rest else []
                    assert not follows(board, written, steps, exactly=False)
                    tried += 1
    assert tried > 20


@pytest.mark.parametrize("level", LEVELS)
def test_a_hint_uses_no_higher_rung_than_any_square_needs(level):
    for board, solution, *_ in (dealt(6, level, number) for number in range(4)):
        for written, hint in hints_to_the_end(board, solution, board.givens):
            grid, highest = Grid(board.shape, written), 0
            for step in hint.steps:
                highest = max(highest, rung_of(board, grid, step))
                grid.apply(step)
            simpler = climb(up_to(board.techniques(), highest - 1), Grid(board.shape, written))
            assert highest <= LEVELS.index(level)
            assert not any(step.places for _, step in simpler)


def test_wrong_entries_come_first_and_are_then_put_right():
    board, solution, *_ = dealt(6, "medium")
    cells = [cell for cell, given in enumerate(board.givens) if not given][:2]
    wrong = [Mark(cell, 1 if solution[cell] != 1 << 1 else 2) for cell in cells]
    written = list(board.givens)
    for cell, value in wrong:
        written[cell] = 1 << value
    first, *rest = explain(board, solution, tuple(written))
    assert (first.technique, first.removes) == (MISTAKE, tuple(wrong))
    assert words.cell_name(board, cells[1]) in words.full_text(board, first)
    assert rest == list(explain(board, solution, board.givens))


def test_the_sentences_for_any_number_of_mistakes_fit_the_card():
    board, solution, *_ = dealt(8, "easy")
    for count in range(1, 65):
        written = tuple(2 if mask == 1 else 1 for mask in solution[:count]) + solution[count:]
        step = next_hint(board, solution, written).step
        assert len(step.removes) == count
        for say in (words.where, words.why, words.what):
            assert len(say(board, step)) <= SENTENCE_LIMIT


def test_a_finished_board_has_no_hint():
    board, solution, *_ = dealt(6, "easy")
    assert next_hint(board, solution, solution) is None


def test_a_what_if_explains_a_board_beyond_the_ladder():
    for board, solution in beyond_expert(8):
        what_ifs = []
        for written, hint in hints_to_the_end(board, solution, board.givens):
            assert_sound(board, solution, written, hint)
            what_ifs += [step for step in hint.groundwork if step.technique == WHAT_IF]
        assert what_ifs
        for step in what_ifs:
            (opening, supposed), *links, (closing, last) = words.pages(board, step)
            place = words.cell_name(board, step.removes[0].cell)
            assert opening.startswith(f"Suppose {place}") and place in closing
            assert (supposed.places, last) == (step.removes, step)
            assert tuple(link for _, link in links) == step.chain
            assert all(
                words.why(board, link) in words.full_text(board, step) for link in step.chain
            )


def test_a_what_if_chain_has_no_link_to_spare():
    for board, solution in beyond_expert(8):
        for written, hint in hints_to_the_end(board, solution, board.givens):
            for at, step in enumerate(hint.steps):
                for link in step.chain[:-1]:
                    shorter = step._replace(
                        chain=tuple(each for each in step.chain if each != link)
                    )
                    assert not follows(board, written, [*hint.steps[:at], shorter], exactly=False)


def test_a_square_is_revealed_when_time_is_up():
    board, solution = beyond_expert(8)[0]
    steps = list(explain(board, solution, board.givens, seconds=0))
    assert {REVEAL, WHAT_IF} & {step.technique for step in steps} == {REVEAL}
    assert sorted(mark for step in steps for mark in step.places) == [
        (cell, mask.bit_length() - 1) for cell, mask in enumerate(solution)
    ]


def test_a_square_is_revealed_where_no_reasoning_finds_one():
    board, solution = outside_board(4, seed=1, missing=8)
    step = next_hint(board, solution, board.givens).step
    ((cell, value),) = step.places
    assert (step.technique, 1 << value) == (REVEAL, solution[cell])
    assert words.cell_name(board, cell) in words.full_text(board, step).lower()


@pytest.mark.parametrize("half", [0, 1])
def test_every_published_board_is_explained_to_its_last_square(half):
    for record in published("doppelblock")[half::2]:
        board = PUZZLE.from_json(record).board
        (solution,) = board.solutions(60)
        used = set()
        for written, hint in hints_to_the_end(board, solution, board.givens):
            assert_sound(board, solution, written, hint)
            used |= {step.technique for step in hint.steps}
        assert REVEAL not in used
        assert (WHAT_IF in used) != record["line_solvable"]
