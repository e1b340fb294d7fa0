"""The card beside the board, which says in words what is going on."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from game.text.messages import Wording, joined, say
from game.ui.toolkit import images, styles, typeface
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.images import Image
from game.ui.toolkit.layout import Metrics
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.theme import Colour
from game.ui.toolkit.widgets import Announcement, Button, Drawing, Panel, Widget

_LARGE_TEXT = 25
_TEXT = 19
_CAPTION = 14
_COMFORTABLE = 14


class Badge(NamedTuple):
    """A clue, shown large."""

    image: Callable[[int], Image]  # at a given size
    text: Wording


class Card(NamedTuple):
    caption: Wording
    text: Wording
    tone: Colour | None = None  # of the caption, and of a ring round the card
    badges: tuple[Badge, ...] = ()
    reads_badges: bool = False  # `text` is one badge's; the others' may join it if there is room


def card_widgets(
    m: Metrics, rect: Rect, card: Card, on_press: Callable[[], object] | None = None
) -> list[Widget]:
    ground = (
        Button("card", rect, on_press, style=styles.PANEL, shape="flat")
        if on_press
        else Panel(rect)
    )
    texts = [badge.text for badge in card.badges] if card.reads_badges else [card.text]
    return [
        ground,
        Drawing(lambda canvas: canvas.add(_face(m, rect, card))),
        Announcement(joined(texts, " "), card.caption, card.tone or "muted"),
    ]


@lru_cache(maxsize=64)
def _face(m: Metrics, rect: Rect, card: Card) -> Canvas:
    canvas = Canvas(m)
    if card.tone:
        canvas.stamp(images.ring(rect.size, m.radius * 2 // 3, card.tone), rect.topleft)
    _draw(canvas, m, m.padded(rect, 9 if m.compact else 14, 5 if m.compact else 7), card)
    return canvas


def _draw(canvas: Canvas, m: Metrics, box: Rect, card: Card) -> None:
    if card.reads_badges and _draw_each_badge(canvas, m, box, card.badges):
        return
    space = m.space(box)
    space.gap = m.px(2)
    caption = space.top(m.type(_CAPTION) + m.px(2))
    rest = space.rest
    if card.badges:
        row, beside, below = _badge_row(m, box, len(card.badges))
        if card.reads_badges or _size(m, card.text, below):
            for place, badge in zip(m.columns(row, len(card.badges)), card.badges, strict=True):
                canvas.centre(badge.image(min(place.size)), *place.center)
            box = below
            caption = beside
            rest = below
    size = _size(m, card.text, rest)
    if size and _draw_caption(canvas, m, caption, card):
        lines = len(m.fit(card.text, rest, "Semibold", size).lines)
        rest = rest._replace(
            height=min(rest.height, round(lines * size * typeface.LINE_PITCH) + m.px(12))
        )
        _say(canvas, card.text, rest, size)
    else:
        _say(canvas, card.text, box, _size(m, card.text, box))


def _draw_caption(canvas: Canvas, m: Metrics, box: Rect, card: Card) -> bool:
    """As many of its parts as fit; False if none does."""
    words = say(card.caption, m.language).upper()
    while words and m.width_of(words, "Bold", typeface.SMALLEST) > box.width:
        words = words.rpartition(" · ")[0]
    canvas.text(words, box, m.type(_CAPTION), card.tone or "muted", align="left")
    return bool(words)


def _draw_each_badge(canvas: Canvas, m: Metrics, box: Rect, badges: tuple[Badge, ...]) -> bool:
    """Every badge beside its own sentence; False if there is no room for that."""
    places = [m.space(p) for p in (m.rows if _is_tall(box) else m.columns)(box, len(badges))]
    side = min(m.px(54), places[0].rest.height - m.px(4))
    spots = [place.left(side + m.px(4)) for place in places]
    size = min(_size(m, badge.text, places[0].rest) for badge in badges)
    if size < m.type(_COMFORTABLE):
        return False
    for badge, place, spot in zip(badges, places, spots, strict=True):
        canvas.centre(badge.image(side), *spot.center)
        _say(canvas, badge.text, place.rest, size)
    return True


def _badge_row(m: Metrics, box: Rect, count: int) -> tuple[Rect, Rect, Rect]:
    """Places for the badges, the caption and the text."""
    space = m.space(box)
    if not _is_tall(box):
        width = min(m.stack(count, min(m.px(54), box.height)), box.width * 9 // 20)
        return space.right(width), Rect(), space.rest
    side = min(m.px(56), box.height * 2 // 5)
    strip = m.space(space.top(side))
    return strip.right(m.stack(count, side)), strip.rest, space.rest


def _is_tall(box: Rect) -> bool:
    return box.width < 4 * box.height


def _size(m: Metrics, text: Wording, box: Rect) -> int:
    """The type size at which the text fits whole, or 0."""
    largest = m.type(_LARGE_TEXT if box.height > m.px(130) else _TEXT)
    fit = m.fit(text, box, "Semibold", largest)
    return fit.size if fit.whole else 0


def _say(canvas: Canvas, text: Wording, box: Rect, size: int) -> None:
    canvas.text(text, box, max(size, typeface.SMALLEST), "text", "Semibold", "left")
