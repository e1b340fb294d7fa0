"""The scores file, which carries a data folder to another device."""

from pathlib import Path

STEM = "doppelblock-scores"  # begins the name of a file that the game makes or offers
TITLE = "doppelblock scores"  # its `format`, which comes first

_HEADING_BYTES = 100


def is_scores_file(path: Path) -> bool:
    """At a glance, to tell one from a board that is dropped on the window."""
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            return f'"{TITLE}"'.encode() in file.read(_HEADING_BYTES)
    except OSError:
        return False
