"""The first lesson: six moves on a 4×4 board, in as few words as will do."""

from game.engine.guide import Lesson, LessonStep
from game.engine.marks import SHADED, Clue, Mark
from game.puzzles.doppelblock.board import DoppelblockBoard
from game.puzzles.doppelblock.guide.sketch import marks
from game.text.messages import Message, _


def lesson() -> Lesson:
    """Nothing in it is given, so that its shaded squares look like the Shade key."""
    board = DoppelblockBoard(4, (3, 0, 1, 2), (3, 0, 1, 2), (0,) * 16)

    def beat(text: Message, mark: Mark, line: Clue, reads_clue: bool = True) -> LessonStep:
        return LessonStep(text, mark, board.lines[line].cells, (line,) if reads_clue else ())

    your_turn = _("Now you: finish this row.")
    beats = (
        beat(_("Every line has two shaded squares."), Mark(3, SHADED), line=0, reads_clue=False),
        beat(_("Each number appears once."), Mark(15, 1), line=3, reads_clue=False),
        beat(_("A clue adds the numbers between the shaded pair."), Mark(7, 2), line=7),
        beat(_("Zero means nothing is between."), Mark(6, SHADED), line=1),
        beat(your_turn, Mark(9, SHADED), line=2)._replace(is_told=False),
        beat(your_turn, Mark(10, 1), line=2)._replace(is_told=False),
    )
    return Lesson(board, marks("#12./1#../2..#/#2#.", 4), beats)
