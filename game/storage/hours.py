"""A venue's opening hours, as the settings file spells them."""

import re
from datetime import datetime
from typing import NamedTuple

_DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_DAY, _WEEK = 24 * 60, 7 * 24 * 60  # minutes
_TIME = r"(\d\d?)[:.]([0-5]\d)"


class Opening(NamedTuple):
    start: int  # minutes into the week
    length: int


def openings(text: str) -> list[Opening]:
    """Of such as "Mon-Fri, Sun 09:00-17:30", or of the times alone. Empty if it is not one."""
    text = re.sub(r"\s*[-–—]\s*", "-", text.lower().strip())
    if not (found := re.fullmatch(rf"([-a-z,\s]*?):?\s*{_TIME}-{_TIME}", text)):
        return []
    start, end = (60 * int(found[at]) + int(found[at + 1]) for at in (2, 4))
    days = [_days(span) for span in found[1].replace(",", " ").split() or ["mon-sun"]]
    if not all(days) or start >= _DAY or end > _DAY:
        return []
    length = (end - start) % _DAY or _DAY  # it may run past midnight
    return [Opening(day * _DAY + start, length) for span in days for day in span]


def _days(span: str) -> list[int]:
    words = span.split("-")
    ends = [n for word in words for n, day in enumerate(_DAYS) if word[2:] and day.startswith(word)]
    if len(ends) != len(words) or len(ends) > 2:
        return []
    return [(ends[0] + later) % 7 for later in range((ends[-1] - ends[0]) % 7 + 1)]


def is_open(hours: tuple[Opening, ...], when: datetime) -> bool:
    """With no hours, always."""
    minute = when.weekday() * _DAY + when.hour * 60 + when.minute
    return not hours or any((minute - start) % _WEEK < length for start, length in hours)
