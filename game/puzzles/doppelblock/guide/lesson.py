"""The first lesson: eight moves on a 4×4 board."""

from game.engine.guide import Lesson, LessonStep
from game.engine.marks import SHADED, Clue, Mark
from game.puzzles.doppelblock.board import DoppelblockBoard
from game.puzzles.doppelblock.guide.sketch import marks
from game.text.messages import Message, _

FAREWELL = _("Solved! Bigger boards add numbers but no rules. If you get stuck, ask for a hint.")


def lesson() -> Lesson:
    board = DoppelblockBoard(4, (3, 0, 1, 2), (3, 0, 1, 2), marks("#12./1#../2..#/..#.", 4))

    def beat(text: Message, mark: Mark, clue: Clue) -> LessonStep:
        return LessonStep(text, mark, board.lines[clue].cells, (clue,))

    beats = (
        beat(
            _(
                "Every row holds a 1, a 2 and two shaded squares. Shade the last square of the "
                "top row."
            ),
            Mark(3, SHADED),
            clue=0,
        ),
        beat(
            _("Columns need the same. The first one has its 1 and 2, so shade its empty square."),
            Mark(12, SHADED),
            clue=4,
        ),
        beat(
            _(
                "A clue adds up the numbers between the shaded pair. This row's clue is 2, so "
                "write 2 between them."
            ),
            Mark(13, 2),
            clue=3,
        ),
        beat(
            _(
                "A tick: the sum works. Numbers outside the pair are not added, but the row still "
                "needs its 1."
            ),
            Mark(15, 1),
            clue=3,
        ),
        beat(
            _(
                "A clue of 0 means nothing lies between the pair. Shade the empty square that "
                "touches the shaded one."
            ),
            Mark(6, SHADED),
            clue=1,
        ),
        beat(
            _(
                "Clues on top work downwards. This one is 2, with one square between its pair. "
                "Fill it in."
            ),
            Mark(7, 2),
            clue=7,
        ),
        beat(
            _(
                "A clue of 1 traps a lone 1. Leave one square for it beside the shaded one, and "
                "shade the next."
            ),
            Mark(9, SHADED),
            clue=2,
        ),
        beat(
            _("One square to go. Which number makes this row's clue?"),
            Mark(10, 1),
            clue=2,
        ),
    )
    return Lesson(board, board.givens, beats, FAREWELL)
