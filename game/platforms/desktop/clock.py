"""The machine's clocks."""

import sys
import time
from functools import cache
from pathlib import Path

from game.play.clock import Now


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
