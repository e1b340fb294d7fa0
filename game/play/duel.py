"""A Duel: best of three bouts, each on one board that the two sides see turned differently."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from game.engine.board import Deal
from game.engine.dealing import BoardKind
from game.engine.effort import SquareChange
from game.engine.marks import Marks
from game.engine.seeded_random import SeededRandom
from game.engine.symmetry import ACROSS
from game.play.clock import Now
from game.play.ghost import Completion, Ghost, progress
from game.play.replay import beats
from game.play.round import Round

WINS = 2
PACES = (3.0, 1.7, 1.0)  # the computer's time at each strength, in pars
LEAST_LEFT = 3  # squares, after any head start


class Side(NamedTuple):
    head_start: int = 0  # gold squares
    strength: int | None = None  # of the computer, if it plays this side


class Bout:
    def __init__(
        self, deal: Deal, path: Sequence[SquareChange], sides: Sequence[Side], way: int
    ) -> None:
        """`path` solves the board at par. A head start gives the first squares on it."""
        self.rounds: list[Round] = []
        self.ghosts: list[Ghost | None] = []  # of the computer, and of whoever has finished
        cells, size = list(dict.fromkeys(beat.cell for beat in path)), deal.board.shape.size
        for side, turn in zip(sides, (0, way), strict=True):
            given = cells[: max(0, min(side.head_start, len(cells) - LEAST_LEFT))]
            self.rounds.append(Round(deal.giving(given).turned(turn)))
            pace = None if side.strength is None else PACES[side.strength]
            self.ghosts.append(_computer(path, given, pace).turned(size, turn) if pace else None)

    def note_finishes(self) -> None:
        for side, round_ in enumerate(self.rounds):
            if round_.finished and not self.ghosts[side]:
                self.ghosts[side] = Ghost("", tuple(beats(round_)))

    def millis(self, now: Now) -> int:
        """The clock of whoever started last."""
        started = [round_ for round_ in self.rounds if round_.started]
        latest = max(started, key=lambda one: (one.origin, not one.finished), default=None)
        return latest.millis(now) if latest else 0

    def written(self, side: int, now: Now) -> Marks:
        round_, ghost = self.rounds[side], self.ghosts[side]
        if ghost:
            return ghost.written(round_.board.givens, self.millis(now))
        return round_.position.written

    def progress(self, side: int, now: Now) -> Completion:
        return progress(self.rounds[side].deal, self.written(side, now))

    def winner(self, now: Now) -> int | None:
        """Whoever has a time that the other can no longer beat."""
        times = sorted((ghost.millis, side) for side, ghost in enumerate(self.ghosts) if ghost)
        if len(times) == 1:
            millis, side = times[0]
            other = self.rounds[1 - side]
            return side if other.started and other.millis(now) >= millis else None
        return times[0][1] if times else None


def _computer(path: Sequence[SquareChange], given: Sequence[int], pace: float) -> Ghost:
    own, millis = [], 0.0
    for before, beat in zip([SquareChange(0, 0, 0), *path], path, strict=False):
        if beat.cell not in given:
            millis += pace * (beat.millis - before.millis)
            own.append(beat._replace(millis=round(millis)))
    return Ghost("", tuple(own))


@dataclass
class Duel:
    order: BoardKind
    seed: str
    sides: Sequence[Side]
    winners: list[int] = field(default_factory=list)  # of each bout so far

    @property
    def champion(self) -> int | None:
        return next((side for side in self.winners if self.winners.count(side) == WINS), None)

    def seed_of(self, number: int) -> str:
        return f"{self.seed} {number}" if number else self.seed

    def bout(self, deal: Deal, path: Sequence[SquareChange]) -> Bout:
        """Rows become columns, so the boards differ from across a table too."""
        way = ACROSS + SeededRandom(deal.board.link()).below(ACROSS)
        return Bout(deal, path, self.sides, way)
