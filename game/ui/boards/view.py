"""What every puzzle's board view does: place squares in a rectangle, draw them, find them."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping
from typing import ClassVar

from pygame import Rect, Surface

from game.engine.board import Board
from game.engine.guide import Window
from game.engine.marks import Cell, Clue, Value
from game.ui.boards.look import Look
from game.ui.boards.tiles import Tile, tile_image
from game.ui.drawing import effects, palette, sprites
from game.ui.drawing.canvas import Canvas
from game.ui.motion import Effect

_HEAT_SHADES = 8


def clue_key(clue: Clue) -> tuple[str, Clue]:
    """A clue's name among the running effects, where a square goes by its cell."""
    return "clue", clue


class BoardView(ABC):
    sample: ClassVar[tuple[Tile, ...]]  # nine tiles that stand for the puzzle on the title
    shading_keys: ClassVar[tuple[Value, ...]]  # on the pad, after the digits
    paints = False  # dragging spreads shading
    reads_selection = False  # the card reads out the selected square's clues unasked
    counts_digits = False  # the pad shows a digit that is used up
    tile_share: ClassVar[float]  # of a square's side; the rest is the gap

    def __init__(self, board: Board, rect: Rect, window: Window | None = None) -> None:
        size = board.shape.size
        self.board = board
        self.rect = rect
        self.window = window or Window(0, 0, size, size)
        self.cells: dict[Cell, Rect] = {}  # all that answers to a touch, gaps included
        self.clues: dict[Clue, Rect] = {}
        self.clue_cells = board.clue_cells
        self.arrange()
        self.pitch = next(iter(self.cells.values())).width
        self._side = min(self.pitch - 1, round(self.pitch * self.tile_share))
        inset = (self.pitch - self._side) // 2
        self._tiles = {
            cell: Rect(place.left + inset, place.top + inset, self._side, self._side)
            for cell, place in self.cells.items()
        }

    @abstractmethod
    def arrange(self) -> None:
        """Fills `cells` and `clues`, for the window, as large as the rectangle allows."""

    @abstractmethod
    def tile(self, cell: Cell, look: Look, wrong: bool) -> Tile: ...

    @abstractmethod
    def clue_image(self, clue: Clue, look: Look, side: int) -> Surface: ...

    @staticmethod
    @abstractmethod
    def goal(board: Board) -> str:
        """The rules in a breath, for a card with nothing else to say."""

    @staticmethod
    @abstractmethod
    def note_for(value: Value) -> Value | None:
        """What a key pencils in during Notes mode; None if it writes as usual."""

    @staticmethod
    def note_columns(board: Board) -> int:
        """How many notes stand side by side; 0 where they have no fixed places."""
        return 0

    def cell_at(self, pos: tuple[int, int]) -> Cell | None:
        return next((cell for cell, rect in self.cells.items() if rect.collidepoint(pos)), None)

    def clue_at(self, pos: tuple[int, int]) -> Clue | None:
        return next((clue for clue, rect in self.clues.items() if rect.collidepoint(pos)), None)

    def draw(self, canvas: Canvas, look: Look, moving: Mapping[Hashable, Effect]) -> None:
        coaching = look.coaching
        wrong = {cell for fault in look.review.faults for cell in fault.cells}
        wrong.update(coaching.wrong)
        back = tile_image(Tile(palette.FACE_DOWN), self._side)
        lifted = []
        for cell, rect in self._tiles.items():
            image = back if look.face_down else self._tile_image(cell, look, cell in wrong)
            if effect := moving.get(cell):
                lifted.append((image, rect, effect))
            else:
                canvas.stamp(image, rect.topleft)
        for image, rect, effect in lifted:
            effects.stamp_moving(canvas, image, rect, effect, back)
        for cell in coaching.ringed:
            self._ring(canvas, cell, palette.POINTED, moving.get(cell))
        if look.selected is not None:
            self._ring(canvas, look.selected, palette.FOCUS, moving.get(look.selected))
        self.draw_clues(canvas, look, moving)

    def draw_clues(self, canvas: Canvas, look: Look, moving: Mapping[Hashable, Effect]) -> None:
        for clue, rect in self.clues.items():
            image = self.clue_image(clue, look, min(rect.size))
            if effect := moving.get(clue_key(clue)):
                effects.stamp_moving(canvas, image, rect, effect)
            else:
                canvas.centre(image, *rect.center)

    def _tile_image(self, cell: Cell, look: Look, wrong: bool) -> Surface:
        tile, lit = self.tile(cell, look, wrong), look.coaching.lit
        if look.heat is not None and self.board.givens[cell] != look.written[cell]:
            tile = _heated(tile, look.heat.get(cell, 0))
        if lit and cell not in lit:
            tile = tile._replace(dim=True)
        if cell in look.pressed:
            tile = tile._replace(pressed=True)
        return tile_image(tile, self._side)

    def _ring(self, canvas: Canvas, cell: Cell, colour: str, effect: Effect | None) -> None:
        if rect := self._tiles.get(cell):
            reach = max(2, round(self._side * 0.05))
            side = self._side + 2 * reach
            image = sprites.sprite("sprites/cursor", side, colour, palette.INK)
            if effect and effect.kind != "flip":
                effects.stamp_moving(canvas, image, rect, effect)
            else:
                canvas.stamp(image, (rect.left - reach, rect.top - reach))


def _heated(tile: Tile, heat: float) -> Tile:
    share = round(heat * _HEAT_SHADES) / _HEAT_SHADES
    face = palette.mix(palette.PAPER.face, palette.HEAT, share)
    darker = palette.mix(face, palette.INK, 0.25)
    style = palette.Style(face, darker, palette.INK, tile.style.stripe and darker)
    return Tile(style, tile.text)


def draw_verdict(image: Surface, right: bool, x: float, y: float, side: int) -> None:
    """A tick or an exclamation mark, because colour is never the only signal."""
    name, colour = ("tick", palette.RIGHT) if right else ("alert", palette.WRONG)
    sprites.centre_on(image, sprites.disc(side, palette.WHITE, colour), x, y)
    sprites.centre_on(image, sprites.icon(name, round(side * 0.8), colour), x, y)


def verdict_on(clue: Clue, look: Look) -> bool | None:
    if any(clue in fault.clues for fault in look.review.faults):
        return False
    return True if clue in look.review.satisfied else None
