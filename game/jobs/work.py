"""What a platform offers for work in the background, and how an answer is awaited."""

from collections.abc import Callable
from contextvars import ContextVar
from typing import Any, Generic, Protocol, TypeVar

from game.engine.errors import Refusal

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)

on_progress: ContextVar[Callable[[int], None] | None] = ContextVar("on_progress", default=None)


class JobCancelled(Exception):
    """The job was cancelled, or its runner closed, before it finished."""


class JobLost(Refusal):
    """The process died or stopped answering on every try at this job."""


class Job(Protocol[T_co]):
    @property
    def progress(self) -> int:
        """The last number that the job passed to `report_progress`."""

    def done(self) -> bool:
        """Whether it has returned, raised or been cancelled."""

    def result(self) -> T_co:
        """Raises what the job raised, JobCancelled or JobLost."""

    def cancel(self) -> None:
        """Stops it if it can be stopped. A finished job keeps its result."""


class Runner(Protocol):
    """Makes calls elsewhere, one at a time."""

    def submit(self, function: Callable[..., T], *args: Any, urgent: bool = False) -> Job[T]:
        """Queues a call of a module-level function. Urgent jobs go first."""


class Worker(Protocol):
    """Waits for the disk, in this process. Every job runs, in order, cancelled or not."""

    def submit(self, job: Callable[[], T]) -> Job[T]: ...


class Done(Generic[T]):
    """A job with nothing left to do."""

    progress = 0

    def __init__(self, value: T) -> None:
        self._value = value

    def done(self) -> bool:
        return True

    def result(self) -> T:
        return self._value

    def cancel(self) -> None:
        """There is nothing to stop."""


class AtOnce:
    """The worker of a program that can afford to wait."""

    def submit(self, job: Callable[[], T]) -> Job[T]:
        return Done(job())


def report_progress(number: int) -> None:
    """Sets the running job's `progress`. Outside a job it does nothing."""
    if report := on_progress.get():
        report(number)
