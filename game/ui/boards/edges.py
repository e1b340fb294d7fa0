"""The labels of the rows and columns, along a board's edges."""

from functools import lru_cache

from game.engine.marks import Cell
from game.text.messages import Message, _, say
from game.ui.boards.view import BoardView
from game.ui.toolkit import images, styles
from game.ui.toolkit.canvas import Canvas, Stamp
from game.ui.toolkit.layout import Metrics
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.widgets import Drawing


def label(index: int, is_row: bool) -> Message:
    return _("R{number}", number=index + 1) if is_row else _("C{number}", number=index + 1)


def _room(m: Metrics) -> int:
    return max(m.type(13) + m.px(7), m.width_of(label(3, True), "Bold", m.type(13)) + 2)


def within_labels(m: Metrics, rect: Rect, view: BoardView) -> Rect:
    """Where that board goes, so that labels fit beside it; all of `rect` if they cannot."""
    inner = Rect(*rect.topleft, rect.width - _room(m), rect.height - _room(m))
    least = 28 if m.unit < 1 else int(42 * m.unit)
    return inner if type(view)(view.board, inner).pitch >= least else rect


def edge_labels(m: Metrics, view: BoardView, lit: Cell | None) -> Drawing:
    size = view.board.shape.size
    diagonal = tuple(view.cells[index * (size + 1)] for index in range(size))
    return Drawing(lambda canvas: canvas.stamps.extend(_stamps(m, diagonal, lit)))


@lru_cache(maxsize=128)
def _stamps(m: Metrics, diagonal: tuple[Rect, ...], lit: Cell | None) -> list[Stamp]:
    """By its squares' places, since a cache that knew the view would keep old boards alive."""
    size = len(diagonal)
    canvas = Canvas(m)
    room = _room(m)
    corner = diagonal[-1]
    for index, square in enumerate(diagonal):
        beside = (corner.right + room / 2 + 1, square.centery)
        below = (square.centerx, corner.bottom + room / 2)
        for is_row, spot in ((True, beside), (False, below)):
            on = lit is not None and divmod(lit, size)[not is_row] == index
            text = say(label(index, is_row), m.language)
            if on:
                canvas.centre(images.plate((room, m.type(13) + m.px(4)), m.px(4), "focus"), *spot)
            width = m.width_of(text, "Bold", m.type(13))
            ink = styles.CHOSEN.ink if on else "muted"
            canvas.centre(images.line(text, "Bold", m.type(13), ink, width), *spot)
    return canvas.stamps
