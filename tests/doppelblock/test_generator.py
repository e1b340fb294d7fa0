import os
import subprocess
import sys
from dataclasses import replace
from functools import partial
from itertools import islice, pairwise

import pytest

from game.engine import dealing
from game.engine.board import LEVELS
from game.engine.grid import Grid
from game.engine.ladder import ascent, climb, up_to
from game.engine.marks import SHADED, SHADED_BIT
from game.engine.seeded_random import SeededRandom
from game.puzzles.doppelblock import PUZZLE
from game.puzzles.doppelblock.generator.levels import GIVENS
from game.puzzles.doppelblock.generator.sieve import Sieve
from game.puzzles.doppelblock.generator.solution import nth_solution, solution_count
from game.puzzles.doppelblock.geometry import COUNTS
from game.puzzles.doppelblock.techniques import ALWAYS, along
from game.puzzles.doppelblock.techniques.steps import all_fillings
from tests.doppelblock import oracle
from tests.doppelblock.boards import dealt, random_board
from tests.engine.figures import explain
from tests.shared import ROOT, SOAK

BOARDS = {4: 20, 5: 8, 6: 20, 7: 4, 8: 2}  # of each level
KINDS = [(size, level) for size in PUZZLE.sizes for level in PUZZLE.levels(size)]


def deals(size, level):
    count = BOARDS[size] // 2 if level == "master" else BOARDS[size]
    return [dealt(size, level, number) for number in range(count)]


@pytest.mark.parametrize(("size", "level"), KINDS)
def test_a_board_has_one_solution_and_exactly_its_level(size, level):
    fewest, most = GIVENS[size][level]
    for board, solution, label, effort, _ in deals(size, level):
        assert oracle.sat_solutions(board) == [oracle.plain(solution)]
        clues = board.rows + board.cols
        assert None not in clues and clues.count(0) <= 5
        assert len(set(clues)) >= {4: 2, 5: 4}.get(size, size)
        assert fewest <= sum(map(bool, board.givens)) <= most
        assert board.grade() == (label, effort) and label == level
        simpler = up_to(board.techniques(), LEVELS.index(level) - 1)
        assert ascent(simpler, Grid(board.shape, board.givens)) is None


@pytest.mark.parametrize("size", PUZZLE.sizes[1:])
def test_no_board_is_more_work_than_one_of_the_next_level(size):
    efforts = [sorted(one.effort for one in deals(size, level)) for level in PUZZLE.levels(size)]
    assert all(easier[-1] < harder[0] for easier, harder in pairwise(efforts))


def test_the_upper_levels_of_six_by_six_have_no_givens():
    assert not any(any(one.board.givens) for one in deals(6, "hard") + deals(6, "expert"))


@pytest.mark.parametrize("size", [6, 7, 8])
def test_listing_the_fillings_of_any_one_line_does_not_finish_an_expert(size):
    for board, *_ in deals(size, "expert"):
        *simpler, listing, _supposing = board.techniques()
        for line in board.lines:
            one = listing._replace(find=partial(along, [line], all_fillings, ALWAYS))
            assert ascent([*simpler, one], Grid(board.shape, board.givens)) is None


