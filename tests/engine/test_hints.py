"""The coach, tried on Doppelblock boards."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine import words
from game.engine.board import LEVELS
from game.engine.grid import Grid
from game.engine.hints import MOST_LINKS, MOST_STEPS, next_hint
from game.engine.ladder import climb, up_to
from game.engine.marks import Mark, short_name
from game.engine.premises import Premises
from game.engine.steps import MISTAKE, REVEAL, WHAT_IF, WRONG_NOTE, Hint
from game.puzzles.doppelblock import PUZZLE
from game.puzzles.doppelblock.board import DoppelblockBoard
from tests.doppelblock.boards import beyond_expert, dealt, outside_board, partly_solved
from tests.engine.figures import check_pages, explain
from tests.shared import published


def hints_to_the_end(board, solution, written):
    known = Premises(written)
    while hint := next_hint(board, solution, known, seconds=600):
        yield known, hint
        known = known.after(hint)
    assert known.written == solution


def hint_at(board, solution, written, **options):
    return next_hint(board, solution, Premises(written), **options)


def rung_of(board, grid, step, exactly=True):
    """The lowest rung on which the step's technique reaches its conclusion on this very grid."""
    for technique in board.techniques():
        for found in technique.find(grid) if technique.key == step.technique else ():
            same_reason = found.reason == step.reason or not exactly
            same_places = step.removes or {*step.places} <= {*found.places}
            if same_reason and same_places and {*step.removes} <= {*found.removes}:
                return technique.rung
    return None


def follows(board, known, steps, exactly=True):
    """Whether a player who sees only these steps can check each of them."""
    return follows_on(board, known.grid(board.shape), steps, exactly)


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
    assert hint.step.places or len(hint.steps) == MOST_STEPS or hint.step.chain
    assert not any(step.places for step in hint.groundwork)
    assert follows(board, written, hint.steps)
    for step in hint.steps:
        assert all(solution[cell] == 1 << value for cell, value in step.places)
        assert all(solution[cell] != 1 << value for cell, value in step.removes)
    check_pages(board, solution, written, words.pages(board, written, hint.steps))


@settings(derandomize=True, deadline=None, database=None, max_examples=80)
@given(st.sampled_from([5, 6, 6, 7, 8]), st.sampled_from(LEVELS), st.integers(0, 999))
def test_hints_are_true_and_finish_a_board_from_any_sound_position(size, level, seed):
    rng = random.Random(seed)
    size = max(size, 6) if level == "master" else size
    board, solution, *_ = dealt(size, level, seed % 6 if size < 7 else 0)
    start = partly_solved(board, solution, rng.random() ** 3, rng)
    for written, hint in hints_to_the_end(board, solution, start):
        assert_sound(board, solution, written, hint)
        assert not {WHAT_IF, REVEAL} & {step.technique for step in hint.steps}
        if level == "easy":
            assert not hint.groundwork


def ends(board, known, groundwork, last):
    """Whether a last step that crosses values out really leaves just the one that it writes."""
    options = (
        known.after(Hint(tuple(groundwork), last._replace(places=()))).grid(board.shape).options
    )
    return not last.removes or options[last.places[0].cell].bit_count() == 1


@pytest.mark.parametrize("level", LEVELS[1:])
def test_groundwork_has_no_step_to_spare(level):
    tried = 0
    for board, solution, *_ in (dealt(6, level, number) for number in range(8)):
        for known, hint in hints_to_the_end(board, solution, board.givens):
            for at in range(len(hint.groundwork) * (len(hint.steps) < MOST_STEPS)):
                *others, last = hint.steps[:at] + hint.steps[at + 1 :]
                assert not (
                    follows(board, known, [*others, last], exactly=False)
                    and ends(board, known, others, last)
                )
                tried += 1
    assert tried > 10


@pytest.mark.parametrize("level", LEVELS)
def test_a_hint_uses_no_higher_rung_than_any_square_needs(level):
    for board, solution, *_ in (dealt(6, level, number) for number in range(4)):
        for written, hint in hints_to_the_end(board, solution, board.givens):
            grid, highest = written.grid(board.shape), 0
            for step in hint.steps:
                highest = max(highest, rung_of(board, grid, step))
                grid.apply(step)
            simpler = climb(up_to(board.techniques(), highest - 1), written.grid(board.shape))
            assert highest <= LEVELS.index(level)
            if (
                level in LEVELS[:3]
            ):  # above that, a way of over eight steps gives way to a harder one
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
    told = words.telling(board, first, Grid(board.shape, tuple(written)))
    assert str(told.sentence).endswith("one more entry is wrong. Erase them both.")
    assert rest == list(explain(board, solution, board.givens))


def test_among_equal_steps_the_one_nearest_the_last_move_is_offered():
    board, solution, *_ = dealt(6, "easy")
    written = (0, *solution[1:35], 0)
    offered = [hint_at(board, solution, written, near=cell).step.places[0].cell for cell in (7, 28)]
    assert offered == [0, 35]


