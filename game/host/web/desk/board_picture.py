"""A pupil's board, as the facts that its template draws. Lengths are in squares."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.board import Board, Slot
from game.engine.marks import SHADED_BIT, UNSHADED_BIT, Cell, Marks, digit_in


class Square(NamedTuple):
    across: int
    down: int
    digit: int | None
    is_shaded: bool
    is_dotted: bool
    is_given: bool
    is_marked: bool


class BoardPicture(NamedTuple):
    size: int
    margin: float  # for the clues beside it
    has_boxes: bool
    squares: list[Square]
    clues: list[Slot]
    text: str  # for a screen reader


def picture_of(board: Board, written: Marks, marked: Sequence[Cell]) -> BoardPicture:
    size = board.shape.size
    squares = [
        Square(
            across=cell % size,
            down=cell // size,
            digit=digit_in(mask),
            is_shaded=bool(mask & SHADED_BIT),
            is_dotted=bool(mask & UNSHADED_BIT),
            is_given=bool(board.givens[cell]),
            is_marked=cell in marked,
        )
        for cell, mask in enumerate(written)
    ]
    return BoardPicture(
        size=size,
        margin=0.1 if all(slot.circled for slot in board.slots.values()) else 1,
        has_boxes=bool(board.shape.boxes),
        squares=squares,
        clues=[slot for slot in board.slots.values() if slot.text is not None],
        text=board.picture(written),
    )
