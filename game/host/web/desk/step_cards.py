"""A pupil's next step as the game's hint would show it: a card for each of its pictures."""

from typing import NamedTuple

from game.engine import words
from game.engine.board import Board
from game.engine.cases import Case
from game.engine.conclusions import cells_of
from game.engine.marks import Cell, Marks
from game.host.web.desk.board_picture import BoardPicture, picture_of
from game.puzzles import puzzle_named
from game.text.messages import Message, Wording, joined


class CaseCard(NamedTuple):
    picture: BoardPicture
    fits: bool
    lines: list[Wording]
    spoken: Message  # what the picture shows


class StepCard(NamedTuple):
    technique: Wording
    sentence: Message
    cases: list[CaseCard]


def card_of(board: Board, written: Marks, page: words.HintPage) -> StepCard:
    known = page.known(written)
    decided = set(cells_of(page.step.places or page.step.removes))
    return StepCard(
        technique=words.technique_title(puzzle_named(board.puzzle), page.step.technique),
        sentence=page.figure.sentence,
        cases=[_case_card(board, known, decided, case) for case in page.figure.cases],
    )


def _case_card(board: Board, known: Marks, decided: set[Cell], case: Case) -> CaseCard:
    story = case.objection.story if case.objection else []
    marked = decided & case.marks.keys() if case.objection else decided
    return CaseCard(
        picture=picture_of(board, known, marked, case),
        fits=not case.objection,
        lines=[line for line in (case.label, *story) if line],
        spoken=joined(words.claims(board.shape, case), ", "),
    )
