"""Duel: the first to win two boards, each of which the two sides see turned differently."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from game.engine.board import Deal
from game.engine.dealing import BoardKind
from game.engine.effort import SquareChange
from game.engine.marks import Cell
from game.engine.seeded_random import SeededRandom
from game.engine.symmetry import ACROSS
from game.jobs.tasks import make_duel_board
from game.jobs.work import Job, mapped
from game.play.clock import Now
from game.play.match import BoardCount, BoardSource, LiveMatch, Match, Mode
from game.play.moves import Concede, Edit, Move, TimedMove
from game.play.opponents import Completion, Ghost, Opponent, Person, Trace, completion
from game.play.results import Result, Table
from game.play.round import Round
from game.puzzles import puzzle_named
from game.puzzles.stored_deal import StoredDeal

WINS = 2
PACES = (3.0, 1.7, 1.0)  # the computer's time at each strength, in pars
LEAST_LEFT = 3  # squares, after any head start
SEATS = (0, 1)


class Side(NamedTuple):
    name: str = ""
    head_start: int = 0  # gold squares
    strength: int | None = None  # of the computer, if it plays this side


@dataclass(frozen=True)
class DuelDealt(Move):
    key = "duel dealt"
    board: StoredDeal
    path: Trace  # solves it at par


@dataclass(frozen=True)
class Ready(Move):
    """This seat's board is turned face up."""

    key = "duel ready"


@dataclass(frozen=True)
class BoardWon(Move):
    key = "duel board won"


@dataclass(frozen=True)
class GiveUpBoard(Move):
    key = "duel board given up"


@dataclass(frozen=True)
class Duel(Mode):
    key = "duel"
    has_table = False
    clock_runs_while_away = False
    boards_ahead = 1
    kind: BoardKind
    seed: str
    sides: tuple[Side, ...] = (Side(), Side())
    face_to_face: bool = False

    def deal(self, number: int, source: BoardSource) -> Job[Move]:
        seed = f"{self.seed} {number}" if number else self.seed
        return mapped(source.run(make_duel_board, self.kind, seed), _dealt)

    def rules(self, match: Match) -> "LiveDuel":
        puzzle = puzzle_named(self.kind.puzzle)
        if self.kind.size not in puzzle.sizes or self.kind.level not in puzzle.levels(
            self.kind.size
        ):
            raise ValueError("no such boards are made")
        return LiveDuel(match, self)


def _dealt(made: tuple[Deal, list[SquareChange]]) -> DuelDealt:
    deal, path = made
    return DuelDealt(StoredDeal.of(deal), Trace.of(path))


class Bout:
    """One board of a Duel. The sides play it at once, or in turns against each other's time."""

    def __init__(self, deal: Deal, path: Trace, sides: Sequence[Side]) -> None:
        self.rounds: list[Round] = []
        self.opponents: list[Opponent] = []
        self.winner: int | None = None
        self.given_up = False
        # Rows become columns, so the boards differ from across a table too.
        other_way = ACROSS + SeededRandom(deal.board.link()).below(ACROSS)
        cells = list(dict.fromkeys(path.cells))
        for side, way in zip(sides, (0, other_way), strict=True):
            given = cells[: max(0, min(side.head_start, len(cells) - LEAST_LEFT))]
            round_ = Round(deal.giving(given).turned(way))
            self.rounds.append(round_)
            if side.strength is None:
                self.opponents.append(Person(round_))
            else:
                trace = _at_pace(path, given, PACES[side.strength])
                changes = trace.turned(deal.board.shape.size, way).changes
                self.opponents.append(Ghost(round_.deal, changes))

    @property
    def started(self) -> bool:
        return any(round_.started for round_ in self.rounds)

    def elapsed(self, millis: int) -> int:
        """The clock of whoever started last."""
        started = [round_ for round_ in self.rounds if round_.started]
        latest = max(started, key=lambda one: (one.started_at, not one.finished), default=None)
        return latest.elapsed(millis) if latest else 0

    def completion(self, seat: int, millis: int) -> Completion:
        written = self.opponents[seat].written_at(self.elapsed(millis))
        return completion(self.rounds[seat].deal, written, with_givens=True)

    def unbeatable(self, millis: int) -> int | None:
        """The seat whose time the other can no longer beat."""
        finishes = ((one.finish_millis, seat) for seat, one in enumerate(self.opponents))
        times = sorted((time, seat) for time, seat in finishes if time is not None)
        if not times:
            return None
        time, seat = times[0]
        other = self.rounds[1 - seat]
        out_of_time = other.started and other.elapsed(millis) >= time
        return seat if len(times) == len(SEATS) or out_of_time else None


