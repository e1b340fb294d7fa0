"""What the panels of Progress share."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from game.text.messages import Wording, capitals
from game.ui.toolkit.box import Box
from game.ui.toolkit.layout import Column, FirstFit, Fitted, Grid
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.pager import Pages
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.theme import Colour
from game.ui.toolkit.widgets import Panel, Paragraph, Text, icon

T = TypeVar("T")

_ROW = 27  # the least height of one
_TALLEST_ROW = 56
_GAP = 6


def panel(caption: Wording, *rows: Box | None, tone: Colour | None = None) -> Box:
    heading = Text(capitals(caption), 14, tone or "muted", "Bold", "left")
    return Panel(Column(heading, *rows, gap=4).padded(14, 10), outline=tone)


def too_little(sign: str, words: Wording) -> Box:
    text = Paragraph(words, 20, "muted")
    return FirstFit(Column(icon(sign, "shade").tall(40, up_to=130, least=40), text), text).grows()


def paged_rows(m: Metrics, pages: Pages, things: Sequence[T], row: Callable[[T], Box]) -> Box:
    """Lower than a finger, since only the key that turns their pages is touched."""

    def arranged(rect: Rect) -> Box:
        each = m.type(_ROW)
        has_more = len(things) * each > rect.height
        pages.hold(len(things), (rect.height - has_more * (m.touch + m.px(_GAP))) // each)
        rows = [row(things[index]) for index in pages.shown]
        if not has_more:
            return Column(
                Grid(*rows, columns=1, gap=0).tall(_TALLEST_ROW * len(rows)), Box(), gap=0
            )
        blanks = [Box() for _spare in range(pages.size - len(rows))]
        return Column(Grid(*rows, *blanks, columns=1, gap=0).grows(), pages.more_key(), gap=_GAP)

    return Fitted(arranged)
