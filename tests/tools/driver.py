"""Plays the real game through real pygame events, with a clock that the test moves."""

import math
import os
from datetime import datetime
from functools import cache

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame
from pygame import Event

from game.engine.marks import SHADED, UNSHADED, Mark, values_in
from game.jobs import tasks
from game.platforms.desktop.launch import Loop
from game.platforms.desktop.window import Window
from game.platforms.desktop.worker import ThreadWorker
from game.play.clock import Now
from game.storage.store import Store
from game.ui.app import UPDATE_SECONDS
from game.ui.options import Options
from game.ui.toolkit.filters import DOUBLE_TAP_SECONDS
from game.ui.toolkit.theme import NIGHT
from game.ui.toolkit.widgets import Area, Button
from tests.tools.inline_runner import InlineJob

hex_of = NIGHT.hex
NOON = datetime(2026, 3, 18, 12).timestamp()  # a Wednesday
KEYS = {"enter": pygame.K_RETURN, "esc": pygame.K_ESCAPE}


class Remembered:
    """A finished job, whose board was made once for all tests."""

    progress = 0

    def __init__(self, make):
        self.result = make

    def done(self):
        return True

    def cancel(self):
        pass


made = cache(lambda function, *args: function(*args))


class QuickRunner:
    """Swaps random seeds for a few fixed ones, and makes no boards ahead unless told to."""

    def __init__(self):
        self.count = 0
        self.ahead = False
        self.stalled = False

    def submit(self, function, *args, urgent=False):
        if self.stalled or (function is tasks.make_board and not (urgent or self.ahead)):
            return Never(self, function, args)
        return self.start(function, args)

    def start(self, function, args):
        if function not in (tasks.make_board, tasks.make_demo, tasks.make_drill):
            return InlineJob(function, args, True)
        *kind, seed = args
        if len(seed) == 16 and seed.isalnum():
            self.count += 1
            seed = f"test {self.count % 3}"
        return Remembered(lambda: made(function, *kind, seed))

    def close(self):
        pass


class Never:
    """A job that stays unfinished until a scene waits for it and the runner is not stalled."""

    progress = 7

    def __init__(self, runner, function, args):
        self.runner, self.call, self.job = runner, (function, args), None
        self.cancelled = False

    def done(self):
        game = self.runner.game
        awaited = any(job is self for scene in game.ctx.stage.scenes for job, _ in scene._awaited)
        if self.job is None and awaited and not self.runner.stalled:
            self.job = self.runner.start(*self.call)
        return self.job is not None and self.job.done()

    def result(self):
        return self.job.result()

    def cancel(self):
        self.cancelled = True


