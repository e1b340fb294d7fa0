"""The test driver on the benchmark's screen, with the real runner and sound, and a stopwatch."""

import gc
import os
import time

import pygame

from game.engine.marks import SHADED
from game.platforms.desktop.clock import read_clock
from game.platforms.desktop.runner import ProcessRunner
from game.ui.app import UPDATE_SECONDS
from tests.tools.driver import Game


class TimedGame(Game):
    def __init__(self, data_dir, **options):
        self.input_millis, self._release = [], lambda steady: None
        wanted = os.environ["SDL_VIDEODRIVER"]
        pygame.display.init()  # before the driver can ask for the dummy one
        super().__init__(
            data_dir, now=read_clock(), runner=ProcessRunner(), paints=True, mute=False, **options
        )
        assert pygame.display.get_driver() == wanted
        gc.freeze()  # as `play` does
        del self.ctx.platform.speaker.play
        # Sound starts once the frame is out, and so is kept off the stopwatch.
        self._release, self.ctx.platform.speaker.release = (
            self.ctx.platform.speaker.release,
            lambda steady: None,
        )

    def send(self, *events, seconds=UPDATE_SECONDS):
        """Keeps the time of each step that had input."""
        pygame.event.clear()
        self.store.wait_for_answers()
        start = time.perf_counter()
        super().send(*events, seconds=seconds)
        if events:
            self.input_millis.append(1000 * (time.perf_counter() - start))
        self._release(self.now.steady)

    def hurrying(self, steps):
        return steps

    def await_board(self):
        while self.at == "Waiting":
            self.scene._job.result()
            self.send()

    def await_runner(self):
        """A player takes minutes over a board, so the next one is ready when it is wanted."""
        self.await_board()
        while self.runner._waiting or self.runner._running:
            time.sleep(0.001)
            self.send(seconds=0)


def keystrokes(*names):
    fields = [{"key": pygame.key.key_code(name), "unicode": "", "mod": 0} for name in names]
    return [pygame.Event(kind, each) for each in fields for kind in (pygame.KEYDOWN, pygame.KEYUP)]


def finish_quickly(game, seconds):
    """Types the whole solution between two frames, and goes on to the name field."""
    size, at, names = game.round.board.shape.size, game.scene.field.entry.cursor, []
    for cell, value in game.missing():
        down, right = cell // size - at // size, cell % size - at % size
        names += ["down"] * down + ["up"] * -down + ["right"] * right + ["left"] * -right
        names.append("x" if value == SHADED else str(value))
        at = cell
    game.send(*keystrokes(*names), seconds=seconds)
    game.skip(2)
    assert game.at == "Solved", game.at


def await_page(game):
    while game.scene.total is None:
        game.store.save().result()
        game.send()
