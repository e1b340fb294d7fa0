"""Real time: it counts through suspend, and setting the wall clock does not move it."""

import sys
import time
from datetime import date, datetime
from functools import cache
from pathlib import Path
from typing import NamedTuple

# Without a boot id, two readings share a boot if both clocks agree on the time between them.
_AGREEMENT_SECONDS = 5.0


class Now(NamedTuple):
    steady: float  # seconds since some moment of this boot
    wall: float  # seconds since 1970, as far as the machine knows
    boot: str = ""

    @property
    def local(self) -> datetime:
        return datetime.fromtimestamp(self.wall).astimezone()

    @property
    def today(self) -> date:
        return date.fromtimestamp(self.wall)

    def same_boot_as(self, earlier: "Now") -> bool:
        passed = self.steady - earlier.steady
        if self.boot and earlier.boot:
            return self.boot == earlier.boot and passed >= 0
        return passed >= 0 and abs(self.wall - earlier.wall - passed) < _AGREEMENT_SECONDS


def read_clock() -> Now:
    if sys.platform == "linux":
        steady = time.clock_gettime(time.CLOCK_BOOTTIME)
    elif sys.platform == "darwin":
        steady = time.clock_gettime(time.CLOCK_MONOTONIC)  # unlike monotonic(), it counts sleep
    else:
        steady = time.monotonic()
    return Now(steady, time.time(), _boot_id())


@cache
def _boot_id() -> str:
    try:
        return Path("/proc/sys/kernel/random/boot_id").read_text(encoding="ascii").strip()
    except OSError:
        return ""


def clock_text(millis: int) -> str:
    """0:07, 12:34, 1:02:03."""
    minutes, seconds = divmod(millis // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
