from datetime import date, timedelta

import pytest

from game.play.modes.daily import longest_streak, streak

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
    days = {TODAY + timedelta(days) for days in played}
    assert (streak(days, TODAY), longest_streak(days)) == (length, longest)
