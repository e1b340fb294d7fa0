"""Four By Four's board: one sheet, whose shaded squares join into pieces, with circles on it."""

from collections.abc import Collection, Hashable, Iterable, Mapping
from functools import cached_property, partial
from typing import TYPE_CHECKING

from game.engine.board import Board
from game.engine.cases import Case
from game.engine.marks import (
    DIGITS,
    SHADED,
    SHADED_BIT,
    Cell,
    Clue,
    Marks,
    digit_in,
    square_name,
)
from game.engine.steps import Step
from game.puzzles.four_by_four.geometry.grid import SIZE, TETROMINO
from game.text.messages import Message, _, joined
from game.ui.boards import sheet
from game.ui.boards.look import Look
from game.ui.boards.pieces import Place, outline_of, piece_at
from game.ui.boards.shading import Pieces, pieces_in, place_of, shaded_places, shading_shown
from game.ui.boards.tiles import Tile
from game.ui.boards.view import BoardView, Caption, RulePicture, verdict_on
from game.ui.toolkit import art, images, styles
from game.ui.toolkit.canvas import Canvas, Stamp
from game.ui.toolkit.images import Image
from game.ui.toolkit.motion import Effect, Motion
from game.ui.toolkit.rect import Rect, Size
from game.ui.toolkit.theme import Colour

if TYPE_CHECKING:  # the title draws a sample, and should not wait for the solver
    from game.puzzles.four_by_four.board import FourByFourBoard

_SMALL_CIRCLE = 0.7  # on the smallest board in play, they must still be read
_SMALL_PITCHES = range(27, 36)
_SNAP_SECONDS = 0.22
_PIECE_IN_A_ROW = [
    Tile(styles.PIECE, on_sheet=True, outline=outline_of((x, 0), [(n, 0) for n in range(4)]))
    for x in range(4)
]


def _drawn(rows: str, circles: Mapping[Place, str], room: Size) -> Image:
    """A picture from a sketch, in which `#` shades a square and `/` ends a row."""
    tiles = {
        (x, y): Tile(styles.PIECE if "#" in square else styles.PAPER, square.strip("#."))
        for y, row in enumerate(rows.split("/"))
        for x, square in enumerate(row.split())
    }
    across, down = (last + 1 + 2 * sheet.MARGIN for last in max(tiles))
    return sheet.excerpt(tiles, circles, max(4, int(min(room[0] / across, room[1] / down))))


