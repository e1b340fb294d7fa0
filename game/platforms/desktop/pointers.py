"""Fingers and the mouse, so that one tap is one action on every touch stack.

A tap may arrive as finger events, as plain mouse events, or as finger events followed by a
click that is not marked as their copy. Fingers are never debounced against each other.
"""

import math
from collections import deque
from collections.abc import Hashable

import pygame
from pygame import Event

from game.platforms.desktop.window import Window
from game.ui.toolkit.inputs import Pointer

ECHO_SECONDS = 0.4
_ECHO_REACH = 0.05  # of the screen's shorter side
_MOUSE = "mouse"
_MOUSE_TOUCH_ID = -1

FINGER_EVENTS = (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP)
MOUSE_EVENTS = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP)


class Pointers:
    def __init__(self, window: Window) -> None:
        self._window = window
        self._down: dict[Hashable, tuple[int, int]] = {}
        self._touches: deque[tuple[float, tuple[int, int]]] = deque(maxlen=16)

    def finger(self, event: Event, now: float) -> list[Pointer]:
        # SDL reports a laptop's trackpad as fingers of the mouse that touch no window.
        if event.touch_id == _MOUSE_TOUCH_ID and getattr(event, "window", True) is None:
            return []
        pos = self._window.place_fraction(event.x, event.y)
        if event.type != pygame.FINGERMOTION:
            self._touches.append((now, pos))
        return self._track((event.touch_id, event.finger_id), FINGER_EVENTS.index(event.type), pos)

    def mouse(self, event: Event, now: float) -> list[Pointer]:
        if getattr(event, "touch", False) or getattr(event, "button", 1) != pygame.BUTTON_LEFT:
            return []
        pos = self._window.place_pixel(*event.pos)
        if event.type == pygame.MOUSEBUTTONDOWN and self._echoes_a_finger(pos, now):
            return []
        return self._track(_MOUSE, MOUSE_EVENTS.index(event.type), pos)

    def let_go(self) -> list[Pointer]:
        """The window lost the focus, so these fingers' ends may never arrive."""
        cancelled = [Pointer("cancel", name, pos) for name, pos in self._down.items()]
        self._down.clear()
        return cancelled

    def _track(self, name: Hashable, stage: int, pos: tuple[int, int]) -> list[Pointer]:
        if stage == 0:
            lost = [Pointer("cancel", name, self._down[name])] if name in self._down else []
            self._down[name] = pos
            return [*lost, Pointer("down", name, pos)]
        if name not in self._down:
            return []
        if stage == 2:
            del self._down[name]
        return [Pointer("up" if stage == 2 else "move", name, pos)]

    def _echoes_a_finger(self, pos: tuple[int, int], now: float) -> bool:
        reach = _ECHO_REACH * min(self._window.size)
        return any(
            now - when <= ECHO_SECONDS and math.dist(pos, where) <= reach
            for when, where in self._touches
        )
