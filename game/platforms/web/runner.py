"""Slow work, done in a Web Worker so that no frame waits for it."""

import pickle
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from game import printing
from game.engine import assets
from game.jobs.calls import PROGRESS, Report, perform, unpacked
from game.jobs.work import KEEPS_FAILING, MOST_DEATHS, Job, JobCancelled, JobLost, Promise
from game.platforms.web.browser import Browser
from game.text.messages import _

T = TypeVar("T")

PATIENCE_SECONDS = 2.0  # about the cost of a new worker, which is what pre-empting takes
SILENCE_SECONDS = 60  # a worker cannot answer in mid-job, and the longest search takes 30
NOT_LOADED = _("part of the game could not be loaded, so check the connection")


class _WorkerJob(Promise[Any]):
    def __init__(self, call: bytes, urgent: bool, prints: bool) -> None:
        super().__init__()
        self.call = call
        self.urgent = urgent
        self.deaths = 0
        self.prints = prints  # the worker must fetch the PDF library first

    def cancel(self) -> None:
        self.settle(JobCancelled(), raised=True)


class WorkerRunner:
    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self._waiting: list[_WorkerJob] = []
        self._running: _WorkerJob | None = None
        self._loaded = False  # until it is, stopping the worker gains nothing
        self._now = 0.0
        self._silence = 0.0
        self._hindrance = 0.0

    def submit(self, function: Callable[..., T], *args: Any, urgent: bool = False) -> Job[T]:
        prints = function.__module__ == printing.__name__
        self._waiting.append(job := _WorkerJob(pickle.dumps((function, args)), urgent, prints))
        return job

    def update(self, now: float) -> None:
        passed = min(1.5, now - self._now)  # a page that slept has not waited
        self._now = now
        self._waiting = [job for job in self._waiting if not job.done()]
        if job := self._running:
            in_the_way = (job.done() or not job.urgent) and any(one.urgent for one in self._waiting)
            self._silence += passed
            self._hindrance += passed * (in_the_way and self._loaded)
            if self._silence > SILENCE_SECONDS:
                self.failed()
            elif self._hindrance > PATIENCE_SECONDS:
                self._stop(job)
        if not self._running and self._waiting:
            self._running = job = max(self._waiting, key=lambda job: job.urgent)
            self._waiting.remove(job)
            self._silence = 0
            self._hindrance = 0
            self._browser.work(job.call.hex(), job.prints)

    def report(self, kind: int, payload: Any) -> None:
        self._silence = 0
        self._loaded = True
        if self._running and kind == PROGRESS:
            self._running.progress = payload
        elif self._running:
            self._running.settle(*unpacked((kind, bytes.fromhex(payload))))
            self._running = None

    def failed(self) -> None:
        if job := self._running:
            job.deaths += 1
            if job.deaths == MOST_DEATHS:
                job.settle(JobLost(KEEPS_FAILING if self._loaded else NOT_LOADED), raised=True)
            self._stop(job)

    def _stop(self, job: _WorkerJob) -> None:
        self._browser.stop_work()
        self._running = None
        self._loaded = False
        self._waiting[:0] = [] if job.done() else [job]


def serve(call: str, send: Callable[[int, object], None]) -> None:
    """The worker's side."""
    send(PROGRESS, 0)
    assets.FOLDERS[2:] = [Path("/assets")]  # where worker.js puts the fonts
    report: Report = perform(bytes.fromhex(call), lambda number: send(PROGRESS, number))
    send(report[0], report[1].hex())
