"""One square of a board, drawn from a description of what is on it."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.engine.marks import DIGITS, Mask, values_in
from game.ui.toolkit import images
from game.ui.toolkit.images import Image, Layer
from game.ui.toolkit.styles import Style
from game.ui.toolkit.theme import Colour


class Tile(NamedTuple):
    style: Style
    text: str = ""
    ink: Colour | None = None  # the style's own, unless this says otherwise
    glow: Colour | None = None  # a patch behind the text
    frame: Colour | None = None
    dot: Colour | None = None
    notes: Mask = 0
    struck: Mask = 0  # those of the notes that the coach has crossed out
    note_columns: int = 0  # a fixed place for each digit; 0 gathers them in the middle
    dim: bool = False
    pressed: bool = False


def radius_for(side: int) -> int:
    return max(2, round(side * 0.14))


@lru_cache(maxsize=512)
def tile_image(tile: Tile, side: int) -> Image:
    radius = radius_for(side)
    face = side - images.edge_depth(radius)
    x, y = side / 2, face / 2 + images.sinking(radius) * tile.pressed
    layers = [(images.slab((side, side), radius, tile.style, tile.pressed), x, side / 2)]
    if tile.frame:
        layers.append((images.ring((side, face), round(radius * 1.4), tile.frame), x, y))
    if tile.glow:
        layers.append(
            (images.plate((round(side * 0.52), round(side * 0.62)), radius, tile.glow), x, y)
        )
    if tile.text:
        layers.append(
            (images.line(tile.text, "Bold", round(side * 0.64), tile.ink or tile.style.ink), x, y)
        )
    layers += _notes(tile, side, x, y)
    if tile.dot:
        crowded = tile.text or (tile.notes and not tile.note_columns)
        size = max(4, round(side * (0.11 if crowded else 0.13 if tile.notes else 0.2)))
        layers.append((images.disc(size, tile.dot), x, y + face * 0.4 * bool(crowded)))
    image = images.stack(side, side, *layers)
    return images.image_of(images.Dimmed(image), side, side) if tile.dim else image


def note_place(digit: int, columns: int) -> tuple[float, float]:
    """Where a digit's note goes, from the middle of its square, in sides. There are two rows."""
    row, column = divmod(digit - 1, columns)
    return (column - (columns - 1) / 2) * 0.9 / columns, (row - 0.5) * 0.44


def _notes(tile: Tile, side: int, x: float, y: float) -> Iterator[Layer]:
    digits, style = values_in(tile.notes & DIGITS), tile.style
    if not digits:
        return
    if tile.note_columns:
        scale = 0.33 if tile.note_columns < 4 else 0.31
        places = [note_place(digit, tile.note_columns) for digit in digits]
    else:
        scale, places = _gathered(len(digits))
    size = max(8, round(side * scale))
    for digit, (across, down) in zip(digits, places, strict=True):
        place, struck = (x + across * side, y + down * side), tile.struck >> digit & 1
        yield (
            images.line(str(digit), "Semibold", size, style.coach if struck else style.pencil),
            *place,
        )
        if struck:
            yield images.sprite("sprites/strike", size, style.strike, style.strike), *place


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
