"""Telling systemd that the game is up, and then that its loop still turns."""

import os
from contextlib import suppress

FEED_SECONDS = 2
_VT_ACTIVATE = 0x5606


class Watchdog:
    def __init__(self) -> None:
        self._address = os.environ.get("NOTIFY_SOCKET", "")
        self._due = 0.0

    def feed(self, now: float) -> None:
        if not self._address or now < self._due:
            return
        import socket

        if not self._due:
            _return_to_the_first_console()
        self._due = now + FEED_SECONDS
        address = self._address.replace("@", "\0", self._address.startswith("@"))
        with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as line:
            line.sendto(b"READY=1\nWATCHDOG=1", socket.MSG_DONTWAIT, address)


def _return_to_the_first_console() -> None:
    """A key may have switched away while the game started. ExecStartPost would hang it up."""
    import fcntl

    with suppress(OSError):
        if os.ttyname(0) == "/dev/tty1":
            fcntl.ioctl(0, _VT_ACTIVATE, 1)
