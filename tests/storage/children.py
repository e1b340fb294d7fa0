"""What the tests run in other processes: `python -m tests.storage.children ROLE ARGUMENTS`."""

import json
import os
import signal
import sys
from datetime import datetime
from itertools import count
from pathlib import Path

from game.storage.records import Result, Score, Table, new_id
from game.storage.store import Store

TABLE = Table("doppelblock", 6, "medium")


def say(*words):
    os.write(1, json.dumps(words).encode() + b"\n")


def entry(name, millis):
    return Score(
        new_id(), name, Result(TABLE, millis, 0, False, datetime.now().astimezone(), "link")
    )


def play_until_killed(folder):
    say("starting")
    store = Store(folder)
    for moves in count(store.round().record["moves"] + 1 if store.round() else 1):
        store.save_round({"moves": moves})
        score = entry("Kim", moves * 7919 % 600_000)
        store.record_result(score.result, personal=True)
        if store.save_score(score).result():
            say("saved", score.id, moves)
        if moves % 5 == 0:
            say("deleting", score.id)
            if store.delete_score(score.id).result():
                say("deleted", score.id)


def open_until_step(folder, last):
    """Is killed just before its `last` dealing with a file of the folder."""
    steps = count(1)

    def count_step(event, arguments):
        if arguments and str(folder) in str(arguments[0]) and next(steps) == int(last):
            os.kill(os.getpid(), signal.SIGKILL)

    sys.addaudithook(count_step)
    Store(folder).close()


def save_many(folder, name, many):
    say("ready")
    sys.stdin.readline()
    store = Store(folder)
    say(*(store.save_score(entry(name, n)).result() for n in range(int(many))))
    store.close()


def play_through_trouble(folder, kind):
    """Saves a score while the disk refuses it, then another once the disk has recovered."""
    recover = {"full": _fill_disk, "read-only": _forbid_writing}[kind](folder)
    store = Store(folder)
    score = entry("During", 1)
    store.record_result(score.result, personal=True)
    store.save_round({"moves": 1})
    report = {
        "saved": [store.save_score(score).result(), store.save_score(entry("Too", 2)).result()],
        "names": [one.name for one in store.page(TABLE, None, 0, 99).result().scores],
        "cleared": store.clear(TABLE).result(),
        "best": store.best(TABLE),
        "warnings": list(map(str, iter(store.take_warning, None))),
    }
    recover()
    say(report | {"after": store.save_score(entry("After", 3)).result()})
    store.close()


def _fill_disk(folder):
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (int(os.environ["ROOM"]), limits[1]))
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def _forbid_writing(folder):
    paths = [folder, *folder.iterdir()]
    if os.geteuid() == 0:  # permissions do not bind root
        for path in paths:
            os.chown(path, 65534, 65534)
        os.setuid(65534)

    def set_modes(write):
        for path in paths:
            path.chmod((0o555 if path.is_dir() else 0o444) | write)

    set_modes(0)
    return lambda: set_modes(0o200)


if __name__ == "__main__":
    globals()[sys.argv[1]](Path(sys.argv[2]), *sys.argv[3:])
