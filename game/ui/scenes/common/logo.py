"""The game's name, spelled in tiles, and the venue's own logo and welcome."""

from collections.abc import Hashable, Mapping

from game.engine.messages import Wording, _, joined
from game.storage.config import Config
from game.ui.boards.tiles import Tile, tile_image
from game.ui.context import Context
from game.ui.toolkit import effects, images, styles
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.images import Picture
from game.ui.toolkit.layout import Metrics, Space, centred
from game.ui.toolkit.motion import Effect, Motion
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.widgets import Drawing, Illustration, Node, Widget

TAGLINE = _("Pure logic. No guessing. Beat the clock.")

TILES = (
    Tile(styles.SHADED),
    *(Tile(styles.GIVEN, letter) for letter in "DOPPEL"),
    *(Tile(styles.PAPER, letter) for letter in "BLOCK"),
    Tile(styles.SHADED),
)
_FIRST_ROW = 7  # in portrait


def logo_height(m: Metrics, width: int) -> int:
    return width // len(TILES) if m.landscape else 2 * min(width // _FIRST_ROW, m.px(56))


def logo(m: Metrics, rect: Rect, moving: Mapping[Hashable, Effect]) -> Drawing:
    rows = (
        [range(len(TILES))] if m.landscape else [range(_FIRST_ROW), range(_FIRST_ROW, len(TILES))]
    )
    pitch = min(rect.width // len(rows[0]), rect.height // len(rows))
    side = round(pitch * 0.94)

    def paint(canvas: Canvas) -> None:
        for down, row in enumerate(rows):
            left = rect.centerx - (len(row) * pitch - (pitch - side)) // 2
            for across, index in enumerate(row):
                place = Rect(left + across * pitch, rect.top + down * pitch, side, side)
                image = tile_image(TILES[index], side)
                if effect := moving.get(("logo", index)):
                    effects.stamp_moving(canvas, image, place, effect)
                else:
                    canvas.stamp(image, place.topleft)

    return Drawing(paint, lambda: [Node("logo", rect, "Doppelblock")])


def masthead(
    ctx: Context, m: Metrics, space: Space, moving: Mapping[Hashable, Effect]
) -> tuple[Rect, list[Widget]]:
    """Takes the top of `space` for the game's name, and beside it the venue's logo."""
    height = logo_height(m, space.rest.width)
    strip = m.space(whole := space.top(height))
    if not ctx.logo_size:
        return whole, [logo(m, whole, moving)]
    (wide, high), widest = ctx.logo_size, whole.width * (24 if m.landscape else 30) // 100
    zoom = min(widest / wide, height / high)
    image = images.image_of(Picture(str(ctx.config.logo)), round(wide * zoom), round(high * zoom))
    place = strip.left(image.width + m.gap)
    tiles = centred(strip.rest, strip.rest.width, logo_height(m, strip.rest.width))
    return whole, [Illustration(place, image), logo(m, tiles, moving)]


def welcome(config: Config) -> Wording:
    own = [line for line in (config.venue, config.welcome) if line]
    return joined(own, "\n") if own else TAGLINE


def ripple_logo(motion: Motion) -> None:
    for index in range(len(TILES)):
        motion.start(("logo", index), "hop", 0.13, 0.01 * index)
