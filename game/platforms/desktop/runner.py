"""Slow work, done in another process so that no frame waits for it."""

from __future__ import annotations

import pickle
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, Protocol, TypeVar

from game.jobs.calls import ALIVE, PROGRESS, RAISED, Report, perform, unpacked
from game.jobs.work import KEEPS_FAILING, MOST_DEATHS, Job, JobCancelled, JobLost
from game.platforms.desktop.child import HEARTBEAT_SECONDS, send
from game.platforms.desktop.interpreter import python_command
from game.platforms.desktop.worker import Awaitable

T = TypeVar("T")

MOST_MISSED_BEATS = 10
PATIENCE_SECONDS = 0.15  # about the cost of a new child, which is what pre-empting takes
LINGER_SECONDS = 0.4  # for the next job of a batch

_START = f"import sys; sys.path[:] = sys.argv[1:]; from {__package__}.child import serve; serve()"


class _ProcessJob(Awaitable):
    def __init__(self, call: bytes, urgent: bool, cancel: Callable[[_ProcessJob], None]) -> None:
        super().__init__()
        self.call = call
        self.urgent = urgent
        self.deaths = 0
        self._cancel = cancel

    def cancel(self) -> None:
        self._cancel(self)


class _Caller(Protocol):
    """What makes the calls. Once stopped or dead, it is replaced."""

    stopped: bool

    def work(self, job: _ProcessJob) -> Report | None:
        """The job's outcome, or None if the caller was stopped or died."""

    def stop(self) -> None: ...

    def release(self) -> None: ...


class _ProcessCaller:
    def __init__(self) -> None:
        """Raises OSError where no child can be started."""
        import subprocess  # here, off the main thread, it costs the launch nothing

        self.stopped = False
        # In a group of its own, the child never sees the terminal's Ctrl-C.
        apart: dict[str, Any] = {"process_group": 0}
        if sys.platform == "win32":
            flags = subprocess.CREATE_NO_WINDOW | subprocess.BELOW_NORMAL_PRIORITY_CLASS
            apart = {"creationflags": flags | subprocess.CREATE_NEW_PROCESS_GROUP}
        home = str(Path(__file__).resolve().parents[3])
        self._process = subprocess.Popen(
            [*python_command(_START), *map(str, sys.path), home],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            **apart,
        )
        assert self._process.stdin and self._process.stdout
        self._calls = self._process.stdin
        self._answers = self._process.stdout
        self._due = True  # an answer is awaited
        self._missed = 0  # for how many beats
        self._released = threading.Event()
        threading.Thread(target=self._watch, daemon=True).start()
        if self._receive() is None:
            self.release()
            raise OSError("the child did not start")
        self._due = False

    def work(self, job: _ProcessJob) -> Report | None:
        self._due = True
        self._missed = 0
        with suppress(OSError):
            send(self._calls, job.call)
        while (message := self._receive()) and message[0] in (ALIVE, PROGRESS):
            self._missed = 0
            if message[0] == PROGRESS:
                job.progress = message[1]
        self._due = False
        return message

    def _watch(self) -> None:
        """A child that stops answering is killed, which `work` then takes for any other death."""
        while not self._released.wait(HEARTBEAT_SECONDS):
            self._missed += self._due
            if self._due and self._missed > MOST_MISSED_BEATS:
                self._process.kill()

    def _receive(self) -> Report | None:
        try:
            message: Report = pickle.load(self._answers)
        except (EOFError, OSError, ValueError, pickle.UnpicklingError):
            return None
        return message

    def stop(self) -> None:
        self.stopped = True
        self._process.kill()

    def release(self) -> None:
        self._released.set()
        self._process.kill()
        with suppress(OSError):
            self._calls.close()
        self._answers.close()
        self._process.wait()


class _ThreadCaller:
    """The fallback. It can stop a job only when that job reports progress."""

    def __init__(self) -> None:
        self.stopped = False

    def work(self, job: _ProcessJob) -> Report | None:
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


class ProcessRunner:
    """Runs jobs one at a time in a child process, which starts with the first job.

    A foreman thread does all the starting, sending and waiting, so no method here blocks
    but `close`, briefly.
    """

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._waiting: list[_ProcessJob] = []
        self._running: tuple[_ProcessJob, _Caller] | None = None
        self._foreman: threading.Thread | None = None
        self._closed = False
        self._worked_ahead = False  # the child holds tables for kinds of board not being played

    def submit(self, function: Callable[..., T], *args: Any, urgent: bool = False) -> Job[T]:
        job = _ProcessJob(pickle.dumps((function, args)), urgent, self._cancel)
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

    def _cancel(self, job: _ProcessJob) -> None:
        with self._changed:
            job.settle(JobCancelled(), raised=True)
            if job in self._waiting:
                self._waiting.remove(job)
            self._interrupt(job)

    def _pre_empt(self, job: _ProcessJob) -> None:
        with self._changed:
            if any(other.urgent for other in self._waiting):
                self._interrupt(job)

    def _interrupt(self, job: _ProcessJob) -> None:
        if self._running and self._running[0] is job:
            self._running[1].stop()

    def _oversee(self) -> None:
        while self._await_work():
            try:
                caller: _Caller = _ProcessCaller()
            except OSError:
                caller = _ThreadCaller()
            self._worked_ahead = False
            while self._await_work(self._worked_ahead) and self._run_next(caller):
                pass
            caller.release()

    def _await_work(self, briefly: bool = False) -> bool:
        with self._changed:
            timeout = LINGER_SECONDS if briefly else None
            self._changed.wait_for(lambda: self._waiting or self._closed, timeout)
            return bool(self._waiting) and not self._closed

    def _run_next(self, caller: _Caller) -> bool:
        """Says whether `caller` can take another job."""
        with self._changed:
            if not self._waiting:
                return True
            job = max(self._waiting, key=lambda job: job.urgent)
            self._waiting.remove(job)
            self._running = job, caller
            self._worked_ahead |= not job.urgent
        message = caller.work(job)
        outcome = unpacked(message) if message else None
        with self._changed:
            self._running = None
            if outcome:
                job.settle(*outcome)
            elif not caller.stopped:
                job.deaths += 1
                if job.deaths == MOST_DEATHS:
                    job.settle(JobLost(KEEPS_FAILING), raised=True)
            if not job.done():
                self._waiting.insert(0, job)
            return outcome is not None and not caller.stopped
