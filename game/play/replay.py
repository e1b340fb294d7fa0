"""Looking back on a round: each position in turn, and where the time went."""

from collections import Counter
from itertools import pairwise
from operator import and_
from typing import NamedTuple

from game.engine.marks import Cell, Marks, differing
from game.engine.teaching import Wait
from game.play.position import Position, marks_in
from game.play.round import Round

MOST_WAITS = 24  # the longest, which are all that is worth explaining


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


def longest_waits(replay: list[Snapshot], solution: Marks) -> list[Wait]:
    """From one right entry to the next, with any notes and slips between."""
    waits = []
    since = 0
    for before, now in pairwise(replay):
        right_before = tuple(map(and_, before.position.written, solution))
        right_now = map(and_, now.position.written, solution)
        gained = (new & ~old for new, old in zip(right_now, right_before, strict=True))
        if marks := marks_in(gained):
            waits.append(Wait(now.millis - since, right_before, marks[0]))
            since = now.millis
    return sorted(waits)[-MOST_WAITS:]