def _at_pace(path: Trace, given: Sequence[Cell], pace: float) -> Trace:
    """The computer's moves: the solving path, less the squares that it was given."""
    changes = []
    millis = 0.0
    for (before, then), change in zip(pairwise((0, *path.millis)), path.changes, strict=True):
        if change.cell not in given:
            millis += pace * (then - before)
            changes.append(change._replace(millis=round(millis)))
    return Trace.of(changes)


class LiveDuel(LiveMatch):
    def __init__(self, match: Match, duel: Duel) -> None:
        super().__init__(match)
        self.duel = duel
        self.bouts: list[Bout] = []
        self.champion: int | None = None
        self.conceded = False

    @property
    def table(self) -> Table:
        return Table.of(self.duel.kind)._replace(mode=Duel.key)

    @property
    def over(self) -> bool:
        return self.champion is not None

    @property
    def open_bout(self) -> Bout | None:
        """The one that is dealt, and not yet decided."""
        return next((bout for bout in self.bouts[-1:] if bout.winner is None), None)

    @property
    def people(self) -> list[int]:
        """The seats that the computer does not play."""
        return [seat for seat in SEATS if self.duel.sides[seat].strength is None]

    def wins(self, seat: int) -> int:
        return sum(bout.winner == seat for bout in self.bouts)

    def links(self) -> Iterable[str]:
        rounds = (round_ for bout in self.bouts for round_ in bout.rounds)
        return [round_.board.link() for round_ in rounds if round_.started]

    def count(self) -> BoardCount:
        return BoardCount(
            started=sum(bout.started for bout in self.bouts),
            finished=sum(bout.winner is not None and not bout.given_up for bout in self.bouts),
        )

    def due(self, millis: int) -> TimedMove | None:
        seat = self.open_bout.unbeatable(millis) if self.open_bout else None
        return None if seat is None else TimedMove(millis, BoardWon(), seat)

    def result(self, now: Now) -> Result:
        """As the first seat's, with a point for each board that it won."""
        return super().result(now)._replace(points=self.wins(0), boards=len(self.bouts))

    def consequences(self, timed: TimedMove) -> Iterable[Move]:
        if isinstance(timed.move, Edit) and self.open_bout:
            return self.open_bout.rounds[timed.seat].consequences(timed.move)
        return [timed.move]

    def apply(self, timed: TimedMove) -> bool:
        bout = self.open_bout
        other = SEATS[1 - timed.seat]
        match timed.move:
            case DuelDealt(board, path) if not bout:
                self.bouts.append(Bout(board.deal, path, self.duel.sides))
                self.round = self.bouts[-1].rounds[0]
                self.boards_dealt += 1
            case Ready() if bout and not bout.rounds[timed.seat].started:
                bout.rounds[timed.seat].started_at = timed.millis
            case Edit() as edit if bout:
                return bout.rounds[timed.seat].make(edit, timed.millis)
            case BoardWon() if bout:
                self._decide(bout, timed.seat)
            case GiveUpBoard() if bout:
                bout.given_up = True
                self._decide(bout, other)
            case Concede():
                self.conceded = True
                self.champion = other
            case _:
                return False
        return True

    def _decide(self, bout: Bout, winner: int) -> None:
        bout.winner = winner
        if self.wins(winner) == WINS:
            self.champion = winner
