"""The first lesson: six moves, one for each idea, that finish a board."""

from game.engine.guide import Lesson, LessonStep
from game.engine.marks import SHADED, Cell, Mark
from game.puzzles.four_by_four.board import FourByFourBoard
from game.puzzles.four_by_four.geometry.grid import block_at, cell_at
from game.puzzles.four_by_four.guide.sketch import circles_at, sketch
from game.text.messages import _

POSITION = """
    #4 o3 #8 #5 #  o2 o6 o1 o7 /
    #6 o7 o1 #4 o3 o8 #5 #9 o2 /
    #2  5 o9 o1 o7 #6 #4 o3 o8 /
    o3 o9 o4 #6 o1 o7 o2 o8 #5 /
    #8 o1  7 #2 #5 o3 #9 #4 #6 /
    #5 o6 o2 o8 o  o9 o1 o7 o3 /
    #1 o2 #5 o3 #8 #4 o7  6 o9 /
    #7 o8 #6 o9 o2 #1 o3 #5 o4 /
    o9 o4 #3  7 o6 #5 o8 #2 #1
"""
CIRCLES = {(0, 3): "459", (1, 6): "59?", (3, 1): "7", (4, 0): "5?", (6, 4): "148"}


def lesson() -> Lesson:
    board = FourByFourBoard(circles_at(CIRCLES, (0, 0)))
    beats = (
        LessonStep(
            _(
                "A circle lists the digits of the shaded squares around it. This one lists a 7, "
                "so shade the 7."
            ),
            Mark(_at(5, 3), SHADED),
            block_at(_at(4, 2)),
            (2,),
        ),
        LessonStep(
            _(
                "This circle lists 4, 5 and 9. Its shaded squares show a 4 and a 5, so write 9 "
                "in the third."
            ),
            Mark(_at(1, 5), 9),
            block_at(_at(1, 4)),
            (0,),
        ),
        LessonStep(
            _(
                "Shaded squares come in groups of exactly four. This group has three, and one "
                "way to grow. Shade the 5."
            ),
            Mark(_at(3, 2), SHADED),
            (_at(1, 1), _at(2, 1), _at(3, 1)),
        ),
        LessonStep(
            _("Every 2×2 needs a shaded square. Three in this one are unshaded, so shade the 6."),
            Mark(_at(7, 8), SHADED),
            block_at(_at(6, 7)),
        ),
        LessonStep(
            _(
                "Unshaded neighbours differ by 4 or more. This 7 is too close to the unshaded 6, "
                "so shade it."
            ),
            Mark(_at(9, 4), SHADED),
            (_at(9, 5),),
        ),
        LessonStep(
            _(
                "The rest is sudoku: 1 to 9 in every row, column and box. This box lacks only a "
                "4. Write it in."
            ),
            Mark(_at(6, 5), 4),
            tuple(_at(row, column) for row in (4, 5, 6) for column in (4, 5, 6)),
        ),
    )
    farewell = _(
        "Solved! Also: groups never touch, unshaded squares all connect, and a ? is a shaded "
        "square whose digit you are not told."
    )
    return Lesson(board, sketch(POSITION, "", at=(0, 0)).written, beats, farewell)


def _at(row: int, column: int) -> Cell:
    """Counting from 1, as players do."""
    return cell_at(row - 1, column - 1)
