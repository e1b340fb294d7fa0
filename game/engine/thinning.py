"""Taking clues away for as long as a board stays solvable."""

from collections.abc import Callable, Sequence
from typing import TypeVar

T = TypeVar("T")


def thin(clues: Sequence[T], enough: Callable[[list[T]], bool], keep: int = 0) -> list[T]:
    """Drops each clue in turn if the rest are `enough`, stopping when `keep` are left."""
    kept = list(clues)
    for clue in clues:
        if len(kept) <= keep:
            break
        rest = [other for other in kept if other != clue]
        if enough(rest):
            kept = rest
    return kept
