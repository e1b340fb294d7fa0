"""Turns an image's recipe into pixels, and keeps those that were drawn lately."""

from contextlib import suppress
from functools import cache
from io import BytesIO
from pathlib import Path

import pygame
from pygame import Surface

from game.engine.assets import asset
from game.platforms.desktop import fonts
from game.platforms.desktop.logo import load_logo
from game.ui.toolkit import images
from game.ui.toolkit.images import Image
from game.ui.toolkit.rect import Size
from game.ui.toolkit.theme import Theme

_LEAST_PIXELS = 2_000_000
_OVERHEAD_PIXELS = 100  # what even the smallest surface costs


class Raster:
    def __init__(self, theme: Theme, screen: Size) -> None:
        self.theme = theme
        self._kept: dict[Image, Surface] = {}  # the longest unused first
        self._room = max(_LEAST_PIXELS, 3 * screen[0] * screen[1])

    def surface(self, image: Image) -> Surface:
        """Callers share it, so none may draw on it."""
        if (surface := self._kept.pop(image, None)) is None:
            surface = self.drawn(image)
            if isinstance(image.recipe, images.Scaled):  # one moment of an animation
                return surface
            self._room -= _cost(surface)
            while self._room < 0 and self._kept:
                self._room += _cost(self._kept.pop(next(iter(self._kept))))
        self._kept[image] = surface
        return surface

    def drawn(self, image: Image) -> Surface:
        size = image.size
        colour = self.theme.hex
        match image.recipe:
            case images.Sprite(name, face, edge, shape):
                file = BytesIO(self.theme.paint(_source(name), face, edge, shape).encode())
                # The loader rounds up, and can come out a pixel larger than asked.
                return (
                    pygame.image.load_sized_svg(file, size).subsurface((0, 0), size).convert_alpha()
                )
            case images.Stretched(sprite):
                return _stretched(self.surface(sprite), size)
            case images.Words() as words:
                return self._lettered(words, image.height)
            case images.Scaled(other, smooth):
                scale = pygame.transform.smoothscale if smooth else pygame.transform.scale
                return scale(self.surface(other), size)
            case images.Turned(other, degrees) if degrees % 90 == 0:
                return pygame.transform.rotate(self.surface(other), -degrees)
            case images.Turned(other, degrees):
                clear = _blank((other.width + 4, other.height + 4))  # or its edges come out jagged
                clear.blit(self.surface(other), (2, 2))
                result = _blank(size)
                turned = pygame.transform.rotozoom(clear, -degrees, 1)
                result.blit(turned, turned.get_rect(center=result.get_rect().center))
            case images.Picture(name):
                return pygame.transform.smoothscale(load_logo(Path(name)), size)
            case images.Dimmed(other):
                result = self.surface(other).copy()
                result.fill(colour("dim"), special_flags=pygame.BLEND_RGB_MULT)
                result.fill(colour("dusk"), special_flags=pygame.BLEND_RGB_ADD)
            case images.Fill(ground, opacity):
                result = _blank(size)
                result.fill(f"{colour(ground)}{round(opacity * 255):02x}")
            case images.Stack(layers):
                whole = (size, size[0] / 2, size[1] / 2)  # copying is quicker than blending
                based = bool(layers) and (layers[0][0].size, *layers[0][1:]) == whole
                result = self.surface(layers[0][0]).copy() if based else _blank(size)
                for layer, x, y in layers[based:]:
                    part = self.surface(layer)
                    result.blit(part, (round(x - part.width / 2), round(y - part.height / 2)))
            case images.Pattern(tile, mask):
                result = _blank(size)
                pitch = tile.width
                places = [
                    (x, y) for x in range(0, size[0], pitch) for y in range(0, size[1], pitch)
                ]
                result.fblits([(self.surface(tile), at) for at in places], pygame.BLEND_RGBA_MAX)
                white = self.surface(mask).copy()
                white.fill("white", special_flags=pygame.BLEND_RGB_MAX)
                result.blit(white, (0, 0), None, pygame.BLEND_RGBA_MULT)
        return result

    def _lettered(self, words: images.Words, height: int) -> Surface:
        text, weight, size, colour = words
        parts = []
        for run, font in fonts.set_in_type(text, weight, size):
            with suppress(pygame.error):  # it has no width
                parts.append((font.render(run, True, self.theme.hex(colour)), font.get_ascent()))
        result = _blank((max(1, sum(part.width for part, _ in parts)), height))
        left = 0
        for part, ascent in parts:
            top = height // 2 - round(ascent - words.drop)
            left = result.blit(part, (left, top), None, pygame.BLEND_RGBA_MAX).right
        return result


@cache
def _source(name: str) -> str:
    return asset(f"{name}.svg").read_text(encoding="utf-8")


def _cost(surface: Surface) -> int:
    return surface.width * surface.height + _OVERHEAD_PIXELS


def _blank(size: Size) -> Surface:
    return Surface(size, pygame.SRCALPHA)


def _stretched(source: Surface, size: Size) -> Surface:
    result = _blank(size)
    half = source.width // 2

    def thirds(length: int) -> list[tuple[int, int, int, int]]:
        middle = max(0, length - 2 * half)
        return [(0, half, 0, half), (half, 1, half, middle), (half, half, half + middle, half)]

    for from_x, from_w, x, w in thirds(size[0]):
        for from_y, from_h, y, h in thirds(size[1]):
            part = source.subsurface(from_x, from_y, from_w, from_h)
            if x + w <= size[0] and y + h <= size[1]:  # a sliver has no room for its corners
                pygame.transform.scale(part, (w, h), result.subsurface(x, y, w, h))
    return result
