"""The pieces of the attract loop's screens."""

from functools import partial

from game.app import labels
from game.play.results import Result
from game.text.messages import _, joined
from game.ui.boards.tiles import Tile, tile_image
from game.ui.boards.view import Caption
from game.ui.context import Context
from game.ui.scenes.common import logo
from game.ui.toolkit import art
from game.ui.toolkit.box import Box
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.layout import Column, Row
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.widgets import Drawing, Panel, Paragraph, Summary, Text, emblem

TAGLINE = _("Pure logic. No guessing. Beat the clock.")


def venue(ctx: Context) -> Box:
    words = logo.welcome(ctx.config)
    picture = logo.venue_logo(ctx).grows(0.5) if ctx.logo_size else None
    return Panel(Row(picture, Paragraph(words, 19) if words else None).padded(8, 4), "plate")


def champion(entry: Result) -> Box:
    title = _("TODAY'S CHAMPION")
    time = labels.figure(entry.table, entry.figure)
    twin = emblem(lambda side: art.cheering(side, art.avatar_for(entry.name), crowned=True))
    name = Text(entry.name, 32, "text", "Shout", "left")
    both = Row(name.grows(3), Text(time, 34, "accent", "Shout", "right").grows(2))
    words = Column(Text(title, 15, "accent", "BlackIt", "left"), both, gap=0)
    plate = Panel(Row(twin.square(), words).padded(8, 3), "plate", "accent")
    return Summary(joined([title, entry.name, time], ", "), plate).tall(76).wide(0, up_to=380)


def caption(shown: Caption) -> Box:
    parts = (
        emblem(partial(tile_image, part)).wide(42)
        if isinstance(part, Tile)
        else Text(part, 26, "focus", "Black").wide(24, least=16)
        for part in shown.picture
    )
    picture = Row(*parts, gap=3).grows(1.5) if shown.picture else None
    both = Column(Text(shown.words, 21, weight="Bold").grows(), picture, gap=2)
    return Panel(both.padded(8, 5), "plate", "focus")


def beckoning(m: Metrics, raised: bool) -> Box:
    """A hand at the corner of a key."""

    def paint(canvas: Canvas, key: Rect) -> None:
        side = key.height * 5 // 6
        y = key.bottom - side // 3 + m.px(6) * raised
        canvas.centre(art.picture("hand", side), key.right - side // 5, y)

    return Drawing(paint)
