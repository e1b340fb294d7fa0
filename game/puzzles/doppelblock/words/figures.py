"""Each technique's sentence, and the cases that bear it out."""

from collections.abc import Iterator, Sequence

from game.engine.cases import (
    MOST_CASES,
    Case,
    Figure,
    Objection,
    each_home,
    each_value,
    in_strip,
    tried,
)
from game.engine.grid import Grid
from game.engine.marks import (
    DIGITS,
    EVERYTHING,
    SHADED,
    SHADED_BIT,
    Cell,
    short_name,
    value_name,
    values_in,
)
from game.engine.steps import Step
from game.puzzles.doppelblock.geometry.lines import Line, numbers, shaded_in, sum_of, union
from game.puzzles.doppelblock.techniques import steps as t
from game.puzzles.doppelblock.techniques.dead_ends import DEAD_END
from game.puzzles.doppelblock.techniques.fitting import part
from game.puzzles.doppelblock.words.phrases import name, reading
from game.puzzles.doppelblock.words.ways import by_filling, by_pair, by_sum
from game.text.messages import Message, _, all_of, one_of, plural


def of_square(lines: Sequence[Line], step: Step, grid: Grid) -> Figure:
    """A square has one value left, or none."""
    cell, value = step.places[0] if step.places else (step.cells[0], None)
    cases = each_value(grid, cell, EVERYTHING, column_first=not lines[0].is_row)
    for line in () if grid.written[cell] else lines:
        if len(pair := shaded_in(line.pick(grid.written))) > 1:
            words = _("{line} has its pair", line=name(line))
            witnesses = tuple(line.cells[at] for at in pair)
            cases[0] = cases[0]._replace(objection=Objection(cell, words, witnesses))
    if step.technique == t.COUNTING:
        sentence = _(
            "{line} has both its shaded squares, and is missing just one number.",
            line=name(lines[0]),
        )
    elif value is None:
        sentence = _("Now nothing fits {square}.", square=short_name(grid.shape.size, cell))
    elif value == SHADED:
        sentence = _("No number fits this square.")
    else:
        sentence = _("This square can't be shaded, and only one number is left for it.")
    return in_strip(sentence, [cell], cases)


def of_line(line: Line, step: Step, grid: Grid) -> Figure:
    if step.technique == DEAD_END:
        sentence, cases = _stuck(line, grid)
        return in_strip(sentence, line.cells, cases)
    cell, value = (step.places or step.removes)[0]
    if step.technique == t.COUNTING and value != SHADED:
        return of_square([line], step, grid)
    facts: dict[str, object] = {"line": name(line), "clue": line.total}
    if step.technique == t.ONLY_PLACE:
        sentence = _(
            "{line} still needs its {digit}, and has just one place for it.", digit=value, **facts
        )
        cases = each_home(grid, line.cells, 1 << value)
    elif step.technique == t.FILLINGS:
        sentence, cases = _fillings(line, step, grid, facts)
    elif step.technique == t.TRIAL_PAIR:
        sentence = _("Try shading this square: {line} could then never make {clue}.", **facts)
        cases = list(by_sum(line, grid, {cell: SHADED_BIT}))
    elif step.technique not in (t.BETWEEN_SUM, t.OUTSIDE_SUM):
        sentence, cases = _pair(line, step, grid, facts)
    elif step.removes:
        sentence, cases = _sums(line, step, grid, facts)
    else:
        sentence, cases = _remainder(line, step, grid, facts)
    if len(cases) > MOST_CASES or step.technique == t.COUNTING:
        cases = _folded(cases, grid)
    return in_strip(sentence, line.cells, cases)


def _folded(cases: list[Case], grid: Grid) -> list[Case]:
    """All that would shade a square which is known to be a number are one case."""
    numbered = {cell for cell, mask in enumerate(grid.options) if not mask & SHADED_BIT}
    blocked: dict[Cell, None] = {}
    rest = []
    for case in cases:
        spoilers = [
            cell for cell, mask in case.marks.items() if mask == SHADED_BIT and cell in numbered
        ]
        blocked |= dict.fromkeys(spoilers)
        if not spoilers:
            rest.append(case)
    if len(blocked) < 2:
        return cases
    first, *others = sorted(blocked)
    objection = Objection(first, _("these are numbers"), also=tuple(others))
    return [*rest, Case(dict.fromkeys(blocked, SHADED_BIT), objection)]


