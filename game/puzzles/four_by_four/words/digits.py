"""The figures of sudoku's steps, and of the rule that unshaded neighbours differ by 4."""

from collections.abc import Iterable
from itertools import permutations

from game.engine.cases import (
    Case,
    Figure,
    Objection,
    conclusion,
    each_home,
    each_value,
    in_strip,
    in_windows,
    or_else,
    tried,
)
from game.engine.grid import Grid
from game.engine.marks import (
    DIGITS,
    SHADED_BIT,
    UNSHADED_BIT,
    Cell,
    Mask,
    short_name,
    value_name,
    values_in,
)
from game.engine.steps import Step
from game.engine.words import squares
from game.puzzles.four_by_four.geometry.grid import SIZE, House, far_from
from game.puzzles.four_by_four.techniques import reasons
from game.puzzles.four_by_four.words.phrases import house_name
from game.text.messages import Message, _, all_of, one_of


def facts_of(step: Step) -> dict[str, object]:
    """The squares and values that a step concludes, and the squares that it rests on."""
    marks = step.places or step.removes
    values = sorted({mark.value for mark in marks})
    return {
        "squares": marks and squares(SIZE, (mark.cell for mark in marks)),
        "values": marks and one_of(map(value_name, values)),
        "lit": step.cells and squares(SIZE, step.cells),
    }


def following(cases: Iterable[Case], step: Step, grid: Grid) -> list[Case]:
    """Each case that fits, with what it takes from the squares that see it."""
    lost = conclusion(grid, step)
    return [one if one.objection else one._replace(marks=lost | {**one.marks}) for one in cases]


def each_order(grid: Grid, cells: tuple[Cell, ...], digits: Mask, also: Mask = 0) -> list[Case]:
    return [
        tried(grid, {cell: 1 << digit | also for cell, digit in zip(cells, order, strict=True)})
        for order in permutations(values_in(digits))
    ]


def figure(step: Step, grid: Grid) -> Figure | None:
    facts = facts_of(step)
    house = getattr(step.reason, "house", None)
    if isinstance(house, House):
        return _in_house(step, grid, house, facts | {"house": house_name(house)})
    match step.reason:
        case reasons.OnlyOption():
            cell, value = step.places[0]
            sentence = _("Everything else is ruled out for {squares}, so it is {values}.", **facts)
            return in_strip(sentence, [cell], each_value(grid, cell, grid.shape.facet_of(value)))
        case reasons.NoOption(cell, facet):
            sentence = _("Now nothing fits {square}.", square=short_name(SIZE, cell))
            return in_strip(sentence, [cell], each_value(grid, cell, facet))
        case reasons.TooClose(digits):
            sentence = _(
                "Unshaded neighbours differ by 4 or more, "
                "and {lit} is {digits}, so {squares} is not {values}.",
                digits=one_of(values_in(digits)),
                **facts,
            )
            cases = or_else(grid, step, lambda mark: _too_close(mark.cell, step.cells[0], digits))
            return in_windows(sentence, SIZE, step.cells, cases)
        case reasons.MustShade(digits, own):
            cell = step.places[0].cell
            sentence = _(
                "Whatever {squares} holds is less than 4 away from the "
                "unshaded {digits} beside it, so it is shaded.",
                digits=one_of(values_in(digits)),
                **facts,
            )
            near = _too_close(cell, step.cells[0], digits)
            cases = [Case({cell: UNSHADED_BIT | 1 << digit}, near) for digit in values_in(own)]
            return in_windows(sentence, SIZE, step.cells, [Case({cell: SHADED_BIT}), *cases])
    return None


def _too_close(cell: Cell, other: Cell, digits: Mask) -> Objection:
    return Objection(cell, _("too close to {digits}", digits=one_of(values_in(digits))), (other,))


def _in_house(step: Step, grid: Grid, house: House, facts: dict[str, object]) -> Figure:
    sentence: Message
    match step.reason:
        case reasons.OnlyPlace():
            sentence = _("{house} needs its {values}, and only {squares} can take it.", **facts)
            cases = each_home(grid, house.cells, 1 << step.places[0].value)
        case reasons.NoPlace(digit, _house):
            sentence = _("Now {house} has no room for its {digit}.", digit=digit, **facts)
            cases = each_home(grid, house.cells, 1 << digit)
        case reasons.Pointing(digit, _house):
            sentence = _(
                "Wherever {house} has its {values}, that keeps it out of {squares}.", **facts
            )
            cases = following(each_home(grid, house.cells, 1 << digit), step, grid)
        case reasons.NakedSubset(digits, _house):
            sentence = _(
                "{lit} hold {digits} in some order, so the rest of {house} cannot.",
                digits=all_of(values_in(digits)),
                **facts,
            )
            cases = following(each_order(grid, step.cells, digits), step, grid)
        case reasons.HiddenSubset(digits, _house):
            sentence = _(
                "In {house}, {digits} fit only {lit}, so those hold nothing else.",
                digits=all_of(values_in(digits)),
                **facts,
            )
            cases = each_order(grid, step.cells, digits)
        case reasons.AlwaysNear(digit, _house):
            sentence = _(
                "The {digit} of {house} is in {squares} or an unshaded neighbour, "
                "so that square is not {values}.",
                digit=digit,
                **facts,
            )
            far = {step.removes[0].cell: far_from(digit)}
            homes = each_home(grid, house.cells, 1 << digit)
            cases = [
                one if one.objection else one._replace(marks=far | {**one.marks}) for one in homes
            ]
        case reasons.Crowded(count, left, _house):
            sentence = _(
                "With {values} in {squares}, its {count} unshaded neighbours in "
                "{house} would need more far digits than they have.",
                count=count,
                **facts,
            )
            words = _("no far digit is left")
            if left & DIGITS:
                words = _("{lit} share only {digits}", digits=all_of(values_in(left)), **facts)
            cases = or_else(grid, step, lambda mark: Objection(mark.cell, words, step.cells))
            return in_windows(sentence, SIZE, step.cells, cases)
    return in_windows(sentence, SIZE, house.cells, cases)
