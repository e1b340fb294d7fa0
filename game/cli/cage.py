"""Playing inside the cage compositor while staying the process that systemd watches.

Run as `cage -- doppelblock`, the game's exit status would be lost, since cage 0.1.4 exits 0
whatever its child did. So the game starts cage, gives it a placeholder for a child, and joins
as one more client.
"""

import os
import re
import shutil
import signal
import socket
import struct
import subprocess
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from game.cli.errors import MachineFault

# It waits for the end of our pipe, so cage ends with the game however the game ends.
PLACEHOLDER = ("/bin/sh", "-c", 'echo "$WAYLAND_DISPLAY"; exec cat')
PARTING_SECONDS = 3
PING_SECONDS = 1
FROZEN_SECONDS = 20
KEYBOARD = Path("/etc/default/keyboard")  # as raspi-config and the Imager write it
CAGE_PACKAGES = "cage xwayland polkitd libwayland-egl1 libwayland-cursor0"
ONE_SCREEN = ("-m", "last")  # otherwise cage spreads the picture over every screen
ONE_SCREEN_SINCE = (0, 1, 5)  # older ones offer the option, but crash with it, even on one screen


@contextmanager
def inside_cage() -> Iterator[None]:
    if not (shutil.which("cage") and shutil.which("setpriv")):
        raise MachineFault(f"cage cannot be run; try: sudo apt install {CAGE_PACKAGES} util-linux")
    options = ONE_SCREEN if can_keep_to_one_screen() else ()
    cage = subprocess.Popen(
        # A frozen cage would not see its placeholder end, and is outside the unit's control group.
        ["setpriv", "--pdeathsig", "KILL", "cage", *options, "--", *PLACEHOLDER],
        env={**keyboard_layout(), **os.environ},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )
    assert cage.stdin and cage.stdout
    parting = threading.Event()

    def end_with_cage() -> None:
        """A kiosk ignores a closed window, and would otherwise run on unseen."""
        with suppress(OSError):
            while not parting.wait(PING_SECONDS) and _answers(display):
                pass
        if not parting.is_set():
            cage.kill()
            os.kill(os.getpid(), signal.SIGTERM)

    try:
        if not (display := cage.stdout.readline().strip()):
            raise MachineFault(
                "cage did not start; it needs an ordinary user (not root) on the console, "
                "and the xwayland package"
            )
        os.environ.update(WAYLAND_DISPLAY=display, SDL_VIDEODRIVER="wayland")
        # cage 0.2 asks for decorations, and libdecor then waits for ever for its window.
        os.environ["SDL_VIDEO_WAYLAND_ALLOW_LIBDECOR"] = "0"
        threading.Thread(target=end_with_cage, daemon=True).start()
        yield
    finally:
        parting.set()
        cage.stdin.close()
        cage.stdout.close()
        try:
            cage.wait(PARTING_SECONDS)
        except subprocess.TimeoutExpired:
            cage.kill()


def can_keep_to_one_screen() -> bool:
    """False also if there is no cage, or it does not tell its version."""
    try:
        asked = subprocess.run(["cage", "-v"], capture_output=True, check=False)
    except OSError:
        return False
    version = re.search(rb"(\d+)\.(\d+)\.(\d+)", asked.stdout)
    return version is not None and tuple(map(int, version.groups())) >= ONE_SCREEN_SINCE


def keyboard_layout() -> dict[str, str]:
    """The machine's, as variables for cage, which otherwise takes every keyboard for American."""
    try:
        text = KEYBOARD.read_text(encoding="utf-8", errors="replace")
    except OSError:
        return {}
    found = re.findall(r"""^\s*XKB([A-Z]+)=["']?([^"'\s#]+)""", text, re.MULTILINE)
    return {f"XKB_DEFAULT_{name}": value for name, value in found}


def _answers(display: str) -> bool:
    """Asked apart from drawing, since a still or dark screen draws nothing. Raises OSError."""
    with socket.socket(socket.AF_UNIX) as line:
        line.settimeout(FROZEN_SECONDS)
        line.connect(str(Path(os.environ.get("XDG_RUNTIME_DIR", ""), display)))
        line.sendall(struct.pack("III", 1, 12 << 16, 2))  # Wayland's wl_display.sync
        return bool(line.recv(64))
