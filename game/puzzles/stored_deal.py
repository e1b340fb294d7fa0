"""A dealt board as plain data, which can be kept and compared without loading its puzzle."""

from dataclasses import dataclass
from functools import cached_property

from game.engine.board import CUSTOM, LEVELS, Board, Deal, byline_of
from game.engine.marks import Marks
from game.puzzles import puzzle_named

# What data from a file can raise, when it has the right shape and still makes no sense.
MALFORMED = (ArithmeticError, AttributeError, LookupError, TypeError, ValueError)


@dataclass(frozen=True)
class StoredDeal:
    puzzle: str
    link: str
    solution: Marks
    level: str
    effort: int | None = None
    title: str = ""
    setter: str = ""

    @classmethod
    def of(cls, deal: Deal) -> "StoredDeal":
        stored = cls(
            puzzle=deal.board.puzzle,
            link=deal.board.link(),
            solution=deal.solution,
            level=deal.level,
            effort=deal.effort,
            title=deal.byline.title,
            setter=deal.byline.setter,
        )
        vars(stored)["deal"] = deal  # fills the cache below
        return stored

    @cached_property
    def deal(self) -> Deal:
        """Raises one of MALFORMED."""
        board = board_at(self.puzzle, self.link)
        fits = len(self.solution) == len(board.givens) and board.review(self.solution).complete
        if not fits or self.level not in (*LEVELS, CUSTOM):
            raise ValueError("the solution or level does not fit the board")
        byline = byline_of(self.title, self.setter)
        return Deal(board, self.solution, self.level, self.effort, byline)


def board_at(puzzle: str, link: str) -> Board:
    """The board that gave this link. Raises one of MALFORMED."""
    imported = puzzle_named(puzzle).from_text(link)
    if imported is None:
        raise ValueError("not a link of this puzzle")
    return imported.board
