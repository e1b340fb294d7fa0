from datetime import date, timedelta

import pytest

from game.play.daily import streak

TODAY = date(2026, 3, 1)


@pytest.mark.parametrize(
    ("played", "length"),
    [
        ([], 0),
        ([0], 1),
        ([-3, -2, -1], 3),  # today is still open
        ([-3, -2], 0),
        ([-5, -4, -2, -1, 0], 3),
        ([-3, -2, -20_000, 0], 4),  # yesterday the clock said 1971
        ([-4, -3, 900, 901, 0], 5),  # two days with a clock far ahead
        ([-5, -4, 900, 0], 1),  # one wrong date does not cover three missed days
        ([-1, 0, 900], 2),
        ([500, 501, 502], 3),  # today's clock is the wrong one
        ([-1, 0, 1, 2], 4),  # set back into the streak
    ],
)
def test_streak(played, length):
    assert streak([TODAY + timedelta(days) for days in played], TODAY) == length
