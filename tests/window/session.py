"""The real program in a process of its own, and a twin of it in this one.

The twin is given the same input. It says where things are, and what the real screen and the real
saved round should soon be, so no test holds a pixel position or sleeps until a screen is due.
"""

import json
import sqlite3
import sys
import time
from contextlib import closing, suppress

import pygame

from game.engine.dealing import BoardKind
from game.engine.marks import SHADED
from game.play.moves import Edit
from game.play.results import Result
from game.storage.records import MatchMove
from game.storage.rows import every
from game.ui.toolkit.filters import DOUBLE_TAP_SECONDS
from tests.shared import ROOT
from tests.window.machine import PATIENCE, output, until

PROGRAM = (sys.executable, ROOT / "main.py")
SEED = "window"
SMALL_BOARD = ("--size", 5, "--level", "easy", "--seed", SEED)
SMALL_TWIN = {"kind": BoardKind("doppelblock", 5, "easy"), "seed": SEED}
ARROWS = {(0, 1): "Down", (0, -1): "Up", (1, 0): "Right", (-1, 0): "Left"}

_ALIKE = 0.95  # the clocks differ, and so does what is said of the time


def printed(*words, program=PROGRAM):
    return [json.loads(line) for line in output(*program, *words, "--json").splitlines()]


def likeness(one, other):
    """The share of pixels that are the same in both."""
    if one is None or one.size != other.size:
        return 0
    same = pygame.mask.from_threshold(one.convert(other), 0, (3, 3, 3, 255), other)
    return same.count() / (one.width * one.height)


def edits_among(timed_moves):
    return [timed.move for timed in timed_moves if isinstance(timed.move, Edit)]


class Session:
    def __init__(self, process, screen, twin, folder):
        self.process = process
        self.screen = screen
        self.twin = twin
        self.folder = folder
        self.turns = 0  # quarter turns of the real picture; the twin's stays upright

    # Waiting

    @property
    def complaints(self):
        return (self.folder / "stderr").read_text()

    def until(self, condition, what):
        def checked():
            assert self.process.poll() is None, f"the game ended: {self.complaints}"
            return condition()

        return until(checked, what)

    def await_window(self):
        self.until(lambda: self.screen.find(self.process.pid), "a window")

    def await_screen(self, name, alike=_ALIKE):
        self.twin.wait(2)
        self.twin.settle()
        assert self.twin.at == name
        expected = pygame.transform.rotate(self.twin.picture, -90 * self.turns)
        pygame.image.save(expected, self.folder / "expected.bmp")

        def shown():
            picture = self.screen.find(self.process.pid) and self.screen.picture()
            if picture:
                pygame.image.save(picture, self.folder / "seen.bmp")
            return picture and likeness(picture, expected) > alike

        self.until(shown, f"the {name} screen; compare the pictures in {self.folder}")

    def await_moves(self):
        """Until just the twin's moves are on disk: one lost, doubled or astray never matches."""
        expected = edits_among(self.twin.live.match.moves)
        self.until(lambda: self.saved_moves() == expected, f"the moves {expected}")

    def await_names(self):
        self.until(lambda: any(one.name for one in self.stored(Result)), "a score")
        return [score["name"] for score in self.scores()]

    def await_exit(self):
        return self.process.wait(PATIENCE)

    # The data folder

    def stored(self, kind):
        path = self.folder / "data" / "doppelblock.db"
        with suppress(sqlite3.OperationalError):  # it is being made
            if path.exists():
                with closing(sqlite3.connect(path)) as db:
                    return list(every(db, kind))
        return []

    def saved_moves(self):
        return edits_among(row.move for row in self.stored(MatchMove))

    def scores(self, *words):
        return printed("scores", *words, "--data-dir", self.folder / "data")

    # Playing both at once

    def tap_at(self, pos):
        before = self.twin.now.steady
        self.twin.tap_at(pos)
        if self.twin.now.steady - before > DOUBLE_TAP_SECONDS:  # it waited, not to tap twice
            time.sleep(DOUBLE_TAP_SECONDS + 0.1)
        (x, y), (width, height) = pos, self.twin.ctx.platform.display.size
        for _ in range(self.turns):
            x, y, width, height = height - 1 - y, x, height, width
        self.screen.tap((x, y))

    def tap(self, *names):
        for name in names:
            self.tap_at(self.twin.targets[name].rect.center)

    def press(self, *names):
        """By X's names for keys."""
        self.twin.press(*(name.lower() for name in names))
        self.screen.keys(*names)

    def start(self):
        self.await_screen("Play")
        self.tap("start")
        self.await_screen("Play")

    def tap_marks(self, count=None):
        for cell, value in self.twin.missing()[:count]:
            self.tap_at(self.twin.centre(cell))
            self.tap(f"key-{value}")

    def type_marks(self, count=None):
        keys = []

        def step(*way):
            keys.append(ARROWS[way])
            self.twin.arrow(*way)

        for cell, value in self.twin.missing()[:count]:
            self.twin.walk_to(cell, step)
            keys.append("x" if value == SHADED else str(value))
            self.twin.press(keys[-1])
        self.screen.keys(*keys)

    def tap_to_hall_of_fame(self, name):
        """From a started board. Returns the names that `scores` then lists."""
        self.tap_marks()
        self.await_screen("Solved")
        self.tap("name", *(f"letter-{letter}" for letter in name), "save")
        return self.await_names()
