"""What the tests run in other processes: `python -m tests.storage.children ROLE ARGUMENTS`."""

import json
import os
import signal
import sys
from itertools import count
from pathlib import Path

from game.storage.exchange import writing
from game.storage.journal.disk import Disk
from game.storage.store import Store
from game.storage.trouble import Unsaved
from tests.storage.making import (
    TABLE,
    best,
    delete,
    hall_of,
    match,
    moves_saved,
    names,
    saves,
    score,
    transfer_of,
)


def say(*words):
    os.write(1, json.dumps(words).encode() + b"\n")


def play_until_killed(folder):
    say("starting")
    store = Store(folder)
    for moves in count(1 + sum(moves_saved(store))):
        entry = score("Kim", moves * 7919 % 600_000)
        if saves(store, match(moves), entry):
            say("saved", entry.id, moves)
        if moves % 5 == 0:
            say("deleting", entry.id)
            if delete(store, entry):
                say("deleted", entry.id)


def _die_at_step(folder, last):
    """A step is any dealing with a file of the folder, or the handling of one record."""
    steps = count(1)

    def count_step(event, arguments):
        is_step = event == "record" or (arguments and str(folder) in str(arguments[0]))
        if is_step and next(steps) == int(last):
            os.kill(os.getpid(), signal.SIGKILL)

    sys.addaudithook(count_step)


def _as_steps(records):
    for record in records:
        sys.audit("record")
        yield record


def open_until_step(folder, last):
    _die_at_step(folder, last)
    Store(folder).close()


def import_until_step(folder, file, last):
    transfer = transfer_of(Store(folder))
    incoming = transfer.read(Path(file)).result()
    write = Disk.import_
    Disk.import_ = lambda disk, db, records: write(disk, db, _as_steps(records))
    _die_at_step(folder, last)
    transfer.merge(incoming, scores_only=False).result()


def export_until_step(folder, file, last):
    transfer = transfer_of(Store(folder))
    travelling = writing._travelling
    writing._travelling = lambda db: _as_steps(travelling(db))
    _die_at_step(Path(file).parent, last)
    transfer.export(Path(file)).result()


def fork_each(folder):
    """Runs each role that is named on a line of input, without the cost of a new Python."""
    import game.storage.migrations.format1  # noqa: F401

    for line in sys.stdin:
        role, *arguments = json.loads(line)
        if pid := os.fork():
            say(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))
        else:
            globals()[role](Path(arguments[0]), *arguments[1:])
            os._exit(0)


def save_many(folder, name, many):
    say("ready")
    sys.stdin.readline()
    store = Store(folder)
    say(*(saves(store, score(name, millis)) for millis in range(int(many))))
    store.close()


def _is_done(job):
    try:
        job().result()
    except Unsaved:
        return False
    return True


def play_through_trouble(folder, kind):
    """Saves a score while the disk refuses it, then another once the disk has recovered."""
    recover = {"full": _fill_disk, "read-only": _forbid_writing}[kind](folder)
    store = Store(folder)
    report = {
        "saved": [saves(store, match(1), score("During", 1)), saves(store, score("Too", 2))],
        "names": names(store),
        "cleared": _is_done(lambda: hall_of(store).clear(TABLE)),
        "best": best(store),
        "warnings": list(map(str, iter(store.take_warning, None))),
    }
    recover()
    say(report | {"after": saves(store, score("After", 3))})
    store.close()


def run_on_a_full_disk(folder, *words):
    from game.cli import main

    _fill_disk(folder)
    sys.exit(main([*words, "--data-dir", str(folder)]))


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
