"""One case of a hint or a combination, as a small picture."""

from collections.abc import Mapping

from game.engine.board import Board
from game.engine.cases import Case
from game.engine.marks import DIGITS, SHADED_BIT, SHADING, UNSHADED_BIT, Cell, Marks, Mask, digit_in
from game.ui.boards.look import NO_COACHING
from game.ui.boards.tiles import Tile, tile_image
from game.ui.toolkit import images, styles
from game.ui.toolkit.images import Image, Layer

_NOTES_FROM = 26  # pixels; a smaller tile has no room for them


def sketch(
    board: Board,
    written: Marks,
    case: Case,
    pitch: int,
    targets: Mapping[Cell, Mask] = NO_COACHING.struck,
) -> Image:
    """What the case supposes is strong, and what was written before is pale.

    `targets` are the squares that are decided, each with the values that it loses.
    """
    layers: list[Layer] = []
    marks: list[Layer] = []
    side = pitch - 1 - pitch // 20
    spots = {}
    for row, cells in enumerate(case.frame):
        for column, cell in enumerate(cells):
            x, y = spots[cell] = (column + 0.5) * pitch, (row + 0.5) * pitch
            alone = len(cells) == len(case.frame) == 1
            tile = _tile(
                board, 0 if alone else written[cell], case.marks.get(cell, 0), side, cell in targets
            )
            lost = 0 if case.objection or tile.text or tile.notes else targets.get(cell, 0) & DIGITS
            if 0 < lost.bit_count() < 4 and side >= _NOTES_FROM and case.marks[cell] & DIGITS:
                tile = tile._replace(notes=lost, struck=lost)
            layers.append((tile_image(tile, side), x, y))
            if case.objection and cell == case.objection.cell:
                big = not (alone or tile.text)
                badge, off = (side * 4 // 5, 0.0) if big else (max(8, side * 2 // 5), side * 0.32)
                marks.append((images.disc(badge, "wrong", "shine"), x + off, y - off))
                marks.append((images.icon("cross", badge * 4 // 5, "shine"), x + off, y - off))
            elif cell in targets and not case.objection:
                marks.append((images.sprite("sprites/brackets", pitch, "pointed", "ink"), x, y))
    for cells in board.clue_cells.values():
        if len(cells) < board.shape.size and len(case.frame) > 1 and all(c in spots for c in cells):
            x, y = spots[cells[0]]
            layers.append(
                (images.disc(max(5, pitch // 2), "plate", "text"), x + pitch / 2, y + pitch / 2)
            )
    return images.stack(pitch * len(case.frame[0]), pitch * len(case.frame), *layers, *marks)


def _tile(board: Board, written: Mask, supposed: Mask, side: int, target: bool) -> Tile:
    if supposed == SHADED_BIT and written & DIGITS and len(board.shape.facets) == 1:
        return Tile(styles.SOFTLY_SHADED, str(digit_in(written)))  # the pair stays a pair
    for facet in board.shape.facets:
        if written & facet and not written & facet & supposed:
            supposed &= ~facet
    digits = 0 if written & DIGITS else supposed & DIGITS
    shading = supposed & SHADING or written & SHADING
    style = styles.UNSHADED if shading == UNSHADED_BIT else styles.PAPER
    if shading == SHADED_BIT:
        style = styles.SOFTLY_SHADED if supposed & SHADED_BIT else styles.COACH_SHADED
    if digits.bit_count() == 1 or written & DIGITS:
        return Tile(style, str(digit_in(digits or written)), None if digits else style.pencil)
    if digits == board.shape.values & DIGITS and not target:
        digits = 0
    if 0 < digits.bit_count() <= 3 and side >= _NOTES_FROM:
        return Tile(style, notes=digits)
    is_number = digits and not board.shape.values & UNSHADED_BIT
    return Tile(style, dot="pencil" if is_number else "right" if supposed & UNSHADED_BIT else None)
