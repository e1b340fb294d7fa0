import pytest

from game.engine.conclusions import conclusion_of
from game.engine.grid import Grid
from game.engine.marks import SHADED, UNSHADED, Mark
from game.engine.steps import Step
from game.puzzles.four_by_four.board import FourByFourBoard
from game.puzzles.four_by_four.geometry.circle import Circle
from game.puzzles.four_by_four.guide.sketch import sketch
from game.puzzles.four_by_four.techniques import reasons
from tests.four_by_four.boards import dealt


def read_out(symbols):
    return str(FourByFourBoard((Circle(0, symbols),)).words.clue(0))


@pytest.mark.parametrize(
    ("symbols", "sentence"),
    [
        ("8", "One of these four squares is shaded, and it holds the digit 8."),
        ("?", "One of these four squares is shaded, and it may hold any digit."),
        ("5?", "2 of these four squares are shaded. They hold 5 and another digit."),
        ("???", "3 of these four squares are shaded, and their digits differ."),
        ("18??", "4 of these four squares are shaded. They hold 1, 8 and 2 other digits."),
    ],
)
def test_a_circle_is_read_out(symbols, sentence):
    assert read_out(symbols) == sentence


@pytest.mark.parametrize(
    ("places", "sentence"),
    [
        ([(19, 4)], "So write 4 in R3\u00a0C2."),
        ([(19, SHADED), (19, 4)], "So shade R3\u00a0C2 and write 4 in it."),
        ([(0, UNSHADED)], "So leave R1\u00a0C1 unshaded."),
        ([(0, SHADED), (1, SHADED), (2, SHADED)], "So shade these 3 squares."),
    ],
)
def test_what_to_write_names_the_place(places, sentence):
    step = Step("any", tuple(Mark(*place) for place in places))
    assert str(conclusion_of(step, Grid(FourByFourBoard(()).shape))) == sentence


def test_the_solution_code_is_columns_four_and_nine_downwards():
    board, solution, *_ = dealt("easy")
    rows = board.solution_json(solution)["digits"]
    columns = ["".join(row[column] for row in rows) for column in (3, 8)]
    assert str(board.words.finish(solution)).split()[-2:] == columns


def test_trying_every_shape_lights_the_shapes():
    picture = sketch(". o o . .* / o # # # . / . o o o .", "", technique=reasons.FITS)
    assert [divmod(cell, 9) for cell in picture.step.cells] == [
        (3, 6),
        *((4, c) for c in (4, 5, 6, 7)),
    ]
