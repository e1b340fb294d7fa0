"""A puzzle's teaching material, as data that its board view draws with real tiles."""

from typing import NamedTuple

from game.engine.board import Board, Deal
from game.engine.marks import (
    DIGITS,
    SHADED,
    SHADED_BIT,
    UNSHADED,
    Cell,
    Clue,
    Mark,
    Marks,
    digit_in,
)
from game.engine.steps import Step
from game.text.messages import Message, Wording, _


class Excerpt(NamedTuple):
    """The part of a board that a picture shows, in cells."""

    top: int
    left: int
    rows: int
    cols: int


class Diagram(NamedTuple):
    """Part of a real position, so the rules themselves colour it red or green."""

    board: Board
    written: Marks  # givens included
    window: Excerpt
    caption: Wording = ""
    right: bool | None = None  # draws a tick or a cross beside the caption
    notes: Marks = ()
    step: Step | None = None  # drawn as the coach's marks


class GuidePage(NamedTuple):
    title: Message
    text: Message
    pictures: tuple[Diagram, ...]  # one to three
    technique: str | None = None  # the ladder's key, on a page that has a drill


class LessonStep(NamedTuple):
    """One move of the first lesson: the player reads `text`, then writes `mark`."""

    text: Message
    mark: Mark
    cells: tuple[Cell, ...] = ()
    clues: tuple[Clue, ...] = ()
    is_told: bool = True  # and otherwise the player finds it, in any order with others like it


class Lesson(NamedTuple):
    board: Board
    written: Marks  # where it starts, givens included; the beats finish it from there
    beats: tuple[LessonStep, ...]
    window: Excerpt | None = None  # where only a corner of the board is shown

    def beats_left(self, written: Marks) -> list[LessonStep]:
        return [one for one in self.beats if not written[one.mark.cell] >> one.mark.value & 1]

    def open_beats(self, written: Marks) -> list[LessonStep]:
        """Those that may be played now."""
        left = self.beats_left(written)
        return left[:1] if left and left[0].is_told else left

    def is_rightly_unshaded(self, mark: Mark, written: Marks) -> bool:
        """No beat asks for that, but it is no mistake."""
        shading = Mark(mark.cell, SHADED)
        is_shaded = self.written[mark.cell] & SHADED_BIT
        will_be = any(beat.mark == shading for beat in self.beats)
        is_open = any(beat.mark.cell == mark.cell for beat in self.open_beats(written))
        return mark.value == UNSHADED and is_open and not (is_shaded or will_be)


def warm_up(deal: Deal) -> Lesson:
    """A nearly finished board, as a lesson that shows no key unless a move is wrong."""
    board = deal.board
    beats = []
    for cell, right in enumerate(deal.solution):
        missing = right & ~board.givens[cell]
        text = _("Finish the marked squares.")
        if digit := digit_in(missing):
            beats.append(LessonStep(text, Mark(cell, digit), is_told=False))
        if missing & SHADED_BIT:
            text = _("This square also needs Shade.") if right & DIGITS else text
            beats.append(LessonStep(text, Mark(cell, SHADED), is_told=False))
    return Lesson(board, board.givens, tuple(beats))


class Guide(NamedTuple):
    rules: tuple[GuidePage, ...]  # How to play
    techniques: tuple[GuidePage, ...]  # simplest first
    lesson: Lesson
    example: Diagram  # worked, to print beside the rules

    @property
    def by_technique(self) -> dict[str, GuidePage]:
        return {page.technique: page for page in self.techniques if page.technique}
