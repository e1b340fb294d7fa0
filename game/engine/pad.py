"""What a puzzle declares about the keys that write on its boards."""

from collections.abc import Mapping
from typing import NamedTuple

from game.engine.marks import DIGITS, Value


class Pad(NamedTuple):
    """Every pad has the board's digits first and an eraser last. This is what differs."""

    race_keys: tuple[Value, ...]  # between those, on the small pad of a Rush or a Duel
    notes: Mapping[Value, Value]  # what such a key pencils in; one that is not here always writes
    drag_shades: bool = False  # a drag spreads shading, and otherwise it selects

    def note_for(self, value: Value) -> Value | None:
        """What a key pencils in while Notes is on; None if it writes as usual."""
        return value if 1 << value & DIGITS else self.notes.get(value)
