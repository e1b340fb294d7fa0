"""The first lesson: four moves, one for each idea, that finish a corner of a board."""

from game.engine.guide import Excerpt, Lesson, LessonStep
from game.engine.marks import SHADED, Cell, Mark
from game.puzzles.four_by_four.board import FourByFourBoard
from game.puzzles.four_by_four.geometry.grid import block_at, cell_at
from game.puzzles.four_by_four.guide.sketch import circles_at, sketch
from game.text.messages import _

POSITION = """
    #4 o3 #8 #5 #  o2 o6 o1 o7 /
    #6 o  o1  4 o3 o8 #5 #9 o2 /
    #2  5 o9 o1 o7 #6 #4 o3 o8 /
    o3 o9 o4 #6 o1 o7 o2 o8 #5 /
    #8 o1 #7 #2 #5 o3 #9 #4 #6 /
    #5 o6 o2 o8 o4 o9 o1 o7 o3 /
    #1 o2 #5 o3 #8 #4 o7 #6 o9 /
    #7 o8 #6 o9 o2 #1 o3 #5 o4 /
    o9 o4 #3 #7 o6 #5 o8 #2 #1
"""
CIRCLES = {(0, 3): "459", (1, 6): "59?", (4, 0): "5?", (6, 4): "148"}


def lesson() -> Lesson:
    board = FourByFourBoard(circles_at(CIRCLES, (0, 0)))
    first_box = tuple(_at(row, column) for row in (1, 2, 3) for column in (1, 2, 3))
    beats = (
        LessonStep(
            _("Shaded squares make pieces of four."),
            Mark(_at(3, 2), SHADED),
            (_at(1, 1), _at(2, 1), _at(3, 1)),
        ),
        LessonStep(
            _("Unshaded neighbours differ by 4 or more, so shade this."),
            Mark(_at(2, 4), SHADED),
            (_at(2, 3),),
        ),
        LessonStep(
            _("A circle lists the shaded digits around it."),
            Mark(_at(1, 5), 9),
            block_at(_at(1, 4)),
            (0,),
        ),
        LessonStep(_("Every box holds 1 to 9."), Mark(_at(2, 2), 7), first_box, is_told=False),
    )
    return Lesson(board, sketch(POSITION, "", at=(0, 0)).written, beats, Excerpt(0, 0, 3, 5))


def _at(row: int, column: int) -> Cell:
    """Counting from 1, as players do."""
    return cell_at(row - 1, column - 1)
