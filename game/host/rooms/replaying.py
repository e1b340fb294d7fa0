"""Playing a result's moves over under the rules. That shows nothing of who made them."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.board import Board
from game.engine.marks import UNSHADED, Mark, Value
from game.host.problems import UNSOLVED, Refused
from game.play.match import Match
from game.play.modes.rush import Rush, Slip, Tally
from game.play.moves import Dealt, Edit, TimedMove
from game.puzzles.stored_deal import StoredDeal


class Entry(NamedTuple):
    millis: int
    row: int  # this and the column count from 1
    col: int
    value: Value | None  # None empties the square


def check_solved(board: Board, entries: Sequence[Entry]) -> None:
    """Raises Refused. As in the game, a given never changes."""
    shape = board.shape
    written = list(board.givens)
    for entry in entries:
        cell = _cell(board, entry)
        if entry.value is None:
            written[cell] = board.givens[cell]
        elif not board.givens[cell] & (facet := shape.facet_of(entry.value)):
            written[cell] = written[cell] & ~facet | 1 << entry.value & shape.values
    if not board.review(tuple(written)).complete:
        raise Refused(UNSOLVED)


def rush_tally(boards: Sequence[StoredDeal], entries: Sequence[Entry]) -> Tally:
    """Slips are among the entries, and their times leave out any wait for a board."""
    mode = Rush(boards[0].puzzle, seed="")
    live = mode.rules(Match("", mode))
    millis = 0
    for entry in entries:
        if live.awaits_board:
            live.apply(TimedMove(millis, Dealt(boards[live.boards_dealt % len(boards)])))
        millis = max(millis, entry.millis)
        if not live.left(millis):
            break
        assert live.round
        cell = _cell(live.round.board, entry)
        if entry.value is None:
            continue
        mark = Mark(cell, entry.value)
        is_right = live.round.deal.solution[cell] >> mark.value & 1
        live.apply(TimedMove(millis, Edit("write", (mark,)) if is_right else Slip(mark)))
    return live.tally


def _cell(board: Board, entry: Entry) -> int:
    size = board.shape.size
    is_value = entry.value in (None, UNSHADED) or board.shape.holds(1 << (entry.value or 0))
    if not (1 <= entry.row <= size and 1 <= entry.col <= size and is_value):
        raise Refused(UNSOLVED)
    return (entry.row - 1) * size + entry.col - 1