@pytest.mark.parametrize("level", LEVELS)
def test_a_board_and_its_mirror_images_score_alike(level):
    for board, _, _, effort, _ in deals(6, level):
        for _ in range(4):
            turned = [board.givens[6 * (5 - cell % 6) + cell // 6] for cell in range(36)]
            board = replace(board, rows=board.cols, cols=board.rows[::-1], givens=tuple(turned))
            flipped = tuple(board.givens[6 * (5 - cell // 6) + cell % 6] for cell in range(36))
            mirrored = replace(board, rows=board.rows[::-1], givens=flipped)
            assert board.grade() == mirrored.grade() == (level, effort)


@pytest.mark.parametrize(("size", "count"), [(4, 216), (5, 66_240)])
def test_the_small_grids_are_numbered_once_each(size, count):
    grids = {nth_solution(size, number) for number in range(solution_count(size))}
    assert len(grids) == solution_count(size) == count
    line = [0, *range(size - 1)]
    assert all(
        sorted(g[at::size]) == line == sorted(g[at * size :][:size])
        for g in grids
        for at in range(size)
    )


@pytest.mark.parametrize("kind", COUNTS, ids=str)
def test_the_stated_count_of_boards_is_all_that_there_are(kind):
    if kind[0] > 4 and not SOAK:
        pytest.skip("takes half a minute: make soak")
    assert (
        sum(1 for _ in dealing.deals(PUZZLE, dealing.BoardKind(PUZZLE.key, *kind), "any"))
        == COUNTS[kind]
    )


def test_the_sieves_hard_rung_finds_all_that_the_ladders_does_and_nothing_false():
    for seed in range(150):
        size = 4 + seed % 5
        board, solution = random_board(size, SeededRandom(str(seed)))
        cells, grid = range(size * size), Grid(board.shape)
        sieve = Sieve(size, board.rows + board.cols, bytes(m.bit_length() - 1 for m in solution))
        ascent(up_to(board.techniques(), 2), grid)
        found = [sieve.masks(sieve.solve(sieve.blank, rung), cells) for rung in range(3)]
        assert all(
            mask & right for masks in found for mask, right in zip(masks, solution, strict=True)
        )
        assert not any(ours & ~theirs for ours, theirs in zip(found[2], grid.options, strict=True))


@pytest.mark.parametrize("level", LEVELS[:4])
@pytest.mark.parametrize("size", [5, 6, 7])
def test_boards_are_line_solvable_and_only_the_upper_levels_are_sure_to_need_marks(size, level):
    for board, _, *_ in deals(size, level):
        assert oracle.line_solvable(board)
        if level != "medium":
            assert oracle.needs_no_marks(board) == (level == "easy")


@pytest.mark.parametrize(("level", "removable"), [("easy", set()), ("medium", {SHADED})])
def test_easy_needs_no_mark_and_medium_only_the_dot(level, removable):
    removed = {
        mark.value
        for board, _, *_ in deals(6, level)
        for _, step in climb(board.techniques(), Grid(board.shape, board.givens))
        for mark in step.removes
    }
    assert removed == removable


def test_givens_are_both_shaded_and_numbered():
    givens = {mask for board, _, *_ in deals(6, "easy") for mask in board.givens if mask}
    assert SHADED_BIT in givens
    assert len(givens) == 5


def test_the_boards_of_a_seed_differ():
    assert len({board for board, _, *_ in deals(6, "medium")}) == BOARDS[6]


def test_a_seed_gives_the_same_boards_in_another_process():
    script = (
        "from game.engine.board import LEVELS; from tests.doppelblock.boards import dealt;"
        "print([dealt(6, level) for level in LEVELS])"
    )
    environment = {**os.environ, "PYTHONHASHSEED": "12345"}
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, env=environment)
    assert printed.decode().strip() == str([dealt(6, level) for level in LEVELS])


def test_no_line_by_line_reasoning_finishes_a_master():
    assert not any(oracle.line_solvable(one.board) for one in deals(6, "master"))


@pytest.mark.parametrize(("size", "level"), [one for one in KINDS if one[0] < 8 or SOAK])
def test_a_board_with_missing_clues_lacks_two_or_more_and_keeps_its_level(size, level):
    kind = dealing.BoardKind(PUZZLE.key, size, level, missing_clues=True)
    for board, solution, _, effort, _ in islice(dealing.deals(PUZZLE, kind, "tests"), 2):
        assert (board.rows + board.cols).count(None) >= 2
        assert oracle.sat_solutions(board) == [oracle.plain(solution)]
        assert board.grade() == (level, effort)


def test_every_warm_up_has_a_sum_on_each_side_and_two_different_ones():
    for board, *_ in dealing.deals(PUZZLE, dealing.BoardKind(PUZZLE.key, 4, "easy"), "all"):
        assert any(board.rows) and any(board.cols)
        assert len(set(board.rows + board.cols) - {0}) >= 2


def test_the_hints_take_a_master_by_one_supposition():
    for board, solution, *_ in deals(6, "master"):
        used = [step.technique for step in explain(board, solution, board.givens)]
        assert used.count("supposition") == 1
