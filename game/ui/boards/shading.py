"""Which squares of a Four By Four are shown as shaded, and which of their pieces break a rule."""

from functools import lru_cache
from typing import NamedTuple

from game.engine.marks import SHADED_BIT, SHADING, Cell, Marks, Mask
from game.puzzles.four_by_four.geometry.grid import SIZE, TETROMINO
from game.ui.boards.look import Look
from game.ui.boards.pieces import Place, piece_at


class Pieces(NamedTuple):
    """The shaded squares as they are shown, and those whose pieces break a rule."""

    shaded: frozenset[Place]
    too_large: frozenset[Place]
    touching: frozenset[Place]
    wrong: frozenset[Place]


def place_of(cell: Cell) -> Place:
    return cell % SIZE, cell // SIZE


def shading_shown(cell: Cell, look: Look) -> Mask:
    """As it is written, or else as the coach has it."""
    struck = look.coaching.struck.get(cell, 0) & SHADING
    placed = look.coaching.placed.get(cell, 0) & SHADING
    return look.written[cell] & SHADING or placed or (SHADING & ~struck if struck else 0)


@lru_cache(maxsize=4)
def shaded_places(written: Marks) -> frozenset[Place]:
    return frozenset(place_of(cell) for cell, mask in enumerate(written) if mask & SHADED_BIT)


@lru_cache(maxsize=4)
def _in_large_pieces(shaded: frozenset[Place]) -> frozenset[Place]:
    large: set[Place] = set()
    left = set(shaded)
    while left:
        piece = piece_at(left.pop(), shaded)
        left.difference_update(piece)
        large.update(piece if len(piece) > TETROMINO else ())
    return frozenset(large)


def pieces_in(look: Look) -> Pieces:
    coached = {*look.coaching.placed, *look.coaching.struck}
    shaded = shaded_places(look.written)
    if coached:
        shaded |= {place_of(cell) for cell in coached if shading_shown(cell, look) == SHADED_BIT}
    too_large = _in_large_pieces(shaded)
    if not look.review.faults:
        return Pieces(shaded, too_large, touching=frozenset(), wrong=too_large)

    # Only now, since the title draws a sample and should not wait for the rules.
    from game.puzzles.four_by_four.rules import TOO_SMALL, TOUCHING

    def at_fault(code: str) -> frozenset[Place]:
        faults = (fault for fault in look.review.faults if fault.code == code)
        return frozenset(place_of(cell) for fault in faults for cell in fault.cells)

    touching = at_fault(TOUCHING)
    return Pieces(shaded, too_large, touching, wrong=too_large | touching | at_fault(TOO_SMALL))
