"""Where the editor's parts go, and its card."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from game.engine.board import LEVELS
from game.ui import labels
from game.ui.scenes.create.checker import CheckerReport
from game.ui.toolkit import images, styles
from game.ui.toolkit.layout import Metrics, Space, centred
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.typeface import SMALLEST
from game.ui.toolkit.widgets import Announcement, Illustration, Panel, Summary, Text, Widget


class EditorLayout(NamedTuple):
    board: Rect
    top: Rect
    card: Rect
    keys: list[Rect]  # there may be fewer than were asked for
    actions: Rect


@lru_cache(maxsize=4)
def places(m: Metrics, count: int, left_handed: bool) -> EditorLayout:
    """The board gives way to the keys, until its squares would be too small."""
    space = m.space()
    card = m.type(62)
    if m.landscape:
        rows = max(1, (space.rest.height - card + m.gap) // (m.least + m.gap) - 2)
        columns = 5 + (count > 15 and not m.compact)
        wide = max(m.stack(columns, m.least), m.px(300))
        side = min(space.rest.height, space.rest.width - wide - m.gap - m.px(4))
        board = centred((space.right if left_handed else space.left)(side + m.px(4)), side, side)
        space.rest = centred(space.rest, max(wide, m.px(380)), space.rest.height)
        top = space.top(m.least)
    else:
        top = space.top(m.least)
        columns = (space.rest.width + m.gap) // (m.least + m.gap)
        rows = 2 if m.compact else 3
    actions = space.bottom(m.least)
    rows = min(rows, -(-count // columns))
    columns = min(columns, -(-count // rows))
    pad = space.bottom(m.stack(rows, m.least))
    if not m.landscape:
        side = min(
            space.rest.width, space.rest.height - (m.type(56) if m.compact else m.px(96)) - m.gap
        )
        board = centred(space.top(side), side, side)
    return EditorLayout(board, top, space.rest, m.grid(pad, columns, columns * rows), actions)


def card_widgets(m: Metrics, rect: Rect, report: CheckerReport) -> list[Widget]:
    space = m.space(m.padded(rect, 10, 4))
    widgets = list[Widget]([Panel(rect)])
    space.gap = 0
    if report.grade and space.rest.height > m.type(104):
        widgets += _meter(m, space.bottom(m.type(32)), LEVELS.index(report.grade.level))
    head, body = _parted(m, space.rest, report)
    return [
        *widgets,
        Text(head, report.headline, 27, report.tone, "Black", "left"),
        Text(body, report.detail, 20, "text", "Semibold", "left"),
        Announcement(report.detail, report.headline),
    ]


def _parted(m: Metrics, rect: Rect, report: CheckerReport) -> tuple[Rect, Rect]:
    """Places for the headline and the detail. The headline gives way until both fit."""
    ways: list[tuple[Callable[[Space, int], Rect], int, int]]
    ways = [(Space.top, 0, min(m.type(32), rect.height * 2 // 5)), (Space.top, 0, SMALLEST)]
    if rect.width > 5 * rect.height:
        ways[:0] = [(Space.left, m.gap, rect.width * share // 100) for share in (40, 28)]
    for cut, gap, length in ways:
        head = cut(space := Space(rect, gap), length)
        parts = (
            m.fit(report.headline, head, "Black", 0),
            m.fit(report.detail, space.rest, "Semibold", 0),
        )
        if all(part.whole for part in parts):
            break
    return head, space.rest


def _meter(m: Metrics, rect: Rect, reached: int) -> list[Widget]:
    widgets: list[Widget] = [Summary(rect, labels.KINDS[LEVELS[reached]])]
    for index, (level, place) in enumerate(zip(LEVELS, m.columns(rect, 4), strict=True)):
        bar = place._replace(height=m.px(9))
        name = Rect(place.left, bar.bottom, place.width, place.height - bar.height)
        face = styles.CHOSEN.face if index <= reached else styles.KEY.edge
        widgets += [
            Illustration(bar, images.plate(bar.size, m.px(4), face)),
            Text(name, labels.KINDS[level], 15, "text" if index == reached else "muted", "Bold"),
        ]
    return widgets