class FourByFourView(BoardView):
    board: "FourByFourBoard"

    reads_selection = True
    is_a_sheet = True
    tile_share = 1
    rule_pictures = (
        RulePicture(partial(_drawn, "# # # / . # .", {}), _("Pieces of four never touch")),
        RulePicture(
            partial(_drawn, "#4 . / #7 .", {(0, 0): "47"}), _("Circles list shaded digits")
        ),
        RulePicture(partial(_drawn, "2 6", {}), _("Unshaded: 4 or more apart")),
    )
    _pieces_of: Look | None = None

    @staticmethod
    def sample(side: int) -> Image:
        return _drawn("# #5 9 / #6 8 3 / # 1 .", {(0, 0): "56?"}, (side, side))

    @staticmethod
    def goal(board: Board) -> Message:
        return _(
            "Sudoku, with separate shaded groups of four. Circles list their shaded digits. "
            "Unshaded neighbours differ by 4 or more."
        )

    def arrange(self) -> None:
        top, left, rows, cols = self.window
        margins = 2 * sheet.MARGIN
        pitch = int(min(self.rect.width / (cols + margins), self.rect.height / (rows + margins)))
        self._squares = area = self.rect.centred(cols * pitch, rows * pitch)
        self.bounds = area.inflate(*[2 * sheet.margin_for(pitch)] * 2)
        self.cells = {
            (top + y) * SIZE + left + x: Rect(
                area.left + x * pitch, area.top + y * pitch, pitch, pitch
            )
            for y in range(rows)
            for x in range(cols)
        }
        for clue, cells in self.clue_cells.items():
            if all(cell in self.cells for cell in cells):
                self.clues[clue] = self.slot_rect(cells[0])

    def slot_rect(self, place: int) -> Rect:
        pitch = self.cells[place].width
        side = round(pitch * (_SMALL_CIRCLE if pitch in _SMALL_PITCHES else sheet.CIRCLE))
        return self.cells[place].union(self.cells[place + SIZE + 1]).centred(side, side)

    # Squares

    def tile(self, cell: Cell, look: Look, wrong: bool) -> Tile:
        written = look.written[cell]
        given = self.board.givens[cell]
        tile = self._ground(cell, look, wrong)
        if digit := digit_in(written):
            tile = tile._replace(text=str(digit), weight="Semibold")
            if given & DIGITS:
                tile = tile._replace(
                    weight="Black", ink="gilt" if tile.style.ink in _LIGHT else None
                )
            is_alike = look.selected is not None and written & look.written[look.selected] & DIGITS
            return tile._replace(is_alike=True) if is_alike and not look.coaching.lit else tile
        notes = look.notes_in(cell)
        struck = look.coaching.struck.get(cell, 0)
        if digit := digit_in(look.coaching.placed.get(cell, 0)):
            return tile._replace(text=str(digit), ink=tile.style.coach)
        if struck & DIGITS:
            return tile._replace(notes=(notes | struck) & DIGITS, struck=struck)
        if cell in look.coaching.asked:
            return tile._replace(text="?", ink=tile.style.coach)
        return tile._replace(notes=notes)

    def _ground(self, cell: Cell, look: Look, wrong: bool) -> Tile:
        """A square is paper, a given's gold, known to be unshaded, or part of a piece."""
        given = self.board.givens[cell]
        shading = shading_shown(cell, look)
        if shading != SHADED_BIT:
            style = styles.GIVEN_WASH if given else styles.UNSHADED if shading else styles.PAPER
            return Tile(style, on_sheet=True, flagged=wrong, dot="right" if shading else None)
        pieces = self._pieces(look)
        place = place_of(cell)
        is_broken = place in pieces.wrong
        style = styles.PIECE if look.written[cell] & SHADED_BIT else styles.COACH_SHADED
        rim: Colour | None = styles.WRONG_PIECE.edge if is_broken else None
        touching = pieces.touching if place in pieces.touching else ()
        return Tile(
            styles.WRONG_PIECE if is_broken else style,
            on_sheet=True,
            outline=outline_of(place, pieces.shaded, place in pieces.too_large, touching),
            frame=styles.GIVEN.face if given & SHADED_BIT else rim,
            flagged=wrong and not is_broken,
        )

    def _pieces(self, look: Look) -> Pieces:
        if look is not self._pieces_of:
            self._pieces_of = look
            self._known_pieces = pieces_in(look)
        return self._known_pieces

    def cells_to_redraw(self, look: Look, drawn: Look) -> Collection[Cell]:
        """A square's outline depends on its neighbours, and on the size of its piece."""
        cells = look.cells_unlike(drawn)
        if look.written is drawn.written:
            return cells
        before = self._pieces(drawn)
        after = self._pieces(look)
        changed = (before.shaded ^ after.shaded) | (before.too_large ^ after.too_large)
        near = {(x + dx, y + dy) for x, y in changed for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
        return {*cells, *(y * SIZE + x for x, y in near & after.shaded)}

    def joined_to(self, cell: Cell, look: Look) -> Collection[Cell]:
        return [y * SIZE + x for x, y in piece_at(place_of(cell), self._pieces(look).shaded)]

    @staticmethod
    def celebrate(
        motion: Motion, board: Board, before: Marks, after: Marks, met: Iterable[Clue]
    ) -> bool:
        """A piece that has come to four squares snaps together."""
        shaded = shaded_places(after)
        newly = shaded - shaded_places(before)
        whole = [piece for one in newly if len(piece := piece_at(one, shaded)) == TETROMINO]
        for x, y in (place for piece in whole for place in piece):
            motion.start(y * SIZE + x, "snap", _SNAP_SECONDS)
        return bool(whole)

    # Pictures

    def caption(self, step: Step, solution: Marks) -> Caption:
        def tiles(cells: Iterable[Cell]) -> list[Tile | str]:
            return [_alone(self.tile(cell, Look(solution), wrong=False)) for cell in cells]

        cell = step.places[0].cell
        size = self.board.shape.size
        if step.clues:
            circle = self.board.circles[step.clues[0]]
            shaded = tiles(at for at in circle.cells if solution[at] & SHADED_BIT)
            shaded += ["=", *(Tile(styles.SATISFIED, symbol) for symbol in circle.symbols)]
            return Caption(_("A circle lists its shaded digits"), shaded)
        if step.places[0].value != SHADED:
            row = range(cell - cell % size, cell - cell % size + size)
            return Caption(_("1 to 9, once in every line and box"), tiles(row))
        if step.technique == "difference":
            apart: list[Tile | str] = [
                _unshaded("7"),
                "−",
                _unshaded("3"),
                "≥",
                "4",
            ]
            return Caption(_("Unshaded neighbours differ by 4 or more"), apart)
        return Caption(_("Shaded squares come in fours"), _PIECE_IN_A_ROW)

    @staticmethod
    def case_picture(board: Board, case: Case, tiles: Mapping[Cell, Tile], pitch: int) -> Image:
        places = {cell: (x, y) for y, row in enumerate(case.frame) for x, cell in enumerate(row)}
        drawn = {places[cell]: tile for cell, tile in tiles.items()}
        shaded = {place for place, tile in drawn.items() if tile.style.stripe}
        culprit = places.get(case.objection.cell) if case.objection else None
        for place in shaded if case.objection else ():
            piece = piece_at(place, shaded)
            is_torn = len(piece) > TETROMINO
            if is_torn or (place == culprit and not drawn[place].text):
                drawn[place] = drawn[place]._replace(
                    style=styles.WRONG_PIECE,
                    ink=None,
                    frame=styles.WRONG_PIECE.edge,
                    outline=outline_of(place, shaded, is_torn),
                )
        circles = {
            places[cells[0]]: board.slots[cells[0]].text or ""
            for cells in board.clue_cells.values()
            if len(case.frame) > 1 and all(cell in places for cell in cells)
        }
        return sheet.excerpt(drawn, circles, pitch)

    # The sheet

    def draw_ground(self, canvas: Canvas, look: Look) -> None:
        style = styles.GROOVE if look.face_down else styles.PAPER
        canvas.stamps.append(sheet.paper(self._squares, self.pitch, style, bool(look.coaching.lit)))

    def draw_lines(self, canvas: Canvas) -> None:
        canvas.stamps += self._box_lines

    @cached_property
    def _box_lines(self) -> list[Stamp]:
        return sheet.box_lines(self._squares, self.pitch, self.window.top, self.window.left)

    def draw_clues(self, canvas: Canvas, look: Look, moving: Mapping[Hashable, Effect]) -> None:
        if not look.face_down:  # even where the circles stand would give something away
            super().draw_clues(canvas, look, moving)

    def clue_name(self, clue: Clue) -> Message:
        corner, symbols = self.board.circles[clue]
        listed = [_("unknown") if symbol == "?" else symbol for symbol in symbols] or [_("empty")]
        return _(
            "Circle below and right of {square}: {symbols}",
            square=square_name(self.board.shape.size, corner),
            symbols=joined(listed, " "),
        )

    def clue_image(self, clue: Clue, look: Look, side: int) -> Image:
        coaching = look.coaching
        verdict = verdict_on(clue, look)
        is_pointed_at = clue in coaching.clues if coaching.lit else clue == look.read_clue
        if verdict and not (is_pointed_at or look.spells_out_clues):
            image = sheet.met_circle(side)
        else:
            ring: Colour | None = "right" if verdict else None
            if is_pointed_at:
                ring = "pointed" if coaching.lit else "focus"
            image = sheet.circle(self.board.circles[clue].symbols, side, verdict is False, ring)
        is_in_the_dark = coaching.lit and not is_pointed_at and not self._is_lit(clue, look)
        return images.dimmed(image) if is_in_the_dark else image

    def clue_close_up(self, clue: Clue, look: Look, side: int) -> Image:
        """With its four squares, if the look says what is written on them."""
        if not look.written:
            return self.clue_image(clue, look, side * 4 // 5)
        corner = place_of(self.clue_cells[clue][0])
        tiles = {
            (place_of(cell)[0] - corner[0], place_of(cell)[1] - corner[1]): self.tile(
                cell, look, False
            )
            for cell in self.clue_cells[clue]
        }
        pitch = int(side / (2 + 2 * sheet.MARGIN))
        squares = sheet.excerpt(tiles, {}, pitch)
        parts = (squares, self.clue_image(clue, look, round(pitch * 0.8)))
        return art.arranged(side, *((part, 0.5, 0.5) for part in parts))

    def _is_lit(self, clue: Clue, look: Look) -> bool:
        return all(cell in look.coaching.lit for cell in self.clue_cells[clue])


_LIGHT = (styles.PIECE.ink, styles.WRONG_PIECE.ink)


def _unshaded(digit: str) -> Tile:
    return Tile(styles.UNSHADED, digit, on_sheet=True, dot="right")


def _alone(tile: Tile) -> Tile:
    """Apart from its neighbours on the board."""
    return tile._replace(outline=outline_of((0, 0), ())) if tile.outline else tile


VIEW = FourByFourView
