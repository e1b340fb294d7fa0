"""One case of a hint or a combination, as a small picture."""

from collections.abc import Mapping

from game.engine.board import Board
from game.engine.cases import Case
from game.engine.marks import DIGITS, SHADED_BIT, SHADING, UNSHADED_BIT, Cell, Marks, Mask, digit_in
from game.ui.boards import view_of
from game.ui.boards.look import NO_COACHING
from game.ui.boards.tiles import Tile
from game.ui.toolkit import art, images, styles
from game.ui.toolkit.images import Image, Layer

_NOTES_FROM = 28  # pixels; a smaller tile has no room for them
_MOST_NOTES = 5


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
    is_alone = len(case.frame) == len(case.frame[0]) == 1
    framed = [cell for row in case.frame for cell in row]
    has_brackets = not case.objection and not all(cell in targets for cell in framed)
    tiles = {}
    for cell in framed:
        before = 0 if is_alone else written[cell]
        tile = _tile(board, before, case.marks.get(cell, 0), pitch, cell in targets, is_alone)
        lost = 0 if case.objection or tile.text or tile.notes else targets.get(cell, 0) & DIGITS
        if 0 < lost.bit_count() < 4 and pitch >= _NOTES_FROM and case.marks[cell] & DIGITS:
            tile = tile._replace(notes=lost, struck=lost)
        tiles[cell] = tile._replace(brackets=has_brackets and cell in targets)
    picture = view_of(board.puzzle).case_picture(board, case, tiles, pitch)
    margin = (picture.width - pitch * len(case.frame[0])) / 2
    middles = {
        cell: (margin + (column + 0.5) * pitch, margin + (row + 0.5) * pitch)
        for row, cells in enumerate(case.frame)
        for column, cell in enumerate(cells)
    }
    layers: list[Layer] = [(picture, picture.width / 2, picture.height / 2)]
    for cell in case.objection.cells if case.objection else ():
        is_filled = tiles[cell].text or tiles[cell].notes
        layers.append(_cross(*middles[cell], pitch, stands_aside=is_alone or bool(is_filled)))
    return images.stack(*picture.size, *layers)


def _cross(x: float, y: float, pitch: int, stands_aside: bool) -> Layer:
    """On a square at which a case fails."""
    side = max(8, pitch * 3 // 8) if stands_aside else pitch * 3 // 5
    aside = pitch * 0.3 if stands_aside else 0
    return art.badge("cross", side, "wrong"), x + aside, y - aside


def _tile(
    board: Board, written: Mask, supposed: Mask, side: int, target: bool, is_alone: bool
) -> Tile:
    if supposed == SHADED_BIT and written & DIGITS and len(board.shape.facets) == 1:
        return Tile(styles.PIECE, str(digit_in(written)))  # the pair stays a pair
    for facet in board.shape.facets:
        if written & facet and not written & facet & supposed:
            supposed &= ~facet
    digits = 0 if written & DIGITS else supposed & DIGITS
    shading = supposed & SHADING or written & SHADING
    style = styles.UNSHADED if shading == UNSHADED_BIT else styles.PAPER
    if shading == SHADED_BIT:
        style = styles.PIECE if supposed & SHADED_BIT else styles.COACH_SHADED
    if digits.bit_count() == 1 or written & DIGITS:
        return Tile(style, str(digit_in(digits or written)), None if digits else style.pencil)
    if digits == board.shape.values & DIGITS and not target:
        digits = 0
    if digits and (is_alone or digits.bit_count() <= _MOST_NOTES) and side >= _NOTES_FROM:
        return Tile(style, notes=digits)
    is_number = digits and not board.shape.values & UNSHADED_BIT
    return Tile(style, dot="pencil" if is_number else "right" if supposed & UNSHADED_BIT else None)
