"""Puts a frame on a surface, repainting only where it differs from the one before."""

from pygame import Rect, Surface

from game.platforms.desktop.raster import Raster
from game.ui.toolkit.canvas import Frame, Stamp
from game.ui.toolkit.themes import NIGHT

_MOST_PATCHES = 120  # beyond this, one large patch is cheaper than sorting them out


class Painter:
    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        self._raster = Raster(NIGHT, surface.size)
        self._backdrop: tuple[object, Surface] | None = None
        self._painted: list[Stamp] | None = None

    def forget(self) -> None:
        """The surface no longer holds the last frame."""
        self._painted = None

    def paint(self, frame: Frame) -> list[Rect]:
        """Returns the patches that changed."""
        theme, backdrop, stamps = frame
        if theme is not self._raster.theme:
            self._raster = Raster(theme, self.surface.size)
            self._backdrop = None
        if self._backdrop is None or self._backdrop[0] is not backdrop:
            self._backdrop = (backdrop, self._raster.drawn(backdrop).convert(self.surface))
            self._painted = None
        patches = self._patches(stamps)
        self._painted = stamps
        rects = [Rect(place, image.size) for image, place in stamps] if patches else []
        for patch in patches:
            self.surface.set_clip(patch)
            self.surface.blit(self._backdrop[1], patch, patch)
            touched = (stamps[index] for index in patch.collidelistall(rects))
            self.surface.fblits([(self._raster.surface(image), place) for image, place in touched])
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
