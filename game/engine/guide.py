"""A puzzle's teaching material, as data that its board view draws with real tiles."""

from typing import NamedTuple

from game.engine.board import Board
from game.engine.marks import Cell, Clue, Mark, Marks
from game.engine.steps import Step
from game.text.messages import Message, Wording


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


class Guide(NamedTuple):
    rules: tuple[GuidePage, ...]  # How to play
    techniques: tuple[GuidePage, ...]  # simplest first
    lesson: Lesson
    example: Diagram  # worked, to print beside the rules
