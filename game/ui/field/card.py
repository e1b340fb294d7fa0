"""The card beside the board, which says in words what is going on."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from game.text.messages import Wording, joined, say
from game.ui.boards.view import RulePicture
from game.ui.toolkit import images, styles
from game.ui.toolkit.box import Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.images import Image
from game.ui.toolkit.layout import Column, FirstFit, Fitted, Grid, Layers, Row, Slot, evenly
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.theme import Colour
from game.ui.toolkit.typeface import SMALLEST
from game.ui.toolkit.widgets import (
    Announcement,
    Drawing,
    Illustration,
    Panel,
    Paragraph,
    Text,
    emblem,
)

_CAPTION = 14
_COMFORTABLE = 14  # the smallest words for whose sake pictures are kept
_TEXT_SIZES = {235: 38, 180: 30, 125: 25, 0: 19}  # by the card's height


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
    pictures: tuple[RulePicture, ...] = ()  # of the rules, if there is room


def card_box(m: Metrics, card: Card, on_press: Callable[[], object] | None = None) -> Box:
    ground = Button("card", on_press, style=styles.PANEL, shape="flat") if on_press else Panel()
    texts = [badge.text for badge in card.badges] if card.reads_badges else [card.text]
    return Layers(
        ground,
        Drawing(lambda canvas, rect: canvas.add(_face(m, rect, card))),
        Announcement(joined(texts, " "), card.caption, card.tone or "muted"),
    )


def forget_cards() -> None:
    """When a round is left: its cards would keep its board alive."""
    _face.cache_clear()


@lru_cache(maxsize=128)
def _face(m: Metrics, rect: Rect, card: Card) -> Canvas:
    """Kept, since the same few cards come again and again."""
    canvas = Canvas(m)
    if card.tone:
        canvas.stamp(images.ring(rect.size, m.radius * 2 // 3, card.tone), rect.topleft)
    across, down = (9, 5) if m.compact else (14, 7)
    contents = Fitted(partial(_contents, m, card)).padded(across, down)
    for widget in contents.place(m, rect):
        widget.draw(canvas, m)
    return canvas


def _contents(m: Metrics, card: Card, rect: Rect) -> Box:
    size = next(size for least, size in _TEXT_SIZES.items() if rect.height >= m.px(least))
    words = Paragraph(card.text, size, align="left")
    return FirstFit(
        _with_pictures(card) if card.pictures else None,
        _each_badge(m, rect, card.badges, size) if card.reads_badges else None,
        _with_badges(m, rect, card, words) if card.badges else None,
        Column(_caption(m, rect.width, card), words, gap=3),
        Text(card.text, size, align="left"),
    )


def _with_pictures(card: Card) -> Box:
    """They take the place of plain words, but only join those that have a tone."""
    pictures = _pictures(card.pictures)
    return Column(Paragraph(card.text, 26, smallest=20), pictures) if card.tone else pictures


def _pictures(pictures: tuple[RulePicture, ...]) -> Box:
    def words_for(picture: RulePicture) -> Box:
        return Paragraph(picture.words, 16, weight="Bold", smallest=13)

    def drawn(picture: RulePicture) -> Box:
        return Illustration(picture.draw).tall(34, up_to=110, least=34)

    tallest = Slot(Layers(*map(words_for, pictures)))  # so that the pictures stand level
    return evenly(*(Column(drawn(one), Layers(tallest, words_for(one)), gap=4) for one in pictures))


def _caption(m: Metrics, width: int, card: Card) -> Box | None:
    """As many of its parts as fit."""
    words = say(card.caption, m.language).upper()
    while words and m.width_of(words, "Bold", SMALLEST + 1) > width:
        words = words.rpartition(" · ")[0]
    return Text(words, _CAPTION, card.tone or "muted", "Bold", "left") if words else None


def _each_badge(m: Metrics, rect: Rect, badges: tuple[Badge, ...], size: float) -> Box:
    """Every badge beside its own sentence."""
    side = 100 if m.roomy and len(badges) < 3 else 56
    pairs = (
        Row(
            emblem(badge.image).wide(side, least=side * 0.7),
            Paragraph(
                badge.text, min(size, 22), align="left", smallest=_COMFORTABLE / min(1, m.unit)
            ),
        )
        for badge in badges
    )
    return Grid(*pairs, columns=1 if _is_tall(rect) else len(badges), gap=4)


def _with_badges(m: Metrics, rect: Rect, card: Card, words: Box) -> Box:
    badges = Row(*(emblem(badge.image).wide(52, least=30) for badge in card.badges), gap=2)
    if not _is_tall(rect):
        return Row(words.grows(), badges)
    beside = rect.width - len(card.badges) * m.px(54) - m.gap
    top = Row(_caption(m, beside, card) or Box(), badges)
    return Column(top.tall(52, least=30), words, gap=2)


def _is_tall(box: Rect) -> bool:
    return box.width < 4 * box.height
