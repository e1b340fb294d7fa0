"""Turns an image's recipe into pixels, and keeps those that were drawn lately."""

import re
from functools import cache
from io import BytesIO

import pygame
from pygame import Surface

from game.platforms.desktop import fonts
from game.ui.assets import asset
from game.ui.toolkit import images
from game.ui.toolkit.images import Image
from game.ui.toolkit.rect import Size
from game.ui.toolkit.theme import Theme

_LEAST_PIXELS = 700_000
_OVERHEAD_PIXELS = 100  # what even the smallest surface costs


class Raster:
    """When the young surfaces fill the budget they become the old, and the old are let go."""

    def __init__(self, theme: Theme, screen: Size) -> None:
        self.theme = theme
        self._young: dict[Image, Surface] = {}
        self._old: dict[Image, Surface] = {}
        self._pixels, self._budget = 0, max(_LEAST_PIXELS, 2 * screen[0] * screen[1])

    def surface(self, image: Image) -> Surface:
        """Callers share it, so none may draw on it."""
        if (surface := self._young.get(image)) is None:
            surface = self._old.pop(image, None) or self.drawn(image)
            if self._pixels > self._budget:
                self._young, self._old, self._pixels = {}, self._young, 0
            self._young[image] = surface
            self._pixels += surface.width * surface.height + _OVERHEAD_PIXELS
        return surface

    def drawn(self, image: Image) -> Surface:
        size, colour = image.size, self.theme.hex
        match image.recipe:
            case images.Sprite(name, face, edge):
                file = BytesIO(self.theme.paint(_source(name), face, edge).encode())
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
            case images.Turned(other, turns):
                return pygame.transform.rotate(self.surface(other), -90 * turns)
            case images.Dimmed(other):
                result = self.surface(other).copy()
                result.fill(colour("dim"), special_flags=pygame.BLEND_RGB_MULT)
                result.fill(colour("dusk"), special_flags=pygame.BLEND_RGB_ADD)
            case images.Fill(ground, opacity):
                result = _blank(size)
                result.fill(f"{colour(ground)}{round(opacity * 255):02x}")
            case images.Stack(layers):
                result = _blank(size)
                for layer, x, y in layers:
                    part = self.surface(layer)
                    result.blit(part, (round(x - part.width / 2), round(y - part.height / 2)))
            case images.Pattern(tile, mask):
                result, pitch = _blank(size), tile.width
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
        if not fonts.measure(text, weight, size):
            return _blank((1, height))
        font = fonts.font(weight, size)
        line = font.render(fonts.drawable(text), True, self.theme.hex(colour))
        for block in re.finditer(images.SHADED_SQUARE, text):
            left, right = (fonts.measure(text[:end], weight, size) for end in block.span())
            line.fill("black", (left, 0, right - left, line.height), pygame.BLEND_RGB_MIN)
            line.fill(
                self.theme.hex("shade_text"),
                (left, 0, right - left, line.height),
                pygame.BLEND_RGB_MAX,
            )
        result, middle = (
            _blank((line.width, height)),
            round(font.get_ascent() - size * images.CAP_HEIGHT / 2),
        )
        result.blit(line, (0, height // 2 - middle), None, pygame.BLEND_RGBA_MAX)
        return result


@cache
def _source(name: str) -> str:
    return asset(f"{name}.svg").read_text(encoding="utf-8")


def _blank(size: Size) -> Surface:
    return Surface(size, pygame.SRCALPHA)


def _stretched(source: Surface, size: Size) -> Surface:
    result, half = _blank(size), source.width // 2

    def thirds(length: int) -> list[tuple[int, int, int, int]]:
        middle = max(0, length - 2 * half)
        return [(0, half, 0, half), (half, 1, half, middle), (half, half, half + middle, half)]

    for from_x, from_w, x, w in thirds(size[0]):
        for from_y, from_h, y, h in thirds(size[1]):
            part = source.subsurface(from_x, from_y, from_w, from_h)
            result.blit(pygame.transform.scale(part, (w, h)), (x, y), None, pygame.BLEND_RGBA_MAX)
    return result
