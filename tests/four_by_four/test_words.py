from itertools import combinations

import pytest

from game.engine.marks import SHADED, UNSHADED, Mark
from game.engine.steps import Step
from game.puzzles.four_by_four.board import Circle, FourByFourBoard
from tests.four_by_four.boards import dealt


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
        ([(0, SHADED), (1, SHADED), (9, SHADED)], "Shade the three squares shown."),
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
