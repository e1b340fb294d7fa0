"""What a generated board of each size and level must be like."""

from game.engine.board import Level
from game.engine.effort import bands
from game.puzzles.doppelblock.geometry import WARM_UP

# The fewest and the most givens. Each two missing clues allow one more.
GIVENS: dict[int, dict[Level, tuple[int, int]]] = {
    4: {"easy": (0, 2)},
    5: {"easy": (2, 4), "medium": (1, 3), "hard": (0, 2), "expert": (0, 2)},
    6: {"easy": (3, 6), "medium": (1, 4), "hard": (0, 0), "expert": (0, 0), "master": (0, 0)},
    7: {"easy": (6, 12), "medium": (3, 8), "hard": (1, 6), "expert": (0, 4), "master": (0, 3)},
    8: {"easy": (12, 20), "medium": (7, 14), "hard": (4, 11), "expert": (2, 8), "master": (1, 7)},
}
BANDS = {
    4: bands(85),
    5: bands(85, 135, 270),
    6: bands(120, 190, 370, 750),
    7: bands(155, 260, 425, 900),
    8: bands(185, 335, 515, 1050),
}
MOST_ZEROS = 5
MOST_MAXIMAL = 2
MOST_GIFTS = 3  # of both those together, on an expert's or master's board


def is_dull(size: int, level: Level, clues: list[int]) -> bool:
    if (
        size == WARM_UP
    ):  # its sums are few, so it only has to show two of them, and one on each side
        return len(set(clues) - {0}) < 2 or not (any(clues[:size]) and any(clues[size:]))
    zeros = clues.count(0)
    maximal = clues.count((size - 2) * (size - 1) // 2)
    return (
        zeros > MOST_ZEROS
        or maximal > MOST_MAXIMAL
        or len(set(clues)) < size - (size < 6)
        or (level in ("expert", "master") and size > 5 and zeros + maximal > MOST_GIFTS)
    )
