"""What makes digits and shading decide each other: rival shadings that no circle tells apart.

A rival obeys every rule but the difference rule, with the solution's own digits. So it is the
proof that the squares in which it differs are open, and only digits can refute it.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice
from typing import NamedTuple

from game.engine.ladder import Wave
from game.engine.marks import DIGITS, SHADED, UNSHADED, Marks, digit_in
from game.engine.seeded_random import SeededRandom
from game.puzzles.four_by_four.geometry.circle import BLANK, Circle, circle_at
from game.puzzles.four_by_four.geometry.grid import corners
from game.puzzles.four_by_four.geometry.regions import (
    BOARD,
    Region,
    block,
    cells_in,
    far_digits,
    from_each_side,
    groups,
    ring,
    shading_of,
    sheet_of,
)
from game.puzzles.four_by_four.geometry.tetrominoes import clashing_with
from game.puzzles.four_by_four.search import settles_digits, shadings
from game.puzzles.four_by_four.techniques import reasons

MOST_MOVED = 3  # tetrominoes that a rival lays differently
MOST_TRIES = 60  # at laying one set of them again


class Rivals(NamedTuple):
    """Shadings in which a few neighbouring tetrominoes lie otherwise."""

    refuted: Sequence[Region] = ()  # by the difference rule
    twins: Sequence[Region] = ()  # these obey it, so a circle must tell them from the solution


def rivals_of(solution: Marks, rng: SeededRandom) -> Rivals:
    shaded, _ = shading_of(solution)
    found: dict[Region | None, None] = {}
    for moved in combinations(groups(shaded), MOST_MOVED):
        if _are_neighbours(moved):
            kept = shaded ^ sum(moved)
            laid = shadings(rng, barred=clashing_with(0, kept | ring(kept)), laid=kept)
            found |= dict.fromkeys(islice(laid, MOST_TRIES))
    others = [rival for rival in found if rival and rival != shaded]
    refuted = [rival for rival in others if _is_refuted(solution, rival)]
    return Rivals(refuted, twins=[rival for rival in others if rival not in refuted])


def _is_refuted(solution: Marks, rival: Region) -> bool:
    """Whether it leaves two neighbours unshaded whose digits are too close."""
    digits = sheet_of(solution) & (BOARD ^ rival) * DIGITS
    too_close = (BOARD ^ rival) * DIGITS & ~far_digits(digits)
    return any(digits & barred for _, barred in from_each_side(too_close))


def _are_neighbours(pieces: Sequence[Region]) -> bool:
    pairs = combinations(pieces, 2)
    return sum(bool(ring(one) & ring(other)) for one, other in pairs) >= len(pieces) - 1


def circles_leaving_open(
    solution: Marks, rivals: Rivals, least: int, rng: SeededRandom
) -> list[Circle]:
    """All that may be shown, if so many squares are to stay open. None where they will not do."""
    shaded, _ = shading_of(solution)
    kept = []
    opened = 0
    small_first = sorted(rivals.refuted, key=lambda one: (one ^ shaded).bit_count() + rng.below(6))
    for rival in small_first:
        if opened.bit_count() < least and (rival ^ shaded) & ~opened:
            kept.append(rival)
            opened |= rival ^ shaded
    circles = list(true_circles(solution, kept))
    if opened.bit_count() < least or not settles_digits(shaded, circles):
        return []
    if any(all(_is_true(one, solution, twin) for one in circles) for twin in rivals.twins):
        return []
    return circles


def _is_true(circle: Circle, solution: Marks, shaded: Region) -> bool:
    cells = cells_in(shaded & block(circle.corner))
    held = sum({solution[cell] & DIGITS for cell in cells})
    return len(cells) == held.bit_count() == len(circle.symbols) and not circle.listed & ~held


def true_circles(solution: Marks, rivals: Sequence[Region] = ()) -> Iterator[Circle]:
    """Every circle that is true of the solution and of those rivals, as full as it can be."""
    every = (shading_of(solution)[0], *rivals)
    for corner in corners():
        cells = [cells_in(shaded & block(corner)) for shaded in every]
        listed = set.intersection(*({str(digit_in(solution[c])) for c in one} for one in cells))
        circle = circle_at(corner, [*listed, *BLANK * (len(cells[0]) - len(listed))])
        if all(_is_true(circle, solution, shaded) for shaded in every):
            yield circle


def turns(path: Sequence[Wave]) -> int:
    """How often the difference rule shades a square, and more digits then follow."""
    count = 0
    has_shaded = False
    for step in (step for wave in path for step in wave.steps):
        if any(mark.value not in (SHADED, UNSHADED) for mark in step.places):
            count += has_shaded
            has_shaded = False
        elif step.places and isinstance(step.reason, reasons.MustShade | reasons.Crowded):
            has_shaded = True
    return count
