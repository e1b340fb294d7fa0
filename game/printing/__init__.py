"""Booklets as PDF. The library loads only when one is made."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.board import Deal
from game.engine.dealing import BoardKind
from game.text.languages import SOURCE, language_of

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}  # in millimetres
FACES = ("Regular", "Bold", "BlackIt")
GRIDS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}  # columns and rows, by boards a page


class Format(NamedTuple):
    per_page: int = 4
    paper: str = "a4"
    solutions: bool = False
    site: str = ""  # the web app that the codes open


class Batch(NamedTuple):
    kind: BoardKind
    seed: str
    boards: int


def make_booklet(source: Sequence[Deal] | Batch, form: Format, language: str = SOURCE) -> bytes:
    """Its progress counts boards."""
    from game.printing.booklet import booklet, graded

    return booklet(graded(source), form, language_of(language))
