"""A call and its outcome as pickles, to pass between the game and whatever works for it."""

import pickle
from collections.abc import Callable
from typing import Any, TypeAlias

from game.jobs.work import on_progress

ALIVE, PROGRESS, RETURNED, RAISED = range(4)
Report: TypeAlias = tuple[int, Any]


def perform(call: bytes, report: Callable[[int], None]) -> Report:
    """Makes a pickled call. Its outcome is pickled apart, so a bad one cannot jam the pipe."""
    token = on_progress.set(report)
    try:
        function, args = pickle.loads(call)
        return RETURNED, pickle.dumps(function(*args))
    except Exception as error:
        return RAISED, _pickled_error(error)
    finally:
        on_progress.reset(token)


def _pickled_error(error: Exception) -> bytes:
    import traceback

    # Pickling drops the traceback, which the log will want.
    error.add_note("In the background:\n" + "".join(traceback.format_tb(error.__traceback__)))
    try:
        return pickle.dumps(error)
    except Exception:
        return pickle.dumps(RuntimeError(repr(error)))


def unpacked(message: Report) -> tuple[object, bool]:
    """The value of a call and whether it was raised."""
    kind, payload = message
    try:
        return pickle.loads(payload), kind == RAISED
    except Exception as error:
        return error, True
