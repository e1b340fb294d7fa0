"""Rush: three minutes, a run of short boards, and every entry judged at once."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from game.engine.marks import UNSHADED, Mark, Marks
from game.jobs.tasks import make_rush_board
from game.jobs.work import Job, mapped
from game.play.clock import Now
from game.play.match import BoardSource, LiveMatch, Match, Mode
from game.play.moves import Concede, Dealt, Edit, Move, TimedMove
from game.play.results import RUSH, Result, Table, rush_table
from game.play.round import Round
from game.puzzles.stored_deal import StoredDeal

SECONDS = 180
PENALTY = 10  # seconds
BONUSES = {5: 3, 12: 5, 20: 7, 30: 10}  # the seconds that each combo wins
LAST_STEP = max(BONUSES)
REPEATS_EVERY = 15  # beyond the last step, its bonus comes again
MOST_WON = 300  # seconds, so that every run ends
POINTS = 10  # for an entry
CLEAN_POINTS = 10  # for each point of effort in a board with no slip
DOUBLE_TAP_MILLIS = 450


class Tally(NamedTuple):
    points: int = 0
    squares: int = 0
    boards: int = 0
    combo: int = 0
    longest_combo: int = 0
    won: int = 0  # seconds
    lost: int = 0

    @property
    def multiplier(self) -> int:
        return 1 + sum(self.combo >= step for step in BONUSES)


class MissedBoard(NamedTuple):
    """A board's first wrong entry, and what stood there at the time."""

    board: StoredDeal
    written: Marks
    mark: Mark


class Judgement(NamedTuple):
    mark: Mark
    seconds: int  # won, or if it was wrong, lost


@dataclass(frozen=True)
class Slip(Move):
    """A wrong entry. It is charged for, and never written."""

    key = "rush slip"
    mark: Mark


@dataclass(frozen=True)
class CarriedOver(Move):
    """Stands in for earlier moves that were not kept."""

    key = "rush summary"
    tally: Tally
    missed: tuple[MissedBoard, ...]
    first_link: str


@dataclass(frozen=True)
class Rush(Mode):
    key = RUSH
    boards_ahead = 2
    puzzle: str
    seed: str

    def deal(self, number: int, source: BoardSource) -> Job[Move]:
        return mapped(source.run(make_rush_board, self.puzzle, self.seed, number), Dealt.of)

    def rules(self, match: Match) -> "LiveRush":
        return LiveRush(match, self)


