"""A runner with no process and no thread, so that a test decides when work happens."""

import pickle

from game.jobs import tasks
from game.jobs.calls import RAISED, perform
from game.jobs.work import Chained, JobCancelled
from tests.tools.desk import made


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


def _performed(function, args):
    return InlineJob(function, args, urgent=True).result()


class InlineRunner:
    def __init__(self):
        self.jobs = []

    def submit(self, function, *args, urgent=False):
        self.jobs.append(InlineJob(function, args, urgent))
        return self.jobs[-1]

    def close(self):
        for job in self.jobs:
            job.cancel()


class Remembered:
    """A finished job, whose board was made once for all tests."""

    progress = 0

    def __init__(self, make):
        self.result = make

    def done(self):
        return True

    def cancel(self):
        pass


SEEDED = (tasks.make_board, tasks.make_demo, tasks.make_drill)


class QuickRunner:
    """Swaps random seeds for a few fixed ones, and makes no boards ahead unless told to."""

    def __init__(self):
        self.count = 0
        self.ahead = False
        self.stalled = False

    def submit(self, function, *args, urgent=False):
        if self.stalled or (function is tasks.make_board and not (urgent or self.ahead)):
            return Never(self, function, args)
        return self.start(function, args)

    def start(self, function, args):
        if function is tasks.make_rush_board and len(args[1]) == 16:
            return Remembered(lambda: made(function, args[0], "test", args[2]))
        if function is tasks.make_duel_board and len(args[1]) >= 16:
            return Remembered(lambda: made(function, args[0], "test" + args[1][16:]))
        if function in (tasks.make_code, tasks.make_board_code):
            return Remembered(lambda: made(_performed, function, args))
        if function not in SEEDED:
            return InlineJob(function, args, True)
        *kind, seed = args[:2] if function is tasks.make_board else args
        if len(seed) == 16 and seed.isalnum():
            self.count += 1
            seed = f"test {self.count % 3}"
        efforts = ((), args[3]) if args[3:] and args[3] else ()
        return Remembered(lambda: made(function, *kind, seed, *efforts))

    def close(self):
        pass


class Never:
    """A job that stays unfinished until a scene waits for it and the runner is not stalled."""

    progress = 7

    def __init__(self, runner, function, args):
        self.runner, self.call, self.job = runner, (function, args), None
        self.cancelled = False

    def done(self):
        game = self.runner.game
        jobs = (job for scene in game.ctx.stage.scenes for job, _ in scene._awaited)
        awaited = any(map(self._is_part_of, jobs))
        if self.job is None and awaited and not self.runner.stalled:
            self.job = self.runner.start(*self.call)
        return self.job is not None and self.job.done()

    def _is_part_of(self, job):
        return job is self or (isinstance(job, Chained) and self._is_part_of(job.current))

    def result(self):
        return self.job.result()

    def cancel(self):
        self.cancelled = True
