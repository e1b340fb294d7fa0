"""The machine's clocks."""

import sys
import time
from contextlib import suppress
from functools import cache
from pathlib import Path

from game.play.clock import Now

SYNCHRONISED = Path("/run/systemd/timesync/synchronized")
CLOCK_CHIP = Path("/sys/class/rtc/rtc0/since_epoch")
MODEL = Path("/proc/device-tree/model")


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


def clock_is_right() -> bool | None:
    """True once the network has set it. Until then a Raspberry Pi with no running clock chip goes
    on from the moment when it lost power, and so looks right while it is wrong."""
    if SYNCHRONISED.exists():
        return True
    with suppress(OSError, ValueError):
        if abs(int(CLOCK_CHIP.read_text(encoding="ascii")) - time.time()) < 86_400:
            return None
    with suppress(OSError):
        if b"Raspberry Pi" in MODEL.read_bytes():
            return False
    return None
