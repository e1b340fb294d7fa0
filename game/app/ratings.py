"""A player's ratings, worked out from their rounds whenever they are asked for."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from sqlite3 import Connection
from typing import NamedTuple

from game.app.lookups import Lookups
from game.app.offer import Offer
from game.app.player import CurrentPlayer
from game.engine.dealing import BoardKind
from game.jobs.work import Job, mapped
from game.play.rating import Rating, rating_after, suited
from game.play.results import Result
from game.puzzles import puzzle_named
from game.storage import own_rounds
from game.storage.codec import LARGEST
from game.storage.rows import moment_of

MOST_POINTS = 20  # of a chart
RECENT_DAYS = 30


class RatingPoint(NamedTuple):
    day: date
    value: float


class Career(NamedTuple):
    rating: Rating
    rounds: int
    points: tuple[RatingPoint, ...]  # evenly spaced among its rounds, from the first to the last
    recent_gain: int | None  # since RECENT_DAYS ago or its first round; None with nothing since


class RatingChange(NamedTuple):
    before: Rating | None  # None for a first round
    after: Rating

    @property
    def gain(self) -> int | None:
        return round(self.after.value) - round(self.before.value) if self.before else None


class Ratings:
    def __init__(self, lookups: Lookups, player: CurrentPlayer, offer: Offer) -> None:
        self._lookups = lookups
        self._player = player
        self._offer = offer

    @property
    def are_shown(self) -> bool:
        return bool(self._player.credit) and not self._player.settings.hide_rating

    def career(self, puzzle: str, today: date) -> Job[Career | None]:
        return self._lookups.current(career, self._player.ids, puzzle, today)

    def change_by(self, result: Result) -> RatingChange | None:
        """None for a round that is not rated, and until the answer has come."""
        if not (result.is_rated and self.are_shown):
            return None
        return self._lookups.get(_change, self._player.ids, result.table.puzzle, moment_of(result))

    def kind_for_you(self, puzzle: str) -> Job[BoardKind]:
        job = self._lookups.current(_rating_at, self._player.ids, puzzle, LARGEST)
        return mapped(job, lambda rating: self.suited_to(rating, puzzle))

    def suited_to(self, rating: Rating | None, puzzle: str) -> BoardKind:
        if rating is None:
            return self._offer.gentlest(puzzle)
        return suited(rating.value, (one for one in self._offer.kinds() if one.puzzle == puzzle))


def career(db: Connection, ids: Sequence[str], puzzle: str, today: date) -> Career | None:
    moments = own_rounds.rated_moments(db, ids, puzzle)
    if not moments:
        return None

    def at(moment: int) -> Rating:
        return _rating_at(db, ids, puzzle, moment) or Rating()

    count = min(len(moments), MOST_POINTS)
    charted = (moments[n * (len(moments) - 1) // max(1, count - 1)] for n in range(count))
    rating = at(max(moments[-1], _start_of(today)))
    since = max(moments[0], _start_of(today - timedelta(RECENT_DAYS)))
    return Career(
        rating=rating,
        rounds=len(moments),
        points=tuple(RatingPoint(_day_of(moment), at(moment).value) for moment in charted),
        recent_gain=round(rating.value) - round(at(since).value) if since < moments[-1] else None,
    )


def _rating_at(db: Connection, ids: Sequence[str], puzzle: str, moment: int) -> Rating | None:
    rounds = own_rounds.rated(db, ids, puzzle, moment)
    return rating_after(puzzle_named(puzzle), rounds, moment) if rounds else None


def _change(db: Connection, ids: Sequence[str], puzzle: str, moment: int) -> RatingChange | None:
    after = _rating_at(db, ids, puzzle, moment)
    return after and RatingChange(_rating_at(db, ids, puzzle, moment - 1), after)


def _start_of(day: date) -> int:
    return round(1000 * datetime.combine(day, time()).timestamp())


def _day_of(moment: int) -> date:
    return date.fromtimestamp(max(0, moment) / 1000)
