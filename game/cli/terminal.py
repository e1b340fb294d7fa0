"""Writing to whatever the standard streams turn out to be."""

import codecs
import errno
import io
import os
import sys
import time
from contextlib import suppress

STAND_INS = {"×": "x", "−": "-", "–": "-", "—": "-", "’": "'", "…": "...", "·": "-"}
LONGEST_COMPLAINT = 400


def prepare() -> None:
    """No stream is missing, and none raises on a character that it cannot show."""
    codecs.register_error("stand-in", _stand_in)
    # Windows gives a file or a pipe its code page, which would lose most of Japanese or Greek.
    encoding = "utf-8" if sys.platform == "win32" and "PYTHONIOENCODING" not in os.environ else None
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # closed, or under pythonw
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="stand-in")


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    missing = error.object[error.start : error.end]
    return "".join(STAND_INS.get(character, "?") for character in missing), error.end


def complain(message: str) -> None:
    """Exactly one line of modest length, whatever text from outside the message quotes."""
    line = "".join(character if character.isprintable() else " " for character in message)
    if len(line) > LONGEST_COMPLAINT:
        line = f"{line[: LONGEST_COMPLAINT // 2]} ... {line[-LONGEST_COMPLAINT // 2 :]}"
    with suppress(OSError):
        print(f"doppelblock: {line}", file=sys.stderr)


def is_closed_pipe(error: OSError) -> bool:
    """Windows calls writing to one an invalid argument."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return on_windows or isinstance(error, BrokenPipeError)


def abandon_output() -> None:
    """Python flushes standard output once more on exit, and would report the failure again."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


class ProgressLine:
    """A line on a terminal that appears when work takes long, and is wiped when it ends."""

    DELAY_SECONDS = 0.5
    REFRESH_SECONDS = 0.1

    def __init__(self) -> None:
        self._due = time.monotonic() + self.DELAY_SECONDS
        self._width = 0

    def show(self, text: str) -> None:
        if time.monotonic() >= self._due and sys.stderr.isatty():
            self._due = time.monotonic() + self.REFRESH_SECONDS
            self._width = max(self._width, len(text))
            print(f"\r{text:{self._width}}", end="", file=sys.stderr, flush=True)

    def wipe(self) -> None:
        if self._width:
            print(f"\r{'':{self._width}}\r", end="", file=sys.stderr, flush=True)
            self._width = 0
