"""What a sudoku's one sheet of paper is drawn with, apart from its squares: lines and circles."""

from collections.abc import Mapping
from functools import lru_cache

from game.ui.boards.pieces import Place, outline_of
from game.ui.boards.tiles import Tile, tile_image
from game.ui.toolkit import art, images, styles
from game.ui.toolkit.canvas import Stamp
from game.ui.toolkit.images import Image, Layer
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.styles import Style
from game.ui.toolkit.theme import Colour

MARGIN = 0.07  # of paper round the squares, in squares
CIRCLE = 0.6  # across, in squares
_BOX = 3
_SYMBOL_SIZES = (0.66, 0.66, 0.54, 0.42, 0.42)  # by their number, in shares of the circle


def margin_for(pitch: int) -> int:
    return max(1, round(pitch * MARGIN))


def paper(squares: Rect, pitch: int, style: Style = styles.PAPER, dim: bool = False) -> Stamp:
    margin = margin_for(pitch)
    sheet = squares.inflate(2 * margin, 2 * margin)
    image = images.card(sheet.size, 2 * margin, style.face)
    return images.dimmed(image) if dim else image, sheet.topleft


def box_lines(squares: Rect, pitch: int, top: int, left: int) -> list[Stamp]:
    """`top` and `left` count the board's rows and columns before the first that is shown."""
    thick = max(2, round(pitch / 22))
    ink = images.Fill("ink", 1)
    upright = images.image_of(ink, thick, squares.height)
    level = images.image_of(ink, squares.width, thick)
    columns = [n for n in range(1, squares.width // pitch) if (left + n) % _BOX == 0]
    rows = [n for n in range(1, squares.height // pitch) if (top + n) % _BOX == 0]
    return [
        *((upright, (squares.left + n * pitch - thick // 2, squares.top)) for n in columns),
        *((level, (squares.left, squares.top + n * pitch - thick // 2)) for n in rows),
    ]


@lru_cache(maxsize=512)
def circle(symbols: str, side: int, is_broken: bool = False, ring: Colour | None = None) -> Image:
    """The picture is larger than `side`, to leave room for a ring and a warning."""
    room = round(side * 1.4) // 2 * 2 + side % 2
    middle = room / 2
    ink: Colour = "shine" if is_broken else "ink"
    shapes = [images.disc(round(side * 1.22), ring)] if ring else []
    if is_broken:
        shapes.append(images.sprite("sprites/octagon", side, "wrong", "shine"))
    else:
        shapes.append(images.disc(side, "shine", "ink"))
    layers = [(shape, middle, middle) for shape in shapes]
    return images.stack(room, room, *layers, *_symbols(symbols, side, ink, middle))


def _symbols(symbols: str, side: int, ink: Colour, middle: float) -> list[Layer]:
    """A rule stands between two of them, so that 4 and 7 are not forty-seven."""
    rows = [symbols] if len(symbols) < 3 else [symbols[:2], symbols[2:]]
    size = round(side * _SYMBOL_SIZES[len(symbols)])
    thick = max(1, side // 32)
    rule = images.image_of(images.Fill(ink, 0.55), thick, round(side * 0.72 / len(rows)))
    layers: list[Layer] = []
    for row, text in enumerate(rows):
        y = middle + (row - (len(rows) - 1) / 2) * size * 0.86
        for column, symbol in enumerate(text):
            x = middle + (column - (len(text) - 1) / 2) * (size * 0.62 + 2 * thick + 1)
            layers.append((images.line(symbol, "Bold", size, ink), x, y))
        if len(text) > 1:
            layers.append((rule, middle, y))
    return layers


@lru_cache(maxsize=16)
def met_circle(side: int) -> Image:
    """It steps back, to leave the eye to those that are still open."""
    return art.badge("tick", round(side * 0.58), styles.UNSHADED.face, "right")


def excerpt(tiles: Mapping[Place, Tile], circles: Mapping[Place, str], pitch: int) -> Image:
    """A few squares as one picture, from the place 0, 0. A circle is below and right of its place.

    Shaded squares that have no outline yet are joined here.
    """
    shaded = {place for place, tile in tiles.items() if tile.style.stripe}
    margin = margin_for(pitch)
    width = pitch * (1 + max(x for x, _y in tiles))
    height = pitch * (1 + max(y for _x, y in tiles))
    sheet, _corner = paper(Rect(margin, margin, width, height), pitch)
    layers: list[Layer] = [(sheet, sheet.width / 2, sheet.height / 2)]
    for (x, y), tile in tiles.items():
        outline = tile.outline or (outline_of((x, y), shaded) if (x, y) in shaded else ())
        image = tile_image(tile._replace(on_sheet=True, outline=outline), pitch)
        layers.append((image, margin + (x + 0.5) * pitch, margin + (y + 0.5) * pitch))
    for (x, y), symbols in circles.items():
        image = circle(symbols, round(pitch * 0.72))
        layers.append((image, margin + (x + 1) * pitch, margin + (y + 1) * pitch))
    return images.stack(*sheet.size, *layers)
