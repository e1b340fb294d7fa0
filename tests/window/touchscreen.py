"""A real Xorg with no hardware: the dummy video driver, and a touch panel fed from a socket."""

import socket
import struct
import tempfile
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from tests.window.machine import PATIENCE, lacking, need
from tests.window.x11 import x_server

SIZE = (1024, 768)
BEGIN, MOVE, END = 18, 19, 20  # XInput's numbers

_CONFIG = """
Section "ServerFlags"
  Option "AutoAddDevices" "false"
  Option "AutoAddGPU" "false"
EndSection
Section "Device"
  Identifier "card"
  Driver "dummy"
  VideoRam 16384
EndSection
Section "Monitor"
  Identifier "monitor"
  HorizSync 20-100
  VertRefresh 50-80
EndSection
Section "Screen"
  Identifier "screen"
  Device "card"
  Monitor "monitor"
  DefaultDepth 24
  SubSection "Display"
    Depth 24
    Modes "{width}x{height}"
    Virtual {width} {height}
  EndSubSection
EndSection
Section "InputDevice"
  Identifier "panel"
  Driver "inputtest"
  Option "DeviceType" "Touch"
  Option "SocketPath" "{socket}"
EndSection
Section "ServerLayout"
  Identifier "layout"
  Screen "screen"
  InputDevice "panel"
EndSection
"""


@contextmanager
def touchscreen(home):
    need("Xorg")
    if not Path("/usr/lib/xorg/modules/drivers/dummy_drv.so").exists():
        lacking("Xorg's dummy video driver")
    # A socket's path must be short, which pytest's folders are not.
    with tempfile.TemporaryDirectory() as folder, socket.socket(socket.AF_UNIX) as panel:
        address = f"{folder}/panel"
        (home / "xorg.conf").write_text(
            _CONFIG.format(width=SIZE[0], height=SIZE[1], socket=address)
        )
        files = ("-config", home / "xorg.conf", "-configdir", folder, "-logfile", home / "xorg.log")
        with x_server(home, "Xorg", *files, "-novtswitch", "-sharevts") as desktop:
            panel.settimeout(PATIENCE)
            panel.connect(address)
            panel.sendall(struct.pack("=IIHH", 12, 0, 1, 1))  # length, "my version is", 1.1
            panel.recv(12)
            yield Touchscreen(desktop, panel)


class Touchscreen:
    """A desktop that is tapped with fingers, and has no keyboard."""

    def __init__(self, desktop, panel):
        self.env, self.find, self.picture = desktop.env, desktop.find, desktop.picture
        self._desktop, self._panel = desktop, panel
        self._fingers = count(1)

    def tap(self, pos):
        """It slips a little, as fingers do."""
        finger = self.rest(pos)
        for stage in MOVE, END:
            self._touch(finger, stage, (pos[0] + 2, pos[1] - 2))

    def rest(self, pos):
        finger = next(self._fingers)
        self._touch(finger, BEGIN, pos)
        return finger

    def _touch(self, finger, stage, pos):
        places = zip(pos, self._desktop.corner(), SIZE, strict=True)
        x, y = ((inside + corner + 0.5) / side * 65535 for inside, corner, side in places)
        # Length, "a touch", the finger, its stage, unaccelerated, then a mask of the axes given.
        self._panel.sendall(struct.pack("=5IQ4x2d1008x", 1056, 6, finger, stage, 0, 0b11, x, y))
