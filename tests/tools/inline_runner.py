"""A runner with no process and no thread, so that a test decides when work happens."""

import pickle

from game.jobs.work import JobCancelled
from game.platforms.desktop.child import RAISED, perform


class InlineJob:
    """Runs on its first poll. Calls and results are pickled, as the real runner's are."""

    def __init__(self, function, args, urgent):
        self.function, self.args, self.urgent = function, args, urgent
        self.progress = 0
        self._call = pickle.dumps((function, args))
        self._outcome = None

    def done(self):
        if self._outcome is None:
            kind, payload = perform(self._call, lambda number: setattr(self, "progress", number))
            self._outcome = pickle.loads(payload), kind == RAISED
        return True

    def result(self):
        self.done()
        value, raised = self._outcome
        if raised:
            raise value
        return value

    def cancel(self):
        if self._outcome is None:
            self._outcome = JobCancelled(), True


class InlineRunner:
    def __init__(self):
        self.jobs = []

    def submit(self, function, *args, urgent=False):
        self.jobs.append(InlineJob(function, args, urgent))
        return self.jobs[-1]

    def close(self):
        for job in self.jobs:
            job.cancel()
