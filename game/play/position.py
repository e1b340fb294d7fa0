"""What a player has put on a board, and what each kind of move does to it."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias

from game.engine.board import Board
from game.engine.marks import DIGITS, Mark, Marks, Mask, values_in

Pencil: TypeAlias = Literal["note", "corner", "cross"]  # the kinds of note; the first is centred
Verb: TypeAlias = Literal[
    "write", "erase", "restart", "undo", "redo",
    "note", "corner", "cross", "unnote", "uncorner", "uncross",
    "colour",  # a mark's value is the colour, or 0 for none
    "strike",  # a mark is a clue and a set of numbers, to strike out or bring back
    "bookmark",  # sets it, or takes it away
    "return",  # to the bookmark
]  # fmt: skip
ERASERS: dict[Pencil, Verb] = {"note": "unnote", "corner": "uncorner", "cross": "uncross"}
COLOURS = range(1, 5)


class Move(NamedTuple):
    millis: int
    verb: Verb
    marks: tuple[Mark, ...] = ()
    joined: bool = False  # part of the same stroke as the move before, and undone with it


class Position(NamedTuple):
    written: Marks  # givens included
    notes: Marks  # UNSHADED, as a note, is the dot: "this square is a number"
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
    return Position(board.givens, blank, blank, blank, blank)


def auto_notes(board: Board, position: Position) -> tuple[Mark, ...]:
    """For each empty square with no centre notes, the digits that are not in sight."""
    written, shape, masks = position.written, board.shape, []
    for cell, peers in enumerate(shape.peers):
        taken = written[cell] & shape.facet_of(1) or position.notes[cell] & DIGITS
        left = 0 if taken else shape.values & DIGITS & ~position.crosses[cell]
        for peer in peers:
            left &= ~written[peer]
        masks.append(left)
    return marks_in(masks)


def marks_in(masks: Iterable[Mask]) -> tuple[Mark, ...]:
    return tuple(Mark(cell, value) for cell, mask in enumerate(masks) for value in values_in(mask))


def after(board: Board, position: Position, move: Move) -> Position:
    """The position that a move leads to. Givens never change, and a written square has no notes."""
    match move.verb:
        case "restart":
            return opening(board)
        case "bookmark":
            return position._replace(bookmark=None if position.bookmark else position)
        case "return":
            return (position.bookmark or position)._replace(bookmark=position.bookmark)
        case "strike":
            return position._replace(struck=position.struck ^ frozenset(move.marks))
        case "colour":
            chosen = {cell: (0, *COLOURS).index(colour) for cell, colour in move.marks}
            colours = (chosen.get(*before) for before in enumerate(position.colours))
            return position._replace(colours=tuple(colours))
    written = list(position.written)
    pencilled: dict[str, list[Mask]] = {
        kind: [*masks] for kind, masks in position.pencilled.items()
    }
    for cell, value in move.marks:
        bit, facet = 1 << value, board.shape.facet_of(value)
        if board.givens[cell] & facet:
            continue
        if move.verb in ("write", "erase"):
            written[cell] = written[cell] & ~facet | bit * (move.verb == "write")
            for masks in pencilled.values():
                masks[cell] &= ~facet
                for peer in board.shape.peers[cell] if move.verb == "write" else ():
                    masks[peer] &= ~(bit & DIGITS)
        elif move.verb not in pencilled:
            pencilled[move.verb.removeprefix("un")][cell] &= ~bit
        elif not written[cell] & facet:
            pencilled[move.verb][cell] |= bit
            if move.verb != "corner":  # they share the middle of the square
                pencilled["cross" if move.verb == "note" else "note"][cell] &= ~bit
    notes, corners, crosses = map(tuple, pencilled.values())
    return Position(tuple(written), notes, corners, crosses, *position[4:])
