"""The pieces of the attract loop's screens."""

from game.play.results import Result
from game.text.messages import _, joined
from game.ui import labels
from game.ui.boards.tiles import Tile, tile_image
from game.ui.boards.view import Caption
from game.ui.context import Context
from game.ui.scenes.common import logo
from game.ui.toolkit import art
from game.ui.toolkit.layout import Metrics, centred
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.widgets import Illustration, Panel, Summary, Text, Widget

TAGLINE = _("Pure logic. No guessing. Beat the clock.")


def venue(ctx: Context, m: Metrics, whole: Rect) -> list[Widget]:
    words = logo.welcome(ctx.config)
    strip = m.space(m.padded(whole, 8, 4))
    place = strip.left(whole.width * 3 // 10) if words and ctx.logo_size else strip.rest
    return [Panel(whole, "plate"), *logo.venue_logo(ctx, place), Text(strip.rest, words, 19)]


def champion(m: Metrics, rect: Rect, entry: Result) -> list[Widget]:
    plate = centred(rect, m.px(360), m.type(66))
    space = m.space(m.padded(plate, 10, 4))
    title = _("TODAY'S CHAMPION")
    side = plate.height * 5 // 4
    figure = labels.figure(entry.table, entry.figure)
    twin = Illustration(
        space.left(side - m.gap).move(0, -side // 6),
        art.cheering(side, art.avatar_for(entry.name), True),
    )
    space.gap = 0
    above = space.top(m.type(17))
    name, time = m.columns(space.rest, [3, 2])
    return [
        Panel(plate, "plate", "accent"),
        twin,
        Text(above, title, 15, "accent", "BlackIt", "left"),
        Text(name, entry.name, 32, "text", "Shout", "left"),
        Text(time, figure, 34, "accent", "Shout", "right"),
        Summary(plate, joined([title, entry.name, figure], ", ")),
    ]


def caption(m: Metrics, rect: Rect, shown: Caption) -> list[Widget]:
    space = m.space(m.padded(rect, 8, 5))
    space.gap = m.px(2)
    words = space.top(m.type(24)) if shown.picture else space.rest
    widgets: list[Widget] = [
        Panel(rect, "plate", "focus"),
        Text(words, shown.words, 21, weight="Bold"),
    ]
    shares = [1 if isinstance(part, Tile) else 0.55 for part in shown.picture]
    pitch = int(min(space.rest.height, space.rest.width / (sum(shares) or 1)))
    left = space.rest.centerx - round(pitch * sum(shares) / 2)
    for part, share in zip(shown.picture, shares, strict=True):
        place = Rect(left, space.rest.top, round(pitch * share), space.rest.height)
        left = place.right
        if isinstance(part, Tile):
            widgets.append(Illustration(place, tile_image(part, pitch * 9 // 10)))
        else:
            widgets.append(Text(place, part, 26, "focus", "Black"))
    return widgets


def beckoning(m: Metrics, key: Rect, raised: bool) -> Illustration:
    side = key.height * 5 // 6
    place = Rect(key.right - side // 5, key.bottom - side // 3 + m.px(6) * raised)
    return Illustration(place, art.picture("hand", side))
