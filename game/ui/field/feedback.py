"""Answering each move with motion and sound."""

from game.engine.marks import Cell, differing, digit_in
from game.engine.steps import Review
from game.play.position import Position
from game.play.round import Round
from game.ui.boards import view_of
from game.ui.boards.look import NO_REVIEW
from game.ui.boards.view import clue_key
from game.ui.toolkit.motion import Motion


def answer_move(
    motion: Motion, round_: Round, before: Position, judged: Review, review: Review, instrument: str
) -> str:
    """Starts the animations for what changed since `before`, and names the sound to play."""
    now = round_.position
    rewritten = list(differing(before.written, now.written))
    met = review.satisfied - judged.satisfied
    for clue in met:
        motion.start(clue_key(clue), "pop", 0.2)
    for cell in rewritten:
        motion.start(cell, "pop", 0.14)
    view = view_of(round_.board.puzzle)
    has_completed = review is not NO_REVIEW and view.celebrate(
        motion, round_.board, before.written, now.written, met
    )
    reddened = _red_clues(review) - _red_clues(judged)
    for clue in reddened:
        motion.start(clue_key(clue), "shake", 0.22)
    if len(review.faults) > len(judged.faults):
        return "fault"
    if met or has_completed:
        return "satisfied"
    added = [now.written[cell] & ~before.written[cell] for cell in rewritten]
    if any(added):
        return f"{instrument}-{digit_in(max(added)) or 0}"
    return "erase" if rewritten else "note"


def _red_clues(review: Review) -> set[int]:
    return {clue for fault in review.faults for clue in fault.clues}


def flip_in(motion: Motion, size: int) -> None:
    for cell in range(size * size):
        motion.start(cell, "flip", 0.13, 0.12 * _along_diagonal(cell, size))


def wave(motion: Motion, size: int) -> None:
    for cell in range(size * size):
        motion.start(cell, "hop", 0.24, 0.1 + 0.36 * _along_diagonal(cell, size))


def _along_diagonal(cell: Cell, size: int) -> float:
    return sum(divmod(cell, size)) / (2 * size - 2)
