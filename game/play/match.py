"""A match as a value, the mode that gives it rules, and the state that its moves lead to."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from datetime import date
from typing import Any, ClassVar, Literal, NamedTuple, Protocol, TypeAlias, TypeVar

from game.engine.board import Deal, Level
from game.jobs.supply import BoardRequest
from game.jobs.work import Job
from game.play.clock import MatchClock, Now
from game.play.moves import Keyed, Move, TimedMove
from game.play.results import Result, Table
from game.play.round import Round

T = TypeVar("T")

Feat: TypeAlias = Literal["practised", "solved", "unaided"]  # each wins a star on the path
FIRST_STOP = "first"  # the lesson and a gentle board; every other stop goes by its technique


class BoardSource(Protocol):
    """Where a mode gets its boards."""

    def take(self, request: BoardRequest) -> Job[Deal]:
        """One that was made ahead, if there is one."""

    def daily(self, puzzle: str, day: date, level: Level | None) -> Job[Deal]: ...

    def run(self, function: Callable[..., T], *args: Any) -> Job[T]:
        """Calls a module-level function away from the frame."""


class Mode(Keyed, ABC):
    """A way of playing, with whatever was chosen for it. Each is a frozen dataclass."""

    has_table: ClassVar[bool] = True  # its results can be named, and rank
    clock_runs_while_away: ClassVar[bool] = True
    is_one_board: ClassVar[bool] = False  # such matches share the shelf's limited room
    boards_ahead: ClassVar[int] = 0  # to have in the making, beyond the next

    @property
    def counted_as(self) -> str:
        """Its name in the usage counts."""
        return self.key

    @abstractmethod
    def deal(self, number: int, source: BoardSource) -> Job[Move]:
        """The move that puts up its board of this number, from 0."""

    @abstractmethod
    def rules(self, match: "Match") -> "LiveMatch":
        """The state before any move."""


class Match(NamedTuple):
    """All that there is to know of one: it is saved, merged and resumed as this."""

    id: str
    mode: Mode
    player: str | None = None  # on whose shelf it waits
    clock: MatchClock | None = None  # None until it starts
    started_on: date | None = None
    repeat: bool = False  # the player had already been shown its boards
    guest: bool = False  # somebody else is playing on the player's device
    moves: tuple[TimedMove, ...] = ()  # its deals among them


class BoardCount(NamedTuple):
    started: int = 0
    finished: int = 0


class LiveMatch(ABC):
    """A match and the state that its moves have led to. Each mode's rules are a subclass."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.round: Round | None = None  # the board in play
        self.boards_dealt = 0
        self.is_on_break = False

    # For each mode to fill in

    @property
    @abstractmethod
    def table(self) -> Table:
        """Where its result is filed."""

    @property
    @abstractmethod
    def over(self) -> bool: ...

    @abstractmethod
    def apply(self, timed: TimedMove) -> bool:
        """Changes the state, in play and on resuming alike. False for a move that does nothing."""

    def consequences(self, timed: TimedMove) -> Iterable[Move]:
        """The moves that a player's choice comes to. Each is applied before the next is taken."""
        return [timed.move]

    def due(self, millis: int) -> TimedMove | None:
        """A move that the clock alone has brought about."""
        return None

    def links(self) -> Iterable[str]:
        """What the player has been shown, once it runs."""
        return [self.round.board.link()] if self.round else []

    def count(self) -> BoardCount:
        """What it has added to the usage counts so far."""
        return BoardCount(started=int(self.started), finished=int(self.over))

    def feats(self) -> Iterable[tuple[str, Feat]]:
        """The stars that it has won when it is over, each with its stop of the path."""
        return []

    def result(self, now: Now) -> Result:
        """Once it is over. It is nobody's until the referee credits it."""
        clock = self.match.clock
        return Result(
            id=self.match.id,
            table=self.table,
            millis=self.last_move_millis,
            finished=now.local,
            link=self.round.board.link() if self.round else "",
            ranked=self.match.mode.has_table,
            repeat=self.match.repeat,
            bridged=bool(clock and clock.bridged),
        )

    def given_up(self, now: Now) -> Result | None:
        """What it leaves behind if it is given up now. Most leave nothing."""
        return None

    # The same for all

    @property
    def started(self) -> bool:
        return self.match.clock is not None

    @property
    def last_move_millis(self) -> int:
        return self.match.moves[-1].millis if self.match.moves else 0

    def millis(self, now: Now) -> int:
        return self.match.clock.millis(now) if self.match.clock else 0

    def make(self, timed: TimedMove) -> bool:
        """Whether anything came of it. Outside this package, only the referee calls this."""
        made = []
        for move in () if self.over else self.consequences(timed):
            if self.apply(each := timed._replace(move=move)):
                made.append(each)
        if made:
            self.match = self.match._replace(moves=(*self.match.moves, *made))
        return bool(made)


def resumed(match: Match) -> LiveMatch:
    """Raises one of MALFORMED for a match that makes no sense."""
    live = match.mode.rules(match)
    for timed in match.moves:
        live.apply(timed)
    return live
