"""Small parts of a board, written as text, for the guide's pictures.

Rows are separated by `/` and cells by spaces. A cell is `.` for empty, or `#` for shaded or `o`
for unshaded, then its digit or its notes in brackets. A `*` marks the cell that a step is about.
"""

import re
from collections.abc import Mapping
from functools import partial

from game.engine.grid import Grid
from game.engine.guide import Diagram, Excerpt
from game.engine.marks import SHADED_BIT, SHADING, UNSHADED_BIT, Cell, Mask
from game.puzzles.four_by_four.board import FourByFourBoard
from game.puzzles.four_by_four.geometry.circle import Circle, circle_at
from game.puzzles.four_by_four.geometry.grid import CELLS, cell_at
from game.text.messages import Wording

Place = tuple[int, int]  # a row and a column, from 0

CENTRE_BOX: Place = (3, 3)
BOARD_CORNER: Place = (0, 0)
ACROSS_BOXES: Place = (3, 2)  # here a circle's diagonal squares may hold the same digit


def sketch(
    text: str,
    caption: Wording,
    circles: Mapping[Place, str] | None = None,
    at: Place = CENTRE_BOX,
    right: bool | None = None,
    technique: str | None = None,
) -> Diagram:
    """`circles` count from the sketch's own top-left cell, which lies `at` a place on the board."""
    top, left = at
    rows = [row.split() for row in text.split("/")]
    tokens = {
        cell_at(top + r, left + c): token
        for r, row in enumerate(rows)
        for c, token in enumerate(row)
    }
    board = FourByFourBoard(circles_at(circles or {}, at))
    written = tuple(_mask(tokens.get(cell, "").partition("[")[0]) for cell in CELLS)
    notes = tuple(_mask(tokens.get(cell, "").partition("[")[2]) for cell in CELLS)
    window = Excerpt(top, left, len(rows), len(rows[0]))
    picture = Diagram(board, written, window, caption, right, notes if any(notes) else ())
    if technique is None:
        return picture
    [starred] = (cell for cell, token in tokens.items() if "*" in token)
    return _with_step(picture, technique, starred)


def circles_at(circles: Mapping[Place, str], at: Place) -> tuple[Circle, ...]:
    top, left = at
    return tuple(circle_at(cell_at(top + r, left + c), text) for (r, c), text in circles.items())


def grid_of(picture: Diagram) -> Grid:
    """The picture's position, in which a cell with notes has no other digits."""
    grid = Grid(picture.board.shape, picture.written)
    for cell, notes in enumerate(picture.notes):
        if notes:
            grid.options[cell] &= notes | SHADING
    return grid


def _with_step(picture: Diagram, key: str, cell: Cell) -> Diagram:
    grid = grid_of(picture)
    forms = (technique for technique in picture.board.techniques() if technique.key == key)
    steps = (step for technique in forms for step in technique.find(grid))
    about_cell = (s for s in steps if any(mark.cell == cell for mark in s.places + s.removes))
    return picture._replace(step=next(about_cell))


def _mask(text: str) -> Mask:
    shading = SHADED_BIT * ("#" in text) | UNSHADED_BIT * ("o" in text)
    return shading | sum(1 << int(digit) for digit in re.findall("[1-9]", text))


right = partial(sketch, right=True)
wrong = partial(sketch, right=False)
