"""A card for each mode: its picture on a sunburst, its name, and a line about it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.app import labels
from game.config import TITLE_MODES
from game.play.results import Table, rush_table
from game.text.messages import Message, Wording, _, plural, say
from game.ui.boards import view_of
from game.ui.boards.tiles import Tile, tile_image
from game.ui.context import Context
from game.ui.toolkit import art, images, styles
from game.ui.toolkit.box import UNLIMITED, Box
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.images import Image
from game.ui.toolkit.layout import Column, Grid, Layers, evenly
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.rect import Rect, Size
from game.ui.toolkit.styles import Style
from game.ui.toolkit.widgets import Drawing, Text

CLASSIC, DAILY, RUSH, DUEL = TITLE_MODES
VERSUS = _("VS")
_RIM = 5


class ModeCard(NamedTuple):
    name: Message
    style: Style


MODES = {
    CLASSIC: ModeCard(_("CLASSIC"), styles.GIVEN),
    DAILY: ModeCard(_("DAILY"), styles.EMBER),
    RUSH: ModeCard(_("RUSH"), styles.RUSH),
    DUEL: ModeCard(_("DUEL"), styles.TWO),
}


def card_grid(m: Metrics, cards: Sequence[Box]) -> Box:
    if m.landscape:
        return evenly(*cards).at_most(width=len(cards) * (310 if m.roomy else 260))
    return Grid(*cards, columns=2 if len(cards) > 2 else 1)


def mode_card(ctx: Context, m: Metrics, mode: str) -> Box:
    name, style = MODES[mode]

    def paint_ground(canvas: Canvas, face: Rect) -> None:
        size = face.width, face.height + images.edge_depth(m.radius)
        canvas.stamp(_ground(size, m.px(_RIM), m.radius, style), face.topleft)

    def paint_picture(canvas: Canvas, rect: Rect) -> None:
        canvas.stamp(art.sunburst(rect.size, m.radius - 2, style), rect.topleft)
        side = max(16, int(min(rect.height * 1.08, rect.width * 0.68)))
        for image, x, y in _picture(ctx, m, mode, side):
            canvas.centre(image, rect.centerx + x * side, rect.centery + y * side)

    title = Text(name, 38 if m.roomy else 30, "text", "Shout")
    line = Text(_line(ctx, mode), 19 if m.roomy else 16, weight="Bold")
    words = Column(title, line, gap=0).padded(3, 1)
    inside = Column(Drawing(paint_picture).tall(60, up_to=UNLIMITED), words, gap=0)
    return Layers(Drawing(paint_ground), inside.padded(_RIM, _RIM))


@lru_cache(maxsize=8)
def _ground(size: Size, rim: int, radius: int, style: Style) -> Image:
    width, height = size
    face = height - images.edge_depth(radius)
    x = width / 2
    return images.stack(
        *size,
        (images.plate(size, radius + 2, "outline"), x, height / 2),
        (images.slab((width - 4, height - 4), radius, style, False), x, height / 2),
        (images.plate((width - 2 * rim, face - 2 * rim), radius - 2, "plate"), x, face / 2),
    )


def _picture(ctx: Context, m: Metrics, mode: str, side: int) -> list[tuple[Image, float, float]]:
    """Its parts, and where they stand from its middle, in sides."""

    def sized(share: float) -> int:
        return round(side * share)

    def lettered(name: str, share: float, style: Style, *lines: tuple[str, float, float]) -> Image:
        words = [
            (images.line(text, "Black", sized(size), "text" if y < 0.6 else "ink"), 0.5, y)
            for text, size, y in lines
        ]
        return art.arranged(
            sized(share), (art.picture(name, sized(share), style), 0.5, 0.5), *words
        )

    twinkle = images.sprite("sprites/twinkle", sized(0.18), "shine", "shine"), 0.56, -0.3
    if mode == CLASSIC:
        digit = images.tilted(tile_image(Tile(styles.GIVEN, "3"), sized(0.4)), 14)
        board = images.tilted(view_of(ctx.core.chosen_kind().puzzle).sample(sized(0.86)), -8)
        return [(board, -0.08, -0.03), (digit, 0.44, 0.2), twinkle]
    if mode == DAILY:
        today = ctx.now.today
        days = _streak(ctx)
        month = say(labels.MONTHS[today.month - 1], m.language).upper()
        page = lettered(
            "page", 0.85, styles.SHADED, (month, 0.15, 0.31), (str(today.day), 0.4, 0.66)
        )
        fire = art.flame(sized(0.72), str(days or ""))
        return [(images.tilted(page, -8), -0.24, -0.02), (fire, 0.36, 0.06), twinkle]
    if mode == RUSH:
        watch = lettered("stopwatch", 0.95, styles.RUSH, ("3:00", 0.22, 0.57))
        return [(images.tilted(watch, 8), -0.1, -0.04), (art.picture("bolt", sized(0.75)), 0.42, 0)]
    word = say(VERSUS, m.language)
    size = sized(0.36)
    return [
        (art.twin(sized(0.58), styles.ONE, "fierce", -12), -0.35, -0.12),
        (art.twin(sized(0.58), styles.TWO, "fierce", 12), 0.35, -0.12),
        (images.shout(word, size, "accent", m.width_of(word, "BlackIt", size)), 0, 0.22),
    ]


def _streak(ctx: Context) -> int:
    return ctx.core.achievements.streak(ctx.core.chosen_kind().puzzle, ctx.now.today).length


def _line(ctx: Context, mode: str) -> Wording:
    if mode == DAILY:
        return labels.days_in_a_row(days) if (days := _streak(ctx)) else _("Same for everyone")
    if mode == DUEL:
        return plural("{count} player", "{count} players", 2)
    table = (
        rush_table(ctx.core.chosen_kind().puzzle)
        if mode == RUSH
        else Table.of(ctx.core.chosen_kind())
    )
    if best := ctx.core.achievements.best(table):
        return _("Best {figure}", figure=labels.figure(table, best))
    return _("Three minutes") if mode == RUSH else _("Beat the clock")
