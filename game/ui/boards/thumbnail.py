"""A board that is only looked at: in a place of any size, or as one picture on a framed plate."""

from collections.abc import Hashable, Mapping
from types import MappingProxyType

from game.engine.board import Board
from game.ui.boards import view_of
from game.ui.boards.look import Look
from game.ui.toolkit import images
from game.ui.toolkit.box import Box
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.images import Image
from game.ui.toolkit.layout import Fitted
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.motion import Effect
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.theme import Colour

_STILL: Mapping[Hashable, Effect] = MappingProxyType({})


def board_box(board: Board, look: Look, moving: Mapping[Hashable, Effect] = _STILL) -> Box:
    return Fitted(lambda rect: view_of(board.puzzle)(board, rect).widget(look, moving))


def thumbnail(m: Metrics, board: Board, look: Look, frame: Colour, side: int) -> Image:
    side = max(side, 4 * board.shape.size)
    canvas = Canvas(m)
    whole = Rect(0, 0, side, side)
    canvas.stamp(images.card(whole.size, m.radius, "plate"), whole.topleft)
    canvas.stamp(images.ring(whole.size, m.radius, frame), whole.topleft)
    view_of(board.puzzle)(board, whole.inflate(-side / 14, -side / 14)).draw(canvas, look, {})
    return canvas.baked(whole)
