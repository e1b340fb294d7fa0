"""Each technique's sentence, and the cases that bear it out."""

from collections.abc import Iterator, Sequence

from game.engine.cases import Case, Figure, Objection, each_home, each_value, in_strip, tried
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
from game.engine.words import squares
from game.puzzles.doppelblock.geometry.lines import Line, numbers, shaded_in, sum_of, union
from game.puzzles.doppelblock.techniques import steps as t
from game.puzzles.doppelblock.techniques.dead_ends import DEAD_END
from game.puzzles.doppelblock.techniques.fitting import part
from game.puzzles.doppelblock.words.phrases import name, reading
from game.puzzles.doppelblock.words.ways import by_filling, by_pair, by_sum
from game.text.messages import Message, _, one_of, plural


def of_square(lines: Sequence[Line], step: Step, grid: Grid) -> Figure:
    """A square has one value left, or none."""
    cell, value = step.places[0] if step.places else (step.cells[0], None)
    facts = {"square": short_name(grid.shape.size, cell), "digit": value, "line": name(lines[0])}
    shaded, *digits = each_value(grid, cell, EVERYTHING)
    for line in () if grid.written[cell] else lines:
        if len(pair := shaded_in(line.pick(grid.written))) > 1:
            words = _("{line} has its pair", line=name(line))
            witnesses = tuple(line.cells[at] for at in pair)
            shaded = shaded._replace(objection=Objection(cell, words, witnesses))
    if step.technique == t.COUNTING:
        sentence = _(
            "{line} has its shaded pair and every number but {digit}, so that goes in {square}.",
            **facts,
        )
    elif value is None:
        sentence = _("Now nothing fits {square}.", **facts)
    elif value == SHADED:
        sentence = _("No number fits {square}, so it is shaded.", **facts)
    else:
        sentence = _("Every other value is ruled out for {square}, so it is {digit}.", **facts)
    return in_strip(sentence, [cell], [*digits, shaded])


def of_line(line: Line, step: Step, grid: Grid) -> Figure:
    if step.technique == DEAD_END:
        sentence, cases = _stuck(line, grid)
        return in_strip(sentence, line.cells, cases)
    marks = step.places or step.removes
    cell, value = marks[0]
    if step.technique == t.COUNTING and value != SHADED:
        return of_square([line], step, grid)
    values = sorted({mark.value for mark in marks}, key=lambda one: one == SHADED)
    facts: dict[str, object] = {
        "line": name(line),
        "clue": line.total,
        "squares": squares(line.size, (mark.cell for mark in marks)),
        "values": one_of(map(value_name, values)),
    }
    if step.technique == t.ONLY_PLACE:
        sentence = _("{line} still needs its {values}, and only {squares} can take it.", **facts)
        cases = each_home(grid, line.cells, 1 << value)
    elif step.technique == t.FILLINGS:
        sentence, cases = _fillings(line, step, grid, facts)
    elif step.technique == t.TRIAL_PAIR:
        sentence = _(
            "Every way to make {clue} in {line} with {squares} shaded fails, so it is a number.",
            **facts,
        )
        cases = list(by_sum(line, grid, {cell: SHADED_BIT}))
    elif step.technique not in (t.BETWEEN_SUM, t.OUTSIDE_SUM):
        sentence, cases = _pair(line, step, grid, facts)
    elif step.removes or not _is_remainder(line, step, grid):
        sentence, cases = _sums(line, step, grid, facts)
    else:
        sentence, cases = _remainder(line, step, grid, facts)
    return in_strip(sentence, line.cells, cases)


def _pair(
    line: Line, step: Step, grid: Grid, facts: dict[str, object]
) -> tuple[Message, list[Case]]:
    cases = by_pair(line, grid, clued=step.technique not in (t.COUNTING, t.CROSSING))
    count = sum(not case.objection for case in cases)
    if step.technique == t.CROSSING:
        return _(
            "{line} has both its shaded squares, so the rest of it is numbers.", **facts
        ), cases
    if step.technique == t.COUNTING:
        cases = [
            one
            for one in cases
            if not one.objection or not any(grid.written[c] & DIGITS for c in one.marks)
        ]
        return _(
            "{line} needs two shaded squares and has room for just two, so {squares} is shaded.",
            **facts,
        ), cases
    if not count:  # under a false supposition
        return _("Now every way to lay out {line} fails.", **facts), cases
    if step.places:
        return plural(
            "With a clue of {clue}, the shaded pair of {line} has one place left, "
            "and it covers {squares}.",
            "With a clue of {clue}, the shaded pair of {line} has {count} places left, "
            "and each covers {squares}.",
            count,
            **facts,
        ), cases
    return plural(
        "With a clue of {clue}, the shaded pair of {line} has one place left, "
        "and it misses {squares}.",
        "With a clue of {clue}, the shaded pair of {line} has {count} places left, "
        "and each misses {squares}.",
        count,
        **facts,
    ), cases


def _sums(
    line: Line, step: Step, grid: Grid, facts: dict[str, object]
) -> tuple[Message, list[Case]]:
    sentence = _("No way to lay out {line} that still fits lets {squares} be {values}.", **facts)
    if step.places:
        sentence = _(
            "Every way to lay out {line} that still fits makes {squares} {values}.", **facts
        )
    return sentence, list(by_sum(line, grid, {}))


def _is_remainder(line: Line, step: Step, grid: Grid) -> bool:
    rule = t.rest_between if step.technique == t.BETWEEN_SUM else t.rest_outside
    written = line.pick(grid.written)
    found = rule(line, line.pick(grid.options), written) if len(shaded_in(written)) == 2 else ()
    return any(one.places == step.places for one in found)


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
    if between:
        return _(
            "To make {clue}, the empty squares between the pair of {line} need {rest}, "
            "and only {values} fits {squares}.",
            **facts,
        ), list(cases())
    return _(
        "{line} holds {whole} in all and {clue} between its pair, "
        "so the empty squares outside need {rest}, and only {values} fits {squares}.",
        **facts,
    ), list(cases())


def _fillings(
    line: Line, step: Step, grid: Grid, facts: dict[str, object]
) -> tuple[Message, list[Case]]:
    if not (cases := by_filling(line, grid)):
        supposed = {
            cell: union(1 << mark.value for mark in step.removes) for cell, _v in step.removes
        }
        if not (supposed and (cases := list(by_sum(line, grid, supposed)))):
            return _sums(line, step, grid, facts)
        return _("Every way to lay out {line} with {squares} as {values} fails.", **facts), cases
    if step.places:
        return plural(
            "The one way left to fill {line} makes {squares} {values}.",
            "All {count} ways left to fill {line} make {squares} {values}.",
            len(cases),
            **facts,
        ), cases
    return plural(
        "The one way left to fill {line} does not let {squares} be {values}.",
        "None of the {count} ways left to fill {line} lets {squares} be {values}.",
        len(cases),
        **facts,
    ), cases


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
        return _("Now every way to lay out {line} fails.", line=name(line)), cases
    case = Case(dict.fromkeys(shaded, SHADED_BIT), Objection(shaded[0], _("no sum of that length")))
    return _(
        "Now no pair in {line} is the right distance apart for {clue}.",
        line=name(line),
        clue=line.total,
    ), [case]
