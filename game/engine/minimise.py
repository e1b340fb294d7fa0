"""Cutting a run of deductions down to those that one conclusion needs."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.engine.grid import Grid
from game.engine.ladder import Find, Technique
from game.engine.marks import Mark
from game.engine.steps import Step


class Deduction(NamedTuple):
    """A step, with the means to derive it again on another grid."""

    find: Find
    step: Step


class StepEffect(NamedTuple):
    """One mark that the deduction at `source` in a trail places or removes."""

    source: int
    mark: Mark
    placed: bool


def wave(techniques: Sequence[Technique], grid: Grid) -> list[Deduction]:
    """All that is open on `grid`, simplest first."""
    return [Deduction(each.finder(step), step) for each in techniques for step in each.find(grid)]


def advance(grid: Grid, deductions: Iterable[Deduction]) -> list[Deduction]:
    """Applies the deductions in turn, and returns each cut to what it was the first to change."""
    applied = []
    for find, step in deductions:
        if fresh := still_open(step, grid):
            grid.apply(fresh)
            applied.append(Deduction(find, fresh))
    return applied


def still_open(step: Step, grid: Grid) -> Step | None:
    options = grid.options
    written = grid.written
    places = [m for m in step.places if (options[m.cell] & ~written[m.cell]) >> m.value & 1]
    removes = [m for m in step.removes if options[m.cell] >> m.value & 1]
    return cut_to(step, places, removes) if places or removes else None


def cut_to(step: Step, places: Sequence[Mark], removes: Sequence[Mark]) -> Step:
    if len(places) == len(step.places) and len(removes) == len(step.removes):
        return step
    return step._replace(places=tuple(places), removes=tuple(removes))


def derive(deduction: Deduction, grid: Grid) -> Step | None:
    """The same conclusion with the reason that `grid` gives for it, if it gives one."""
    find, wanted = deduction
    places = set(wanted.places)
    removes = set(wanted.removes)
    for step in find(grid):
        if places.issubset(step.places) and removes.issubset(step.removes):
            return cut_to(step, wanted.places, wanted.removes)
    return None


def replay(
    grid: Grid, deductions: Iterable[Deduction], stand_ins: Sequence[Technique] = ()
) -> list[Deduction] | None:
    """Derives and applies each deduction in turn. None where one no longer follows.

    A technique may go quiet when it knows more, because the step has become a simpler one's.
    The `stand_ins` are asked then.
    """
    derived = []
    for find, step in deductions:
        is_dead_end = not (step.places or step.removes)
        if wanted := step if is_dead_end else still_open(step, grid):
            if again := derive(Deduction(find, wanted), grid):
                derived.append(Deduction(find, again))
            elif not is_dead_end and (others := derive_by(stand_ins, wanted, grid)):
                derived += others
            else:
                return None
            grid.apply(wanted)
    return derived


def derive_by(techniques: Sequence[Technique], wanted: Step, grid: Grid) -> list[Deduction] | None:
    """The steps of any techniques that between them do all that is wanted."""
    parts = [
        Deduction(
            find,
            cut_to(step, shared(step.places, wanted.places), shared(step.removes, wanted.removes)),
        )
        for find, step in wave(techniques, grid)
    ]
    ahead = grid.copy()
    found = advance(ahead, parts)
    return None if still_open(wanted, ahead) else replay(grid.copy(), found) or found


def shared(marks: Sequence[Mark], others: Sequence[Mark]) -> list[Mark]:
    return [mark for mark in marks if mark in others]


def minimised(
    techniques: Sequence[Technique], base: Grid, trail: Sequence[Deduction], goal: Deduction
) -> list[Deduction]:
    """Just what `goal` needs of a trail that starts at `base`, and then the goal.

    Each step is derived afresh, so its reason is true of the grid that the steps before it leave.
    """
    effects = [
        StepEffect(source, mark, placed)
        for source, (_, step) in enumerate(trail)
        for placed, marks in ((True, step.places), (False, step.removes))
        for mark in marks
    ]
    kept = needed(base, [], effects, goal)
    plan = [goal]
    while kept:
        source = max(effect.source for effect in kept)
        own = [effect for effect in kept if effect.source == source]
        places = [effect.mark for effect in own if effect.placed]
        removes = [effect.mark for effect in own if not effect.placed]
        plan.append(Deduction(trail[source].find, cut_to(trail[source].step, places, removes)))
        kept = [effect for effect in kept if effect.source < source]
        spare = [effect for effect in effects if effect.source < source and effect not in kept]
        kept = sorted(kept + needed(base, kept, spare, plan[-1]))
    plan.reverse()
    whole = [*trail, goal]
    return replay(base.copy(), plan, techniques) or replay(base.copy(), whole, techniques) or whole


def pruned(base: Grid, way: list[Deduction]) -> list[Deduction]:
    """Drops any mark that minimising kept for one step and a later choice made needless."""
    for mark in [mark for _, step in way[:-1] for mark in step.places + step.removes][::-1]:
        rest = [Deduction(find, without(step, mark)) for find, step in way[:-1]]
        lighter = [each for each in rest if each.step.places or each.step.removes]
        way = replay(base.copy(), [*lighter, way[-1]]) or way
    return way


def without(step: Step, mark: Mark) -> Step:
    places, removes = ([m for m in marks if m != mark] for marks in (step.places, step.removes))
    return cut_to(step, places, removes)


def needed(
    base: Grid, kept: list[StepEffect], spare: list[StepEffect], goal: Deduction
) -> list[StepEffect]:
    """The fewest spare effects, and the earliest, with which the goal follows."""
    start = after(base, kept)

    def follows(effects: list[StepEffect]) -> bool:
        return derive(goal, after(start, effects)) is not None

    def least(sure: list[StepEffect], unsure: list[StepEffect]) -> list[StepEffect]:
        """Junker's QuickXplain, given that `sure` alone is not enough."""
        if len(unsure) <= 1:
            return unsure
        early = unsure[: len(unsure) // 2]
        late = unsure[len(unsure) // 2 :]
        late = [] if follows(sure + early) else least(sure + early, late)
        early = [] if late and follows(sure + late) else least(sure + late, early)
        return early + late

    if not spare or follows([]):
        return []
    near = effects_on(goal.step, spare)
    return least([], near if near and follows(near) else spare)


def effects_on(step: Step, effects: list[StepEffect]) -> list[StepEffect]:
    """Those that can touch the cells of a step. A placement reaches its peers, so any may."""
    cells = {*step.cells, *(mark.cell for mark in step.places + step.removes)}
    return [effect for effect in effects if effect.placed or effect.mark.cell in cells]


def after(base: Grid, effects: Iterable[StepEffect]) -> Grid:
    grid = base.copy()
    for _, (cell, value), placed in effects:
        if placed:
            grid.write(cell, value)
        else:
            grid.options[cell] &= ~(1 << value)
    return grid
