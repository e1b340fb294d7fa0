"""Keeps the surfaces that were drawn lately, within a budget that follows the screen's size."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import TypeVarTuple

from pygame import Surface

Args = TypeVarTuple("Args")

_LEAST_PIXELS = 700_000
_OVERHEAD_PIXELS = 100  # what even the smallest surface costs


class _Generations:
    """When the young generation is full it becomes the old one, and the old one is let go."""

    def __init__(self) -> None:
        self.young: dict[Hashable, Surface] = {}
        self.old: dict[Hashable, Surface] = {}
        self.pixels = 0
        self.budget = _LEAST_PIXELS

    def keep(self, key: Hashable, surface: Surface) -> None:
        if self.pixels > self.budget:
            self.young, self.old, self.pixels = {}, self.young, 0
        self.young[key] = surface
        self.pixels += surface.width * surface.height + _OVERHEAD_PIXELS


_kept = _Generations()


def fit_cache_to(width: int, height: int) -> None:
    _kept.budget = max(_LEAST_PIXELS, 2 * width * height)


def cached(draw: Callable[[*Args], Surface]) -> Callable[[*Args], Surface]:
    """Callers share the surface, so none may draw on it."""

    @wraps(draw)
    def recall(*args: *Args) -> Surface:
        key = (draw, args)
        surface = _kept.young.get(key)
        if surface is None:
            surface = _kept.old.pop(key, None) or draw(*args)
            _kept.keep(key, surface)
        return surface

    return recall