def test_an_easier_step_comes_before_a_nearer_one():
    for board, solution, *_ in (dealt(6, "medium", number) for number in range(4)):
        for written, hint in hints_to_the_end(board, solution, board.givens):
            others = [next_hint(board, solution, written, near=cell) for cell in (0, 35)]
            assert hint.groundwork or {one.step.technique for one in others} == {
                hint.step.technique
            }


def test_a_finished_board_has_no_hint():
    board, solution, *_ = dealt(6, "easy")
    assert hint_at(board, solution, solution) is None


def test_a_what_if_explains_a_board_beyond_the_ladder():
    for board, solution in beyond_expert(8):
        what_ifs = []
        for written, hint in hints_to_the_end(board, solution, board.givens):
            assert_sound(board, solution, written, hint)
            pages = words.pages(board, written, hint.steps)
            for step in (step for step in hint.groundwork if step.technique == WHAT_IF):
                end = [page.step for page in pages].index(step)
                opening, *links = pages[end - len(step.chain) - 1 : end]
                assert str(opening.figure.sentence).startswith("Suppose")
                assert (opening.step.places, [one.step for one in links]) == (
                    step.removes,
                    [*step.chain],
                )
                what_ifs.append(step)
        assert what_ifs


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
    steps = list(explain(board, solution, board.givens, 0))
    assert {REVEAL, WHAT_IF} & {step.technique for step in steps} == {REVEAL}
    assert sorted(mark for step in steps for mark in step.places) == [
        (cell, mask.bit_length() - 1) for cell, mask in enumerate(solution)
    ]


def test_a_square_is_revealed_where_no_reasoning_finds_one():
    board, solution = outside_board(4, seed=1, missing=8)
    step = hint_at(board, solution, board.givens).step
    ((cell, value),) = step.places
    assert (step.technique, 1 << value) == (REVEAL, solution[cell])
    assert str(short_name(4, cell)) in str(words.why(board, step, Grid(board.shape)).sentence)


@pytest.mark.parametrize("half", [0, 1])
@pytest.mark.sweep
def test_every_published_board_is_explained_to_its_last_square(half):
    for record in published("doppelblock")[half::2]:
        board = PUZZLE.from_json(record).board
        (solution,) = board.solutions(60)
        used = set()
        for written, hint in hints_to_the_end(board, solution, board.givens):
            assert_sound(board, solution, written, hint)
            used |= {step.technique for step in hint.steps}
        assert REVEAL not in used
        assert used.isdisjoint({WHAT_IF, "supposition"}) == record["line_solvable"]
        assert (WHAT_IF in used) <= (board.grade() is None)


def test_nearly_every_published_board_has_a_level():
    boards = [PUZZLE.from_json(one).board for one in published("doppelblock") if one["size"] <= 7]
    assert sum(bool(board.grade()) for board in boards) >= 0.88 * len(boards)


def test_right_notes_spare_the_steps_that_found_them():
    board, solution, *_ = dealt(6, "expert")
    known, hint = next(
        one
        for one in hints_to_the_end(board, solution, board.givens)
        if one[1].groundwork[2:] and one[1].step.places
    )
    noted = known.after(Hint(hint.groundwork[:-1], hint.groundwork[-1]))
    assert not next_hint(board, solution, noted).groundwork


@pytest.mark.parametrize("level", LEVELS[2:])
def test_a_player_who_has_noted_everything_gets_one_step_at_a_time(level):
    board, solution, *_ = dealt(6, level)
    known = Premises(board.givens, is_fully_noted=True)
    while hint := next_hint(board, solution, known):
        assert not hint.groundwork and follows(board, known, hint.steps)
        known = known.after(hint)
    assert known.written == solution


def test_a_note_that_rules_out_the_truth_is_told_without_giving_it_away():
    board, solution, *_ = dealt(6, "hard")
    ruled_out = tuple(mask * (cell == 7) for cell, mask in enumerate(solution))
    step = next_hint(board, solution, Premises(board.givens, ruled_out)).step
    assert (step.technique, step.cells, step.places, step.removes) == (WRONG_NOTE, (7,), (), ())


@pytest.mark.sweep
def test_where_no_square_is_near_a_what_if_still_crosses_something_out():
    rows, cols = (14, 10, 10, 5, 8, 4, 10, 17, 12), (0, 17, 6, 9, 11, 13, 20, 22, 20)
    board = DoppelblockBoard(9, rows, cols, (0,) * 81).with_given(19, 1 << 1).with_given(52, 1 << 2)
    (solution,) = board.solutions(60)
    hints = (hint for _, hint in hints_to_the_end(board, solution, board.givens))
    hint = next(one for one in hints if WHAT_IF in [step.technique for step in one.steps])
    assert len(hint.steps) <= MOST_STEPS
    assert all(len(step.chain) <= MOST_LINKS for step in hint.steps)
