from datetime import date, timedelta

import pytest

from game.play.streaks import streak_of

TODAY = date(2026, 3, 1)


@pytest.mark.parametrize(
    ("played", "length", "longest"),
    [
        ([], 0, 0),
        ([0], 1, 1),
        ([-3, -2, -1], 3, 3),  # today is still open
        ([-3, -2], 0, 2),
        ([-5, -4, -2, -1, 0], 3, 3),
        ([-3, -2, -20_000, 0], 1, 2),  # a day from a wrong clock stands in for no other
        ([-4, -3, 900, 901, 0], 1, 2),
        ([-1, 0, 900], 2, 2),
        ([500, 501, 502], 0, 3),
        ([-1, 0, 1, 2], 2, 4),
    ],
)
def test_a_streak_is_the_days_in_a_row_that_were_solved(played, length, longest):
    assert streak_on(played)[:2] == (length, longest)


def streak_on(played):
    return streak_of(frozenset(TODAY + timedelta(days) for days in played), TODAY)


@pytest.mark.parametrize(
    ("played", "length", "graced", "has_grace"),
    [
        (range(-6, 0), 6, [], False),
        (range(-7, 0), 7, [], True),
        (range(-7, -1), 0, [], False),  # six earn none
        (range(-8, -1), 7, [-1], False),  # yesterday is forgiven, and today is still open
        ([*range(-8, -1), 0], 8, [-1], False),
        (range(-9, -2), 0, [], False),  # it covers only one day
        (range(-16, -2), 0, [], False),  # even after fourteen
        ([*range(-12, -5), -4, -3, -1, 0], 2, [-5], False),  # it was spent
        ([*range(-16, -9), *range(-8, -1), 0], 15, [-9, -1], False),  # and earned again
        ([*range(-15, -8), *range(-7, -1), 0], 1, [-8], False),  # a day of grace earns none
    ],
)
def test_seven_days_in_a_row_earn_one_days_grace(played, length, graced, has_grace):
    streak = streak_on(played)
    assert (streak.length, streak.has_grace) == (length, has_grace)
    assert sorted((day - TODAY).days for day in streak.graced) == graced
