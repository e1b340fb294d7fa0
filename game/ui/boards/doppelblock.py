"""Doppelblock's board: tiles, with a clue above each column and left of each row."""

from pygame import Rect, Surface

from game.engine.board import Board
from game.engine.marks import (
    DIGITS,
    SHADED,
    SHADED_BIT,
    UNSHADED,
    UNSHADED_BIT,
    Cell,
    Clue,
    Value,
    digit_in,
)
from game.puzzles.doppelblock.board import DoppelblockBoard
from game.ui.boards.look import Look
from game.ui.boards.tiles import Tile
from game.ui.boards.view import BoardView, draw_verdict, verdict_on
from game.ui.drawing import palette, sprites, typeface
from game.ui.drawing.cache import cached
from game.ui.layout import centred

# By (shaded, given, wrong).
_STYLES = {
    (False, False, False): palette.PAPER,
    (False, False, True): palette.WRONG_PAPER,
    (False, True, False): palette.GOLDEN,
    (False, True, True): palette.WRONG_GOLDEN,
    (True, False, False): palette.STRIPED,
    (True, False, True): palette.WRONG_STRIPED,
    (True, True, False): palette.GOLD_STRIPED,
    (True, True, True): palette.WRONG_GOLD_STRIPED,
}
_SHADED = Tile(palette.STRIPED)


class DoppelblockView(BoardView):
    board: DoppelblockBoard
    sample = (
        *(_SHADED, Tile(palette.GOLDEN, "2"), Tile(palette.PAPER, "4")),
        *(Tile(palette.PAPER, "1"), _SHADED, _SHADED),
        *(Tile(palette.PAPER, "4"), Tile(palette.PAPER, "3"), Tile(palette.PAPER, "1")),
    )
    shading_keys = (SHADED,)
    tile_share = 0.93

    @staticmethod
    def goal(board: Board) -> str:
        return (
            f"Each row and column has two shaded squares and 1 to {board.shape.size - 2}. "
            "A clue is the sum between the shaded pair."
        )

    @staticmethod
    def note_for(value: Value) -> Value:
        return UNSHADED if value == SHADED else value

    @staticmethod
    def note_columns(board: Board) -> int:
        return max(2, (board.shape.size - 1) // 2)

    def arrange(self) -> None:
        size, (top, left, rows, cols) = self.board.size, self.window
        clued_rows = [r for r in range(top, top + rows) if self.board.rows[r] is not None]
        clued_cols = [c for c in range(left, left + cols) if self.board.cols[c] is not None]
        share = 0.84 if size < 8 else 1.0  # a clue's room, in squares
        beside, above = share * bool(clued_rows), share * bool(clued_cols)
        pitch = int(min(self.rect.width / (cols + beside), self.rect.height / (rows + above)))
        wide, high = round(pitch * beside), round(pitch * above)
        area = centred(self.rect, wide + cols * pitch, high + rows * pitch)
        xs = {left + c: area.left + wide + c * pitch for c in range(cols)}
        ys = {top + r: area.top + high + r * pitch for r in range(rows)}
        self.cells = {r * size + c: Rect(xs[c], ys[r], pitch, pitch) for r in ys for c in xs}
        self.clues = {r: Rect(area.left, ys[r], wide, pitch) for r in clued_rows}
        self.clues |= {size + c: Rect(xs[c], area.top, pitch, high) for c in clued_cols}

    def tile(self, cell: Cell, look: Look, wrong: bool) -> Tile:
        coaching, written = look.coaching, look.written[cell]
        shown = written or coaching.placed.get(cell, 0)
        style = _STYLES[bool(shown & SHADED_BIT), bool(self.board.givens[cell]), wrong]
        if style is palette.PAPER and not coaching.lit and self._in_line(cell, look.selected):
            style = palette.IN_LINE
        if shown & SHADED_BIT:
            return Tile(style if written else palette.COACH_STRIPED)
        if shown:
            return Tile(style, str(digit_in(shown)), None if written else palette.COACH)
        columns = self.note_columns(self.board)
        if struck := coaching.struck.get(cell, 0):
            dot = palette.COACH if struck & SHADED_BIT else None
            return Tile(style, dot=dot, notes=struck & DIGITS, struck=True, note_columns=columns)
        if cell in coaching.asked:
            return Tile(style, "?", palette.COACH)
        notes = look.notes[cell] if look.notes and cell not in coaching.lit else 0
        dot = palette.PENCIL if notes & UNSHADED_BIT else None
        return Tile(style, dot=dot, notes=notes & DIGITS, note_columns=columns)

    def _in_line(self, cell: Cell, selected: Cell | None) -> bool:
        return selected is not None and (
            cell == selected or cell in self.board.shape.peers[selected]
        )

    def clue_image(self, clue: Clue, look: Look, side: int) -> Surface:
        if look.face_down:
            return _clue("?", None, False, True, side)
        if look.coaching.lit:
            ringed = clue in look.coaching.clues
        elif look.read_clue is not None:
            ringed = clue == look.read_clue
        else:
            ringed = look.selected in self.clue_cells[clue]
        total = (self.board.rows + self.board.cols)[clue]
        return _clue(str(total), verdict_on(clue, look), ringed, False, side)


@cached
def _clue(text: str, right: bool | None, ringed: bool, face_down: bool, room: int) -> Surface:
    style = {True: palette.SATISFIED, False: palette.DANGER, None: palette.KEY}[right]
    style = palette.FACE_DOWN if face_down else style
    side = round(room * 0.82)
    radius = max(3, round(side * 0.2))
    image = sprites.blank(room, room)
    middle = room / 2
    sprites.centre_on(image, sprites.slab((side, side), radius, style, False), middle, middle)
    if ringed:
        ring = sprites.ring((side + 2, side + 2), radius, palette.FOCUS)
        sprites.centre_on(image, ring, middle, middle)
    number = typeface.line(text, "Bold", round(side * 0.64), style.ink)
    sprites.centre_on(image, number, middle, middle - sprites.edge_depth(radius) / 2)
    if right is not None:
        badge = round(room * 0.34)
        draw_verdict(image, right, room - badge / 2, badge / 2, badge)
    return image


VIEW = DoppelblockView
