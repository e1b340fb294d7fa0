"""The streak of dailies, and the day's grace that seven in a row earn."""

from datetime import date, timedelta
from functools import lru_cache
from typing import NamedTuple

DAYS_FOR_GRACE = 7


class Streak(NamedTuple):
    length: int = 0  # in days solved, so a day of grace adds none
    longest: int = 0
    has_grace: bool = False  # only one is held at a time
    graced: frozenset[date] = frozenset()  # the days on which one was used


@lru_cache(maxsize=4)
def streak_of(days: frozenset[date], today: date) -> Streak:
    """It stands while today's daily is still to be solved. Later days count only as a longest."""
    so_far = sorted(day for day in days if day <= today)
    streak = _walk(so_far, until=today)
    return streak._replace(longest=_walk(sorted(days), max(days, default=today)).longest)


def _walk(days: list[date], until: date) -> Streak:
    length = 0
    longest = 0
    in_a_row = 0
    has_grace = False
    graced = set()
    for day, following in zip(days, [*days[1:], until], strict=False):
        length += 1
        in_a_row += 1
        longest = max(longest, length)
        has_grace |= in_a_row >= DAYS_FOR_GRACE
        missed = (following - day).days - 1
        if missed <= 0:
            continue
        if has_grace and missed == 1:
            graced.add(day + timedelta(1))
        else:
            length = 0
        in_a_row = 0
        has_grace = False
    return Streak(length, longest, has_grace, frozenset(graced))
