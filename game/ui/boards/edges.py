"""The labels of the rows and columns, along a board's edges."""

from functools import lru_cache

from game.engine.marks import Cell, line_label
from game.text.messages import Message, say
from game.ui.boards.view import BoardView
from game.ui.toolkit import images, styles
from game.ui.toolkit.canvas import Canvas, Stamp
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.widgets import Drawing


def _room(m: Metrics) -> int:
    return max(m.type(13) + m.px(7), m.width_of(line_label(3, True), "Bold", m.type(13)) + 2)


def within_labels(m: Metrics, rect: Rect, view: BoardView) -> Rect:
    """Where that board goes, so that labels fit beside it; all of `rect` if they cannot."""
    taken = _room(m) - m.gap  # they reach into the gap beyond
    inner = Rect(*rect.topleft, rect.width - taken, rect.height - taken)
    least = 28 if m.unit < 1 else int(42 * m.unit)
    smaller = type(view)(view.board, inner, view.window, view.all_slots)
    return inner if smaller.pitch >= least else rect


def edge_labels(m: Metrics, view: BoardView, lit: Cell | None) -> Drawing:
    size = view.board.shape.size
    diagonal = tuple(view.cells[index * (size + 1)] for index in range(size))
    stamps = _stamps(m, diagonal, view.bounds, lit)
    return Drawing(lambda canvas, rect: canvas.stamps.extend(stamps))


@lru_cache(maxsize=128)
def _stamps(m: Metrics, diagonal: tuple[Rect, ...], board: Rect, lit: Cell | None) -> list[Stamp]:
    """By its squares' places, since a cache that knew the view would keep old boards alive."""
    canvas = Canvas(m)
    room = _room(m)
    size = m.type(13)
    lit_row, lit_column = (-1, -1) if lit is None else divmod(lit, len(diagonal))

    def write(name: Message, is_lit: bool, x: float, y: float) -> None:
        text = say(name, m.language)
        if is_lit:
            canvas.centre(images.plate((room, size + m.px(4)), m.px(4), "focus"), x, y)
        ink = styles.CHOSEN.ink if is_lit else "muted"
        canvas.centre(images.line(text, "Bold", size, ink, m.width_of(text, "Bold", size)), x, y)

    beside = board.right + room / 2 + 1
    below = board.bottom + room / 2
    for index, square in enumerate(diagonal):
        write(line_label(index, True), index == lit_row, beside, square.centery)
        write(line_label(index, False), index == lit_column, square.centerx, below)
    return canvas.stamps
