"""A finished round as a challenge, and a challenge as a ghost."""

from contextlib import suppress
from typing import Literal, TypeAlias

from game.engine.board import Board, Challenge, Deal
from game.engine.effort import SquareChange
from game.engine.marks import UNSHADED_BIT, Mark, Marks, values_in
from game.play.opponents import Ghost, Trace
from game.play.position import marks_in
from game.play.results import Result
from game.puzzles import challenge_link
from game.puzzles.stored_deal import MALFORMED, board_at

Outcome: TypeAlias = Literal["won", "lost", "level", "no contest"]

_END = 255  # the moment of the finish


def outcome(ours: Result, their_millis: int) -> Outcome:
    """A round with a hint, a repeat or a break can lose a challenge, but not win it."""
    if ours.millis > their_millis:
        return "lost"
    if not ours.ghost:
        return "no contest"
    return "won" if ours.millis < their_millis else "level"


def link_of(result: Result, name: str) -> str | None:
    """None for a result that has no ghost."""
    if result.ghost:
        with suppress(*MALFORMED):
            board = board_at(result.table.puzzle, result.link)
            moments = _moments(board, result.ghost, result.millis)
            return challenge_link.write(board, Challenge(name, result.millis, moments))
    return None


def _moments(board: Board, trace: Trace, finish: int) -> tuple[int, ...]:
    """When each mark of the solved board was last written. Raises one of MALFORMED."""
    written = list(board.givens)
    times: dict[Mark, int] = {}
    for millis, cell, mask in trace.changes:
        times |= {Mark(cell, value): millis for value in values_in(mask & ~written[cell])}
        written[cell] = mask
    if not board.review(tuple(written)).complete:
        raise ValueError("the trace does not solve the board")
    return tuple(min(_END, _END * times[mark] // finish) for mark in _needed(board, tuple(written)))


def ghost_in(challenge: Challenge, deal: Deal) -> Ghost:
    """Any mark that it has no moment for comes at its finish, as its last one does."""
    marks = _needed(deal.board, deal.solution)
    moments = [*challenge.moments, *[_END] * len(marks)]
    timed = sorted(zip(moments, marks, strict=False))
    written = list(deal.board.givens)
    changes = []
    for moment, (cell, value) in timed:
        written[cell] |= 1 << value
        changes.append(SquareChange(challenge.millis * moment // _END, cell, written[cell]))
    changes[-1] = changes[-1]._replace(millis=challenge.millis)
    return Ghost(deal, changes)


def _needed(board: Board, solution: Marks) -> tuple[Mark, ...]:
    pairs = zip(solution, board.givens, strict=True)
    return marks_in(right & ~given & ~UNSHADED_BIT for right, given in pairs)
