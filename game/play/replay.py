"""Looking back on a round: each position in turn, and where the time went."""

from collections import Counter
from itertools import pairwise
from operator import and_
from typing import NamedTuple

from game.engine.effort import SquareChange
from game.engine.marks import UNSHADED_BIT, Cell, Marks
from game.engine.teaching import Wait
from game.play.position import Position, marks_in
from game.play.round import Round


class Snapshot(NamedTuple):
    millis: int
    position: Position
    changed: tuple[Cell, ...]


class Pause(NamedTuple):
    millis: int  # how long it lasted
    frame: Snapshot  # what the player was looking at


def frames(round_: Round) -> list[Snapshot]:
    """The opening position, then the one after each move."""
    again = Round(round_.deal)
    result = [Snapshot(0, again.position, ())]
    for move in round_.moves:
        before = again.position.written
        again.make(move)
        rewritten = [c for c, mask in enumerate(again.position.written) if mask != before[c]]
        marked = () if move.verb == "strike" else dict.fromkeys(cell for cell, _ in move.marks)
        changed = tuple(marked or rewritten)
        result.append(Snapshot(move.millis, again.position, changed))
    return result


def beats(round_: Round) -> list[SquareChange]:
    """Every change to what is written, but for unshaded squares."""
    return [
        SquareChange(frame.millis, cell, mask & ~UNSHADED_BIT)
        for before, frame in pairwise(frames(round_))
        for cell, mask in enumerate(frame.position.written)
        if (mask ^ before.position.written[cell]) & ~UNSHADED_BIT
    ]


def millis_by_cell(replay: list[Snapshot]) -> Counter[Cell]:
    """The wait before each move, put down to the squares that it changed."""
    spent: Counter[Cell] = Counter()
    for before, frame in pairwise(replay):
        for cell in frame.changed:
            spent[cell] += (frame.millis - before.millis) // len(frame.changed)
    return spent


def longest_pause(replay: list[Snapshot]) -> Pause:
    pauses = [Pause(b.millis - a.millis, a) for a, b in pairwise(replay)]
    return max(pauses, key=lambda pause: pause.millis, default=Pause(0, replay[0]))


def longest_waits(replay: list[Snapshot], solution: Marks, most: int = 24) -> list[Wait]:
    """From one right entry to the next, with any notes and slips between."""
    waits, since = [], 0
    for before, frame in pairwise(replay):
        sound = tuple(map(and_, before.position.written, solution))
        gained = (
            now & right & ~then
            for now, right, then in zip(frame.position.written, solution, sound, strict=True)
        )
        if marks := marks_in(gained):
            waits.append(Wait(frame.millis - since, sound, marks[0]))
            since = frame.millis
    return sorted(waits)[-most:]
