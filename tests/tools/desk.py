"""The game with no screen: a core on a data folder, and a player who uses its referee."""

from datetime import datetime
from functools import cache

from game.app.core import Core
from game.app.policy import PERSONAL
from game.app.summary import summary_of
from game.app.usage import usage_by_day
from game.config import Config
from game.engine.dealing import BoardKind
from game.engine.marks import UNSHADED, Mark, values_in
from game.jobs.work import done
from game.play.clock import Now
from game.play.modes.classic import Classic
from game.play.modes.daily import Daily
from game.play.moves import Edit
from game.play.results import Table
from game.storage.store import Store

NOON = datetime(2026, 3, 18, 12).timestamp()  # a Wednesday
DAY = 86_400
SMALL = BoardKind("doppelblock", 4, "easy")
SMALL_TABLE = Table.of(SMALL)

made = cache(lambda function, *args: function(*args))


class AtOnceRunner:
    """A seeded board is made once for all tests."""

    def submit(self, function, *args, urgent=False):
        is_one_off = any(isinstance(argument, set | list) for argument in args)
        return done(function(*args) if is_one_off else made(function, *args))


def missing(round_):
    """The marks that would finish the board. Unshaded squares need none."""
    pairs = zip(round_.deal.solution, round_.position.written, strict=True)
    return [
        Mark(cell, value)
        for cell, (right, written) in enumerate(pairs)
        for value in values_in(right & ~written)
        if value != UNSHADED
    ]


def import_file(core, path, now, scores_only=False):
    transfer = core.transfer()
    report = transfer.merge(transfer.read(path).result(), scores_only).result()
    core.after_import(now)
    return report


class Desk:
    def __init__(self, folder, policy=PERSONAL, config=None, now=None):
        self.folder, self.policy, self.config = folder, policy, config or Config()
        self.now = now or Now(1000.0, NOON, f"boot of {folder.name}")
        self._open()

    def _open(self):
        self.store = Store(self.folder)
        self.core = Core(self.store, AtOnceRunner(), self.config, self.policy, self.now)

    def relaunch(self):
        self.core.note_time(self.now)
        self.store.close()
        self._open()
        assert self.store.take_warning() is None

    def wait(self, seconds):
        self.now = self.now._replace(steady=self.now.steady + seconds, wall=self.now.wall + seconds)

    @property
    def referee(self):
        return self.core.referee

    @property
    def shelf(self):
        return list(self.referee.shelf)

    # Playing

    def start(self, mode=None, guest=False):
        live = self.referee.deal(mode or Classic(SMALL)).result()
        self.referee.start(live, self.now, guest)
        return live

    def act(self, live, move, seat=0):
        return self.referee.act(live, move, self.now, seat)

    def put_up_next(self, live):
        assert self.act(live, self.referee.coming_boards(live)[0].result())

    def solve(self, live, seconds=0, leave=0, round_=None, seat=0):
        self.wait(seconds)
        marks = missing(round_ or live.round)
        for mark in marks[: len(marks) - leave]:
            assert self.act(live, Edit("write", (mark,)), seat)

    def play(self, seconds=30, name=None, mode=None, guest=False):
        """A whole round. Returns its result, as it then stands."""
        self.solve(self.start(mode, guest), seconds)
        finish = self.referee.finish
        if name:
            return self.referee.settle(finish.result, name, self.now)
        return finish and (finish.entry or finish.result)

    def play_daily(self, day=None, **details):
        return self.play(mode=Daily("doppelblock", day or self.now.today), **details)

    # Moving data

    def export(self):
        return self.core.transfer().export(self.folder.with_suffix(".json")).result().file

    def take(self, source, scores_only=False):
        path = source.export() if isinstance(source, Desk) else source
        return import_file(self.core, path, self.now, scores_only)

    # Looking

    def entries(self, table=SMALL_TABLE):
        return list(self.core.hall.page(table).result().entries)

    def names(self, table=SMALL_TABLE):
        return [entry.name for entry in self.entries(table)]

    def best(self, table=SMALL_TABLE):
        return self.core.achievements.best(table)

    @property
    def players(self):
        """By name, as `players` lists them."""
        roster = self.core.roster
        profiles = (one for one in roster.profiles() if not roster.is_unused(one))
        return {one.name: summary_of(self.store, one, self.now.today) for one in profiles}

    @property
    def usage(self):
        return self.store.ask(usage_by_day).result()
