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
        self._places: dict[Stamp, Rect] = {}  # of those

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
        if stamps == self._painted:
            return []
        patches = self._patches(stamps)
        self._painted = stamps
        rects = list(map(self._places.__getitem__, stamps))
        surface = self.surface
        pixels_of = self._raster.surface
        for patch in patches:
            surface.set_clip(patch)
            surface.blit(self._backdrop[1], patch, patch)
            touched = map(stamps.__getitem__, patch.collidelistall(rects))
            surface.fblits([(pixels_of(image), place) for image, place in touched])
        surface.set_clip(None)
        return patches

    def prepare(self, stamps: list[Stamp]) -> None:
        for image, _place in stamps:
            self._raster.surface(image)

    def _patches(self, stamps: list[Stamp]) -> list[Rect]:
        rects = []
        for stamp in self._places.keys() ^ set(stamps):
            if (rect := self._places.pop(stamp, None)) is None:
                image, place = stamp
                rect = self._places[stamp] = Rect(place, image.size)
            rects.append(rect)
        whole = self.surface.get_rect()
        if self._painted is None or not rects:
            return [whole]
        merged = [rects[0].unionall(rects)] if len(rects) > _MOST_PATCHES else _merged(rects)
        return [patch for rect in merged if (patch := rect.clip(whole))]


def _merged(rects: list[Rect]) -> list[Rect]:
    merged: list[Rect] = []
    for rect in rects:
        while (index := rect.collidelist(merged)) >= 0:
            rect = rect.union(merged.pop(index))
        merged.append(rect)
    return merged
