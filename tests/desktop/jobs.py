"""Jobs for the runner's tests, in a module that its child can import quickly."""

import os
import sys
import time

from game.jobs.work import report_progress


def fail(message):
    raise ValueError(message)


def chatter():
    print("a job may print", flush=True)
    return "unharmed"


def unpicklable():
    return lambda: None


def loaded(module):
    return module in sys.modules


def note(path, word):
    with path.open("a") as file:
        file.write(f"{word} ")
    return word


def wait_for(path):
    """Reports its process id as progress, so that a test knows that it runs, and where."""
    while not path.exists():
        report_progress(os.getpid())
        time.sleep(0.01)
    return os.getpid()


def hog():
    """Never returns, and never lets another thread run."""
    report_progress(os.getpid())
    return sum(range(10**18))


def die(path, times):
    note(path, "try")
    if len(path.read_text().split()) <= times:
        os._exit(3)
    return "survived"
