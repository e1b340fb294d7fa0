"""Short animations, timed by the loop's fixed updates."""

from collections.abc import Hashable
from typing import Literal, NamedTuple, TypeAlias

UPDATES_PER_SECOND = 60

Kind: TypeAlias = Literal[
    "flip", "pop", "shake", "hop", "snap", "sink", "slide", "drop", "stamp", "run"
]  # fmt: skip


class Effect(NamedTuple):
    kind: Kind
    progress: float  # 0 until its delay is over, then rising towards 1


class Motion:
    """The effects that are running, each under the key of whatever it moves."""

    def __init__(self) -> None:
        self.enabled = True
        self.effects: dict[Hashable, Effect] = {}
        self._ticks = 0
        self._spans: dict[Hashable, tuple[Kind, float, float]] = {}

    def start(self, key: Hashable, kind: Kind, seconds: float, delay: float = 0) -> None:
        if self.enabled:
            # One step late, so that the frame that answers an input has nothing to scale.
            begins = self._ticks + 1 + delay * UPDATES_PER_SECOND
            self._spans[key] = (kind, begins, seconds * UPDATES_PER_SECOND)
            self.effects[key] = Effect(kind, 0)

    def stop(self) -> None:
        self._spans.clear()
        self.effects.clear()

    def update(self) -> bool:
        """One fixed step. Says whether anything moved."""
        if not self._spans:
            return False
        self._ticks += 1
        for key, (kind, begins, length) in list(self._spans.items()):
            progress = max(0.0, (self._ticks - begins) / length)
            self.effects[key] = Effect(kind, progress)
            if progress >= 1:
                del self._spans[key], self.effects[key]
        return True
