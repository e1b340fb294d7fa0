"""The sets of numbers that make a clue, against what its line has written."""

from functools import lru_cache

from game.engine.cases import Case, Combination
from game.engine.marks import DIGITS, SHADED_BIT, Mask, values_in
from game.puzzles.doppelblock.geometry.lines import (
    Line,
    Masks,
    layouts,
    numbers,
    readings,
    sum_of,
    union,
)
from game.puzzles.doppelblock.words.phrases import added, heading
from game.text.messages import Message, _, capitals, joined


@lru_cache(maxsize=32)
def combinations(line: Line, written: Masks) -> tuple[Message, list[Combination]]:
    total = line.total or 0
    whole = sum_of(numbers(line.size))
    sums = _("{inside} inside, {outside} outside", inside=total, outside=whole - total)
    every = [_combination(line, written, reading) for reading in readings(line.size, total)]
    return joined([capitals(heading(line)), sums]), every


def _combination(line: Line, written: Masks, reading: Mask) -> Combination:
    places = []
    blockers = []
    for layout in (one for ways in layouts(line.size, line.total).values() for one in ways):
        if layout.between == reading:
            masks = [layout.allows(at) for at in range(line.size)]
            blockers.append(union(held & ~mask for held, mask in zip(written, masks, strict=True)))
            if not blockers[-1]:
                first, last = layout.pair
                marks = {line.cells[at]: masks[at] for at in range(first, last + 1)}
                places.append(Case(marks, frame=(line.cells,)))
    if places:
        return Combination(reading, added(reading), tuple(places))
    shaded_right = [mask for mask in blockers if not mask & SHADED_BIT]
    always = [d for d in values_in(DIGITS) if all(mask >> d & 1 for mask in shaded_right)]
    obstacle = (
        _("The {digit} is in the way", digit=always[0]) if always else _("Numbers are in the way")
    )
    return Combination(
        reading, added(reading), (), obstacle if shaded_right else _("The shading is in the way")
    )
