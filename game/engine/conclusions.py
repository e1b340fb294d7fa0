"""The sentence that ends every step: what to write, or what to cross out."""

from collections.abc import Sequence

from game.engine.grid import Grid
from game.engine.marks import (
    DIGITS,
    SHADED,
    SHADED_BIT,
    UNSHADED,
    Cell,
    Mark,
    Mask,
    short_name,
    value_name,
    values_in,
)
from game.engine.steps import Step
from game.text.messages import Message, Wording, _, all_of, one_of, plural

MOST_NAMED = 2  # squares in one sentence
_MOST_LOST = 2  # values; beyond that, it is shorter to say what is left


def conclusion_of(step: Step, grid: Grid) -> Message:
    size = grid.shape.size
    if step.places and step.removes:
        cell, value = step.places[0]
        facts = {"square": short_name(size, cell), "value": value_name(value)}
        lost = sum(1 << mark.value for mark in step.removes if mark.cell == cell)
        if lost.bit_count() > _MOST_LOST:
            return _("So {square} has to be {value}.", **facts)
        return _(
            "So {square} isn't {lost}, which leaves {value}.", lost=one_of(_names(lost)), **facts
        )
    return _writing(step.places, size) if step.places else _ruling_out(step.removes, grid)


def cells_of(marks: Sequence[Mark]) -> list[Cell]:
    return list(dict.fromkeys(mark.cell for mark in marks))


def _writing(marks: Sequence[Mark], size: int) -> Message:
    cells = cells_of(marks)
    values = {mark.value for mark in marks}
    squares = all_of(short_name(size, cell) for cell in cells)
    count = len(cells)
    if count > MOST_NAMED:
        if values == {SHADED}:
            return _("So shade these {count} squares.", count=count)
        if values == {UNSHADED}:
            return _("So leave these {count} squares unshaded.", count=count)
    elif values == {SHADED}:
        return _("So shade {squares}.", squares=squares)
    elif values == {UNSHADED}:
        return _("So leave {squares} unshaded.", squares=squares)
    if count > 1:
        return _("So fill in these {count} squares.", count=count)
    if SHADED in values:
        return _("So shade {square} and write {digit} in it.", square=squares, digit=max(values))
    return _("So write {digit} in {square}.", square=squares, digit=max(values))


def _ruling_out(marks: Sequence[Mark], grid: Grid) -> Message:
    cells = cells_of(marks)
    lost = sum({1 << mark.value for mark in marks})
    squares = all_of(short_name(grid.shape.size, cell) for cell in cells)
    count = len(cells)
    if lost == SHADED_BIT:
        if count > MOST_NAMED:
            return _("So these {count} squares can't be shaded.", count=count)
        return plural(
            "So {squares} can't be shaded.", "So {squares} can't be shaded.", count, squares=squares
        )
    values = _names(lost)
    if count > MOST_NAMED:
        return _(
            "So cross out {values} in these {count} squares.", values=all_of(values), count=count
        )
    if count > 1:
        return _("So cross out {values} in {squares}.", values=all_of(values), squares=squares)
    left = grid.options[cells[0]] & grid.shape.facet_of(marks[0].value) & ~lost
    if 0 < left.bit_count() <= lost.bit_count() > _MOST_LOST:
        return _("So {square} has to be {value}.", square=squares, value=one_of(_names(left)))
    return _("So {square} can't be {value}.", square=squares, value=one_of(values))


def _names(values: Mask) -> list[Wording]:
    """Digits first."""
    return [*map(value_name, (*values_in(values & DIGITS), *values_in(values & ~DIGITS)))]
