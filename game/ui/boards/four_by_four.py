"""Four By Four's board: nine boxes of tiles, with circles where four tiles meet."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING

from game.engine.board import Board
from game.engine.marks import (
    DIGITS,
    SHADED,
    SHADED_BIT,
    SHADING,
    UNSHADED_BIT,
    Cell,
    Clue,
    Marks,
    Mask,
    digit_in,
    square_name,
)
from game.engine.steps import Step
from game.puzzles.four_by_four.geometry.grid import houses
from game.text.messages import Message, _, joined
from game.ui.boards.look import Look
from game.ui.boards.tiles import Tile
from game.ui.boards.view import BoardView, Caption, verdict_layers, verdict_on
from game.ui.toolkit import images, styles
from game.ui.toolkit.canvas import Canvas, Stamp
from game.ui.toolkit.images import Image
from game.ui.toolkit.layout import centred
from game.ui.toolkit.motion import Effect
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.styles import Style
from game.ui.toolkit.theme import Blend, Colour

if TYPE_CHECKING:  # the title draws a sample, and should not wait for the solver
    from game.puzzles.four_by_four.board import FourByFourBoard

_BOX_GAP = 0.12  # in squares
_CIRCLE = 0.62
_SMALL_CIRCLE = 0.7  # on the smallest board in play, they must still be read
_BOX_LINES = Blend(styles.PAPER.edge, "card", 0.55)
_RULE = images.Fill("outline", 1)
_ALL_GOLD = (styles.GIVEN, styles.GIVEN_SOFTLY_SHADED)
_SHADED = Tile(styles.SOFTLY_SHADED)


class FourByFourView(BoardView):
    board: "FourByFourBoard"
    sample = (
        *(_SHADED, _SHADED._replace(text="5"), Tile(styles.UNSHADED, "9")),
        *(_SHADED._replace(text="6"), Tile(styles.UNSHADED, "8"), Tile(styles.UNSHADED, "3")),
        *(_SHADED, Tile(styles.UNSHADED, "1"), Tile(styles.PAPER)),
    )
    reads_selection = True
    tile_share = 0.96

    @staticmethod
    def goal(board: Board) -> Message:
        return _(
            "Sudoku, with separate shaded groups of four. Circles list their shaded digits. "
            "Unshaded neighbours differ by 4 or more."
        )

    def arrange(self) -> None:
        top, left, rows, cols = self.window
        down, across = (top + rows - 1) // 3 - top // 3, (left + cols - 1) // 3 - left // 3
        fitting = (
            self.rect.width / (cols + across * _BOX_GAP),
            self.rect.height / (rows + down * _BOX_GAP),
        )
        pitch = int(min(fitting))
        gap = max(2, int(pitch * _BOX_GAP))
        area = centred(self.rect, cols * pitch + across * gap, rows * pitch + down * gap)

        def places(start: int, first: int, count: int) -> dict[int, int]:
            lines = range(first, first + count)
            return {n: start + (n - first) * pitch + (n // 3 - first // 3) * gap for n in lines}

        xs = places(area.left, left, cols)
        ys = places(area.top, top, rows)
        self.cells = {r * 9 + c: Rect(xs[c], ys[r], pitch, pitch) for r in ys for c in xs}
        for clue, cells in self.clue_cells.items():
            if all(cell in self.cells for cell in cells):
                self.clues[clue] = self.slot_rect(cells[0])

    def slot_rect(self, place: int) -> Rect:
        pitch = self.cells[place].width
        side = round(pitch * (_CIRCLE if pitch > 33 or pitch < 27 else _SMALL_CIRCLE))
        return centred(self.cells[place].union(self.cells[place + 10]), side, side)

    def cell_at(self, pos: tuple[int, int]) -> Cell | None:
        """A touch in the gap between two boxes goes to the nearer square."""
        reach = self.pitch * _BOX_GAP + 2
        near = (cell for cell, rect in self.cells.items() if rect.inflate(reach, reach).holds(pos))
        exact = super().cell_at(pos)
        return next(near, None) if exact is None else exact

    def tile(self, cell: Cell, look: Look, wrong: bool) -> Tile:
        coaching = look.coaching
        written = look.written[cell]
        selected = look.selected
        alike = selected is not None and bool(written & look.written[selected] & DIGITS)
        return _tile(
            written,
            self.board.givens[cell],
            look.notes_in(cell),
            coaching.placed.get(cell, 0),
            coaching.struck.get(cell, 0),
            wrong,
            alike and not (coaching.lit or wrong),
            cell in coaching.asked,
        )

    def caption(self, step: Step, solution: Marks) -> Caption:
        def tiles(cells: Iterable[Cell]) -> list[Tile | str]:
            return [self.tile(cell, Look(solution), wrong=False) for cell in cells]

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
                Tile(styles.UNSHADED, "7"),
                "−",
                Tile(styles.UNSHADED, "3"),
                "≥",
                "4",
            ]
            return Caption(_("Unshaded neighbours differ by 4 or more"), apart)
        return Caption(_("Shaded squares come in fours"), [_SHADED] * 4)

    def draw(self, canvas: Canvas, look: Look, moving: Mapping[Hashable, Effect]) -> None:
        canvas.stamps += self._boxes
        super().draw(canvas, look, moving)

    @cached_property
    def _boxes(self) -> list[Stamp]:
        """A plate under each, so that the lines within a box are fainter than those between."""
        stamps = []
        for box in houses()[:9]:
            if rects := [self.cells[cell] for cell in box.cells if cell in self.cells]:
                whole = rects[0].union(*rects)
                stamps.append(
                    (images.plate(whole.size, self.pitch // 6, _BOX_LINES), whole.topleft)
                )
        return [*self._rules(), *stamps]

    def _rules(self) -> Iterator[Stamp]:
        """The gaps between boxes are dark, also on a light theme."""
        first, *others = self.cells.values()
        area = first.union(*others)
        for one, other in pairwise(sorted({rect.left for rect in self.cells.values()})):
            if gap := other - one - self.pitch:
                yield images.image_of(_RULE, gap, area.height), (other - gap, area.top)
        for one, other in pairwise(sorted({rect.top for rect in self.cells.values()})):
            if gap := other - one - self.pitch:
                yield images.image_of(_RULE, area.width, gap), (area.left, other - gap)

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
        ringed = clue in look.coaching.clues if look.coaching.lit else clue == look.read_clue
        return _circle(self.board.circles[clue].symbols, verdict_on(clue, look), ringed, side)


@lru_cache(maxsize=512)
def _tile(
    written: Mask,
    given: Mask,
    notes: Mask,
    placed: Mask,
    struck: Mask,
    wrong: bool,
    alike: bool,
    asked: bool,
) -> Tile:
    """`placed` and `struck` are the coach's. `alike` means it has the selected square's digit."""
    implied = SHADING & ~struck if struck & SHADING else 0
    shading = written & SHADING or placed & SHADING or implied
    style = _style(shading, written, given, wrong)
    tile = Tile(
        style,
        clear_corners=True,
        frame=(styles.GIVEN_SHADED.edge if style in _ALL_GOLD else styles.GIVEN.face)
        if given
        else None,
        dot="right" if shading == UNSHADED_BIT else None,
    )
    if digit := digit_in(written):
        tile = tile._replace(text=str(digit))
        return tile._replace(ink="ink", glow=styles.ONE.face) if alike else tile
    ink = style.coach
    if digit := digit_in(placed):
        return tile._replace(text=str(digit), ink=ink)
    if struck & DIGITS:
        return tile._replace(notes=(notes | struck) & DIGITS, struck=struck)
    return tile._replace(text="?", ink=ink) if asked else tile._replace(notes=notes)


def _style(shading: Mask, written: Mask, given: Mask, wrong: bool) -> Style:
    """A given is all gold until the player's shading needs the face; then a gold frame stays."""
    if shading != SHADED_BIT:
        plain = styles.UNSHADED if shading else styles.GIVEN if given else styles.PAPER
        return styles.WRONG_PAPER if wrong else plain
    if wrong:
        return styles.WRONG_SHADED
    if given & SHADED_BIT:
        return styles.GIVEN_SOFTLY_SHADED
    return styles.SOFTLY_SHADED if written & SHADED_BIT else styles.COACH_SHADED


