"""From the least that proves a square to the steps in which a person would think it."""

from collections.abc import Sequence
from math import dist

from game.engine.cases import MOST_CASES
from game.engine.grid import Grid
from game.engine.ladder import Technique
from game.engine.marks import UNSHADED, Mark, Mask, values_in
from game.engine.minimise import Deduction, cut_to, replay, still_open
from game.engine.steps import Step


def as_thoughts(
    techniques: Sequence[Technique], start: Grid, way: list[Deduction], wanted: Mask, most: int
) -> list[Step]:
    """At most so many. A way that is longer ends early, on something to note."""
    plain = [technique for technique in techniques if technique.is_plain]
    finds = [technique.find for technique in plain]
    if len(way) == 1 and way[0].find in finds and most > 1:
        alike = [form for form in plain if form.key == way[0].step.technique]
        return [_as_one(_run_from(way[0].step, alike, start, wanted))]
    way = _made_whole(techniques, start, way)
    marks = [one for one in way[:-1] if one.find in finds]
    # Such marks rest on the written squares alone, so they can all come first.
    way = replay(start.copy(), [*marks, *(one for one in way if one not in marks)]) or way
    steps = [one.step for one in way]
    count = next(at for at, one in enumerate(way) if one.find not in finds or one is way[-1])
    count = min(count, MOST_CASES)
    if count > 1:
        steps[:count] = [_as_one(steps[:count])]
    return _ending_on_its_square(start, steps, most)


def _as_one(run: list[Step]) -> Step:
    if len(run) == 1:
        return run[0]
    return Step(
        technique=run[0].technique,
        places=tuple(mark for step in run for mark in step.places),
        cells=tuple(sorted({cell for step in run for cell in step.cells})),
        clues=tuple(sorted({clue for step in run for clue in step.clues})),
        parts=tuple(run),
    )


def _run_from(first: Step, forms: Sequence[Technique], start: Grid, wanted: Mask) -> list[Step]:
    """Goes on for as long as those techniques do, each time to the nearest square."""
    size = start.shape.size

    def distance(step: Step) -> float:
        return dist(divmod(step.places[0].cell, size), divmod(run[-1].places[0].cell, size))

    grid = start.copy()
    run = [first]
    while len(run) < MOST_CASES:
        grid.apply(run[-1])
        found = (step for form in forms for step in form.find(grid))
        onward = [step for step in found if wanted >> step.places[0].value & 1]
        if not onward:
            break
        run.append(min(onward, key=distance))
    return run


def _made_whole(
    techniques: Sequence[Technique], start: Grid, way: list[Deduction]
) -> list[Deduction]:
    """Nobody marks half a ring, or crosses out half of what one reason takes from a square."""
    grid = start.copy()
    whole = []
    for find, step in way[:-1]:
        if fresh := still_open(step, grid):
            fuller = (one for one in find(grid) if one.reason == step.reason) if step.reason else ()
            found = next((one for one in fuller if _covers(one, fresh)), fresh)
            cells = {mark.cell for mark in fresh.removes}
            step = cut_to(found, found.places, [one for one in found.removes if one.cell in cells])
            whole.append(Deduction(find, step))
            grid.apply(step)
    again = replay(start.copy(), [*whole, way[-1]], techniques)
    return again if again and len(again) <= len(way) and again[-1].step.places else way


def _covers(step: Step, part: Step) -> bool:
    return {*part.places} <= {*step.places} and {*part.removes} <= {*step.removes}


def _ending_on_its_square(start: Grid, steps: list[Step], most: int) -> list[Step]:
    """Crossing out all but one of a square's values, and writing that one, is one thought."""
    grid = start.copy()
    for at, step in enumerate(steps[:most]):
        grid.apply(step)
        is_last = at + 1 == min(most, len(steps))
        left = _last_values(grid, step)
        if left and (is_last or left[0].value != UNSHADED):
            return [*steps[:at], step._replace(places=left[:1])]
    return steps[:most]


def _last_values(grid: Grid, step: Step) -> tuple[Mark, ...]:
    """Those that the step has left alone in a square."""
    lefts = ((cell, grid.options[cell] & grid.shape.facet_of(gone)) for cell, gone in step.removes)
    return tuple(Mark(cell, values_in(left)[0]) for cell, left in lefts if left.bit_count() == 1)
