"""How much work a board is, and the time in which a practised player might do it."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from game.engine.board import LEVELS, Deal, Level
from game.engine.grid import Grid
from game.engine.ladder import effort_of, waves
from game.engine.marks import UNSHADED, UNSHADED_BIT, Cell, Marks, Mask
from game.text.messages import _

SECONDS_A_POINT = 0.6
SECONDS_A_MARK = 1
LEVEL_NAMES = {
    "easy": _("Easy"),
    "medium": _("Medium"),
    "hard": _("Hard"),
    "expert": _("Expert"),
    "master": _("Master"),
}


class SquareChange(NamedTuple):
    """From this moment of a round on, a square holds this."""

    millis: int
    cell: Cell
    mask: Mask


def bands(*limits: int) -> dict[Level, range]:
    """Each level's efforts, from the least of each level above easy."""
    spans = pairwise((0, *limits, 10**6))
    return {level: range(*span) for level, span in zip(LEVELS, spans, strict=False)}


def marks_left(deal: Deal, written: Marks) -> int:
    """Unshaded squares need no mark."""
    pairs = zip(deal.solution, written, strict=True)
    return sum((right & ~mask & ~UNSHADED_BIT).bit_count() for right, mask in pairs)


def par(deal: Deal) -> int | None:
    """In seconds."""
    if deal.effort is None:
        return None
    marks = marks_left(deal, deal.board.givens)
    return round(SECONDS_A_POINT * deal.effort + SECONDS_A_MARK * marks)


def at_par(deal: Deal) -> Iterator[SquareChange]:
    """The board being solved in the ladder's order, each step taking as long as par allows it."""
    grid = Grid(deal.board.shape, deal.board.givens)
    seconds = 0.0
    for technique, steps in waves(deal.board.techniques(), grid):
        for step in steps:
            seconds += SECONDS_A_POINT * effort_of(technique, steps) / len(steps)
            news = [mark for mark in step.places if not grid.written[mark.cell] >> mark.value & 1]
            grid.apply(step)
            for cell in (mark.cell for mark in news if mark.value != UNSHADED):
                seconds += SECONDS_A_MARK
                yield SquareChange(round(1000 * seconds), cell, grid.written[cell])
