"""Every technique and every sentence, on positions with random writing and random notes."""

import random
from functools import cache
from itertools import islice

import pytest

from game.engine.grid import Grid
from game.engine.ladder import direct
from game.engine.marks import values_in
from game.engine.minimise import advance, cut_to, wave
from game.puzzles.doppelblock import PUZZLE
from game.puzzles.doppelblock.board import DoppelblockBoard
from game.puzzles.doppelblock.guide.sketch import marks, picture
from game.puzzles.doppelblock.search import settle
from tests.doppelblock import oracle
from tests.doppelblock.boards import outside_board, partly_solved
from tests.engine.figures import check
from tests.shared import SOAK

SIZES = range(4, 10)
POSITIONS = 600 if SOAK else 25


@cache
def sound_positions(size):
    found = []
    for seed in range(POSITIONS):
        rng = random.Random(seed)
        board, solution = outside_board(size, seed, missing=seed % 3)
        grid = Grid(board.shape, partly_solved(board, solution, rng.random() * 0.7, rng))
        thinning = rng.random() * 0.7
        for cell, options in enumerate(grid.options):
            for value in values_in(options & ~solution[cell]):
                if rng.random() < thinning:
                    grid.options[cell] &= ~(1 << value)
        found.append((board, solution, grid))
    return found


def steps_on(board, grid):
    return [deduction.step for deduction in wave(direct(board.techniques()), grid)]


@pytest.mark.parametrize("size", SIZES)
def test_every_step_is_true_and_changes_the_grid(size):
    for board, solution, grid in sound_positions(size):
        before = grid.copy()
        for step in steps_on(board, grid):
            assert bool(step.places) != bool(step.removes)
            for cell, value in step.places:
                assert (solution[cell], grid.written[cell]) == (1 << value, 0)
            for cell, value in step.removes:
                assert value in values_in(grid.options[cell] & ~solution[cell])
        assert (grid.options, grid.written) == (before.options, before.written)
        assert board.dead_end(grid) is None


def test_a_step_on_a_line_follows_from_that_line_alone():
    seen = set()
    for board, _, grid in sound_positions(6):
        for step in steps_on(board, grid):
            seen.add(step.technique)
            for index in step.clues:
                clue, cells = oracle.clued_lines(board)[index]
                options = [set(values_in(grid.options[cell])) for cell in cells]
                possible = dict(zip(cells, oracle.agreed(6, clue, options), strict=True))
                assert all(possible[cell] == {value} for cell, value in step.places)
                assert all(value not in possible[cell] for cell, value in step.removes)
    assert seen == {page.technique for page in PUZZLE.guide().techniques[:-1]}


@pytest.mark.parametrize("size", SIZES)
def test_every_step_has_a_true_picture_even_when_cut_down(size):
    for board, solution, grid in sound_positions(size)[:: 1 if size < 8 else 5]:
        for step in steps_on(board, grid)[:: 1 if size < 7 else 4]:
            for told in (step, cut_to(step, step.places, step.removes[-1:])):
                check(board, grid, told, solution=solution)


@pytest.mark.parametrize("size", SIZES)
def test_a_monkey_reaches_dead_ends_with_true_pictures(size):
    reached, rng = 0, random.Random(size)
    for board, solution, sound in sound_positions(size):
        false = [
            (c, v) for c, mask in enumerate(sound.options) for v in values_in(mask & ~solution[c])
        ]
        for cell, value in rng.sample(false, min(len(false), 3)):
            grid = sound.copy()
            grid.write(cell, value)
            while not (stuck := board.dead_end(grid)) and advance(
                grid, wave(direct(board.techniques()), grid)
            ):
                pass
            if stuck:
                reached += 1
                assert not stuck.places and not stuck.removes
                check(board, grid, stuck)
    assert reached > POSITIONS


@pytest.mark.parametrize("size", SIZES)
def test_a_clue_is_read_out_with_all_its_readings(size):
    lines = oracle.legal_lines(size, None) if size < 8 else []
    for total in (None, *range(sum(range(size - 1)) + 1)):
        board = DoppelblockBoard(size, (total,) * size, (None,) * size, (0,) * size**2)
        assert len(text := str(board.words.clue(0))) <= 160
        for line in lines:
            if total and oracle.between(line) == total:
                inside = "".join(map(str, line)).split("0")[1]
                assert "+".join(sorted(inside)) in text


@pytest.mark.parametrize(
    ("clue", "line", "sentence"),
    [
        (6, "#13#..", "Row 1 has 1+3 = 4 between its shaded squares, but its clue is 6."),
        (6, "##....", "Row 1 has its shaded squares side by side. That makes 0, not 6."),
        (6, "#.#.#.", "Row 1 has 3 shaded squares. It needs exactly two."),
        (6, "3....3", "Row 1 repeats 3. Each number goes in it just once."),
    ],
)
def test_a_fault_names_the_real_numbers(clue, line, sentence):
    board = picture(clue, line, "").board
    assert [str(board.words.fault(fault)) for fault in board.review(marks(line)).faults] == [
        sentence
    ]


def test_a_clue_says_what_is_left_outside():
    text = picture(6, "", "").board.words.clue(0)
    assert str(text) == "6 is 2+4 or 1+2+3. The numbers outside the pair add up to 4."


def test_a_board_that_lacks_only_shading_gets_a_nudge():
    board, solution = outside_board(6, 1)
    numbers_only = tuple(mask & ~1 for mask in solution)
    assert "Shade" in str(board.words.nudge(numbers_only))
    assert board.words.nudge(solution) is None
    assert board.words.nudge(board.givens) is None


@pytest.mark.parametrize("size", [5, 6, 7])
def test_a_supposition_is_false_and_its_picture_true(size):
    found = 0
    for board, solution, sound in sound_positions(size)[:8]:
        listed = Grid(board.shape)
        settle(board.lines, listed.options, range(2 * size))
        find = board.techniques()[-1].find
        for grid, step in [(one, step) for one in (listed, sound) for step in islice(find(one), 4)]:
            ((cell, value),) = step.removes
            assert solution[cell] != 1 << value
            check(board, grid, step)
            found += 1
    assert found
