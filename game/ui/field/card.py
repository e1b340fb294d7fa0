"""The card beside the board, which says in words what is going on."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Rect, Surface

from game.ui.drawing import palette, sprites, typeface
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.palette import Colour
from game.ui.layout import Metrics
from game.ui.widgets import Button, Drawing, Panel, Widget

_TEXT, _CAPTION, _COMFORTABLE = 19, 14, 14


class Badge(NamedTuple):
    """A clue, shown large."""

    image: Callable[[int], Surface]  # at a given size
    text: str


class Card(NamedTuple):
    caption: str
    text: str
    tone: Colour = palette.MUTED
    badges: tuple[Badge, ...] = ()
    reads_badges: bool = False  # `text` is one badge's; the others' may join it if there is room


def card_widgets(
    m: Metrics, rect: Rect, card: Card, on_press: Callable[[], object] | None = None
) -> list[Widget]:
    def paint(canvas: Canvas) -> None:
        if card.tone != palette.MUTED:
            canvas.stamp(sprites.ring(rect.size, m.radius * 2 // 3, card.tone), rect.topleft)
        _draw(canvas, m, m.padded(rect, 9 if m.compact else 14, 5 if m.compact else 8), card)

    if on_press:
        return [Button("card", rect, on_press, style=palette.PANEL, flat=True), Drawing(paint)]
    return [Panel(rect), Drawing(paint)]


def _draw(canvas: Canvas, m: Metrics, box: Rect, card: Card) -> None:
    if card.reads_badges and _draw_each_badge(canvas, m, box, card.badges):
        return
    if card.badges:
        row, rest = _badge_row(m, box, len(card.badges))
        if card.reads_badges or _fits(m, card.text, rest):
            for place, badge in zip(m.columns(row, len(card.badges)), card.badges, strict=True):
                canvas.centre(badge.image(min(place.size)), *place.center)
            _say(canvas, m, card.text, rest)
            return
    space = m.space(box)
    space.gap = m.px(2)
    caption = space.top(m.type(_CAPTION) + m.px(2))
    if card.caption and _fits(m, card.text, space.rest):
        words = card.caption.upper()
        while (
            " · " in words
            and not typeface.fit(words, *caption.size, "Bold", typeface.SMALLEST).whole
        ):
            words = words.rpartition(" · ")[0]
        canvas.text(words, caption, m.type(_CAPTION), card.tone, align="left")
        box = space.rest
    _say(canvas, m, card.text, box)


def _draw_each_badge(canvas: Canvas, m: Metrics, box: Rect, badges: tuple[Badge, ...]) -> bool:
    """Every badge beside its own sentence; False if there is no room for that."""
    tall = box.width < 4 * box.height
    places = [m.space(p) for p in (m.rows if tall else m.columns)(box, len(badges))]
    side = min(m.px(54), places[0].rest.height)
    spots = [place.left(side) for place in places]
    pairs = list(zip(badges, places, strict=True))
    if not all(_fits(m, badge.text, place.rest, m.type(_COMFORTABLE)) for badge, place in pairs):
        return False
    for (badge, place), spot in zip(pairs, spots, strict=True):
        canvas.centre(badge.image(side), *spot.center)
        _say(canvas, m, badge.text, place.rest)
    return True


def _badge_row(m: Metrics, box: Rect, count: int) -> tuple[Rect, Rect]:
    space = m.space(box)
    if box.width < 4 * box.height:
        side = min(m.px(56), box.height * 2 // 5)
        row = space.top(side)
        row.width = m.stack(count, side)
    else:
        row = space.left(min(m.stack(count, min(m.px(54), box.height)), box.width * 9 // 20))
    return row, space.rest


def _fits(m: Metrics, text: str, box: Rect, least: int = typeface.SMALLEST) -> bool:
    fit = typeface.fit(text, box.width, box.height, "Semibold", m.type(_TEXT))
    return fit.whole and fit.size >= least


def _say(canvas: Canvas, m: Metrics, text: str, box: Rect) -> None:
    canvas.text(text, box, m.type(_TEXT), palette.WHITE, "Semibold", "left")
