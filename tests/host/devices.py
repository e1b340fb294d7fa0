"""The game with no screen, on the real network and the real clock."""

import time

from game.app.core import Core
from game.app.network import Outside, RoomAddress
from game.app.policy import KIOSK
from game.cli import main
from game.config import Config
from game.jobs.work import done
from game.platforms.desktop import network
from game.play.clock import Now
from game.play.modes.custom import Custom
from game.play.moves import Edit
from game.puzzles.stored_deal import StoredDeal
from game.storage.store import Store
from tests.host.hosting import board
from tests.tools.desk import missing
from tests.window.machine import PATIENCE


class _Runner:
    def submit(self, function, *args, urgent=False):
        return done(function(*args))


class Device:
    def __init__(self, folder, policy=KIOSK, fast_by=0, pace=5):
        """Its steady clock runs `pace` times as fast as ours, so that it waits less."""
        self.folder = folder
        self.fast_by = fast_by
        self._policy = policy
        self._pace = pace
        self.open()

    def open(self):
        self.store = Store(self.folder)
        self.core = Core(self.store, _Runner(), Config(), self._policy, self.now)
        self.core.outside = Outside(network.send)
        self.together = self.core.together

    def close(self):
        if self.together.seat:
            self.together.seat.close()
        self.store.close()

    @property
    def now(self):
        return Now(self._pace * time.monotonic(), time.time() + self.fast_by, "boot")

    def update(self):
        self.core.update(self.now)

    def pair(self, client):
        code = client.post("/api/devices", name=self.folder.name).json()["pairing"]
        assert main(["pair", client.url, code, "--data-dir", str(self.folder)]) == 0
        self.together.pair.hurry()
        return self

    def solve(self, live):
        for mark in missing(live.round):
            self.core.referee.act(live, Edit("write", (mark,)), self.now)

    def score(self, name):
        """A visitor solves a board, and saves a name. Returns the entry."""
        referee = self.core.referee
        live = referee.deal(Custom(StoredDeal.of(board()))).result()
        referee.start(live, self.now)
        self.solve(live)
        return referee.settle(referee.finish.result, name, self.now)

    def names(self):
        hall = self.core.hall
        pages = (hall.page(table).result() for table in hall.every_table().result())
        return sorted(entry.name for page in pages for entry in page.entries)

    def join(self, room, name):
        ticket = self.together.new_ticket(RoomAddress(room.client.url, room.code), name)
        self.seat = self.together.sit(ticket, self.now)

    def play_next(self):
        """Solves a board of its room, if one is open. Returns whether it did."""
        for number in self.seat.open_boards()[:1]:
            live = self.seat.match_for(number).result()
            self.seat.begin(live, self.now)
            self.solve(live)
            return True
        return False


def run_until(condition, what, *devices):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        for device in devices:
            device.update()
        time.sleep(0.01)
