"""Playing inside the cage compositor while staying the process that systemd watches.

Run as `cage -- doppelblock`, the game's exit status would be lost, since cage 0.1.4 exits 0
whatever its child did. So the game starts cage, gives it a placeholder for a child, and joins
as one more client.
"""

import os
import signal
import subprocess
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from game.cli.errors import MachineFault

# It waits for the end of our pipe, so cage ends with the game however the game ends.
PLACEHOLDER = ("/bin/sh", "-c", 'echo "$WAYLAND_DISPLAY"; exec cat')
PARTING_SECONDS = 3
CAGE_PACKAGES = "cage xwayland libwayland-egl1 libwayland-cursor0"


@contextmanager
def inside_cage() -> Iterator[None]:
    try:
        cage = subprocess.Popen(
            ["cage", "--", *PLACEHOLDER], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
    except OSError as error:
        raise MachineFault(
            f"cage cannot be run ({error.strerror}); try: sudo apt install {CAGE_PACKAGES}"
        ) from None
    assert cage.stdin and cage.stdout
    parting = threading.Event()

    def end_with_cage() -> None:
        """A kiosk ignores a closed window, and would otherwise run on unseen."""
        cage.wait()
        if not parting.is_set():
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
