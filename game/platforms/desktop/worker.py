"""The thread that does all the waiting for the disk."""

import threading
from collections.abc import Callable
from queue import SimpleQueue
from typing import Any, TypeVar

from game.jobs.work import Job

T = TypeVar("T")

PARTING_SECONDS = 5.0  # for a stalled disk


class Promise:
    """A job that another thread settles."""

    def __init__(self) -> None:
        self.progress = 0
        self._settled = threading.Event()
        self._value: Any = None
        self._raised = False

    def done(self) -> bool:
        return self._settled.is_set()

    def result(self) -> Any:
        self._settled.wait()
        if self._raised:
            raise self._value
        return self._value

    def cancel(self) -> None:
        """It runs all the same."""

    def settle(self, value: object, raised: bool) -> None:
        if not self.done():
            self._value, self._raised = value, raised
            self._settled.set()


class ThreadWorker:
    def __init__(self) -> None:
        self._jobs: SimpleQueue[tuple[Callable[[], object], Promise] | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._work, name="storage", daemon=True)
        self._thread.start()

    def submit(self, job: Callable[[], T]) -> Job[T]:
        self._jobs.put((job, promise := Promise()))
        return promise

    def close(self) -> None:
        self._jobs.put(None)
        self._thread.join(PARTING_SECONDS)

    def _work(self) -> None:
        for job, promise in iter(self._jobs.get, None):
            try:
                promise.settle(job(), raised=False)
            except Exception as error:  # a caller's mistake must not end all saving
                promise.settle(error, raised=True)
