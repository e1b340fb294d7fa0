"""The real game and the baseline loops, as processes that are measured from outside."""

import subprocess
import sys
import time
from statistics import median

from tests.bench import meters
from tests.bench.lab import ROOT


class Program:
    """Once made, it has shown its first frame. Use it in a `with`."""

    def __init__(self, *arguments):
        started = time.monotonic()
        self._process = subprocess.Popen(
            [sys.executable, "-m", "tests.bench.watched", *map(str, arguments)],
            cwd=ROOT,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        self.pid = self._process.pid
        self.first_frame_millis = 1000 * (self._answer() - started)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._process.terminate()
        self._process.communicate()

    def _answer(self):
        if not (line := self._process.stdout.readline()):
            raise RuntimeError(f"{self._process.args} ended with status {self._process.wait()}")
        return float(line)

    def _ask(self, line):
        print(line, file=self._process.stdin, flush=True)
        return self._answer()

    def frames(self):
        return self._ask("")

    def press(self, keys):
        for key in keys:
            self._ask(key)
            time.sleep(1 / 50)

    def wait_until_quiet(self):
        """Until the runner has made its boards ahead and any animation is over."""
        while cpu_percent([self], 0.5)[0] > 4:
            pass


def the_game(data_dir, *options):
    return Program("main.py", "--window", "800x480", "--data-dir", data_dir, *options)


def bare_loop(kind="poll"):
    return Program("tests/bench/baselines.py", kind)


def cpu_percent(programs, seconds):
    """Each one's share of a core, all over the same stretch of time."""
    before = [meters.cpu_seconds(program.pid) for program in programs]
    time.sleep(seconds)
    after = [meters.cpu_seconds(program.pid) for program in programs]
    return [100 * (end - start) / seconds for start, end in zip(before, after, strict=True)]


def first_frames(*starters, launches=11):
    """Each one's median time to a frame, taking turns, after one launch to warm the disk cache."""
    times = [[] for _ in starters]
    for _ in range(1 + launches):
        for start, own in zip(starters, times, strict=True):
            with start() as program:
                own.append(program.first_frame_millis)
    return [median(own[1:]) for own in times]
