"""The tour's driver inside a real page, on the web platform's own display and events."""

import json
import sys
from pathlib import Path
from types import SimpleNamespace

from game.app.core import Core
from game.jobs.calls import perform
from game.jobs.work import done
from game.platforms.web.display import CanvasDisplay
from game.platforms.web.events import Events
from game.platforms.web.library import SPLIT_PACKAGES, add_archive
from game.storage.store import Store
from game.text.messages import _
from game.ui.app import UPDATE_SECONDS, App
from game.ui.context import Context
from game.ui.options import Options
from game.ui.platform import Destination, Platform
from game.ui.toolkit.inputs import Dropped, Typed
from tests.tools import inline_runner
from tests.tools.inline_runner import QuickRunner
from tests.tools.player import Player
from tests.tools.tour import tour

KEYS = {"esc": "Escape", "f12": "F12"}


def perform_as_the_worker(*call):
    """It has libraries that the page lacks."""
    add_archive("/worker.zip")
    try:
        return perform(*call)
    finally:
        for path in (sys.path, *(sys.modules[name].__path__ for name in SPLIT_PACKAGES)):
            path.pop()


inline_runner.perform = perform_as_the_worker


class PageGame(Player):
    def __init__(self, browser, data_dir, window, **options):
        self.store, self.runner, self._events = Store(data_dir), QuickRunner(), Events()
        self.runner.game = self
        display = CanvasDisplay(browser, window)
        # As on the desktop, only the frames that are looked at become pixels.
        self._paint = display.show
        display.show = lambda frame: setattr(self, "_frame", frame)
        # It claims what a desktop has, so that the same buttons are drawn.
        display.has_desktop = display.closable = True
        speaker = SimpleNamespace(
            available=False, play=lambda *sound: None, loop=lambda loops: None
        )
        places = [Destination(_("Downloads"), data_dir)]
        drives = SimpleNamespace(
            choose=None, places=lambda personal: done(places if personal else [])
        )
        platform = Platform(display, speaker, SimpleNamespace(shares=False), self.runner, drives)
        asked = Options(data_dir, **options)
        core = Core(self.store, self.runner, asked.config, asked.policy, self.now)
        self.ctx = Context(asked, platform, core, self.now)
        self.app = App(self.ctx)
        self.send(seconds=0)
        self.app.settle_in()
        self.wait(0.2)

    def paint(self):
        self._paint(self._frame)

    def close(self):
        self.store.close()

    def send(self, *events, seconds=UPDATE_SECONDS):
        self.pass_time(seconds)
        self.app.step(
            [one for event in events for one in self._events.inputs(event, False)], self.now
        )

    def hit(self, pos):
        for phase in ("down", "up"):
            self.send(["pointer", phase, 1, *pos])

    def press(self, *names):
        for name in names:
            key = KEYS.get(name, name)
            code = KEYS.get(name, f"Key{name.upper()}")
            self.send(["key", key, code, False, False], ["release", code])

    def type(self, text):
        self.ctx.inbox.append(Typed(text))
        self.send()

    def drop(self, text):
        self.send(["dropped", text])

    def drop_file(self, path):
        self.ctx.inbox.append(Dropped(path))
        self.send()


def screens(browser, width, height):
    """Yields each screen's name, its text and whether any of it is cut."""

    def driver(*args, **options):
        return PageGame(browser, *args, **options)

    for name, game in tour(driver, Path(f"/tour {width}"), (width, height), every_page=False):
        game.paint()
        yield json.dumps([name, game.text, all(line.whole for line in game.app.canvas.lettering)])
