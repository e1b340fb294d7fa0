"""Rows about a great deal of data: years of dailies, and large files to import."""

import json
import os
import time
from contextlib import closing, contextmanager
from statistics import median

from game.app.core import Core
from game.app.policy import KIOSK
from game.config import Config
from game.platforms.desktop.clock import read_clock
from game.platforms.desktop.worker import ThreadWorker
from game.storage.exchange.json_stream import LONGEST_VALUE
from game.storage.store import Store
from tests.bench import meters
from tests.bench.ageing import FEW, MANY, many_and_few
from tests.bench.lab import afresh, new_folder
from tests.bench.playing import TimedGame
from tests.bench.table import More, Row, Times
from tests.storage.filling import as_dailies, fill
from tests.storage.making import DATA
from tests.tools.desk import AtOnceRunner, Desk

TURNS = 15
JUNK_BYTES = 63_000_000
OLD_SCORES = 115_000  # format 2's own import stopped here


def fill_dailies(data_dir, count):
    fill(data_dir, as_dailies(count))
    Desk(data_dir, KIOSK).store.close()  # a kiosk's first launch screens every name


def dailies(scratch):
    folders = many_and_few(scratch, fill_dailies)
    turns = [[afresh(housekeep, folder, turn) for folder in folders] for turn in range(TURNS)]
    for task in turns[0][0]:
        many, few = (median(run[task] for run in runs) for runs in zip(*turns, strict=True))
        yield Row(f"{task}, {MANY:,} dailies", many, f"{FEW:,} dailies", few, "ms", Times(2))


def housekeep(data_dir, turn):
    """An operator's tasks, each until the disk has been written and its screen has an answer."""
    times = {}

    @contextmanager
    def timed(task):
        start = time.perf_counter()
        yield
        times[task] = 1000 * (time.perf_counter() - start)

    with closing(ThreadWorker()) as worker:
        with timed("Opening the store"):
            store = Store(data_dir, worker)
            core = Core(store, AtOnceRunner(), Config(), KIOSK, read_clock())
            assert core.save().result()
        with timed("Listing the tables"):
            table = core.hall.tables().result()[0]
        before = core.hall.page(table).result()
        with timed("Deleting an entry"):
            assert core.hall.delete(before.entries[0].id).result()
            assert core.hall.page(table, limit=10).result().total == before.total - 1
        with timed("Hiding a name"):
            core.hall.hide(f"Guest {turn}", True, read_clock())
            assert core.save().result() and core.hall.newest_names().result()
        core.hall.hide(f"Guest {TURNS + turn}", True, read_clock())
        with timed("Leaving with a write waiting"):
            store.close()
            worker.close()
    return times


def export_dailies(data_dir):
    fill(data_dir, as_dailies(MANY))
    return Desk(data_dir).export()


def write_old_export(path):
    """One real score of format 2, with its trace, over and over under new ids and times."""
    old = json.loads((DATA / "v2-family-export.json").read_text())
    score = next(change for change in old["changes"] if change[0] == "Score")
    with path.open("w") as file:
        file.write('{"format": "doppelblock scores", "version": 2, "changes": [\n')
        for number in range(OLD_SCORES):
            score[1] = f"{number:016x}"
            score[3][1] = 60_000 + number
            if number:
                file.write(",\n")
            file.write(json.dumps(score))
        file.write("\n]}\n")
    return path


def junk_files(folder):
    """The shapes that cost a JSON parser most for their size."""
    start = '{"format": "doppelblock scores", "version": 3, "records": ['
    longest = "[" + "{}," * (LONGEST_VALUE // 3 - 1) + "0],"
    fillings = {
        "empty objects": (start, "{},"),
        "the longest records": (start, longest),
        "one endless list": (start + "[", "[],"),
        "one endless text": ('{"format": "', "é"),
    }
    for name, (opening, filling) in fillings.items():
        path = folder / f"{name}.json"
        path.write_text(opening + filling * (JUNK_BYTES // len(filling.encode())), "utf-8")
        yield path


def imports(scratch):
    meters.require_linux()
    folder = new_folder(scratch)
    accepted = {
        f"{MANY:,} scores": afresh(export_dailies, new_folder(scratch)),
        f"{OLD_SCORES:,} of format 2": write_old_export(folder / "old.json"),
    }
    for name, file in accepted.items():
        yield _memory_row(name, [afresh(import_on_screen, new_folder(scratch), file, "Imported")])
    refusals = [
        afresh(import_on_screen, new_folder(scratch), file, "Nothing was imported")
        for file in junk_files(folder)
    ]
    yield _memory_row(f"{JUNK_BYTES // 10**6} MB of junk", refusals)


def _memory_row(name, runs):
    peak, at_rest, seconds = max(runs)
    title = f"Peak memory of an import, {name} ({seconds:.1f} s)"
    return Row(title, peak, "the game at rest", at_rest, "MB", More(150))


def import_on_screen(data_dir, file, outcome):
    game = TimedGame(data_dir)
    game.tap("settings", "backup")
    game.await_runner()
    game.settle()
    at_rest = meters.memory_alone(os.getpid())
    start = time.perf_counter()
    game.drop_file(file)
    while game.at != "Question":
        game.settle()
        if game.at == "Import":
            game.tap("import")
    seconds = time.perf_counter() - start
    assert outcome.lower() in game.text.lower(), game.text
    game.close()
    return meters.peak_memory(), at_rest, seconds
