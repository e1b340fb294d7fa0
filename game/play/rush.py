"""A Rush: three minutes, a run of short boards, and every entry judged at once."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from game.engine.board import Deal
from game.engine.marks import UNSHADED, Mark, Marks
from game.play.clock import Now
from game.play.position import Verb
from game.play.round import Round

SECONDS, PENALTY = 180, 10
BONUSES = {5: 3, 12: 5, 20: 7, 30: 10}  # the seconds that each combo wins
LAST_STEP, REPEATS_EVERY = max(BONUSES), 15  # beyond it, the last bonus comes again
MOST_WON = 300  # seconds, so that every run ends
POINTS, CLEAN = 10, 10  # for an entry, and for each point of effort in a board with no slip


@dataclass
class Tally:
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


class Slip(NamedTuple):
    """A board's first wrong entry, and what stood there at the time."""

    deal: Deal
    written: Marks
    mark: Mark


class Rush:
    def __init__(self, puzzle: str, seed: str) -> None:
        self.puzzle, self.seed = puzzle, seed
        self.tally = Tally()
        self.slips: list[Slip] = []
        self.round: Round | None = None
        self.link = ""  # of the first board
        self.origin: float | None = None  # the steady clock's reading at the start
        self.repeat = self.bridged = False
        # Hears each entry, with the seconds that it won or, if it was wrong, lost.
        self.on_verdict: Callable[[Mark, int], None] = lambda mark, seconds: None

    @property
    def length(self) -> int:
        """In milliseconds, as it stands."""
        return 1000 * (SECONDS + self.tally.won - self.tally.lost)

    def millis(self, now: Now) -> int:
        return 0 if self.origin is None else max(0, round(1000 * (now.steady - self.origin)))

    def left(self, now: Now) -> int:
        return max(0, self.length - self.millis(now))

    def over(self, now: Now) -> bool:
        return not self.left(now)

    def stop(self, now: Now) -> None:
        self.tally.lost += -(-self.left(now) // 1000)

    def put_up(self, deal: Deal) -> Round:
        self.round = _JudgedRound(deal, self)
        self.round.origin, self.link = self.origin, self.link or deal.board.link()
        return self.round

    def reward(self, round_: Round, mark: Mark) -> None:
        tally = self.tally
        tally.squares, tally.combo = tally.squares + 1, tally.combo + 1
        tally.longest_combo = max(tally.longest_combo, tally.combo)
        clean = round_.finished and not self._slipped_on(round_)
        tally.points += tally.multiplier * (POINTS + clean * CLEAN * (round_.deal.effort or 0))
        tally.boards += round_.finished
        again = tally.combo > LAST_STEP and tally.combo % REPEATS_EVERY == 0
        seconds = min(BONUSES.get(LAST_STEP if again else tally.combo, 0), MOST_WON - tally.won)
        tally.won += seconds
        self.on_verdict(mark, seconds)

    def _slipped_on(self, round_: Round) -> bool:
        return bool(self.slips) and self.slips[-1].deal == round_.deal

    def punish(self, round_: Round, mark: Mark) -> None:
        self.tally.combo, self.tally.lost = 0, self.tally.lost + PENALTY
        if not self._slipped_on(round_):
            self.slips.append(Slip(round_.deal, round_.position.written, mark))
        self.on_verdict(mark, -PENALTY)


class _JudgedRound(Round):
    """Only what is right gets written, and it stays."""

    def __init__(self, deal: Deal, rush: Rush) -> None:
        super().__init__(deal)
        self._rush = rush

    def play(self, now: Now, verb: Verb, *marks: Mark, joined: bool = False) -> bool:
        written, facet_of, count = self.position.written, self.board.shape.facet_of, len(self.moves)
        free = [mark for mark in marks if not written[mark.cell] & facet_of(mark.value)]
        if self._rush.over(now) or self.finished or not free:
            return False
        if verb != "write":
            return super().play(now, verb, *free)
        for mark in free:
            if not self.deal.solution[mark.cell] >> mark.value & 1:
                self._rush.punish(self, mark)
                break
            if super().play(now, verb, mark) and mark.value != UNSHADED:
                self._rush.reward(self, mark)
        return len(self.moves) > count
