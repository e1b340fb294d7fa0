"""What every platform's input goes through: stray taps are dropped, and held keys repeat."""

import math
from collections.abc import Hashable
from typing import NamedTuple

from game.ui.toolkit.inputs import DIRECTIONS, Action, Command, Pointer, Release
from game.ui.toolkit.rect import Point

BOUNCE_SECONDS = 0.045  # from lift to touch: quicker than any finger
DOUBLE_TAP_SECONDS = 0.4
_STALL_SECONDS = 0.15

_REPEATING = {*DIRECTIONS, Action.ERASE}
_FIRST_REPEAT = 0.4
_NEXT_REPEAT = 0.11
_MOST_REPEATS = 40  # so that a stuck key or stick cannot keep a kiosk awake


class _Tap(NamedTuple):
    target: object
    pos: Point
    lifted: float = math.inf


class Taps:
    """Drops a panel's bounce, and a double tap's second half if the first changed the screen."""

    def __init__(self) -> None:
        self._down: dict[Hashable, _Tap] = {}
        self._dropped: set[Hashable] = set()
        self._last: _Tap | None = None
        self._now = -math.inf
        self._stalled = False

    def update(self, now: float) -> None:
        """After a stall, input arrives all at once, however far apart it was made."""
        self._stalled = now - self._now > _STALL_SECONDS
        self._now = now

    def counts(self, pointer: Pointer, target: object, reach: float) -> bool:
        """`target` is what lies under a pointer that is coming down."""
        if pointer.phase == "down":
            self._dropped.discard(pointer.id)
            if self._is_stray(pointer.pos, target, reach):
                self._dropped.add(pointer.id)
            else:
                self._down[pointer.id] = _Tap(target, pointer.pos)
        counts = pointer.id not in self._dropped
        if pointer.phase in ("up", "cancel"):
            self._dropped.discard(pointer.id)
            if (tap := self._down.pop(pointer.id, None)) and pointer.phase == "up":
                self._last = _Tap(tap.target, pointer.pos, self._now)
        return counts

    def _is_stray(self, pos: Point, target: object, reach: float) -> bool:
        if not self._last or (apart := math.dist(pos, self._last.pos)) > reach:
            return False
        since = self._now - self._last.lifted
        bounced = since < BOUNCE_SECONDS and apart <= reach / 2 and not self._stalled
        return bounced or (since < DOUBLE_TAP_SECONDS and target != self._last.target)


class Repeats:
    """The last key that each keyboard half or pad pressed repeats while it is held."""

    def __init__(self) -> None:
        self._held: dict[str, tuple[Command, float, int]] = {}

    @property
    def holding(self) -> bool:
        return any(left for _, _, left in self._held.values())

    def hear(self, heard: Command | Release, now: float) -> None:
        if isinstance(heard, Release):
            kept = self._held.items()
            self._held = {k: held for k, held in kept if heard.switch not in (None, held[0].switch)}
        elif heard.switch is not None and heard.action in _REPEATING:
            self._held[heard.source] = heard, now + _FIRST_REPEAT, _MOST_REPEATS
        else:
            self._held.pop(heard.source, None)

    def due(self, now: float) -> list[Command]:
        ready = [held for held in self._held.values() if held[1] <= now and held[2]]
        for command, _, left in ready:
            self._held[command.source] = command, now + _NEXT_REPEAT, left - 1
        return [command for command, _, _ in ready]
