"""One square of a board, drawn from a description of what is on it."""

from typing import NamedTuple

import pygame
from pygame import Surface

from game.engine.marks import DIGITS, Mask, values_in
from game.ui.drawing import palette, sprites, typeface
from game.ui.drawing.cache import cached
from game.ui.drawing.palette import Colour, Style

_DIMMED, _DUSK = (118, 118, 150), (14, 18, 52)  # multiplied, then added


class Tile(NamedTuple):
    style: Style
    text: str = ""
    ink: Colour | None = None  # the style's own, unless this says otherwise
    glow: Colour | None = None  # a patch behind the text
    frame: Colour | None = None
    dot: Colour | None = None
    notes: Mask = 0
    struck: bool = False  # the notes are the coach's, and crossed out
    note_columns: int = 0  # a fixed place for each digit; 0 gathers them in the middle
    dim: bool = False
    pressed: bool = False


def radius_for(side: int) -> int:
    return max(2, round(side * 0.14))


@cached
def tile_image(tile: Tile, side: int) -> Surface:
    radius = radius_for(side)
    image = sprites.slab((side, side), radius, tile.style, tile.pressed).copy()
    sunk = sprites.sinking(radius) * tile.pressed
    face = side - sprites.edge_depth(radius)
    x, y = side / 2, face / 2 + sunk
    if tile.frame:
        image.blit(sprites.ring((side, face), round(radius * 1.4), tile.frame), (0, sunk))
    if tile.glow:
        patch = round(side * 0.52), round(side * 0.62)
        sprites.centre_on(image, sprites.plate(patch, radius, tile.glow), x, y)
    if tile.text:
        size = round(side * 0.64)
        words = typeface.line(tile.text, "Bold", size, tile.ink or tile.style.ink)
        sprites.centre_on(image, words, x, y)
    _draw_notes(image, tile, x, y)
    if tile.dot:
        crowded = tile.text or (tile.notes and not tile.note_columns)
        size = max(4, round(side * (0.11 if crowded else 0.13 if tile.notes else 0.2)))
        sprites.centre_on(image, sprites.disc(size, tile.dot), x, y + face * 0.4 * bool(crowded))
    if tile.dim:
        image.fill(_DIMMED, special_flags=pygame.BLEND_RGB_MULT)
        image.fill(_DUSK, special_flags=pygame.BLEND_RGB_ADD)
    return image


def note_place(digit: int, columns: int) -> tuple[float, float]:
    """Where a digit's note goes, from the middle of its square, in sides. There are two rows."""
    row, column = divmod(digit - 1, columns)
    return (column - (columns - 1) / 2) * 0.9 / columns, (row - 0.5) * 0.44


def _draw_notes(image: Surface, tile: Tile, x: float, y: float) -> None:
    digits, side = values_in(tile.notes & DIGITS), image.width
    if not digits:
        return
    if tile.note_columns:
        scale = 0.33 if tile.note_columns < 4 else 0.31
        places = [note_place(digit, tile.note_columns) for digit in digits]
    else:
        scale, places = _gathered(len(digits))
    size = max(8, round(side * scale))
    on_stripes = tile.style.ink == palette.WHITE
    ink = palette.WHITE if on_stripes else palette.COACH if tile.struck else palette.PENCIL
    for digit, (across, down) in zip(digits, places, strict=True):
        place = x + across * side, y + down * side
        sprites.centre_on(image, typeface.line(str(digit), "Semibold", size, ink), *place)
        if tile.struck:
            colour = palette.GOLD if on_stripes else palette.WRONG
            sprites.centre_on(image, sprites.sprite("sprites/strike", size, colour, colour), *place)


def _gathered(count: int) -> tuple[float, list[tuple[float, float]]]:
    """Type size and places that keep clear of a square's corners."""
    rows = (
        [count]
        if count <= 3
        else [count // 2, count - count // 2]
        if count <= 6
        else [2, count - 4, 2]
    )
    scale = (0.38, 0.32, 0.28)[len(rows) - 1]
    return scale, [
        ((column - (length - 1) / 2) * scale * 0.62, (row - (len(rows) - 1) / 2) * scale * 0.9)
        for row, length in enumerate(rows)
        for column in range(length)
    ]
