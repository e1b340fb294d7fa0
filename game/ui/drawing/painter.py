"""Puts a canvas on a surface, repainting only where it differs from the one before."""

from pygame import Rect, Surface

from game.ui.drawing import sprites
from game.ui.drawing.canvas import Stamp

_MOST_PATCHES = 120  # beyond this, one large patch is cheaper than sorting them out


class Painter:
    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        self._background = sprites.background(surface.size)
        self._painted: list[Stamp] | None = None

    def forget(self) -> None:
        """The surface no longer holds the last frame."""
        self._painted = None

    def paint(self, stamps: list[Stamp]) -> list[Rect]:
        """Returns the patches that changed."""
        patches = self._patches(stamps)
        self._painted = stamps
        rects = [Rect(place, image.size) for image, place in stamps] if patches else []
        for patch in patches:
            self.surface.set_clip(patch)
            self.surface.blit(self._background, patch, patch)
            self.surface.fblits([stamps[index] for index in patch.collidelistall(rects)])
        self.surface.set_clip(None)
        return patches

    def _patches(self, stamps: list[Stamp]) -> list[Rect]:
        whole = self.surface.get_rect()
        if stamps == self._painted:
            return []
        if self._painted is None or not (changed := set(stamps) ^ set(self._painted)):
            return [whole]
        rects = [Rect(place, image.size) for image, place in changed]
        merged = [rects[0].unionall(rects)] if len(rects) > _MOST_PATCHES else _merged(rects)
        return [patch for rect in merged if (patch := rect.clip(whole))]


def _merged(rects: list[Rect]) -> list[Rect]:
    merged: list[Rect] = []
    for rect in rects:
        while (index := rect.collidelist(merged)) >= 0:
            rect = rect.union(merged.pop(index))
        merged.append(rect)
    return merged
