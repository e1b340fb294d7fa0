"""Playing in a host's room: a board of a race, an event or a set, or a raced Rush."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, TypeAlias

from game.engine.board import CUSTOM
from game.engine.marks import UNSHADED_BIT, Mark, symbol, values_in
from game.jobs.tasks import solve_again
from game.jobs.work import Job, done, mapped
from game.play.match import BoardSource, LiveMatch, Match, Mode
from game.play.modes.rush import LiveRush, Rush, Slip
from game.play.moves import Dealt, Edit, Move
from game.play.one_board import LiveRound
from game.play.results import Table
from game.play.round import Round

IN_A_ROOM = "room"
SpelledMove: TypeAlias = tuple[int, int, int, str]  # milliseconds, row, column, value


class RoomBoard(NamedTuple):
    """As a host sends it, which is never with its solution."""

    puzzle: str
    link: str
    level: str
    effort: int | None = None

    def dealt(self, source: BoardSource) -> Job[Move]:
        """One with a level takes milliseconds, and a racer cannot wait for a busy runner."""
        job = source.run(solve_again, *self) if self.level == CUSTOM else done(solve_again(*self))
        return mapped(job, Dealt.of)


class Leg(NamedTuple):
    """Whose result it will be, and for what."""

    host: str
    code: str
    seat: int  # a digest of its token, since a match travels in exports and a token must not
    edition: int
    board: int


@dataclass(frozen=True)
class InRoom(Mode):
    """It takes no room on the shelf, so joining never costs an unfinished round."""

    key = IN_A_ROOM
    has_table = False
    allows_hints: ClassVar[bool] = False

    leg: Leg
    board: RoomBoard

    @property
    def counted_as(self) -> str:
        return IN_A_ROOM

    def deal(self, number: int, source: BoardSource) -> Job[Move]:
        return self.board.dealt(source)

    def rules(self, match: Match) -> LiveRound:
        return LiveInRoom(match, self.allows_hints)


@dataclass(frozen=True)
class InClass(InRoom):
    key = "room set"
    clock_runs_while_away = False
    allows_hints = True


class LiveInRoom(LiveRound):
    allows_breaks = False

    def __init__(self, match: Match, allows_hints: bool) -> None:
        super().__init__(match)
        self.allows_hints = allows_hints

    @property
    def table(self) -> Table:
        return super().table._replace(mode=IN_A_ROOM)


@dataclass(frozen=True)
class RacedRush(Rush):
    key = "room rush"
    has_table = False

    leg: Leg
    boards: tuple[RoomBoard, ...]

    @property
    def counted_as(self) -> str:
        return IN_A_ROOM

    def deal(self, number: int, source: BoardSource) -> Job[Move]:
        return self.boards[number % len(self.boards)].dealt(source)


def leg_of(live: LiveMatch) -> Leg | None:
    mode = live.match.mode
    return mode.leg if isinstance(mode, InRoom | RacedRush) else None


def moves_for_the_host(live: LiveMatch) -> list[SpelledMove]:
    if isinstance(live, LiveRush):
        return list(_every_entry(live))
    assert live.round
    return sorted(_last_entries(live.round))


def _last_entries(round_: Round) -> Iterator[SpelledMove]:
    """Each mark of the finished board, at the time of its square's last change."""
    times = {change.cell: change.millis for change in round_.changes}
    for cell, millis in times.items():
        written = round_.position.written[cell] & ~round_.board.givens[cell] & ~UNSHADED_BIT
        yield from (_spelled(round_, millis, Mark(cell, value)) for value in values_in(written))


def _every_entry(live: LiveRush) -> Iterator[SpelledMove]:
    """Slips too, on a clock that stands while a board is awaited."""
    again = LiveRush(live.match, live.rush)
    for timed in live.match.moves:
        match timed.move:
            case Edit("write", (mark,)) | Slip(mark) if again.round:
                yield _spelled(again.round, timed.millis - again.waited, mark)
        again.apply(timed)


def _spelled(round_: Round, millis: int, mark: Mark) -> SpelledMove:
    row, column = divmod(mark.cell, round_.board.shape.size)
    return millis, row + 1, column + 1, symbol(mark.value)
