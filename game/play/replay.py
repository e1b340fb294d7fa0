"""Looking back on a round: each position in turn, and where the time went."""

from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from game.engine.board import Deal
from game.engine.marks import Cell, Mark, differing, values_in
from game.play.moves import Edit
from game.play.opponents import Trace
from game.play.position import Position
from game.play.round import Round


class Snapshot(NamedTuple):
    millis: int
    position: Position
    changed: tuple[Cell, ...]


class Pause(NamedTuple):
    millis: int  # how long it lasted
    seen: Snapshot  # what the player was looking at


def snapshots(round_: Round) -> list[Snapshot]:
    """The opening position, then the one after each move."""
    again = Round(round_.deal)
    taken = [Snapshot(0, again.position, ())]
    for edit, millis in zip(round_.moves, round_.times, strict=True):
        before = again.position.written
        again.make(edit, millis)
        if edit.marks and edit.verb != "strike":
            changed = tuple(dict.fromkeys(mark.cell for mark in edit.marks))
        else:
            changed = tuple(differing(before, again.position.written))
        taken.append(Snapshot(millis, again.position, changed))
    return taken


def millis_by_cell(replay: list[Snapshot]) -> Counter[Cell]:
    """The wait before each move, put down to the squares that it changed."""
    spent: Counter[Cell] = Counter()
    for before, now in pairwise(replay):
        for cell in now.changed:
            spent[cell] += (now.millis - before.millis) // len(now.changed)
    return spent


def longest_pause(replay: list[Snapshot]) -> Pause:
    pauses = [Pause(now.millis - before.millis, before) for before, now in pairwise(replay)]
    return max(pauses, key=lambda pause: pause.millis, default=Pause(0, replay[0]))


def replayed(deal: Deal, trace: Trace) -> Round | None:
    """A stored round, without its notes. None for a trace that is not of this board."""
    round_ = Round(deal, started_at=0)
    shape = deal.board.shape
    for millis, cell, mask in trace.changes:
        if cell >= len(deal.solution) or not shape.holds(mask):
            return None
        held = round_.position.written[cell]
        added = values_in(mask & ~held)
        edit = Edit("write", tuple(Mark(cell, value) for value in added))
        lost = values_in(held & ~mask & ~sum(map(shape.facet_of, added)))
        round_.make(Edit("erase", tuple(Mark(cell, value) for value in lost)), millis)
        round_.make(edit, millis)
    return round_
