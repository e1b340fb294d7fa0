"""What Linux says of a process and its children."""

import ctypes
import os
import sys
import time
from contextlib import suppress
from pathlib import Path

from tests.bench.table import Unmeasurable


def require_linux():
    if sys.platform != "linux":
        raise Unmeasurable("needs Linux's /proc")


def _status(pid):
    """The fields of /proc/PID/stat after the name, so the parent's id is at index 1."""
    return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()


def children(pid):
    found = []
    for other in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if int(_status(other.name)[1]) == pid:
                found.append(int(other.name))
    return found


def _own_cpu_seconds(pid):
    """/proc counts in steps of 10 ms, too coarse for an idle loop."""
    clock = ctypes.c_int()
    if error := ctypes.CDLL(None).clock_getcpuclockid(pid, ctypes.byref(clock)):
        raise OSError(error, os.strerror(error))
    return time.clock_gettime(clock.value)


def cpu_seconds(pid):
    """Of all its threads and its children, living and dead."""
    dead = sum(map(int, _status(pid)[13:15])) / os.sysconf("SC_CLK_TCK")
    return dead + sum(map(_own_cpu_seconds, [pid, *children(pid)]))


def _megabytes(pid, *fields):
    lines = Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines()
    return sum(int(line.split()[1]) for line in lines if line.startswith(fields)) * 1024 / 1e6


def memory_alone(pid):
    return _megabytes(pid, "Rss:")


def memory_in_all(pid):
    """Its resident set and its children's private pages, so what they share counts once."""
    return memory_alone(pid) + sum(_megabytes(child, "Private_") for child in children(pid))


def peak_memory():
    """This process's largest resident set so far."""
    return int(Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]) * 1024 / 1e6


def bytes_written():
    """By this process, to files and pipes."""
    return int(Path("/proc/self/io").read_text().partition("wchar:")[2].split()[0])
