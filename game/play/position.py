"""What a player has put on a board, and what each kind of move does to it."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias

from game.engine.board import Board
from game.engine.marks import DIGITS, Mark, Marks, Mask, values_in

Verb: TypeAlias = Literal["write", "erase", "note", "unnote", "restart", "undo", "redo"]


class Move(NamedTuple):
    millis: int
    verb: Verb
    marks: tuple[Mark, ...] = ()
    joined: bool = False  # part of the same stroke as the move before, and undone with it


class Position(NamedTuple):
    written: Marks  # givens included
    notes: Marks  # UNSHADED, as a note, is the dot: "this square is a number"


def opening(board: Board) -> Position:
    return Position(board.givens, (0,) * len(board.givens))


def marks_in(masks: Iterable[Mask]) -> tuple[Mark, ...]:
    return tuple(Mark(cell, value) for cell, mask in enumerate(masks) for value in values_in(mask))


def after(board: Board, position: Position, move: Move) -> Position:
    """The position that a move leads to. Givens never change, and a written square has no notes."""
    if move.verb == "restart":
        return opening(board)
    written, notes = list(position.written), list(position.notes)
    for cell, value in move.marks:
        bit, facet = 1 << value, board.shape.facet_of(value)
        if board.givens[cell] & facet:
            continue
        if move.verb == "erase":
            written[cell] &= ~facet
            notes[cell] &= ~facet
        elif move.verb == "write":
            written[cell] = written[cell] & ~facet | bit
            notes[cell] &= ~facet
            for peer in board.shape.peers[cell]:
                notes[peer] &= ~(bit & DIGITS)
        elif move.verb == "unnote":
            notes[cell] &= ~bit
        elif not written[cell] & facet:
            notes[cell] |= bit
    return Position(tuple(written), tuple(notes))
