"""A venue's opening hours, as the settings file spells them."""

import re
from datetime import datetime
from typing import NamedTuple

_DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_DAY = 24 * 60  # minutes
_WEEK = 7 * _DAY
_TIME = r"\d\d?[:.][0-5]\d"
_HOURS = rf"(?P<days>[-a-z,\s]*?):?\s*(?P<opens>{_TIME})-(?P<closes>{_TIME})"


class Opening(NamedTuple):
    start: int  # minutes into the week
    length: int


def openings(text: str) -> list[Opening]:
    """Reads "Mon-Fri, Sun 09:00-17:30", or the times alone. Empty if the text is neither."""
    text = re.sub(r"\s*[-–—]\s*", "-", text.lower().strip())
    found = re.fullmatch(_HOURS, text)
    if not found:
        return []
    opens = _minutes(found["opens"])
    closes = _minutes(found["closes"])
    spans = [_weekdays(span) for span in found["days"].replace(",", " ").split() or ["mon-sun"]]
    if not all(spans) or opens >= _DAY or closes > _DAY:
        return []
    length = (closes - opens) % _DAY or _DAY  # it may run past midnight
    return [Opening(day * _DAY + opens, length) for span in spans for day in span]


def _minutes(time: str) -> int:
    hours, minutes = re.split("[:.]", time)
    return 60 * int(hours) + int(minutes)


def _weekdays(span: str) -> list[int]:
    """Of "sat" or "mon-fri", counted from Monday. Empty if it names no days."""
    words = span.split("-")
    ends = [
        number
        for word in words
        for number, day in enumerate(_DAYS)
        if len(word) >= 3 and day.startswith(word)
    ]
    if len(ends) != len(words) or len(ends) > 2:
        return []
    count = (ends[-1] - ends[0]) % 7 + 1
    return [(ends[0] + later) % 7 for later in range(count)]


def is_open(hours: tuple[Opening, ...], when: datetime) -> bool:
    """A venue with no hours is always open."""
    minute = when.weekday() * _DAY + when.hour * 60 + when.minute
    return not hours or any((minute - one.start) % _WEEK < one.length for one in hours)
