"""Values and folders for the storage tests."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from datetime import datetime, timedelta, timezone
from itertools import count
from pathlib import Path

from game.app.hall import Hall
from game.app.lookups import Lookups
from game.app.transfer import Transfer
from game.engine.dealing import BoardKind
from game.names.screening import NameFilter
from game.platforms.desktop.worker import ThreadWorker
from game.play.clock import MatchClock, Now
from game.play.match import Match
from game.play.modes.classic import Classic
from game.play.moves import Edit, TimedMove
from game.play.results import Result, Table
from game.storage import entries, own_results
from game.storage.records import new_id
from game.storage.store import Store
from tests.shared import ROOT

TABLE = Table("doppelblock", 6, "medium")
NOON = datetime(2026, 3, 14, 12, tzinfo=timezone(timedelta(hours=1)))
NOW = Now(0, NOON.timestamp())
MAIN, COPY = "doppelblock.db", "doppelblock.copy"
ME = "me"
DATA = Path(__file__).parent / "data"


def result(millis, table=TABLE, days=0, **details):
    finished = NOON + timedelta(days=days)
    return Result(new_id(), table, millis, finished, f"board/{millis}", ME)._replace(**details)


def score(name, millis, **details):
    return result(millis, name=name, **details)


def match(moves, id_="match", player=ME):
    """`moves` is how many, or the time of each."""
    times = range(moves) if isinstance(moves, int) else moves
    return Match(
        id=id_,
        mode=Classic(BoardKind("doppelblock", 6, "medium")),
        player=player,
        clock=MatchClock(0, NOW),
        moves=tuple(TimedMove(millis, Edit("undo")) for millis in times),
    )


@contextmanager
def opened(folder):
    with closing(ThreadWorker()) as worker, closing(Store(folder, worker)) as store:
        yield store


def folder_of(name, parent):
    return shutil.copytree(DATA / name, parent / "data")


def hall_of(store, **names):
    return Hall(store, Lookups(store), NameFilter(**names))


def transfer_of(store):
    return Transfer(store, hall_of(store))


def moves_saved(store):
    return [len(one.moves) for one in store.all(Match)]


def saves(store, *records):
    store.write(*records)
    return store.save().result()


def finish(store, entry):
    assert saves(store, entry)
    return entry


def delete(store, entry):
    return hall_of(store).delete(entry.id).result()


def listed(store, table=TABLE):
    return list(store.ask(entries.page, table).result().entries)


def names(store, table=TABLE):
    return [entry.name for entry in listed(store, table)]


def best(store, table=TABLE, player=ME):
    return store.ask(own_results.bests, [player], table.daily).result().get(table)


def solved(store, table=TABLE, player=ME):
    found = store.ask(own_results.statistics, [player], table.puzzle).result()
    return found[table].solved if table in found else 0


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def contents(folder):
    """Every record that another device would be given."""
    with opened(folder) as store:
        file = transfer_of(store).export(folder.with_suffix(".json")).result().file
        assert store.take_warning() is None
    return sorted(line.rstrip(",") for line in file.read_text().splitlines()[1:-1])


def child(role, *arguments, **pipes):
    """Starts one of the functions in children.py as a process of its own."""
    command = [sys.executable, "-m", "tests.storage.children", role, *map(str, arguments)]
    pipe = subprocess.PIPE
    return subprocess.Popen(command, cwd=ROOT, stdin=pipe, stdout=pipe, text=True, **pipes)


def kills(role, prepare, *arguments):
    """Gives a new folder after each kill, one step later each time, and last one left to finish."""
    with child("fork_each", ".") as forker:
        for step in count(1):
            folder = prepare(step)
            words = [role, *map(str, (folder, *arguments, step))]
            print(json.dumps(words), file=forker.stdin, flush=True)
            (status,) = json.loads(forker.stdout.readline())
            assert status in (0, -9)
            yield folder
            if status == 0:
                assert step > 20
                return
