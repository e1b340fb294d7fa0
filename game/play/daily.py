"""The daily board, and the streak of days on which it was solved."""

from collections.abc import Sequence
from datetime import date

from game.engine.dealing import BoardKind
from game.jobs.supply import BoardRequest
from game.puzzles import puzzle_named


def daily_request(puzzle: str, day: date) -> BoardRequest:
    size, level, efforts = puzzle_named(puzzle).week[day.weekday()]
    return BoardRequest(BoardKind(puzzle, size, level), f"daily {day.isoformat()}", efforts)


def streak(played: Sequence[date], today: date) -> int:
    """The days in a row up to today or yesterday, from dates in the order they were played.

    Nothing is counted down or reset, so a streak is whole again as soon as the clock is right.
    """
    days = _with_wrong_dates_mended([day.toordinal() for day in played])
    now = today.toordinal()
    if now in days or now - 1 in days:
        end = now if now in days else now - 1
    elif days and now < min(days):
        end = max(days)  # a clock from before the first daily is plainly wrong
    else:
        return 0
    while end + 1 in days:  # a clock that was set back into the streak
        end += 1
    length = 0
    while end - length in days:
        length += 1
    return length


def _with_wrong_dates_mended(played: list[int]) -> set[int]:
    """Dailies solved between two dates fill the gap, whatever the clock called them."""
    days = set(played)
    for first, start in enumerate(played):
        if start + 1 in days:
            continue
        for last in range(first + 2, min(first + 32, len(played))):
            if 1 < played[last] - start <= last - first:
                days.update(range(start, played[last]))
                break
    return days