class Game:
    def __init__(self, data_dir, window=(800, 480), now=None, runner=None, **options):
        os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
        self.options = Options(data_dir, window=window, **{"mute": True, **options})
        self.now = now or Now(1000.0, NOON, "first boot")
        self.worker = ThreadWorker()
        self.store = Store(data_dir, self.worker)
        self.runner = runner or QuickRunner()
        self.runner.game = self
        self.loop = Loop(self.options, Window(self.options), self.store, self.runner, self.now)
        self.app, self.ctx = self.loop.app, self.loop.app.ctx
        self.sounds = []
        self.ctx.sound.play = lambda name, volume: self.sounds.append(name)
        self.stack = "finger"
        self._last_tap = (-999, -999), 0
        self.wait(0.2)

    def close(self):
        self.app.save()
        self.runner.close()
        self.store.close()
        self.worker.close()

    # Looking

    @property
    def scene(self):
        return self.ctx.stage.top

    @property
    def at(self):
        return type(self.scene).__name__.removesuffix("Scene")

    @property
    def round(self):
        return self.scene.round

    @property
    def text(self):
        """All the words on the screen."""
        return " ".join(piece.text for piece in self.app.canvas.lettering)

    @property
    def targets(self):
        return {w.id: w for w in self.scene.widgets() if isinstance(w, Button | Area)}

    def screenshot(self, path):
        pygame.image.save(pygame.display.get_surface(), path)

    def colours_in(self, rect):
        pixels = pygame.image.tobytes(pygame.display.get_surface().subsurface(rect), "RGB")
        return {"#" + pixels[at : at + 3].hex() for at in range(0, len(pixels), 3)}

    def cell_colours(self, cell):
        self.settle()
        return self.colours_in(
            self.scene.field.view.cells[cell].inflate(*[-0.3 * self.scene.field.view.pitch] * 2)
        )

    def clue_colours(self, clue):
        self.settle()
        return self.colours_in(self.scene.field.view.clues[clue])

    def written(self, cell):
        return values_in(self.round.position.written[cell])

    def notes(self, cell):
        return values_in(self.round.position.notes[cell])

    def scores(self, table=None):
        return self.store.page(table or self.scene.table, None, 0, 100).result().scores

    # Time

    def send(self, *events, seconds=UPDATE_SECONDS):
        self.now = self.now._replace(steady=self.now.steady + seconds, wall=self.now.wall + seconds)
        self.loop.step(events, self.now)

    def wait(self, seconds, pace=0.1):
        for _ in range(max(1, round(seconds / pace))):
            self.send(seconds=pace)

    def settle(self):
        """Lets animations end and the store answer."""
        for _ in range(3):
            self.store.save().result()
            self.wait(0.1)

    def skip(self, seconds):
        """One long gap between two frames, as after a suspend."""
        self.send(seconds=seconds)

    # Touch and mouse

    def on_glass(self, pos):
        """From the picture to fractions of the window, through any rotation."""
        width, height = self.ctx.display.size
        x, y = (pos[0] + 0.5) / width, (pos[1] + 0.5) / height
        for _ in range(self.options.rotate // 90 * self.options.turn_touch):
            x, y = 1 - y, x
        return x, y

    def finger(self, kind, pos, finger=1):
        x, y = self.on_glass(pos)
        return Event(kind, touch_id=7, finger_id=finger, x=x, y=y, dx=0, dy=0, pressure=0.0)

    def mouse(self, kind, pos, touch=False, button=1):
        (x, y), (width, height) = self.on_glass(pos), pygame.display.get_surface().size
        return Event(kind, pos=(int(x * width), int(y * height)), button=button, touch=touch)

    def tap_at(self, pos):
        """One deliberate tap, as the chosen touch stack delivers it."""
        spot, when = self._last_tap
        near = math.dist(pos, spot) <= self.ctx.metrics.touch
        if near and self.now.steady - when < DOUBLE_TAP_SECONDS:
            self.skip(DOUBLE_TAP_SECONDS)
        self.hit(pos)
        self._last_tap = pos, self.now.steady

    def hit(self, pos):
        """A tap, however soon after the last."""
        stages = (
            (pygame.FINGERDOWN, pygame.MOUSEBUTTONDOWN),
            (pygame.FINGERUP, pygame.MOUSEBUTTONUP),
        )
        for finger, mouse in stages:
            copy, plain = self.mouse(mouse, pos, touch=True), self.mouse(mouse, pos)
            touch = self.finger(finger, pos)
            self.send(
                *{
                    "finger": [touch],
                    "mouse": [plain],
                    "x11": [copy, touch],
                    "grabbed": [copy, touch, plain],
                    "late echo": [copy, touch],
                }[self.stack]
            )
        if self.stack == "late echo":
            self.send(*(self.mouse(mouse, pos) for _, mouse in stages), seconds=0.1)

    def tap(self, *names):
        for name in names:
            self.tap_at(self.targets[name].rect.center)

    def centre(self, cell):
        return self.scene.field.view.cells[cell].center

    def tap_cell(self, cell):
        self.tap_at(self.centre(cell))

    def put(self, cell, *values):
        self.tap_cell(cell)
        self.tap(*(f"key-{value}" for value in values))

    def drag(self, *cells):
        first, *rest = map(self.centre, cells)
        self.skip(0.1)
        self.send(self.finger(pygame.FINGERDOWN, first))
        for pos in rest:
            self.send(self.finger(pygame.FINGERMOTION, pos))
        self.send(self.finger(pygame.FINGERUP, rest[-1]))

    def resize(self, size):
        pygame.display.set_mode(size, pygame.RESIZABLE)
        self.send(Event(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1]))

    # Keys and pads

    def key(self, key, scancode=0, unicode="", mod=0):
        fields = {"key": key, "scancode": scancode, "unicode": unicode, "mod": mod}
        self.send(Event(pygame.KEYDOWN, fields), Event(pygame.KEYUP, fields))

    def press(self, *names, mod=0):
        for name in names:
            self.key(KEYS.get(name) or pygame.key.key_code(name), mod=mod)

    def type(self, text):
        """As SDL does, it sends TEXTINPUT only while text input is on."""
        for character in text:
            down = Event(pygame.KEYDOWN, key=ord(character.lower()[0]), unicode=character, mod=0)
            active = self.loop._translator._text_input
            self.send(down, *[Event(pygame.TEXTINPUT, text=character)] * active)

    def button(self, number):
        kinds = (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP)
        self.send(*(Event(kind, instance_id=3, button=number) for kind in kinds))

    def stick(self, dx, dy):
        axis, value = (0, dx) if dx else (1, dy)
        kind = pygame.JOYAXISMOTION
        self.send(*(Event(kind, instance_id=3, axis=axis, value=v) for v in (value, 0.0)))

    # Whole tasks

    def missing(self):
        """The marks that would finish the board. Unshaded squares need none."""
        pairs = zip(self.round.deal.solution, self.round.position.written, strict=True)
        return [
            Mark(cell, value)
            for cell, (right, written) in enumerate(pairs)
            for value in values_in(right & ~written)
            if value != UNSHADED
        ]

    def solve(self, leave=0):
        marks = self.missing()
        for cell, value in marks[: len(marks) - leave]:
            self.put(cell, value)

    def walk_to(self, cell, step):
        size = self.round.board.shape.size
        (row, col), (to_row, to_col) = divmod(self.scene.entry.cursor, size), divmod(cell, size)
        for _ in range(abs(to_row - row)):
            step(0, 1 if to_row > row else -1)
        for _ in range(abs(to_col - col)):
            step(1 if to_col > col else -1, 0)

    def arrow(self, dx, dy):
        self.press({(0, 1): "down", (0, -1): "up", (1, 0): "right", (-1, 0): "left"}[dx, dy])

    def solve_by_keyboard(self):
        for cell, value in self.missing():
            self.walk_to(cell, self.arrow)
            self.press("x" if value == SHADED else str(value))

    def finish(self):
        """From a started board to the name field."""
        self.solve()
        self.wait(2)
        self.settle()
