"""One square of a board, drawn from a description of what is on it."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.engine.marks import DIGITS, Mask, values_in
from game.ui.boards.pieces import Outline, piece_image
from game.ui.toolkit import images, styles
from game.ui.toolkit.images import Image, Layer, Weight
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
    on_sheet: bool = False  # it is flat, and its corner notes keep clear of the circles
    outline: Outline = ()  # of a shaded square on a sheet
    flagged: bool = False  # on a sheet, it breaks a rule that is not about pieces
    is_alike: bool = False  # on a sheet, it has the selected square's digit
    weight: Weight = "Bold"  # on a sheet, a given's digit is heavier than the player's
    colour: int = 0  # of the pencil case, from 1
    perhaps: bool = False  # it is noted as perhaps shaded
    ribbon: bool = False  # written after the bookmark
    brackets: bool = False  # in a case's picture, it is the square that is decided
    dim: bool = False
    pressed: bool = False


def radius_for(side: int) -> int:
    return max(2, round(side * 0.14))


@lru_cache(maxsize=512)
def tile_image(tile: Tile, side: int) -> Image:
    radius = radius_for(side)
    x = y = side / 2
    face = side
    if tile.on_sheet:
        layers = _flat_ground(tile, side)
    else:
        face = side - images.edge_depth(radius)
        y = face / 2 + images.sinking(radius) * tile.pressed
        layers = _raised_ground(tile, side, face, y)
    if tile.colour:
        tint = styles.TINTS[tile.colour - 1].edge
        pattern = images.sprite(f"sprites/colour-{tile.colour}", face, tint, tint)
        layers.append((pattern, x, y))
    if tile.perhaps:
        corner = images.sprite("sprites/perhaps", face, styles.SHADED.face, styles.SHADED.edge)
        layers.append((corner, x, y))
    if tile.glow:
        patch = images.plate((round(side * 0.52), round(side * 0.62)), radius, tile.glow)
        layers.append((patch, x, y))
    if tile.text:
        layers.append((_digit(tile, side), x, y))
    layers += _notes(tile, side, x, y)
    if tile.dot:
        is_crowded = tile.text or tile.notes or tile.corners
        share = 0.11 if is_crowded else 0.13 if tile.on_sheet else 0.2
        drop = 0.39 if is_crowded else 0
        layers.append((images.disc(max(4, round(side * share)), tile.dot), x, y + face * drop))
    if tile.ribbon:
        size = max(9, round(side * 0.27))
        ribbon = images.sprite("sprites/bookmark", size, styles.ONE.face, "ink")
        layers.append((ribbon, side * 0.86, side * (0.5 if tile.on_sheet else 0.15)))
    if tile.brackets:
        layers.append((images.sprite("sprites/brackets", side, "pointed", "ink"), x, side / 2))
    image = images.stack(side, side, *layers)
    return images.dimmed(image) if tile.dim else image


def _tinted(tile: Tile, style: Style) -> Style:
    return styles.TINTS[tile.colour - 1] if tile.colour and style is styles.PAPER else style


def _raised_ground(tile: Tile, side: int, face: int, y: float) -> list[Layer]:
    radius = radius_for(side)
    style = _tinted(tile, tile.style)
    x = side / 2
    layers = [(images.slab((side, side), radius, style, tile.pressed), x, side / 2)]
    if tile.frame:
        layers.append((images.ring((side, face), round(radius * 1.4), tile.frame), x, y))
    if style in _WRONG:
        layers.append((images.dashed((side, face), round(radius * 1.6), style.ink), x, y))
    return layers


def _flat_ground(tile: Tile, side: int) -> list[Layer]:
    """Nothing that is laid over it hides what the square is."""
    wash = styles.PAPER if tile.outline else _tinted(tile, tile.style)
    parts = [images.image_of(images.Fill(wash.face, 1), side, side)]
    parts.append(images.sprite("sprites/grid-lines", side, styles.PAPER.edge, styles.PAPER.edge))
    if tile.outline:
        parts.append(piece_image(tile.outline, tile.style, tile.frame or tile.style.face, side))
    if tile.flagged:
        inner = side - 2 * max(1, side // 10)
        ink: Colour = "shine" if tile.outline else "wrong"
        parts.append(images.dashed((inner, inner), max(3, side // 5), ink))
    if tile.is_alike:
        colour = styles.ONE.face if tile.outline else styles.ONE.edge
        size = round(side * 0.52), round(side * 0.64)
        parts.append(images.ring(size, max(3, side // 7), colour))
    if tile.pressed:
        parts.append(images.image_of(images.Fill("ink", 0.15), side, side))
    return [(part, side / 2, side / 2) for part in parts]


def _digit(tile: Tile, side: int) -> Image:
    ink = tile.ink or tile.style.ink
    if tile.on_sheet:
        return images.line(tile.text, tile.weight, round(side * 0.58), ink)
    return images.line(tile.text, "Bold", round(side * 0.64), ink)


def _notes(tile: Tile, side: int, x: float, y: float) -> Iterator[Layer]:
    """Corner notes, centre notes and the dot each have a lane."""
    centre = values_in(tile.notes & DIGITS)
    corner = values_in(tile.corners)
    style = tile.style
    scale = 0.36 if len(centre) < 4 and not corner else 0.3 if len(centre) < 5 else 0.27
    small = 0.26
    top = -0.33
    lowered = 0.0
    if tile.on_sheet and corner:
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
