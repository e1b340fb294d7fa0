"""A board, or a piece of one, as the facts that its template draws. Lengths are in squares."""

from collections.abc import Collection, Iterable
from math import dist
from typing import NamedTuple

from game.engine.board import Board, Slot
from game.engine.cases import Arrow, Case
from game.engine.marks import (
    DIGITS,
    SHADED_BIT,
    UNSHADED_BIT,
    Cell,
    Marks,
    Mask,
    digit_in,
    line_label,
    values_in,
)
from game.text.messages import Message

_EDGE = 0.1
_FOR_CLUES = 1
_FOR_LABELS = 0.7
_ARROW_GAP = 0.35  # from a square's middle, so that its digit shows
_NO_CASE = Case({})


class Square(NamedTuple):
    across: int
    down: int
    digit: int | None
    notes: list[str]  # the values that it may have, where a case leaves several
    is_shaded: bool
    is_dotted: bool
    is_given: bool
    is_faint: bool  # written before the case, which is what the picture is about
    is_marked: bool
    is_crossed: bool


class Label(NamedTuple):
    across: float
    down: float
    text: Message


class Frame(NamedTuple):
    left: float
    top: float
    width: float
    height: float


class BoardPicture(NamedTuple):
    frame: Frame
    has_boxes: bool
    squares: list[Square]
    clues: list[Slot]
    labels: list[Label]
    arrows: list[str]  # as the paths of an SVG


def picture_of(
    board: Board, written: Marks, marked: Collection[Cell], case: Case = _NO_CASE
) -> BoardPicture:
    """With a case laid on it, it shows only the rows and columns of that case's frame."""
    size = board.shape.size
    arrows = case.objection.arrows if case.objection else ()
    framed = [cell for row in case.frame for cell in row]
    shown = range(size * size) if arrows or not framed else framed
    rows = _span(cell // size for cell in shown)
    columns = _span(cell % size for cell in shown)
    clues = [slot for slot in board.slots.values() if _is_shown(slot, rows, columns, size)]
    left = columns.start - (_FOR_CLUES if any(slot.across < 0 for slot in clues) else _EDGE)
    top = rows.start - (_FOR_CLUES if any(slot.down < 0 for slot in clues) else _EDGE)
    cells = [row * size + column for row in rows for column in columns]
    return BoardPicture(
        frame=Frame(left, top, columns.stop + _FOR_LABELS - left, rows.stop + _FOR_LABELS - top),
        has_boxes=bool(board.shape.boxes) and len(cells) == size * size,
        squares=[_square(board, cell, written[cell], case, cell in marked) for cell in cells],
        clues=clues,
        labels=[
            *(Label(columns.stop + 0.35, row + 0.5, line_label(row, True)) for row in rows),
            *(Label(one + 0.5, rows.stop + 0.25, line_label(one, False)) for one in columns),
        ],
        arrows=[_path(size, arrow) for arrow in arrows if arrow.source != arrow.cell],
    )


def _span(lines: Iterable[int]) -> range:
    listed = sorted(lines)
    return range(listed[0], listed[-1] + 1)


def _is_shown(slot: Slot, rows: range, columns: range, size: int) -> bool:
    """A clue is, if all the squares that it speaks of are."""
    if slot.text is None:
        return False
    is_in_rows = rows.start < slot.down < rows.stop
    is_in_columns = columns.start < slot.across < columns.stop
    if slot.across < 0:
        return is_in_rows and len(columns) == size
    if slot.down < 0:
        return is_in_columns and len(rows) == size
    return is_in_rows and is_in_columns


def _square(board: Board, cell: Cell, written: Mask, case: Case, is_marked: bool) -> Square:
    shape = board.shape
    supposed = case.marks.get(cell, 0)
    sure = written
    choices = 0
    for facet in shape.facets:
        if written & facet:
            continue
        if (supposed & facet).bit_count() == 1:
            sure |= supposed & facet
        elif facet & DIGITS:
            choices = supposed & facet
    is_any_number = choices == shape.values & DIGITS
    return Square(
        across=cell % shape.size,
        down=cell // shape.size,
        digit=digit_in(sure),
        notes=[] if is_any_number else _notes(choices),
        is_shaded=bool(sure & SHADED_BIT),
        is_dotted=bool(sure & UNSHADED_BIT) or is_any_number,
        is_given=bool(board.givens[cell]),
        is_faint=bool(case.marks and not supposed),
        is_marked=is_marked,
        is_crossed=bool(case.objection and cell in case.objection.cells),
    )


def _notes(choices: Mask) -> list[str]:
    digits = [str(digit) for digit in values_in(choices & DIGITS)]
    return [*digits, "■"] if choices & SHADED_BIT else digits


def _path(size: int, arrow: Arrow) -> str:
    start_y, start_x = (line + 0.5 for line in divmod(arrow.source, size))
    end_y, end_x = (line + 0.5 for line in divmod(arrow.cell, size))
    share = _ARROW_GAP / dist((start_x, start_y), (end_x, end_y))
    gap_x = (end_x - start_x) * share
    gap_y = (end_y - start_y) * share
    return f"M{start_x + gap_x:.2f} {start_y + gap_y:.2f} {end_x - gap_x:.2f} {end_y - gap_y:.2f}"
