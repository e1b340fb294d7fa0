"""The SVG files in assets/, coloured and rasterised once for each size."""

from functools import cache
from io import BytesIO

import pygame
from pygame import Surface

from game.ui.assets import asset
from game.ui.drawing import palette
from game.ui.drawing.cache import cached
from game.ui.drawing.palette import Colour, Style


@cache
def _source(name: str) -> str:
    return asset(f"{name}.svg").read_text(encoding="utf-8")


@cached
def sprite(name: str, size: int, face: Colour, edge: Colour) -> Surface:
    """A square sprite, with its `var(--face)` and `var(--edge)` filled in."""
    svg = _source(name).replace("var(--face)", face).replace("var(--edge)", edge)
    size = max(1, size)
    image = pygame.image.load_sized_svg(BytesIO(svg.encode()), (size, size)).convert_alpha()
    # The loader rounds up, and can come out a pixel larger than asked.
    return image if image.size == (size, size) else image.subsurface(0, 0, size, size).copy()


def icon(name: str, size: int, colour: Colour) -> Surface:
    return sprite(f"icons/{name}", size, colour, colour)


def disc(size: int, face: Colour, edge: Colour | None = None) -> Surface:
    return sprite("sprites/disc", size, face, edge or face)


def blank(width: int, height: int) -> Surface:
    return Surface((max(1, width), max(1, height)), pygame.SRCALPHA)


def centre_on(target: Surface, image: Surface, x: float, y: float) -> None:
    target.blit(image, (round(x - image.width / 2), round(y - image.height / 2)))


def _stretched(
    name: str, size: tuple[int, int], radius: int, face: Colour, edge: Colour
) -> Surface:
    """A rounded sprite at any size: its corners keep their shape and its middle lines stretch."""
    result = blank(*size)
    width, height = result.size
    half = 2 * max(1, min(radius, width // 4, height // 4))
    source = sprite(name, 2 * half, face, edge)

    def thirds(length: int) -> list[tuple[int, int, int, int]]:
        middle = max(0, length - 2 * half)
        return [(0, half, 0, half), (half, 1, half, middle), (half, half, half + middle, half)]

    for from_x, from_w, x, w in thirds(width):
        for from_y, from_h, y, h in thirds(height):
            part = source.subsurface(from_x, from_y, from_w, from_h)
            result.blit(pygame.transform.scale(part, (w, h)), (x, y), None, pygame.BLEND_RGBA_MAX)
    return result


@cached
def plate(size: tuple[int, int], radius: int, colour: Colour) -> Surface:
    return _stretched("sprites/plate", size, radius, colour, colour)


@cached
def ring(size: tuple[int, int], radius: int, colour: Colour) -> Surface:
    return _stretched("sprites/ring", size, radius, colour, colour)


def edge_depth(radius: int) -> int:
    """How much of a slab's height is its darker lower edge."""
    return round(radius / 2)


def sinking(radius: int) -> int:
    """How far a pressed slab's face drops."""
    return round(radius * 3 / 8)


@cached
def slab(size: tuple[int, int], radius: int, style: Style, pressed: bool) -> Surface:
    """A chunky tile or key."""
    name = "sprites/tile-down" if pressed else "sprites/tile"
    result = _stretched(name, size, radius, style.face, style.edge)
    if style.stripe:
        face = (result.width, result.height - edge_depth(radius))
        result.blit(_stripes(face, radius, style.stripe), (0, sinking(radius) * pressed))
    return result


@cached
def _stripes(size: tuple[int, int], radius: int, colour: Colour) -> Surface:
    result = blank(*size)
    pitch = max(8, round(radius * 2.2))
    pattern = sprite("sprites/stripes", pitch, colour, colour)
    places = [(x, y) for x in range(0, size[0], pitch) for y in range(0, size[1], pitch)]
    result.fblits([(pattern, place) for place in places], pygame.BLEND_RGBA_MAX)
    result.blit(plate(size, radius, palette.WHITE), (0, 0), None, pygame.BLEND_RGBA_MULT)
    return result


@cached
def veil(size: tuple[int, int]) -> Surface:
    """Dims whatever lies under a dialog."""
    result = blank(*size)
    result.fill(palette.SKY_BOTTOM + "dc")
    return result


def background(size: tuple[int, int]) -> Surface:
    sky = sprite("sprites/background", 64, palette.SKY_TOP, palette.SKY_BOTTOM)
    column = pygame.transform.smoothscale(sky, (1, size[1])).convert()
    return pygame.transform.scale(column, size)
