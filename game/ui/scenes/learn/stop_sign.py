"""One stop on the path: its tile, its stars, its name, and a flag where the level rises."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.app import labels
from game.app.path import Stop
from game.text.messages import capitals, joined, plural
from game.ui.toolkit import art, images, styles
from game.ui.toolkit.box import Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.images import Image
from game.ui.toolkit.layout import Column, Slot
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.styles import Style
from game.ui.toolkit.theme import Colour
from game.ui.toolkit.typeface import LINE_PITCH
from game.ui.toolkit.widgets import Drawing


class StopSign(NamedTuple):
    stop: Stop
    number: int  # from 0
    stars: int
    is_next: bool
    is_last: bool
    rises: bool  # it is the first of its level


def stop_key(m: Metrics, sign: StopSign, avatar: Style, on_press: Callable[[], object]) -> Button:
    stop = sign.stop
    stars = plural("{count} star", "{count} stars", sign.stars)
    name = joined([stop.title, labels.KINDS[stop.level], stars], ", ")
    content = Drawing(partial(_paint, m, sign, avatar))
    return Button(f"stop-{stop.key}", on_press, shape="bare", content=content, name=name)


def _parts(m: Metrics, place: Rect) -> tuple[Rect, Rect]:
    """The tile, with room above it for its stars, and the name."""
    tile = Slot()
    name = Slot()
    lines = 40 if place.width < m.type(150) else 26
    name_room = name.tall(lines, least=lines * m.type(20) / m.px(20))
    Column(Box().tall(6), tile.tall(0, up_to=84 if m.roomy else 64), name_room, gap=4).place(
        m, place
    )
    return tile.rect.centred(tile.rect.height, tile.rect.height), name.rect


def tile_place(m: Metrics, place: Rect) -> Rect:
    return _parts(m, place)[0]


def _paint(m: Metrics, sign: StopSign, avatar: Style, canvas: Canvas, face: Rect) -> None:
    spot, name = _parts(m, face._replace(height=face.height + images.edge_depth(m.radius)))
    side = spot.width
    canvas.centre(images.tilted(_tile(m, sign, side), sign.number * 5 % 9 - 4), *spot.center)
    if sign.stars:
        stars = art.stars(max(12, side * 2 // 5), sign.stars)
        canvas.centre(stars, spot.centerx, spot.top - side // 12)
    if sign.is_next:
        x = spot.left - side * 0.45 if spot.left > side else spot.right + side * 0.45
        canvas.centre(art.cheering(side, avatar), x, spot.centery)
    if sign.rises:
        _paint_flag(m, sign.stop, canvas, spot, face)
    _paint_name(m, sign, canvas, name.inflate(-4, 0))


def _tile(m: Metrics, sign: StopSign, side: int) -> Image:
    is_special = sign.is_next or sign.is_last
    style = styles.PRIMARY if is_special else styles.RUSH if sign.stars else styles.KEY
    mark = images.line(str(sign.number + 1), "Black", side * 11 // 20, style.ink)
    if is_special:
        mark = images.icon("play" if sign.is_next else "trophy", side * 13 // 20, style.ink)
    rim = side + m.px(6)
    return art.arranged(
        side + m.px(8),
        (images.plate((rim, rim), side // 5, "shine" if sign.is_next else "outline"), 0.5, 0.5),
        (images.slab((side, side), side // 6, style, False), 0.5, 0.5),
        (mark, 0.5, 0.47),
    )


def _paint_flag(m: Metrics, stop: Stop, canvas: Canvas, spot: Rect, face: Rect) -> None:
    name = capitals(labels.KINDS[stop.level])
    size = m.type(13)
    width = m.width_of(name, "BlackIt", size) + m.px(10)
    if width < face.width // 2 + spot.width // 4:
        left = min(spot.right + m.px(4), face.right - width)
        flag = Rect(left, max(face.top, spot.top - m.px(9)), width, m.type(19))
        canvas.stamp(images.plate(flag.size, m.px(5), styles.LEVELS[stop.level].face), flag.topleft)
        canvas.text(name, flag, size, "outline", "BlackIt")


def _paint_name(m: Metrics, sign: StopSign, canvas: Canvas, box: Rect) -> None:
    title = sign.stop.title
    fit = m.fit(title, box.inflate(-m.px(4), 0), "Bold", m.type(18 if m.roomy else 16))
    width = max(m.width_of(line, "Bold", fit.size) for line in fit.lines) + m.px(16)
    height = min(box.height, round(len(fit.lines) * fit.size * LINE_PITCH) + m.px(6))
    line = box._replace(height=height)
    plate = line.centred(width, height)
    ground: Colour = "shine" if sign.is_next else "plate"
    canvas.stamp(images.plate(plate.size, m.px(8), ground), plate.topleft)
    canvas.text(title, line.inflate(-m.px(4), 0), fit.size, "ink" if sign.is_next else "text")
