"""The thread that does all the waiting for the disk."""

import threading
from collections.abc import Callable
from queue import SimpleQueue
from typing import Any, Self, TypeVar

from game.jobs.work import WRITE_DELAY, Job, Promise
from game.text.messages import Message

T = TypeVar("T")


class Awaitable(Promise[Any]):
    """Another thread settles it, and `result` waits for that."""

    def __init__(self) -> None:
        super().__init__()
        self._settled = threading.Event()

    def result(self) -> Any:
        self._settled.wait()
        return super().result()

    def settle(self, value: object, raised: bool = False) -> Self:
        super().settle(value, raised)
        self._settled.set()
        return self


class ThreadWorker:
    trouble: Message | None = None
    write_delay = WRITE_DELAY

    def __init__(self) -> None:
        self._jobs: SimpleQueue[tuple[Callable[[], object], Awaitable] | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._work, name="storage", daemon=True)
        self._thread.start()

    def submit(self, job: Callable[[], T]) -> Job[T]:
        self._jobs.put((job, promise := Awaitable()))
        return promise

    def close(self) -> None:
        """Waits for every job, however long that takes, so that a normal exit loses nothing."""
        self._jobs.put(None)
        self._thread.join()

    def _work(self) -> None:
        for job, promise in iter(self._jobs.get, None):
            try:
                promise.settle(job(), raised=False)
            except Exception as error:  # a caller's mistake must not end all saving
                promise.settle(error, raised=True)
