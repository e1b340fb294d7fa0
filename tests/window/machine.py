"""Finding tools, starting processes that are sure to end, and waiting without fixed sleeps."""

import os
import select
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

PATIENCE = 60  # seconds; only a failing test waits this long


def lacking(what):
    """CI installs everything, so there a missing tool must not pass for a skip."""
    give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
    give_up(f"needs {what}")


def need(*tools):
    if sys.platform != "linux":
        pytest.skip("real windows are tested on Linux only")
    if missing := [tool for tool in tools if not shutil.which(tool)]:
        lacking(", ".join(missing))


def bare_environment(home, **variables):
    """Nothing of the developer's desktop, settings or SDL hints gets through."""
    home = str(home)
    basics = {"PATH": os.environ["PATH"], "LANG": "C.UTF-8", "HOME": home, "XDG_RUNTIME_DIR": home}
    return {name: value for name, value in (basics | variables).items() if value is not None}


def output(*command, **how):
    words = [str(word) for word in command]
    done = subprocess.run(words, capture_output=True, timeout=PATIENCE, **how)
    assert done.returncode == 0, f"{words[0]}: {done.stderr.decode(errors='replace')}"
    return done.stdout


@contextmanager
def running(*command, **how):
    quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    with subprocess.Popen([str(word) for word in command], **(quiet | how)) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(10)
            except subprocess.TimeoutExpired:
                process.kill()


def first_line(process):
    assert select.select([process.stdout], [], [], PATIENCE)[0], f"{process.args[0]} is silent"
    line = process.stdout.readline().decode().strip()
    assert line, f"{process.args[0]} did not start"
    return line


def until(condition, what):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return value