@lru_cache(maxsize=512)
def _circle(symbols: str, right: bool | None, ringed: bool, side: int) -> Image:
    face: Colour = "outline" if right is None else "right" if right else "wrong"
    badge = round(side * 0.4)
    middle = side / 2 + badge
    layers = [(images.disc(round(side * 1.18), "focus"), middle, middle)] if ringed else []
    name = "sprites/octagon" if right is False else "sprites/disc"
    layers.append((images.sprite(name, side, face, "focus" if ringed else "shine"), middle, middle))
    lines = [symbols] if len(symbols) < 3 else [symbols[:2], symbols[2:]]
    size = round(side * (0.66, 0.66, 0.56, 0.44, 0.44)[len(symbols)])
    rule = max(1, side // 24)
    for row, text in enumerate(lines):  # a rule between two digits: 5 and 7 are not fifty-seven
        y = middle + (row - (len(lines) - 1) / 2) * size * 0.86
        for column, symbol in enumerate(text):
            x = middle + (column - (len(text) - 1) / 2) * (size * 0.58 + 2 * rule + 1)
            layers.append((images.line(symbol, "Bold", size, "shine"), x, y))
        if text[1:]:
            high = round(side * 0.8 / len(lines))
            layers.append((images.image_of(images.Fill("shine", 0.75), rule, high), middle, y))
    layers += verdict_layers(right, middle, badge * (0.9 if len(lines) == 1 else 0.68), badge)
    return images.stack(side + 2 * badge, side + 2 * badge, *layers)


VIEW = FourByFourView
