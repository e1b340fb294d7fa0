"""Plays the real game through real pygame events, with a clock that the test moves."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame
from pygame import Event

from game.engine.assets import asset
from game.engine.marks import SHADED
from game.platforms.desktop.launch import Loop
from game.platforms.desktop.window import Window
from game.platforms.desktop.worker import ThreadWorker
from game.storage.store import Store
from game.ui.app import UPDATE_SECONDS
from game.ui.options import Options
from game.ui.toolkit.themes import NIGHT
from tests.tools.inline_runner import QuickRunner
from tests.tools.player import Player

hex_of = NIGHT.hex
KEYS = {"enter": pygame.K_RETURN, "esc": pygame.K_ESCAPE}


class PromptStore(Store):
    """A test's clock outruns any disk, so its next frame waits for what the last one asked."""

    asked = None

    def ask(self, *query, **named):
        self.asked = super().ask(*query, **named)
        return self.asked

    def wait_for_answers(self):
        if self.asked:
            self.asked = None
            self._worker.submit(lambda: None).result()


class Game(Player):
    def __init__(self, data_dir, window=(800, 480), now=None, runner=None, paints=False, **options):
        """Unless it `paints` every frame, only those that a test looks at become pixels."""
        os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
        self.options = Options(data_dir, window=window, **{"mute": True, **options})
        self.now = now or self.now
        self.worker = ThreadWorker()
        self.store = PromptStore(data_dir, self.worker)
        self.runner = runner or QuickRunner()
        self.runner.game = self
        self.window = Window(self.options)
        self._paint, self._unpainted = self.window.show, None
        if not paints:
            self.window.show = lambda frame: setattr(self, "_unpainted", frame)
        self.loop = Loop(self.options, self.window, self.store, self.runner, self.now)
        if not paints:
            self.loop.rehearse = lambda: None
        self.app, self.ctx = self.loop.app, self.loop.app.ctx
        self.sounds = []
        self.ctx.platform.speaker.play = self._hear
        self.stack = "finger"
        self.wait(0.2)

    def _hear(self, name, volume):
        assert asset(f"sounds/{name}.wav").exists()
        self.sounds.append(name)

    @property
    def music(self):
        return self.app._music

    def close(self):
        self.app.save()
        self.runner.close()
        self.store.close()
        self.worker.close()

    def paint(self):
        if self._unpainted:
            self._paint(self._unpainted)
            self._unpainted = None

    @property
    def picture(self):
        self.paint()
        return pygame.display.get_surface()

    def screenshot(self, path):
        pygame.image.save(self.picture, path)

    def colours_in(self, rect):
        pixels = pygame.image.tobytes(self.picture.subsurface(rect), "RGB")
        return {"#" + pixels[at : at + 3].hex() for at in range(0, len(pixels), 3)}

    def cell_colours(self, cell):
        self.settle()
        return self.colours_in(
            self.scene.field.view.cells[cell].inflate(*[-0.3 * self.scene.field.view.pitch] * 2)
        )

    def clue_colours(self, clue):
        self.settle()
        return self.colours_in(self.scene.field.view.clues[clue])

    def send(self, *events, seconds=UPDATE_SECONDS):
        self.store.wait_for_answers()
        self.pass_time(seconds)
        self.loop.step(events, self.now)

    # Touch and mouse

    def on_glass(self, pos):
        """From the picture to fractions of the window, through any rotation."""
        width, height = self.ctx.platform.display.size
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

    def drag(self, *cells):
        first, *rest = map(self.centre, cells)
        self.skip(0.1)
        self.send(self.finger(pygame.FINGERDOWN, first))
        for pos in rest:
            self.send(self.finger(pygame.FINGERMOTION, pos))
        self.send(self.finger(pygame.FINGERUP, rest[-1]))

    def drop(self, text):
        self.send(Event(pygame.DROPTEXT, text=text))

    def drop_file(self, path):
        self.send(Event(pygame.DROPFILE, file=str(path)))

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

    def walk_to(self, cell, step):
        size = self.round.board.shape.size
        (row, col), (to_row, to_col) = (
            divmod(self.scene.field.entry.cursor, size),
            divmod(cell, size),
        )
        for _ in range(abs(to_row - row)):
            step(0, 1 if to_row > row else -1)
        for _ in range(abs(to_col - col)):
            step(1 if to_col > col else -1, 0)

    def arrow(self, dx, dy):
        self.press({(0, 1): "down", (0, -1): "up", (1, 0): "right", (-1, 0): "left"}[dx, dy])

    def solve_by_keyboard(self):
        for cell, value in self.hurrying(self.missing()):
            self.walk_to(cell, self.arrow)
            self.press("x" if value == SHADED else str(value))
