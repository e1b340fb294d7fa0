"""The guide's pictures, from sketches of a few rows."""

from collections.abc import Mapping

from game.engine.grid import Grid
from game.engine.guide import Diagram, Excerpt, GuidePage
from game.engine.marks import SHADED_BIT, UNSHADED_BIT, Cell, Marks, Mask
from game.puzzles.doppelblock.board import DoppelblockBoard
from game.puzzles.doppelblock.geometry.lines import union
from game.text.messages import Message, Wording

SIZE = 6


def marks(sketch: str, size: int = SIZE) -> Marks:
    """Rows split by /, in which # is shaded, and . and + are empty."""
    squares = sketch.replace("/", "").ljust(size**2, ".")
    return tuple(0 if sign in ".+" else mask_of(sign) for sign in squares)


def mask_of(signs: str) -> Mask:
    return union(SHADED_BIT if sign == "#" else 1 << int(sign) for sign in signs)


def picture(
    clue: int | None,
    sketch: str,
    caption: Wording,
    right: bool | None = None,
    notes: Mapping[Cell, str] | None = None,
    givens: str = "",
    clued_row: int = 0,
) -> Diagram:
    """The top rows of a board that has one clue at most. In the sketch, + is a dot."""
    rows = tuple(clue if row == clued_row else None for row in range(SIZE))
    board = DoppelblockBoard(SIZE, rows, (None,) * SIZE, marks(givens))
    pencilled = [0] * SIZE**2
    for cell, sign in enumerate(sketch.replace("/", "")):
        pencilled[cell] = UNSHADED_BIT if sign == "+" else mask_of((notes or {}).get(cell, ""))
    window = Excerpt(0, 0, sketch.count("/") + 1, SIZE)
    return Diagram(board, marks(sketch), window, caption, right, tuple(pencilled))


def technique(key: str, title: Message, text: Message, shown: Diagram) -> GuidePage:
    """A page whose picture carries the first step that the technique finds in it."""
    grid = Grid(shown.board.shape, shown.written)
    for cell, noted in enumerate(shown.notes):
        if noted:
            grid.options[cell] &= ~SHADED_BIT if noted == UNSHADED_BIT else noted
    forms = (form for form in shown.board.techniques() if form.key == key)
    step = next(step for form in forms for step in form.find(grid))
    return GuidePage(title, text, (shown._replace(step=step),), key)
