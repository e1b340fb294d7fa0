"""Doppelblock's board: tiles, with a clue above each column and left of each row."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING

from game.engine.board import Board
from game.engine.cases import Case
from game.engine.marks import (
    DIGITS,
    SHADED,
    SHADED_BIT,
    UNSHADED_BIT,
    Cell,
    Clue,
    Marks,
    digit_in,
)
from game.engine.steps import Step
from game.text.messages import Message, _
from game.ui.boards.look import Look
from game.ui.boards.tiles import Tile, tile_image
from game.ui.boards.view import BoardView, Caption, verdict_on
from game.ui.toolkit import art, images, styles
from game.ui.toolkit.images import Image, Layer
from game.ui.toolkit.motion import Motion
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.theme import Colour

if TYPE_CHECKING:  # the title draws a sample, and should not wait for the solver
    from game.puzzles.doppelblock.board import DoppelblockBoard

# By (shaded, given, wrong).
_STYLES = {
    (False, False, False): styles.PAPER,
    (False, False, True): styles.WRONG_PAPER,
    (False, True, False): styles.GIVEN,
    (False, True, True): styles.WRONG_GIVEN,
    (True, False, False): styles.SHADED,
    (True, False, True): styles.WRONG_SHADED,
    (True, True, False): styles.GIVEN_SHADED,
    (True, True, True): styles.WRONG_GIVEN_SHADED,
}
_SHADED = Tile(styles.SHADED)
_SAMPLE = (
    *(_SHADED, Tile(styles.GIVEN, "2"), Tile(styles.PAPER, "4")),
    *(Tile(styles.PAPER, "1"), _SHADED, _SHADED),
    *(Tile(styles.PAPER, "4"), Tile(styles.PAPER, "3"), Tile(styles.PAPER, "1")),
)


class DoppelblockView(BoardView):
    board: "DoppelblockBoard"
    has_beams = True
    tile_share = 0.94

    @staticmethod
    def sample(side: int) -> Image:
        tiles = (
            (tile_image(tile, round(side * 0.28)), 0.2 + at % 3 * 0.3, 0.2 + at // 3 * 0.3)
            for at, tile in enumerate(_SAMPLE)
        )
        ground = images.plate((side, side), side // 10, "plate")
        return art.arranged(side, (ground, 0.5, 0.5), *tiles)

    @staticmethod
    def case_picture(board: Board, case: Case, tiles: Mapping[Cell, Tile], pitch: int) -> Image:
        side = pitch - 1 - pitch // 20
        layers = (
            (tile_image(tiles[cell], side), (x + 0.5) * pitch, (y + 0.5) * pitch)
            for y, row in enumerate(case.frame)
            for x, cell in enumerate(row)
        )
        return images.stack(pitch * len(case.frame[0]), pitch * len(case.frame), *layers)

    @staticmethod
    def celebrate(
        motion: Motion, board: Board, before: Marks, after: Marks, met: Iterable[Clue]
    ) -> bool:
        """A ripple runs along each line whose clue is newly met."""
        lines = [board.clue_cells[clue] for clue in met]
        for cells in lines:
            for index, cell in enumerate(cells):
                if before[cell] == after[cell]:
                    motion.start(cell, "hop", 0.13, 0.12 * index / len(cells))
        return bool(lines)

    @staticmethod
    def goal(board: Board) -> Message:
        if board.shape.size == 4:
            return _(
                "Each row and column has two shaded squares, a 1 and a 2. "
                "A clue is the sum between the shaded pair."
            )
        return _(
            "Each row and column has two shaded squares and 1 to {highest}. "
            "A clue is the sum between the shaded pair.",
            highest=board.shape.size - 2,
        )

    def arrange(self) -> None:
        size = self.board.size
        top, left, rows, cols = self.window
        clued_rows = [r for r in range(top, top + rows) if self.board.rows[r] is not None]
        clued_cols = [c for c in range(left, left + cols) if self.board.cols[c] is not None]
        share = 0.84 if size < 8 else 1.0  # a clue's room, in squares
        beside, above = (
            share * bool(clued or self.all_slots) for clued in (clued_rows, clued_cols)
        )
        pitch = int(min(self.rect.width / (cols + beside), self.rect.height / (rows + above)))
        wide = round(pitch * beside)
        high = round(pitch * above)
        self.bounds = area = self.rect.centred(wide + cols * pitch, high + rows * pitch)
        xs = {left + c: area.left + wide + c * pitch for c in range(cols)}
        ys = {top + r: area.top + high + r * pitch for r in range(rows)}
        self.cells = {r * size + c: Rect(xs[c], ys[r], pitch, pitch) for r in ys for c in xs}
        self._slots = {r: Rect(area.left, y, wide, pitch) for r, y in ys.items()}
        self._slots |= {size + c: Rect(x, area.top, pitch, high) for c, x in xs.items()}
        self.clues = {clue: at for clue, at in self._slots.items() if clue in self.clue_cells}

    def slot_rect(self, place: int) -> Rect:
        return self._slots[place]

    def tile(self, cell: Cell, look: Look, wrong: bool) -> Tile:
        coaching = look.coaching
        written = look.written[cell]
        shown = written or coaching.placed.get(cell, 0)
        style = _STYLES[bool(shown & SHADED_BIT), bool(self.board.givens[cell]), wrong]
        frame = styles.GIVEN_SHADED.edge if self.board.givens[cell] else None
        if shown & SHADED_BIT:
            return Tile(style if written else styles.COACH_SHADED, frame=frame)
        if shown:
            tile = Tile(style, str(digit_in(shown)), None if written else "coach", frame=frame)
            alike = look.selected is not None and written == look.written[look.selected]
            return (
                tile._replace(ink="ink", glow=styles.ONE.face)
                if alike and not (coaching.lit or wrong)
                else tile
            )
        struck = coaching.struck.get(cell, 0)
        notes = look.notes_in(cell)
        if cell in coaching.asked and not struck:
            return Tile(style, "?", "coach")
        dot: Colour | None = (
            "coach" if struck & SHADED_BIT else "pencil" if notes & UNSHADED_BIT else None
        )
        return Tile(style, dot=dot, notes=(notes | struck) & DIGITS, struck=struck)

    def caption(self, step: Step, solution: Marks) -> Caption:
        cell, value = step.places[0]
        look = Look(solution)
        line = self.board.lines[step.clues[0] if step.clues else cell // self.board.size]
        tiles = [self.tile(at, look, wrong=False) for at in line.cells]
        if step.technique in ("counting", "last-option", "only-place"):
            if value == SHADED:
                return Caption(_("Two striped squares in every line"), tiles)
            return Caption(_("Each number once in every line"), tiles)
        first, last = (at for at, tile in enumerate(tiles) if tile.style.stripe)
        terms = [part for tile in tiles[first + 1 : last] for part in ("+", tile)][1:]
        total = Tile(styles.SATISFIED, str(line.total))
        picture = [tiles[first], *terms, tiles[last], "=", total]
        return Caption(_("Add up what is between the stripes"), picture)

    def clue_name(self, clue: Clue) -> Message:
        facts = {
            "number": clue % self.board.size + 1,
            "sum": (self.board.rows + self.board.cols)[clue],
        }
        if clue < self.board.size:
            return _("Clue of row {number}: {sum}", **facts)
        return _("Clue of column {number}: {sum}", **facts)

    def clue_image(self, clue: Clue, look: Look, side: int) -> Image:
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


@lru_cache(maxsize=512)
def _clue(text: str, right: bool | None, ringed: bool, face_down: bool, room: int) -> Image:
    style = {True: styles.SATISFIED, False: styles.DANGER, None: styles.KEY}[right]
    style = styles.FACE_DOWN if face_down else style
    side = round(room * 0.82)
    radius = max(3, round(side * 0.2))
    middle = room / 2
    badge = round(room * 0.34)
    number = images.line(text, "Bold", round(side * 0.64), style.ink)
    shapes = [images.slab((side, side), radius, style, False)]
    if ringed:
        shapes.append(images.ring((side + 2, side + 2), radius, "focus"))
    if right is not None:
        name = "sprites/disc" if right else "sprites/octagon"
        rim = "focus" if ringed else style.ink
        shapes = [images.sprite(name, round(room * 0.88), style.face, rim)]
    return images.stack(
        room,
        room,
        *((shape, middle, middle) for shape in shapes),
        (number, middle, middle - images.edge_depth(radius) / 2 * (right is None)),
        *_verdict_layers(right, room - badge / 2, badge / 2, badge),
    )


VIEW = DoppelblockView


def _verdict_layers(right: bool | None, x: float, y: float, side: int) -> list[Layer]:
    """A tick or an exclamation mark, because colour is never the only signal."""
    if right is None:
        return []
    if not right:
        return [(images.sprite("sprites/warning", round(side * 1.15), "shine", "wrong"), x, y)]
    mark = images.icon("tick", round(side * 0.8), "right")
    return [(images.disc(side, "shine", "right"), x, y), (mark, x, y)]
