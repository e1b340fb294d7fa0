"""What a platform offers for work in the background, and how an answer is awaited."""

from collections.abc import Callable
from contextvars import ContextVar
from typing import Any, Generic, Protocol, Self, TypeVar, cast

from game.engine.errors import Refusal
from game.text.messages import Message, _

T = TypeVar("T")
U = TypeVar("U")
T_co = TypeVar("T_co", covariant=True)

# Long enough to stay out of the frame that shows a move, and to gather a burst into one write.
WRITE_DELAY = 0.1
MOST_DEATHS = 2
KEEPS_FAILING = _("the background process keeps failing")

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

    trouble: Message | None  # why what its jobs write will not last, where they cannot tell
    write_delay: float  # seconds from a change until it should be written

    def submit(self, job: Callable[[], T]) -> Job[T]: ...


class Promise(Generic[T]):
    """A job that something else settles."""

    def __init__(self) -> None:
        self.progress = 0
        self._outcome: tuple[Any, bool] | None = None

    def done(self) -> bool:
        return self._outcome is not None

    def result(self) -> T:
        assert self._outcome, "it is not done"
        value, raised = self._outcome
        if raised:
            raise value
        return cast(T, value)

    def cancel(self) -> None:
        """It runs all the same."""

    def settle(self, value: object, raised: bool = False) -> Self:
        self._outcome = self._outcome or (value, raised)
        return self


def done(value: T) -> Job[T]:
    return Promise[T]().settle(value)


class Chained(Generic[T, U]):
    """One job, and then the job that its result leads to. Whoever polls it takes that step."""

    def __init__(self, first: Job[T], then: Callable[[T], Job[U]]) -> None:
        self._first = first
        self._then = then
        self._second: Job[U] | None = None

    @property
    def current(self) -> Job[object]:
        return self._second or self._first

    @property
    def progress(self) -> int:
        return self.current.progress

    def done(self) -> bool:
        return self._first.done() and self._following().done()

    def result(self) -> U:
        return self._following().result()

    def cancel(self) -> None:
        self.current.cancel()

    def _following(self) -> Job[U]:
        if self._second is None:
            try:
                self._second = self._then(self._first.result())
            except Exception as error:
                self._second = Promise[U]().settle(error, raised=True)
        return self._second


def mapped(job: Job[T], change: Callable[[T], U]) -> Job[U]:
    return Chained(job, lambda result: done(change(result)))


class AtOnce:
    """The worker of a program that can afford to wait."""

    trouble: Message | None = None
    write_delay = WRITE_DELAY

    def submit(self, job: Callable[[], T]) -> Job[T]:
        return done(job())


def report_progress(number: int) -> None:
    """Sets the running job's `progress`. Outside a job it does nothing."""
    if report := on_progress.get():
        report(number)
