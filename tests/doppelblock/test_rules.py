import pickle
import random

import pytest

from game.puzzles.doppelblock.board import DoppelblockBoard
from game.puzzles.doppelblock.guide.sketch import marks
from game.puzzles.doppelblock.rules import REPEATED_NUMBER, THIRD_SHADED, WRONG_SUM
from tests.doppelblock import oracle
from tests.doppelblock.boards import dealt, without_clues

NO_CLUES = (None,) * 6
LINES = [
    (5, ".#14#.", "green"),
    (5, "2#14#3", "green"),
    (0, "..##..", "green"),
    (10, "#2413#", "green"),
    (5, ".#1.#.", "plain"),
    (3, ".#4.#.", "plain"),  # hopeless, but not yet filled
    (5, ".#14..", "plain"),
    (0, "#..#..", "plain"),
    (None, ".#14#.", "plain"),
    (5, ".#13#.", {WRONG_SUM}),
    (5, "..##..", {WRONG_SUM}),
    (0, "#1#...", {WRONG_SUM}),
    (5, "##14#.", {THIRD_SHADED}),
    (None, "#.#.#.", {THIRD_SHADED}),
    (5, "1#14#.", {REPEATED_NUMBER}),  # red wins over green
    (None, "2....2", {REPEATED_NUMBER}),
    (5, "#22#..", {REPEATED_NUMBER, WRONG_SUM}),
]


@pytest.mark.parametrize("as_column", [False, True])
@pytest.mark.parametrize(("clue", "line", "verdict"), LINES)
def test_a_line_turns_green_or_red(clue, line, verdict, as_column):
    clues, index, cells = (clue, *NO_CLUES[1:]), 0, tuple(range(6))
    board, written = DoppelblockBoard(6, clues, NO_CLUES, marks("")), marks(line)
    if as_column:
        index, cells = 6, tuple(range(0, 36, 6))
        board = DoppelblockBoard(6, NO_CLUES, clues, marks(""))
        written = marks("".join(sign + "....." for sign in line))
    review = board.review(written)
    assert review.satisfied == ({index} if verdict == "green" else set())
    assert {fault.code for fault in review.faults} == (
        set() if isinstance(verdict, str) else verdict
    )
    assert all((fault.cells, fault.clues) == (cells, (index,)) for fault in review.faults)
    assert not review.complete


def test_the_board_is_complete_only_when_every_square_is_filled():
    board, solution, *_ = dealt(6, "medium")
    assert board.review(solution) == ((), set(range(12)), True)
    for cell in range(36):
        assert not board.review((*solution[:cell], 0, *solution[cell + 1 :])).complete


def test_a_board_with_missing_clues_can_be_completed():
    board, solution, *_ = dealt(6, "medium")
    board = without_clues(board, {1, 8})
    assert board.review(solution) == ((), set(range(12)) - {1, 8}, True)
    assert set(board.clue_cells) == set(range(12)) - {1, 8}


def test_red_lines_of_a_full_board_are_those_that_break_the_rules():
    board, solution, *_ = dealt(6, "easy")
    rng = random.Random(1)
    for _ in range(200):
        written, (one, other) = list(solution), rng.sample(range(36), 2)
        written[one], written[other] = written[other], written[one]
        values = oracle.plain(written)
        illegal = {
            index
            for index, (clue, cells) in enumerate(oracle.clued_lines(board))
            if tuple(values[cell] for cell in cells) not in oracle.legal_lines(6, clue)
        }
        review = board.review(tuple(written))
        assert {fault.clues[0] for fault in review.faults} == illegal
        assert review.complete == (not illegal)


def test_a_used_board_survives_pickling():
    board = dealt(6, "hard").board
    assert board.grade().level == "hard"
    twin = pickle.loads(pickle.dumps(board))
    assert (twin, hash(twin), twin.grade().level) == (board, hash(board), "hard")
