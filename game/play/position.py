"""What a player has put on a board, and what each kind of edit does to it."""

from collections.abc import Iterable
from typing import NamedTuple

from game.engine.board import Board
from game.engine.marks import DIGITS, SHADING, Mark, Marks, Mask, values_in
from game.play.moves import Edit, Pencil, Verb

ERASERS: dict[Pencil, Verb] = {"note": "unnote", "corner": "uncorner", "cross": "uncross"}
COLOURS = range(1, 5)


class Position(NamedTuple):
    written: Marks  # givens included
    notes: Marks  # UNSHADED is the dot, "this square is a number"; SHADED is "perhaps shaded"
    corners: Marks
    crosses: Marks
    colours: tuple[int, ...]
    struck: frozenset[Mark] = frozenset()
    bookmark: "Position | None" = None

    @property
    def pencilled(self) -> dict[Pencil, Marks]:
        return {"note": self.notes, "corner": self.corners, "cross": self.crosses}


def opening(board: Board) -> Position:
    blank = (0,) * len(board.givens)
    return Position(written=board.givens, notes=blank, corners=blank, crosses=blank, colours=blank)


def auto_notes(board: Board, position: Position) -> tuple[Mark, ...]:
    """For each empty square with no centre notes, the digits that are not in sight."""
    shape = board.shape
    masks = []
    for cell, peers in enumerate(shape.peers):
        taken = position.written[cell] & shape.facet_of(1) or position.notes[cell] & DIGITS
        left = 0 if taken else shape.values & DIGITS & ~position.crosses[cell]
        for peer in peers:
            left &= ~position.written[peer]
        masks.append(left)
    return marks_in(masks)


def marks_in(masks: Iterable[Mask]) -> tuple[Mark, ...]:
    return tuple(Mark(cell, value) for cell, mask in enumerate(masks) for value in values_in(mask))


def after(board: Board, position: Position, edit: Edit) -> Position:
    """Givens never change, and a written square has no notes."""
    match edit.verb:
        case "restart":
            return opening(board)
        case "bookmark":
            return position._replace(bookmark=None if position.bookmark else position)
        case "return":
            return (position.bookmark or position)._replace(bookmark=position.bookmark)
        case "strike":
            return position._replace(struck=position.struck ^ frozenset(edit.marks))
        case "colour":
            return _coloured(position, edit.marks)
    return _marked(board, position, edit)


def _coloured(position: Position, marks: Iterable[Mark]) -> Position:
    colours = list(position.colours)
    for cell, colour in marks:
        colours[cell] = colour if colour in COLOURS else 0
    return position._replace(colours=tuple(colours))


def _marked(board: Board, position: Position, edit: Edit) -> Position:
    written = list(position.written)
    pencilled: dict[str, list[Mask]] = {
        pencil: list(masks) for pencil, masks in position.pencilled.items()
    }
    for cell, value in edit.marks:
        facet = board.shape.facet_of(value)
        bit = 1 << value
        if board.givens[cell] & facet:
            continue
        if edit.verb in ("write", "erase"):
            writing = edit.verb == "write"
            written[cell] = written[cell] & ~facet | (bit if writing else 0)
            for masks in pencilled.values():
                masks[cell] &= ~facet
                for peer in board.shape.peers[cell] if writing else ():
                    masks[peer] &= ~(bit & DIGITS)
        elif edit.verb not in pencilled:
            pencilled[edit.verb.removeprefix("un")][cell] &= ~bit
        elif not written[cell] & facet:
            if bit & SHADING:  # the dot and "perhaps shaded" rule each other out
                pencilled[edit.verb][cell] &= ~SHADING
            pencilled[edit.verb][cell] |= bit
            if edit.verb != "corner":  # notes and crosses share the middle of the square
                pencilled["cross" if edit.verb == "note" else "note"][cell] &= ~bit
    return position._replace(
        written=tuple(written),
        notes=tuple(pencilled["note"]),
        corners=tuple(pencilled["corner"]),
        crosses=tuple(pencilled["cross"]),
    )
