"""A headless sway, with wtype for a keyboard and grim for a camera."""

import io
import json
import os
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pygame

from tests.window.machine import bare_environment, need, output, running, until

_NOBODY = 65534
_CONFIG = """
xwayland disable
swaybg_command -
output * mode 800x480
# Or a tiled window would pass for a full screen.
gaps inner 40
"""


@contextmanager
def sway(home):
    need("sway", "swaymsg", "wtype", "grim")
    with tempfile.TemporaryDirectory() as name:
        folder, identity = Path(name), {}
        (folder / "config").write_text(_CONFIG)
        if os.geteuid() == 0:  # sway refuses root
            identity = {"user": _NOBODY, "group": _NOBODY, "extra_groups": []}
            os.chown(folder, _NOBODY, _NOBODY)
        env = bare_environment(
            folder, WLR_BACKENDS="headless", WLR_RENDERER="pixman", WLR_LIBINPUT_NO_DEVICES="1"
        )
        with running("sway", "--config", folder / "config", env=env, cwd=folder, **identity):
            control = until(lambda: next(folder.glob("sway-ipc.*"), None), "sway")
            display = until(lambda: next(folder.glob("wayland-?"), None), "sway's display")
            screen = Sway(
                bare_environment(home, WAYLAND_DISPLAY=str(display), SWAYSOCK=str(control))
            )
            # With no keyboard plugged in before it starts, a client misses the first keys.
            with running("wtype", "-s", 600_000, env=screen.env):
                until(lambda: screen.tell("-t", "get_inputs"), "a keyboard")
                yield screen


class Sway:
    def __init__(self, env):
        self.env = env

    def tell(self, *words):
        return json.loads(output("swaymsg", "--raw", *words, env=self.env))

    def find(self, pid):
        def windows(node):
            yield node
            for child in node["nodes"] + node["floating_nodes"]:
                yield from windows(child)

        return any(node.get("pid") == pid for node in windows(self.tell("-t", "get_tree")))

    def picture(self):
        return pygame.image.load(io.BytesIO(output("grim", "-t", "ppm", "-", env=self.env)))

    def keys(self, *names):
        output("wtype", *(word for name in names for word in ("-k", name)), env=self.env)

    def type(self, text):
        output("wtype", text, env=self.env)
