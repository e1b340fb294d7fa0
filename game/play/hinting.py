"""Between a player's pencil marks and the coach: what they rule out, and what a hint adds."""

from game.engine.board import Board
from game.engine.grid import Grid
from game.engine.marks import DIGITS, SHADED_BIT, UNSHADED_BIT, Marks, Mask
from game.engine.premises import Premises
from game.engine.steps import MISTAKE, WRONG_NOTE, Hint
from game.play.moves import Edit, Verb
from game.play.position import ERASERS, Position, marks_in

_MOST_NOTED = 3  # with more digits left than this, a hint crosses out the others instead


def premises_of(board: Board, position: Position) -> Premises:
    """Centre notes are all the digits that a square may hold, and a dot says that it holds one.

    Corner notes say where a digit may go, not what a square may hold, so they rule out nothing.
    """
    digits = board.shape.values & DIGITS
    in_sight = Grid(board.shape, position.written)
    ruled_out = []
    is_fully_noted = True
    for cell, (notes, crosses) in enumerate(zip(position.notes, position.crosses, strict=True)):
        unnoted = digits & ~notes if notes & digits else 0
        dot = SHADED_BIT if notes & UNSHADED_BIT else 0
        ruled_out.append(unnoted | crosses & digits | dot)
        needs_notes = in_sight.options[cell] & digits & ~position.written[cell]
        if needs_notes and not notes & digits:
            is_fully_noted = False
    return Premises(position.written, tuple(ruled_out), is_fully_noted)


def edits_for(hint: Hint, board: Board, position: Position) -> list[Edit]:
    """What following a hint comes to, as one stroke. Its findings stay on the board as notes."""
    if hint.step.technique == MISTAKE:
        return [Edit("erase", hint.step.removes)]
    if hint.step.technique == WRONG_NOTE:
        changes = {
            ERASERS[pencil]: [mask * (cell in hint.step.cells) for cell, mask in enumerate(masks)]
            for pencil, masks in position.pencilled.items()
            if pencil != "corner"
        }
    else:
        changes = _findings(hint, board, position)
    strokes = [(verb, marks_in(masks)) for verb, masks in changes.items() if any(masks)]
    return [Edit(verb, marks, joined=at > 0) for at, (verb, marks) in enumerate(strokes)]


def _findings(hint: Hint, board: Board, position: Position) -> dict[Verb, list[Mask]]:
    known = premises_of(board, position)
    written: Marks = known.after(hint).written
    # The hint's own digits will wipe notes, so only what is lost beyond that is pencilled.
    before = known._replace(written=written).grid(board.shape).options
    after = known.after(hint).grid(board.shape).options
    changes: dict[Verb, list[Mask]] = {
        verb: [0] * len(written) for verb in ("note", "unnote", "cross", "write")
    }
    for cell, left in enumerate(after):
        lost = before[cell] & ~left
        changes["write"][cell] = written[cell] & ~position.written[cell]
        if lost & SHADED_BIT:
            changes["note"][cell] = UNSHADED_BIT
        if not lost & DIGITS:
            continue
        if position.notes[cell] & left & DIGITS:
            changes["unnote"][cell] = lost & DIGITS
        elif 0 < (left & DIGITS).bit_count() <= _MOST_NOTED and not position.crosses[cell]:
            changes["note"][cell] |= left & DIGITS
        else:
            changes["cross"][cell] = lost & DIGITS
    return changes
