"""The host's clock. A moment is in milliseconds since 1970, and is shown in the host's own zone."""

import time
from datetime import datetime

from game.host.problems import invalid
from game.text.messages import _

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR

_YEARS = range(2000, 3000)


def now() -> int:
    return time.time_ns() // 1_000_000


def local(moment: int) -> datetime:
    return datetime.fromtimestamp(moment / SECOND)


def moment_of(when: datetime) -> int:
    """Raises Refused."""
    if when.year not in _YEARS:
        raise invalid(
            _("The year must be from {first} to {last}.", first=_YEARS[0], last=_YEARS[-1])
        )
    return round(when.timestamp() * SECOND)
