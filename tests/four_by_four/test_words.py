import re
from functools import cache
from itertools import combinations

import pytest

from game.engine.grid import Grid
from game.engine.ladder import climb
from game.engine.marks import SHADED, UNSHADED, Mark
from game.engine.steps import Step
from game.puzzles.four_by_four import reasons
from game.puzzles.four_by_four.board import FourByFourBoard
from game.puzzles.four_by_four.geometry.circle import Circle
from game.puzzles.four_by_four.guide.sketch import sketch
from game.puzzles.four_by_four.words.phrases import named
from tests.four_by_four.boards import all_dealt, dealt


def read_out(symbols):
    return FourByFourBoard((Circle(0, symbols),)).words.clue(0)


@pytest.mark.parametrize(
    ("symbols", "sentence"),
    [
        ("8", "One of these four squares is shaded, and it holds an 8."),
        ("?", "One of these four squares is shaded, and it may hold any digit."),
        ("5?", "Two of these four squares are shaded. They hold a 5 and another digit."),
        ("???", "Three of these four squares are shaded, and their digits differ."),
        ("18??", "All four squares are shaded. They hold a 1, an 8 and two other digits."),
    ],
)
def test_a_circle_is_read_out(symbols, sentence):
    assert read_out(symbols) == sentence


def test_every_circle_reads_out_in_under_ninety_characters():
    for size in range(5):
        for symbols in combinations("123456789????", size):
            assert len(read_out("".join(symbols))) < 90


@pytest.mark.parametrize(
    ("places", "sentence"),
    [
        ([(19, 4)], "Write 4 in row 3, column 2."),
        ([(19, SHADED), (19, 4)], "Shade row 3, column 2, and write 4 in it."),
        ([(0, UNSHADED), (9, UNSHADED)], "Mark row 1, column 1 and row 2, column 1 as unshaded."),
        ([(0, SHADED), (1, SHADED), (9, SHADED)], "Shade the three ringed squares."),
    ],
)
def test_what_to_write_names_the_place(places, sentence):
    step = Step("any", tuple(Mark(*place) for place in places))
    assert FourByFourBoard(()).words.what(step) == sentence


def test_the_solution_code_is_columns_four_and_nine_downwards():
    board, solution, _ = dealt("easy")
    rows = board.solution_json(solution)["digits"]
    columns = ["".join(row[column] for row in rows) for column in (3, 8)]
    assert board.words.finish(solution).split()[-2:] == columns


@cache
def told():
    """Each step of each board's solve, with its sentence and the solution."""
    return [
        (step, board.words.why(step), solution)
        for board, solution, _ in all_dealt()
        for _, step in climb(board.techniques(), Grid(board.shape, board.givens))
    ]


def test_the_lit_squares_are_spoken_of_only_where_the_step_changes_no_others():
    spoken_of = [step for step, text, _ in told() if re.search(r"(?<!other) lit (sq|2×2)", text)]
    assert spoken_of
    for step in spoken_of:
        assert {cell for cell, _ in step.places + step.removes} <= set(step.cells)


def test_a_neighbour_that_rules_digits_out_is_named():
    kinds = set()
    for step, text, _ in told():
        if isinstance(step.reason, reasons.TooClose | reasons.NeitherWay):
            kinds.add(type(step.reason))
            row, column = divmod(step.cells[0], 9)
            assert f"row {row + 1}, column {column + 1}" in text.lower()
    assert len(kinds) == 2


@pytest.mark.parametrize(
    ("cells", "conjunction", "name"),
    [
        ([21, 22, 23], "or", "row 3, column 4, 5 or 6"),
        ([21, 30], "and", "column 4, rows 3 and 4"),
        ([21, 22, 30], "or", "row 3, column 4 or 5, or row 4, column 4"),
    ],
)
def test_several_squares_are_named_briefly(cells, conjunction, name):
    assert named(cells, conjunction) == name


def test_trying_every_shape_lights_the_shapes():
    picture = sketch(". o o . .* / o # # # . / . o o o .", "", technique=reasons.FITS)
    assert [divmod(cell, 9) for cell in picture.step.cells] == [
        (3, 6),
        *((4, c) for c in (4, 5, 6, 7)),
    ]
    lone = [
        each for each in told() if each[0].technique == reasons.FITS and each[0].reason.number == 1
    ]
    assert lone
    for step, _, solution in lone:
        assert sum(solution[cell] >> SHADED & 1 for cell in step.cells) == 4
