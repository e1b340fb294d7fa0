"""A supposition as one picture: arrows round a rectangle, to the line that fails."""

from game.engine.cases import Arrow, Case, Figure, Objection, in_windows
from game.engine.grid import Grid
from game.engine.marks import DIGITS, SHADED_BIT, short_name, value_name, values_in
from game.engine.steps import Step
from game.puzzles.doppelblock.techniques.supposing import Link, Rectangle
from game.puzzles.doppelblock.words.phrases import name
from game.text.messages import Message, Wording, _, all_of, one_of


def of_rectangle(reason: Rectangle, step: Step, grid: Grid) -> Figure:
    size = grid.shape.size
    cell, value = step.removes[0]
    stuck = reason.stuck
    ends = [link.cell for link in reason.links if link.cell in stuck.cells]
    arrows = tuple(
        Arrow(link.source, link.cell, grid.options[link.cell] & ~link.left, _told(link, grid))
        for link in reason.links
    )
    words = _("No way to fill {line} allows that.", line=name(stuck))
    if ends[1:]:
        named = all_of(short_name(size, end) for end in sorted(ends))
        words = _("No way to fill {line} suits both {squares}.", line=name(stuck), squares=named)
    marks = {cell: 1 << value} | {link.cell: link.left for link in reason.links}
    case = Case(marks, Objection(ends[0], words, also=tuple(ends[1:]), arrows=arrows))
    sentence = _(
        "Suppose this square were {value}, and follow the arrows: {line} couldn't be finished.",
        value=value_name(value),
        line=name(stuck),
    )
    return in_windows(sentence, size, stuck.cells, [case])


def _told(link: Link, grid: Grid) -> Message:
    line = link.line
    facts = {"line": name(line), "square": short_name(grid.shape.size, link.cell)}
    lost = grid.options[link.cell] & ~link.left
    outcome: Wording = one_of(map(value_name, values_in(link.left)))
    if lost == SHADED_BIT and link.left.bit_count() > 1:
        outcome = _("a number")
    elif link.left & SHADED_BIT and link.left & DIGITS:
        digits = one_of(values_in(lost))
        return _("In {line}, {square} then can't be {digits}.", digits=digits, **facts)
    return _("In {line}, {square} then has to be {values}.", values=outcome, **facts)
