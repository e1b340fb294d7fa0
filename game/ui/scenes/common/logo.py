"""The game's name, spelled in tiles between the Twins, and the venue's own logo and welcome."""

from collections.abc import Callable
from functools import lru_cache, partial
from itertools import product

from game.config import Config
from game.text.messages import Wording, joined
from game.ui.boards.tiles import Tile, radius_for, tile_image
from game.ui.context import Context
from game.ui.toolkit import art, effects, images, styles
from game.ui.toolkit.box import Box
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.images import Image, Picture
from game.ui.toolkit.inputs import Pointer
from game.ui.toolkit.layout import Layers
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.motion import Motion
from game.ui.toolkit.rect import Rect, Size
from game.ui.toolkit.theme import Colour
from game.ui.toolkit.widgets import Area, Drawing, Illustration, Node

TILES = (
    *(Tile(styles.GIVEN, letter, "ink") for letter in "DOPPEL"),
    Tile(styles.SHADED),
    *(Tile(styles.PAPER, letter) for letter in "BLOCK"),
    Tile(styles.SHADED),
)
_FIRST_ROW = 6
_BLINK_SECONDS = 0.2
_BLINKS_APART = 19


def blinks(ctx: Context) -> bool:
    return ctx.player.settings.motion and int(ctx.now.steady / _BLINK_SECONDS) % _BLINKS_APART == 1


def logo(motion: Motion, blinking: bool = False) -> Box:
    """Two arches, as large as fit."""
    return Drawing(
        partial(_paint, motion, blinking), lambda rect: [Node("logo", rect, "Doppelblock")]
    )


def _paint(motion: Motion, blinking: bool, canvas: Canvas, rect: Rect) -> None:
    side = max(8, int(min(rect.width / 7.3, rect.height / 2.45)))
    spots = []
    for index in range(len(TILES)):
        lower = index >= _FIRST_ROW
        across = index - _FIRST_ROW - 3 if lower else index - 2.5
        x = rect.centerx + across * side * 0.98
        y = rect.centery + side * (across**2 * 0.022 + (0.36 if lower else -0.58))
        spots.append((Rect(round(x), round(y)), round(across * 2.4)))
    rims: dict[Colour, float] = {"glow_warm": 0, "shine": 0.13, "outline": 0.08}
    layers = [[_rim(side, tilt, *rim) for _, tilt in spots] for rim in rims.items()]
    layers.append([_letter(i, side, tilt, blinking) for i, (_, tilt) in enumerate(spots)])
    for layer, index in product(layers, reversed(range(len(TILES)))):
        spot = spots[index][0]
        if effect := motion.effects.get(("logo", index)):
            effects.stamp_moving(canvas, layer[index], spot, effect)
        else:
            canvas.centre(layer[index], *spot.center)


@lru_cache(maxsize=96)
def _rim(side: int, tilt: int, colour: Colour, share: float) -> Image:
    """With no share, a glow."""
    if not share:
        return images.halo((side, side), side * 2 // 5, colour)
    reach = round(side * share)
    whole = side + 2 * reach
    return images.tilted(images.plate((whole, whole), radius_for(side) + reach, colour), tilt)


@lru_cache(maxsize=32)
def _letter(index: int, side: int, tilt: int, blinking: bool) -> Image:
    tile = TILES[index]
    inner = round(side * 0.94)
    mark = art.picture("face-blink" if blinking else "face-smile", inner)
    if tile.text:
        mark = images.line(tile.text, "Black", round(side * 0.78), "ink")
    ground = images.plate((side, side), radius_for(side), "outline")
    parts = (ground, 0.5, 0.5), (tile_image(Tile(tile.style), inner), 0.5, 0.5), (mark, 0.5, 0.47)
    return images.tilted(art.arranged(side, *parts), tilt)


def drop_logo(motion: Motion) -> None:
    for index in range(len(TILES)):
        motion.start(("logo", index), "drop", 0.2, 0.04 * index)


def ripple_logo(motion: Motion) -> None:
    for index in range(len(TILES)):
        motion.start(("logo", index), "hop", 0.13, 0.01 * index)


def confetti_tiles(m: Metrics) -> Box:
    """A few tiles adrift at both ends of its place."""
    adrift = (
        (0.05, 0.66, 1.0, -18, Tile(styles.GIVEN, "4")),
        (0.14, 0.9, 0.55, 22, Tile(styles.SHADED)),
        (0.95, 0.64, 1.0, 16, Tile(styles.SHADED)),
        (0.86, 0.88, 0.62, -14, Tile(styles.PAPER, "2")),
    )

    def paint(canvas: Canvas, rect: Rect) -> None:
        for x, y, share, tilt, tile in adrift:
            image = images.tilted(tile_image(tile, m.px(52 * share)), tilt)
            canvas.centre(image, rect.left + x * rect.width, rect.top + y * rect.height)

    return Drawing(paint)


def venue_logo(ctx: Context) -> Box:
    """Empty room, where the venue has none."""
    if not ctx.logo_size:
        return Box()
    wide, high = ctx.logo_size

    def fitted(room: Size) -> Image:
        zoom = min(room[0] / wide, room[1] / high)
        return images.image_of(
            Picture(str(ctx.config.logo)), round(wide * zoom), round(high * zoom)
        )

    return Illustration(fitted)


def welcome(config: Config) -> Wording:
    """Empty where the venue has nothing to say."""
    own = [line for line in (config.venue, config.welcome) if line]
    return joined(own) if own else ""


def holdable(ctx: Context, motion: Motion, on_pointer: Callable[[Pointer], None]) -> Box:
    """The logo, which an operator holds to reach the PIN."""
    return Layers(logo(motion, blinks(ctx)), Area("logo", on_pointer))
