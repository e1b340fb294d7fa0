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
from game.engine.marks import DIGITS, SHADED_BIT, UNSHADED_BIT, Cell, Mask, short_name, values_in
from game.engine.steps import Step
from game.engine.words import squares
from game.puzzles.four_by_four.geometry.grid import HIGH, LOW, SIZE, House, far_from
from game.puzzles.four_by_four.techniques import reasons
from game.puzzles.four_by_four.words.phrases import house_name
from game.text.messages import Message, _, all_of, one_of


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
    house = getattr(step.reason, "house", None)
    if isinstance(house, House):
        sentence, cases = _in_house(step, grid, house)
        return in_windows(sentence, SIZE, house.cells, cases)
    match step.reason:
        case reasons.OnlyOption():
            cell, value = step.places[0]
            sentence = _("Everything else is ruled out for this square.")
            return in_strip(sentence, [cell], each_value(grid, cell, grid.shape.facet_of(value)))
        case reasons.NoOption(cell, facet):
            sentence = _("Now nothing fits {square}.", square=short_name(SIZE, cell))
            return in_strip(sentence, [cell], each_value(grid, cell, facet))
        case reasons.TooClose(digits):
            near = one_of(values_in(digits))
            sentence = _(
                "Unshaded neighbours differ by 4 or more, and the one next door is {digits}.",
                digits=near,
            )
            cases = or_else(grid, step, _("too close to {digits}", digits=near), step.cells)
        case reasons.MustShade(digits, own):
            near = one_of(values_in(digits))
            sentence = _(
                "This square is {own}, less than 4 away from the unshaded {digits} beside it.",
                own=one_of(values_in(own)),
                digits=near,
            )
            if own.bit_count() > 1:
                sentence = _(
                    "All that still fits here is too close to the unshaded {digits} beside it.",
                    digits=near,
                )
            cell = step.places[0].cell
            close = Objection(cell, _("too close to {digits}", digits=near), step.cells)
            cases = [Case({cell: SHADED_BIT}), Case({cell: UNSHADED_BIT | own}, close)]
        case reasons.Crowded() as reason:
            sentence, words = _crowded(reason, step.cells)
            cases = or_else(grid, step, words, step.cells)
        case reasons.LowHigh(starts_low):
            sentence = _("With no 5 here, unshaded squares take turns: low (1–4), then high (6–9).")
            cases = _taking_turns(step, grid, starts_low)
        case _:
            return None
    # What the neighbours may still hold is part of the reason.
    around = {cell: grid.options[cell] & DIGITS for cell in step.cells}
    shown = (case._replace(marks=around | {**case.marks}) for case in cases)
    return in_windows(sentence, SIZE, step.cells, shown)


def _crowded(reason: reasons.Crowded, crowd: tuple[Cell, ...]) -> tuple[Message, Message]:
    """The sentence, and what goes wrong the other way."""
    far = one_of(values_in(far_from(reason.digit)))
    facts = {"digit": reason.digit, "far": far}
    if not reason.left:
        square = short_name(SIZE, crowd[0])
        sentence = _(
            "An unshaded {digit} needs {far} next door, and {square} can't be that.",
            square=square,
            **facts,
        )
        return sentence, _("{square} cannot be {digits}", square=square, digits=far)
    left = all_of(values_in(reason.left))
    sentence = _(
        "An unshaded {digit} needs {far} next door, but these {count} neighbours have only {left}.",
        count=len(crowd),
        left=left,
        **facts,
    )
    return sentence, _("{squares} share only {digits}", squares=squares(SIZE, crowd), digits=left)


def _taking_turns(step: Step, grid: Grid, starts_low: bool) -> list[Case]:
    halves = (LOW, HIGH) if starts_low else (HIGH, LOW)
    path = {cell: grid.options[cell] & halves[at % 2] for at, cell in enumerate(step.cells)}
    *_earlier, before, last = step.cells
    lost = sum(1 << mark.value for mark in step.removes)
    words = _("two low digits side by side") if lost & LOW else _("two high digits side by side")
    start = short_name(SIZE, step.cells[0])
    label = (
        _("{square} is low", square=start) if starts_low else _("{square} is high", square=start)
    )
    return [Case(path, label=label), Case(path | {last: lost}, Objection(last, words, (before,)))]


def _in_house(step: Step, grid: Grid, house: House) -> tuple[Message, list[Case]]:
    name = house_name(house)
    match step.reason:
        case reasons.NoPlace(digit, _house):
            sentence = _("Now {line} has no room for its {digit}.", digit=digit, line=name)
            return sentence, each_home(grid, house.cells, 1 << digit)
        case reasons.Pointing(digit, _house):
            sentence = _(
                "In {house}, the {digit} has only these places, all in line.",
                digit=digit,
                house=name,
            )
            return sentence, following(each_home(grid, house.cells, 1 << digit), step, grid)
        case reasons.NakedSubset(digits, _house):
            sentence = _(
                "In {house}, {count} squares use up {digits} between them.",
                house=name,
                count=len(step.cells),
                digits=all_of(values_in(digits)),
            )
            return sentence, following(each_order(grid, step.cells, digits), step, grid)
        case reasons.HiddenSubset(digits, _house):
            sentence = _(
                "In {house}, {digits} fit in only two squares, and so fill them.",
                house=name,
                digits=all_of(values_in(digits)),
            )
            return sentence, each_order(grid, step.cells, digits)
        case reasons.AlwaysNear(digit, _house):
            sentence = _(
                "In {house}, the {digit} is here or next door, where it keeps close digits away.",
                house=name,
                digit=digit,
            )
            far = {step.removes[0].cell: far_from(digit)}
            homes = each_home(grid, house.cells, 1 << digit)
            return sentence, [
                one if one.objection else one._replace(marks=far | {**one.marks}) for one in homes
            ]
    digit = step.places[0].value
    sentence = _(
        "{line} still needs its {digit}, and has just one place for it.", line=name, digit=digit
    )
    return sentence, each_home(grid, house.cells, 1 << digit)
