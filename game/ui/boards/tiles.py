"""One square of a board, drawn from a description of what is on it."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.engine.marks import DIGITS, Mask, values_in
from game.ui.toolkit import images, styles
from game.ui.toolkit.images import Image, Layer
from game.ui.toolkit.styles import Style
from game.ui.toolkit.theme import Colour

# Each digit's own place as a corner note, from the middle of the square, in sides.
_CORNERS = [
    (x * 0.35, y * 0.33)
    for x, y in ((-1, -1), (1, -1), (-1, 1), (1, 1), (0, -1), (-1.1, 0), (1.1, 0))
]

# Their dashed border tells them from the others without colour, as a frame tells a given.
_WRONG = (styles.WRONG_PAPER, styles.WRONG_GIVEN, styles.WRONG_SHADED, styles.WRONG_GIVEN_SHADED)


class Tile(NamedTuple):
    style: Style
    text: str = ""
    ink: Colour | None = None  # the style's own, unless this says otherwise
    glow: Colour | None = None  # a patch behind the text
    frame: Colour | None = None
    dot: Colour | None = None
    notes: Mask = 0
    struck: Mask = 0  # those of the notes that are crossed out
    corners: Mask = 0
    clear_corners: bool = False  # circles sit there, so corner notes keep to the top lane
    colour: int = 0  # of the pencil case, from 1
    ribbon: bool = False  # written after the bookmark
    dim: bool = False
    pressed: bool = False


def radius_for(side: int) -> int:
    return max(2, round(side * 0.14))


@lru_cache(maxsize=512)
def tile_image(tile: Tile, side: int) -> Image:
    radius = radius_for(side)
    face = side - images.edge_depth(radius)
    x, y = side / 2, face / 2 + images.sinking(radius) * tile.pressed
    style = tile.style
    tint = styles.TINTS[tile.colour - 1]
    if tile.colour and style is styles.PAPER:
        style = tint
    layers = [(images.slab((side, side), radius, style, tile.pressed), x, side / 2)]
    if tile.colour:
        layers.append(
            (images.sprite(f"sprites/band-{tile.colour}", side, tint.edge, tint.ink), x, side / 2)
        )
    if tile.frame:
        layers.append((images.ring((side, face), round(radius * 1.4), tile.frame), x, y))
    if style in _WRONG:
        layers.append((images.dashed((side, face), round(radius * 1.6), style.ink), x, y))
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
        crowded = tile.text or tile.notes or tile.clear_corners
        size = max(4, round(side * (0.12 if crowded else 0.2)))
        drop = (0.4 if tile.text else 0.3 if tile.colour else 0.37) * bool(crowded)
        layers.append((images.disc(size, tile.dot), x, y + face * drop))
    if tile.ribbon:
        ribbon = images.sprite(
            "sprites/bookmark", max(9, round(side * 0.27)), styles.ONE.face, "ink"
        )
        layers.append((ribbon, side * 0.86, side * (0.5 if tile.clear_corners else 0.15)))
    image = images.stack(side, side, *layers)
    return images.image_of(images.Dimmed(image), side, side) if tile.dim else image


def _notes(tile: Tile, side: int, x: float, y: float) -> Iterator[Layer]:
    """Corner notes, centre notes and the dot each have a lane."""
    centre = values_in(tile.notes & DIGITS)
    corner = values_in(tile.corners)
    style = tile.style
    scale = 0.36 if len(centre) < 4 and not corner else 0.3 if len(centre) < 5 else 0.27
    small = 0.26
    top = -0.33
    lowered = 0.0
    if tile.clear_corners and corner:
        above = -(-len(corner) // 5)
        below = 1 + (len(centre) > 4)
        if above + below > 2:  # the rows share the height
            pitch = 0.8 / (above + below)
            scale = small = min(small, pitch / 0.88)
            top = -pitch * below / 2 - 0.02
            lowered = pitch * above / 2 - 0.02
        places = _in_rows(len(corner), 5, small * 0.54, small * 0.88, top)
    else:
        places = [_CORNERS[digit - 1] for digit in corner]
    for digit, (across, down) in zip(corner, places, strict=True):
        number = images.line(str(digit), "Bold", max(8, round(side * small)), style.corner)
        yield number, x + across * side, y + down * side
    size = max(8, round(side * scale))
    places = _in_rows(
        len(centre), 4, scale * (0.72 if len(centre) < 4 else 0.62), scale * 0.88, lowered
    )
    for digit, (across, down) in zip(centre, places, strict=True):
        place = (x + across * side, y + down * side)
        struck = tile.struck >> digit & 1
        yield images.line(str(digit), "Semibold" if struck else "Bold", size, style.pencil), *place
        if struck:
            yield images.sprite("sprites/strike", size, style.strike, style.strike), *place


def _in_rows(
    count: int, most: int, across: float, down: float, middle: float
) -> list[tuple[float, float]]:
    """Centred, in one row or two."""
    rows = [count] if count <= most else [count // 2, count - count // 2]
    return [
        ((column - (length - 1) / 2) * across, middle + (row - (len(rows) - 1) / 2) * down)
        for row, length in enumerate(rows)
        for column in range(length)
    ]
