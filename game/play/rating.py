"""A player's rating in one puzzle: a Kalman filter on their times against par.

A rating is a pace: PAR_RATING solves in par, and each DOUBLING more halves the time.
"""

import math
from collections.abc import Iterable
from typing import NamedTuple

from game.engine.board import CUSTOM
from game.engine.dealing import BoardKind
from game.engine.puzzle import Puzzle
from game.puzzles import puzzle_named

PAR_RATING = 1500
DOUBLING = 400
# No board lifts a rating past its level's ceiling, so none can be farmed on easy ones.
CEILINGS = {"easy": 1500, "medium": 1800, "hard": 2100, "expert": 2400, "master": 2700}
PROVISIONAL = 110  # a deviation above this is shown as a question mark
FEW_MINUTES = 210  # seconds, for a board that suits the player

_LOWEST = 100
_KNEE = 150  # below a ceiling, from where speed counts for less and less
_HINT = 120  # what each one takes off a round
_NOISE = 170  # the spread of one player's rounds
_UNKNOWN_PAR = 80  # and of the pars of one kind of board
_DRIFT_A_ROUND = 25
_DRIFT_A_DAY = 8
_WORST = 2  # deviations below the rating: a lapse counts as no worse, and giving up as just that
_OTHER_SIZE = 0.15  # how much a suggestion minds each step from the usual size, in doublings
_DAY = 86_400_000


class Rating(NamedTuple):
    value: float = 1200
    deviation: float = 350

    def after_days(self, days: float) -> "Rating":
        """It grows less sure while its player is away."""
        deviation = math.hypot(self.deviation, _DRIFT_A_DAY * math.sqrt(max(0, days)))
        return Rating(self.value, min(deviation, Rating().deviation))


class RatedRound(NamedTuple):
    moment: int  # of its end, in milliseconds since 1970
    size: int
    level: str
    par: int | None
    millis: int
    hints: int = 0
    gave_up: bool = False


def rating_after(puzzle: Puzzle, rounds: Iterable[RatedRound], until: int) -> Rating:
    """The rounds come oldest first."""
    rating = Rating()
    last = None
    for round_ in rounds:
        if last is not None:
            rating = rating.after_days((round_.moment - last) / _DAY)
        rating = updated(puzzle, rating, round_)
        last = round_.moment
    return rating if last is None else rating.after_days((until - last) / _DAY)


def updated(puzzle: Puzzle, rating: Rating, round_: RatedRound) -> Rating:
    par = round_.par or puzzle.pars.get((round_.size, round_.level))
    if not par:
        return rating
    ceiling = CEILINGS[_level_of(puzzle, round_, par)]
    if rating.value >= ceiling and not (round_.hints or round_.gave_up):
        return rating
    noise = _NOISE**2 + (0 if round_.par else _UNKNOWN_PAR**2)
    if round_.gave_up:
        # It says little of a pace, so it neither sinks an unsure rating nor makes it surer.
        settled = rating._replace(deviation=min(rating.deviation, PROVISIONAL))
        return rating._replace(value=_towards(settled, -math.inf, noise).value)
    shown = _shown(rating_for(par, round_.millis / 1000), rating.value, ceiling)
    return _towards(rating, shown - _HINT * round_.hints, noise)


def _towards(rating: Rating, shown: float, noise: float) -> Rating:
    variance = rating.deviation**2 + _DRIFT_A_ROUND**2
    surprise = max(shown - rating.value, -_WORST * math.sqrt(variance + noise))
    gain = variance / (variance + noise)
    return Rating(max(_LOWEST, rating.value + gain * surprise), math.sqrt(variance * (1 - gain)))


def _shown(speed: float, rating: float, ceiling: int) -> float:
    """What a round shows. It never reaches the ceiling, and a quick one never costs points."""
    beyond = max(0, speed - (ceiling - _KNEE))
    capped = speed - beyond + _KNEE * beyond / (beyond + _KNEE)
    return min(speed, max(capped, rating))


def _level_of(puzzle: Puzzle, round_: RatedRound, par: int) -> str:
    """A board from outside counts as the kind that is most like it."""
    if round_.level != CUSTOM:
        return round_.level

    def unlikeness(kind: tuple[int, str]) -> tuple[int, float]:
        return abs(kind[0] - round_.size), abs(math.log(puzzle.pars[kind] / par))

    return min(puzzle.pars, key=unlikeness)[1]


def rating_for(par: float, seconds: float) -> float:
    return PAR_RATING + DOUBLING * math.log2(par / seconds)


def expected_seconds(rating: float, kind: BoardKind) -> float:
    par = puzzle_named(kind.puzzle).pars[kind.size, kind.level]
    return par * math.exp2((PAR_RATING - rating) / DOUBLING)


def suited(rating: float, kinds: Iterable[BoardKind]) -> BoardKind:
    """The one that should take a few minutes. Where it can, it is one that can raise the rating."""

    def misfit(kind: BoardKind) -> float:
        off = abs(math.log2(expected_seconds(rating, kind) / FEW_MINUTES))
        steps = abs(kind.size - puzzle_named(kind.puzzle).default_size)
        outgrown = max(0, rating + _KNEE - CEILINGS[kind.level]) / DOUBLING
        return off + _OTHER_SIZE * steps + outgrown

    return min(kinds, key=misfit)
