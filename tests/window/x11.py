"""An X server of the test's own, with a keyboard, a mouse and a camera."""

import struct
import subprocess
from contextlib import contextmanager

import pygame

from tests.window.machine import bare_environment, first_line, need, output, running, until


@contextmanager
def x_server(home, *command):
    need(command[0], "xdotool", "xwd")
    words = (*command, "-displayfd", 1, "-noreset", "-nolisten", "tcp")
    with running(*words, env=bare_environment(home), stdout=subprocess.PIPE) as server:
        yield Desktop(home, f":{first_line(server)}")


class Desktop:
    def __init__(self, home, display):
        # Software OpenGL would cost each test a second and a hundred megabytes.
        self.env = bare_environment(home, DISPLAY=display)
        self.window = None

    def run(self, *command, **how):
        need(command[0])
        return output(*command, env=self.env, **how)

    def ask(self, *command):
        """The output of a command that may well fail for now; then it is empty."""
        words = [str(word) for word in command]
        done = subprocess.run(words, env=self.env, capture_output=True)
        return b"" if done.returncode else done.stdout

    def find(self, pid):
        """Whether that process has a window up; if so, input and pictures now refer to it."""
        windows = self.ask("xdotool", "search", "--onlyvisible", "--pid", pid).split()
        self.window = windows[-1].decode() if windows else None
        return bool(windows)

    def corner(self):
        """Where the window is on the screen. Under a window manager xdotool gets this wrong."""
        lines = self.run("xdotool", "getwindowgeometry", "--shell", self.window).decode().split()
        facts = dict(line.split("=") for line in lines)
        return int(facts["X"]), int(facts["Y"])

    def picture(self):
        dump = self.ask("xwd", "-silent", "-nobdrs", "-id", self.window)
        if not dump:
            return None
        width, height = struct.unpack_from(">II", dump, 16)
        pixels = pygame.image.frombytes(dump[-4 * width * height :], (width, height), "BGRA")
        return pygame.image.frombytes(pygame.image.tobytes(pixels, "RGB"), (width, height), "RGB")

    def keys(self, *names):
        """A number is a keycode, which names a place on the keyboard whatever the layout."""
        self.run("xdotool", "key", "--delay", 12, *names)

    def tap(self, pos):
        self.run(
            "xdotool", "mousemove", "--window", self.window, *pos, "mousedown", 1, "mouseup", 1
        )

    @contextmanager
    def window_manager(self):
        need("openbox")
        # The first key that xdotool sends changes the keymap, and openbox would miss a shortcut
        # while it bound its keys afresh.
        self.keys("Shift_L")
        with running("openbox", "--sm-disable", env=self.env):
            until(lambda: self.ask("xdotool", "get_num_desktops"), "openbox")
            yield
