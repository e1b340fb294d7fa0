"""How much work a board is, and the time in which a practised player might do it."""

from itertools import pairwise

from game.engine.board import LEVELS, Deal, Level
from game.engine.marks import UNSHADED_BIT

SECONDS_A_POINT = 0.6
SECONDS_A_MARK = 1


def bands(*limits: int) -> dict[Level, range]:
    """Each level's efforts, from the least of each level above easy."""
    spans = pairwise((0, *limits, 10**6))
    return {level: range(*span) for level, span in zip(LEVELS, spans, strict=False)}


def par(deal: Deal) -> int | None:
    """In seconds. Unshaded squares need no mark."""
    if deal.effort is None:
        return None
    pairs = zip(deal.solution, deal.board.givens, strict=True)
    marks = sum((right & ~given & ~UNSHADED_BIT).bit_count() for right, given in pairs)
    return round(SECONDS_A_POINT * deal.effort + SECONDS_A_MARK * marks)
