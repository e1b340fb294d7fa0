"""The thread that does all the waiting for the disk."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

from game.storage.vault import RETRY_SECONDS, Vault

T = TypeVar("T")

# Long enough to stay out of the frame that shows a move, and to gather a burst into one write.
WRITE_DELAY = 0.1


class Worker:
    """Runs jobs in order, and saves what they leave waiting in the vault."""

    def __init__(self, vault: Vault) -> None:
        self._vault = vault
        self._jobs: SimpleQueue[tuple[Callable[[], Any], Future[Any]] | None] = SimpleQueue()
        self._stopping = False
        self._thread = threading.Thread(target=self._work, name="storage", daemon=True)
        self._thread.start()

    def submit(self, job: Callable[[], T]) -> Future[T]:
        future: Future[T] = Future()
        if self._stopping:
            future.set_exception(RuntimeError("the store is closed"))
        else:
            self._jobs.put((job, future))
        return future

    def stop(self, timeout: float) -> None:
        self._stopping = True
        self._jobs.put(None)
        self._thread.join(timeout)

    def _work(self) -> None:
        due: float | None = None
        while True:
            try:
                task = self._jobs.get(timeout=due and max(due - time.monotonic(), 0))
            except Empty:
                pass
            else:
                if task is None:
                    return self._vault.close()
                _run(*task)
            if due and time.monotonic() >= due:
                due = None
                if self._vault.behind:
                    _run(self._vault.save, Future())
            if not self._vault.behind:
                due = None
            elif due is None:
                due = time.monotonic() + (RETRY_SECONDS if self._vault.trouble else WRITE_DELAY)


def _run(job: Callable[[], T], future: Future[T]) -> None:
    future.set_running_or_notify_cancel()  # a job runs even if nobody wants its answer any more
    try:
        answer = job()
    except Exception as error:  # a caller's mistake must not end all saving
        if future.running():
            future.set_exception(error)
    else:
        if future.running():
            future.set_result(answer)
