"""The runner's other process, and the messages that pass between the two.

The game sends one pickled call at a time. The child answers each with any number of ALIVE and
PROGRESS messages, and then one RETURNED or RAISED.
"""

import os
import pickle
import signal
import sys
import threading
import time
from contextlib import suppress
from queue import SimpleQueue
from typing import IO

from game.jobs.calls import ALIVE, PROGRESS, Report, perform

NICENESS = 10
PR_SET_PDEATHSIG = 1

HEARTBEAT_SECONDS = 0.5


def send(pipe: IO[bytes], message: object) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _step_back()
    _die_with_parent()
    inbox, outbox = _take_pipes()
    calls: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(inbox, calls), daemon=True).start()
    busy = threading.Event()
    turn = threading.Lock()

    def say(report: Report) -> None:
        with turn:
            send(outbox, report)

    def beat() -> None:
        while busy.wait():
            time.sleep(HEARTBEAT_SECONDS)
            say((ALIVE, None))

    threading.Thread(target=beat, daemon=True).start()
    say((ALIVE, None))
    while True:
        call = calls.get()
        busy.set()
        say(perform(call, lambda number: say((PROGRESS, number))))
        busy.clear()


def _listen(inbox: IO[bytes], calls: SimpleQueue[bytes]) -> None:
    """The pipe closes however the game ends, and that ends us, even in the middle of a job."""
    try:
        while True:
            calls.put(pickle.load(inbox))
    finally:
        os._exit(0)


def _take_pipes() -> tuple[IO[bytes], IO[bytes]]:
    """Moves the pipes off the standard streams, where a job's `print` would corrupt them."""
    inbox = os.fdopen(os.dup(0), "rb")
    outbox = os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    return inbox, outbox


def _step_back() -> None:
    if sys.platform != "win32":  # where the priority is set at launch
        with suppress(OSError):
            os.nice(NICENESS)


def _die_with_parent() -> None:
    """`_listen` needs the interpreter lock, which a job deep in C code may not give up."""
    if sys.platform == "linux":
        with suppress(ImportError, OSError):
            import ctypes

            ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, int(signal.SIGKILL))
