"""Booklets as PDF. The library loads only when one is made."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.board import Deal
from game.engine.dealing import BoardKind
from game.text.languages import SOURCE, language_of

FACES = ("Regular", "Bold", "BlackIt")
GRIDS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}  # columns and rows, by boards a page


class Format(NamedTuple):
    per_page: int = 4
    paper: str = "a4"
    solutions: bool = False  # at the back
    answers: bool = False  # the same, in a file of their own
    title: str = ""  # in place of the puzzle's name
    name_line: bool = False
    par: bool = True
    site: str = ""  # the web app that the codes open


class Batch(NamedTuple):
    kind: BoardKind
    seed: str
    boards: int


class Booklet(NamedTuple):
    """Two PDF files."""

    boards: bytes
    answers: bytes | None


def make_booklet(source: Sequence[Deal] | Batch, form: Format, language: str = SOURCE) -> Booklet:
    """Its progress counts boards."""
    from game.printing.booklet import answer_sheets, booklet, graded

    deals = graded(source)
    words = language_of(language)
    return Booklet(
        boards=booklet(deals, form, words),
        answers=answer_sheets(deals, form, words) if form.answers else None,
    )