class LiveRush(LiveMatch):
    def __init__(self, match: Match, rush: Rush) -> None:
        super().__init__(match)
        self.rush = rush
        self.tally = Tally()
        self.missed: list[MissedBoard] = []
        self.judgement: Judgement | None = None  # of the latest entry
        self._first_link = ""
        self._ended = False
        self._waiting_since: int | None = 0  # the clock stands while a board is awaited
        self.waited = 0
        self._charged: set[Mark] = set()  # on this board
        self._finishing: TimedMove | None = None  # the entry that finished the board before

    @property
    def table(self) -> Table:
        return rush_table(self.rush.puzzle)

    @property
    def over(self) -> bool:
        return self._ended

    @property
    def awaits_board(self) -> bool:
        return self._waiting_since is not None and not self._ended

    @property
    def length(self) -> int:
        """In milliseconds, as it stands."""
        return 1000 * (SECONDS + self.tally.won - self.tally.lost)

    def left(self, millis: int) -> int:
        running_until = millis if self._waiting_since is None else self._waiting_since
        return max(0, self.length - (running_until - self.waited))

    def links(self) -> Iterable[str]:
        """The seed stands for all of its boards."""
        return [f"rush {self.rush.puzzle} {self.rush.seed}"]

    def due(self, millis: int) -> TimedMove | None:
        return None if self.left(millis) else TimedMove(millis, Concede())

    def result(self, now: Now) -> Result:
        return (
            super()
            .result(now)
            ._replace(
                millis=max(0, self.length),
                link=self._first_link,
                points=self.tally.points,
                squares=self.tally.squares,
                boards=self.tally.boards,
            )
        )

    def consequences(self, timed: TimedMove) -> Iterator[Move]:
        """Only what is right gets written, and it stays."""
        edit = timed.move
        round_ = self.round
        if not isinstance(edit, Edit):
            yield edit
            return
        if round_ is None or round_.finished:
            return
        written = round_.position.written
        facet_of = round_.board.shape.facet_of
        free = tuple(mark for mark in edit.marks if not written[mark.cell] & facet_of(mark.value))
        if edit.verb != "write":
            yield from round_.consequences(Edit(edit.verb, free)) if free else ()
            return
        for mark in free:
            if not round_.deal.solution[mark.cell] >> mark.value & 1:
                yield from [] if self._is_forgiven(mark, timed.millis) else [Slip(mark)]
                return
            yield from round_.consequences(Edit("write", (mark,)))

    def apply(self, timed: TimedMove) -> bool:
        match timed.move:
            case Dealt(board) if self._waiting_since is not None:
                self.waited += timed.millis - self._waiting_since
                self._waiting_since = None
                self._put_up(board, timed.millis)
            case Edit() as edit if self.round and self.round.make(edit, timed.millis):
                if edit.verb == "write" and edit.marks[0].value != UNSHADED:
                    self._reward(self.round, timed, edit.marks[0])
            case Slip(mark) if self.round:
                self._charge(self.round, mark)
            case Concede():
                unused = ceil(self.left(timed.millis) / 1000)
                self.tally = self.tally._replace(lost=self.tally.lost + unused)
                self._ended = True
            case CarriedOver() as summary:
                self._take_over(summary)
            case _:
                return False
        return True

    def _put_up(self, board: StoredDeal, millis: int) -> None:
        self.round = Round(board.deal, started_at=millis)
        self.boards_dealt += 1
        self._first_link = self._first_link or board.link
        self._charged.clear()

    def _is_forgiven(self, mark: Mark, millis: int) -> bool:
        """A key that was pressed twice is one choice, within a board or across two."""
        if mark in self._charged:
            return True
        last = self._finishing
        if last is None or not isinstance(last.move, Edit):
            return False
        return mark.value == last.move.marks[0].value and millis - last.millis < DOUBLE_TAP_MILLIS

    def _reward(self, round_: Round, timed: TimedMove, mark: Mark) -> None:
        combo = self.tally.combo + 1
        tally = self.tally._replace(combo=combo)
        points = POINTS
        if round_.finished and not self._slipped_on(round_):
            points += CLEAN_POINTS * (round_.deal.effort or 0)
        again = combo > LAST_STEP and combo % REPEATS_EVERY == 0
        seconds = min(BONUSES.get(LAST_STEP if again else combo, 0), MOST_WON - tally.won)
        self.tally = tally._replace(
            points=tally.points + tally.multiplier * points,
            squares=tally.squares + 1,
            boards=tally.boards + round_.finished,
            longest_combo=max(tally.longest_combo, combo),
            won=tally.won + seconds,
        )
        self.judgement = Judgement(mark, seconds)
        self._finishing = timed if round_.finished else None
        if round_.finished:
            self._waiting_since = timed.millis

    def _charge(self, round_: Round, mark: Mark) -> None:
        self.tally = self.tally._replace(combo=0, lost=self.tally.lost + PENALTY)
        self.judgement = Judgement(mark, -PENALTY)
        self._charged.add(mark)
        if not self._slipped_on(round_):
            self.missed.append(
                MissedBoard(StoredDeal.of(round_.deal), round_.position.written, mark)
            )

    def _slipped_on(self, round_: Round) -> bool:
        return bool(self.missed) and self.missed[-1].board.deal == round_.deal

    def _take_over(self, summary: CarriedOver) -> None:
        for missed in summary.missed:  # raises now for one that could not be shown later
            missed.board.deal.board.review(missed.written)
        self.tally = summary.tally
        self.missed = list(summary.missed)
        self._first_link = summary.first_link
        self.boards_dealt = summary.tally.boards + (not self.awaits_board)
