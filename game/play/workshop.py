"""Slow work, done in another process so that no frame waits for it."""

from __future__ import annotations

import pickle
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, Protocol, TypeVar

from game.play.workshop_child import (
    PROGRESS,
    RAISED,
    Message,
    perform,
    report_progress,
    send,
)

__all__ = ["AnyWorkshop", "Job", "JobCancelled", "JobLost", "Workshop", "report_progress"]

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)

PATIENCE_SECONDS = 0.15  # about the cost of a new child, which is what pre-empting takes
MOST_DEATHS = 2
LINGER_SECONDS = 0.4  # for the next job of a batch

_START = "import sys; sys.path[:] = sys.argv[1:]; import game.play.workshop_child as c; c.serve()"


class JobCancelled(Exception):
    """The job was cancelled, or its workshop closed, before it finished."""


class JobLost(Exception):
    """The process died on every try at this job."""


class Job(Protocol[T_co]):
    @property
    def progress(self) -> int:
        """The last number that the job passed to `report_progress`."""

    def done(self) -> bool:
        """Whether it has returned, raised or been cancelled."""

    def result(self) -> T_co:
        """Waits if it must. Raises what the job raised, JobCancelled or JobLost."""

    def cancel(self) -> None:
        """Stops it, waiting or running. A finished job keeps its result."""


class AnyWorkshop(Protocol):
    def submit(self, function: Callable[..., T], *args: Any, urgent: bool = False) -> Job[T]:
        """Queues a call of a module-level function. Urgent jobs go first."""

    def close(self) -> None:
        """Cancels every job."""


class _Job:
    def __init__(self, call: bytes, urgent: bool, cancel: Callable[[_Job], None]) -> None:
        self.call = call
        self.urgent = urgent
        self.progress = 0
        self.deaths = 0
        self._cancel = cancel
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
        self._cancel(self)

    def settle(self, value: object, raised: bool) -> None:
        if not self.done():
            self._value, self._raised = value, raised
            self._settled.set()


class _Hand(Protocol):
    """What makes the calls. Once stopped or dead, it is replaced."""

    stopped: bool

    def work(self, job: _Job) -> Message | None:
        """The job's outcome, or None if the hand was stopped or died."""

    def stop(self) -> None: ...

    def release(self) -> None: ...


class _ProcessHand:
    def __init__(self) -> None:
        """Raises OSError where no child can be started."""
        import subprocess  # here, off the main thread, it costs the launch nothing

        self.stopped = False
        # In a group of its own, the child never sees the terminal's Ctrl-C.
        apart: dict[str, Any] = {"process_group": 0}
        if sys.platform == "win32":
            flags = subprocess.CREATE_NO_WINDOW | subprocess.BELOW_NORMAL_PRIORITY_CLASS
            apart = {"creationflags": flags | subprocess.CREATE_NEW_PROCESS_GROUP}
        home = str(Path(__file__).resolve().parents[2])
        self._process = subprocess.Popen(
            [sys.executable or "", "-c", _START, *map(str, sys.path), home],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            **apart,
        )
        assert self._process.stdin and self._process.stdout
        self._calls, self._answers = self._process.stdin, self._process.stdout
        if self._receive() is None:
            self.release()
            raise OSError("the child did not start")

    def work(self, job: _Job) -> Message | None:
        with suppress(OSError):
            send(self._calls, job.call)
        while (message := self._receive()) and message[0] == PROGRESS:
            job.progress = message[1]
        return message

    def _receive(self) -> Message | None:
        try:
            message: Message = pickle.load(self._answers)
        except (EOFError, OSError, ValueError, pickle.UnpicklingError):
            return None
        return message

    def stop(self) -> None:
        self.stopped = True
        self._process.kill()

    def release(self) -> None:
        self._process.kill()
        with suppress(OSError):
            self._calls.close()
        self._answers.close()
        self._process.wait()


class _ThreadHand:
    """The fallback. It can stop a job only when that job reports progress."""

    def __init__(self) -> None:
        self.stopped = False

    def work(self, job: _Job) -> Message | None:
        def on_progress(number: int) -> None:
            job.progress = number
            if self.stopped:
                raise JobCancelled

        message = perform(job.call, on_progress)
        return None if self.stopped and message[0] == RAISED else message

    def stop(self) -> None:
        self.stopped = True

    def release(self) -> None:
        """It holds nothing."""


class Workshop:
    """Runs jobs one at a time in a child process, which starts with the first job.

    A foreman thread does all the starting, sending and waiting, so no method here blocks
    but `close`, briefly.
    """

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._waiting: list[_Job] = []
        self._running: tuple[_Job, _Hand] | None = None
        self._foreman: threading.Thread | None = None
        self._closed = False
        self._worked_ahead = False  # the child holds tables for kinds of board not being played

    def submit(self, function: Callable[..., T], *args: Any, urgent: bool = False) -> Job[T]:
        job = _Job(pickle.dumps((function, args)), urgent, self._cancel)
        with self._changed:
            if self._closed:
                self._cancel(job)
                return job
            self._waiting.append(job)
            self._changed.notify()
            if self._foreman is None:
                self._foreman = threading.Thread(target=self._oversee, daemon=True)
                self._foreman.start()
            if urgent and self._running and not self._running[0].urgent:
                timer = threading.Timer(PATIENCE_SECONDS, self._pre_empt, [self._running[0]])
                timer.daemon = True
                timer.start()
        return job

    def close(self) -> None:
        with self._changed:
            self._closed = True
            for job in self._waiting.copy():
                self._cancel(job)
            if self._running:
                self._cancel(self._running[0])
            self._changed.notify()
        if self._foreman:
            self._foreman.join(timeout=0.5)

    def _cancel(self, job: _Job) -> None:
        with self._changed:
            job.settle(JobCancelled(), raised=True)
            if job in self._waiting:
                self._waiting.remove(job)
            self._interrupt(job)

    def _pre_empt(self, job: _Job) -> None:
        with self._changed:
            if any(other.urgent for other in self._waiting):
                self._interrupt(job)

    def _interrupt(self, job: _Job) -> None:
        if self._running and self._running[0] is job:
            self._running[1].stop()

    def _oversee(self) -> None:
        while self._await_work():
            try:
                hand: _Hand = _ProcessHand()
            except OSError:
                hand = _ThreadHand()
            self._worked_ahead = False
            while self._await_work(self._worked_ahead) and self._run_next(hand):
                pass
            hand.release()

    def _await_work(self, briefly: bool = False) -> bool:
        with self._changed:
            timeout = LINGER_SECONDS if briefly else None
            self._changed.wait_for(lambda: self._waiting or self._closed, timeout)
            return bool(self._waiting) and not self._closed

    def _run_next(self, hand: _Hand) -> bool:
        """Says whether `hand` can take another job."""
        with self._changed:
            if not self._waiting:
                return True
            job = max(self._waiting, key=lambda job: job.urgent)
            self._waiting.remove(job)
            self._running = job, hand
            self._worked_ahead |= not job.urgent
        message = hand.work(job)
        outcome = _unpacked(message) if message else None
        with self._changed:
            self._running = None
            if outcome:
                job.settle(*outcome)
            elif not hand.stopped:
                job.deaths += 1
                if job.deaths == MOST_DEATHS:
                    job.settle(JobLost("the background process keeps dying"), raised=True)
            if not job.done():
                self._waiting.insert(0, job)
            return outcome is not None and not hand.stopped


def _unpacked(message: Message) -> tuple[object, bool]:
    """The value of a call and whether it was raised."""
    kind, payload = message
    try:
        return pickle.loads(payload), kind == RAISED
    except Exception as error:
        return error, True