def _pair(
    line: Line, step: Step, grid: Grid, facts: dict[str, object]
) -> tuple[Message, list[Case]]:
    cases = by_pair(line, grid, clued=step.technique not in (t.COUNTING, t.CROSSING))
    count = sum(not case.objection for case in cases)
    if step.technique == t.CROSSING:
        return _("{line} already has both its shaded squares.", **facts), cases
    if step.technique == t.COUNTING:
        return _("{line} needs two shaded squares, and has room for just two.", **facts), cases
    if not count:  # under a false supposition
        return _("Now there is no way to finish {line}.", **facts), cases
    if step.places:
        return plural(
            "To make {clue} in {line}, there is just one place for the shaded pair.",
            "To make {clue} in {line}, the shaded pair has {count} places. Each uses this square.",
            count,
            **facts,
        ), cases
    return plural(
        "To make {clue} in {line}, the shaded pair has only this one place.",
        "To make {clue} in {line}, the shaded pair has only these {count} places.",
        count,
        **facts,
    ), cases


def _sums(
    line: Line, step: Step, grid: Grid, facts: dict[str, object]
) -> tuple[Message, list[Case]]:
    digits = sorted({mark.value for mark in step.removes})
    sentence = _(
        "Every way to make {clue} in {line} has {digits} between the shaded squares.",
        digits=all_of(digits),
        **facts,
    )
    if step.technique == t.BETWEEN_SUM:
        sentence = _(
            "No way left to make {clue} in {line} has {digits} between the shaded squares.",
            digits=one_of(digits),
            **facts,
        )
    return sentence, list(by_sum(line, grid, {}))


def _remainder(
    line: Line, step: Step, grid: Grid, facts: dict[str, object]
) -> tuple[Message, list[Case]]:
    between = step.technique == t.BETWEEN_SUM
    written = line.pick(grid.written)
    first, last = shaded_in(written)
    cell = step.places[0].cell
    cells = [line.cells[at] for at in part(line.size, (first, last), between)]
    present = union(grid.written[one] for one in cells)
    ways = t.remainders(between, line, written)

    def cases() -> Iterator[Case]:
        others: list[Cell] = [one for one in cells if one != cell and not grid.written[one]]
        for way in ways:
            for digit in values_in(way):
                case = tried(grid, {cell: 1 << digit}, reading(way | present))
                yield case._replace(marks={**dict.fromkeys(others, way ^ 1 << digit), **case.marks})

    facts = facts | {"rest": sum_of(ways[0]), "whole": sum_of(numbers(line.size))}
    if between and not present:
        return _("{line} needs a sum of {clue} between its shaded squares.", **facts), list(cases())
    if between:
        return _(
            "To make {clue}, {line} needs {rest} more between its shaded squares.", **facts
        ), list(cases())
    return _(
        "{line} adds up to {whole}, with {clue} inside the pair. Outside, {rest} is still missing.",
        **facts,
    ), list(cases())


def _fillings(
    line: Line, step: Step, grid: Grid, facts: dict[str, object]
) -> tuple[Message, list[Case]]:
    cell = step.removes[0].cell
    lost = union(1 << mark.value for mark in step.removes)
    failing = list(by_sum(line, grid, {cell: lost}))
    fitting = by_filling(line, grid)
    if fitting and (len(fitting) <= MOST_CASES or not 0 < len(failing) < len(fitting)):
        return plural(
            "There is just one way left to fill {line}.",
            "There are only these {count} ways left to fill {line}.",
            len(fitting),
            **facts,
        ), fitting
    if not failing:
        sentence = _("These are all the ways left to make {clue} in {line}.", **facts)
        return sentence, list(by_sum(line, grid, {}))
    values = one_of(map(value_name, (*values_in(lost & DIGITS), *values_in(lost & SHADED_BIT))))
    sentence = _(
        "If this square were {values}, {line} couldn't be finished.", values=values, **facts
    )
    return sentence, failing


def _stuck(line: Line, grid: Grid) -> tuple[Message, list[Case]]:
    shaded = [line.cells[at] for at in shaded_in(line.pick(grid.written))]
    if shaded[2:]:
        case = Case(
            dict.fromkeys(shaded, SHADED_BIT), Objection(shaded[2], _("a third shaded square"))
        )
        return _("Now {line} has more than two shaded squares.", line=name(line)), [case]
    for digit in values_in(numbers(line.size) & ~union(line.pick(grid.options))):
        sentence = _("Now {line} has no room for its {digit}.", line=name(line), digit=digit)
        return sentence, each_home(grid, line.cells, 1 << digit)
    if cases := list(by_sum(line, grid, {})):
        return _("Now there is no way to finish {line}.", line=name(line)), cases
    case = Case(dict.fromkeys(shaded, SHADED_BIT), Objection(shaded[0], _("no sum of that length")))
    return _(
        "Now the shaded squares in {line} are the wrong distance apart for {clue}.",
        line=name(line),
        clue=line.total,
    ), [case]
