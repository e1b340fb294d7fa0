"""Values and folders for the storage tests."""

import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from datetime import datetime, timedelta, timezone

from game.platforms.desktop.worker import ThreadWorker
from game.storage.records import Result, Score, Table, new_id
from game.storage.store import Store
from tests.shared import ROOT

TABLE = Table("doppelblock", 6, "medium")
NOON = datetime(2026, 3, 14, 12, tzinfo=timezone(timedelta(hours=1)))
MAIN, COPY = "doppelblock.db", "doppelblock.copy"


def result(millis, table=TABLE, hints=0, repeat=False, days=0, bridged=False):
    finished = NOON + timedelta(days=days)
    return Result(table, millis, hints, repeat, finished, f"board/{millis}", bridged)


def score(name, millis, **details):
    return Score(new_id(), name, result(millis, **details))


@contextmanager
def opened(folder):
    with closing(ThreadWorker()) as worker, closing(Store(folder, worker)) as store:
        yield store


def saved_round(store):
    progress = store.round()
    return progress and progress.record


def finish(store, entry, personal=True):
    store.record_result(entry.result, personal)
    assert store.save_score(entry).result()
    return entry


def listed(store, table=TABLE):
    return list(store.page(table, None, 0, 10**6).result().scores)


def names(store, table=TABLE):
    return [entry.name for entry in listed(store, table)]


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def child(role, *arguments):
    """Starts one of the functions in children.py as a process of its own."""
    command = [sys.executable, "-m", "tests.storage.children", role, *map(str, arguments)]
    pipe = subprocess.PIPE
    return subprocess.Popen(command, cwd=ROOT, stdin=pipe, stdout=pipe, text=True)
