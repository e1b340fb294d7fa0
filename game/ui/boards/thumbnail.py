"""A whole board as one picture, on a framed plate."""

from game.engine.board import Board
from game.ui.boards import view_of
from game.ui.boards.look import Look
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.images import Image
from game.ui.toolkit.layout import Metrics
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.theme import Colour
from game.ui.toolkit.widgets import Panel


def thumbnail(m: Metrics, board: Board, look: Look, side: int, frame: Colour) -> Image:
    canvas = Canvas(m)
    whole = Rect(0, 0, side, side)
    Panel(whole, "plate", frame).draw(canvas, m)
    view_of(board.puzzle)(board, whole.inflate(-side / 14, -side / 14)).draw(canvas, look, {})
    return canvas.baked(whole)
