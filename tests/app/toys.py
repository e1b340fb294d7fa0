"""A puzzle and a mode that the game does not have. Nothing outside this file knows of them."""

from dataclasses import dataclass

from game.engine.board import Deal, ImportedBoard
from game.engine.dealing import BoardKind
from game.engine.marks import Shape
from game.engine.steps import Review
from game.jobs.supply import BoardRequest
from game.jobs.work import mapped
from game.play.match import LiveMatch, Mode
from game.play.moves import Dealt, Edit, Move
from game.play.results import Table
from game.play.round import Round

ONE_TO_FOUR = 0b11110


@dataclass(frozen=True)
class CountingBoard:
    """Four squares count up from the one that is given, and 1 follows 4."""

    first: int
    puzzle = "counting"
    misses_clues = False
    shape = Shape(size=2, values=ONE_TO_FOUR, facets=(ONE_TO_FOUR,), peers=((),) * 4)

    @property
    def solution(self):
        return tuple(1 << (self.first + step - 1) % 4 + 1 for step in range(4))

    @property
    def givens(self):
        return (1 << self.first, 0, 0, 0)

    def review(self, written):
        return Review(faults=(), satisfied=frozenset(), complete=written == self.solution)

    def link(self):
        return f"counting:{self.first}"


class Counting:
    key = "counting"
    title = "Counting"
    sizes = settable = (2,)
    may_miss_clues = False

    def attempts(self, size, level, rng, *variant):
        for first in range(1, 5):
            board = CountingBoard(first)
            yield Deal(board, board.solution, level, effort=1)

    def from_text(self, text):
        board = CountingBoard(int(text.removeprefix("counting:")))
        return ImportedBoard(board, board.givens)


@dataclass(frozen=True)
class Skip(Move):
    key = "relay skip"


@dataclass(frozen=True)
class Relay(Mode):
    """Several boards in a row. Each is worth a point, unless it is skipped."""

    key = "relay"
    kind: BoardKind
    boards: int = 3

    def deal(self, number, source):
        return mapped(source.take(BoardRequest(self.kind)), Dealt.of)

    def rules(self, match):
        return LiveRelay(match)


class LiveRelay(LiveMatch):
    solved = 0
    skipped = 0

    @property
    def table(self):
        return Table(self.match.mode.kind.puzzle, mode=Relay.key, by_points=True)

    @property
    def over(self):
        return self.solved + self.skipped == self.match.mode.boards

    def apply(self, timed):
        match timed.move:
            case Dealt(board):
                self.round = Round(board.deal, started_at=timed.millis)
                self.boards_dealt += 1
            case Edit() as edit if self.round.make(edit, timed.millis):
                self.solved += self.round.finished
            case Skip():
                self.skipped += 1
            case _:
                return False
        return True

    def result(self, now):
        return super().result(now)._replace(points=self.solved)
