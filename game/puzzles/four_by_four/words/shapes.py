"""The figures of the steps that rest on the shading alone."""

from game.engine.cases import MOST_CASES, Case, Figure, Objection, in_windows, or_else
from game.engine.grid import Grid
from game.engine.marks import SHADED, SHADED_BIT, UNSHADED_BIT, short_name
from game.engine.steps import Step
from game.puzzles.four_by_four.geometry.circle import Circles
from game.puzzles.four_by_four.geometry.grid import SIZE, TETROMINO
from game.puzzles.four_by_four.geometry.regions import (
    Region,
    block,
    cells_in,
    flood,
    only,
    region_of,
    ring,
    shading_of,
)
from game.puzzles.four_by_four.geometry.tetrominoes import (
    clashing_with,
    entering,
    layout,
    regions_in,
)
from game.puzzles.four_by_four.techniques import reasons
from game.puzzles.four_by_four.words.phrases import miscount
from game.text.messages import Message, _, plural


def figure(step: Step, grid: Grid) -> Figure:
    wall = region_of([*step.cells, step.places[0].cell])
    if isinstance(step.reason, reasons.WallsOffCorner) and ring(wall) & shading_of(grid.written)[0]:
        step = step._replace(reason=reasons.TooMany(TETROMINO + 1, True))  # the plainer fault
    sentence, words = _rule(step)
    near = region_of(cell for cell, _value in step.places)
    for _reach in range(3):
        near |= ring(near)
    context = [cell for cell in step.cells if only(cell) & near]
    if step.technique in (reasons.GROWTH, reasons.WAY_OUT):  # what hems them in matters too
        context += cells_in(ring(region_of(context)) & near)
    return in_windows(sentence, SIZE, context, or_else(grid, step, words))


def _rule(step: Step) -> tuple[Message, Message]:
    """The sentence, and what goes wrong the other way."""
    match step.reason:
        case reasons.ThreeUnshaded():
            sentence = _("Every 2×2 needs a shaded square, and this one has just one square left.")
            return sentence, _("a bare 2×2")
        case reasons.Finished():
            sentence = _("This piece is finished, and nothing may touch it, even at a corner.")
            return sentence, _("touches a finished piece")
        case reasons.CornerOnly(shaded):
            sentence = _("Shaded, this square would touch a piece at a corner and never join it.")
            return sentence, _("touches {square}", square=short_name(SIZE, shaded))
        case reasons.Bridge():
            sentence = _(
                "These two shaded squares meet at a corner, and only one square can join them."
            )
            return sentence, _("two pieces touch")
        case reasons.TooMany(size, _at_corner):
            sentence = _("Shading this square would make a piece of {count} or more.", count=size)
            return sentence, _("a piece of {count}", count=size)
        case reasons.OneExit():
            sentence = _("This piece is short of four squares, and has only one way to grow.")
            return sentence, _("a piece of {count}", count=len(step.cells))
        case reasons.NoRoom(size):
            sentence = _("This gap is too small for a piece of four.")
            return sentence, _("room for only {count}", count=size)
        case reasons.WallsOffCorner():
            sentence = _("Shading this square would wall off the corner of the board.")
            return sentence, _("walls off a corner")
    sentence = _("The unshaded squares must all connect, and this area has only one way out.")
    return sentence, _("walls the area in")


def fits(circles: Circles, step: Step, reason: reasons.Fits, grid: Grid) -> Figure:
    """Each tetromino that there is room for is a case; in a long list, only those that fit."""
    shaded, unshaded = shading_of(grid.written)
    anchor = flood(only(reason.first), shaded) if reason.of_group else block(reason.first)
    choice = layout().covering[reason.first] if reason.of_group else entering(reason.first)
    cases = []
    for shape in regions_in(choice & ~clashing_with(shaded, unshaded)):
        marks = dict.fromkeys(cells_in(shape), SHADED_BIT)
        if not (objection := _misfit(circles, shape)):
            marks = dict.fromkeys((mark.cell for mark in step.places), UNSHADED_BIT) | marks
        if not objection or reason.tried <= MOST_CASES:
            cases.append(Case(marks, objection))
    sentence = _fits_sentence(reason, is_covered=step.places[0].value == SHADED)
    return in_windows(sentence, SIZE, cells_in(anchor), cases)._replace(subject=cells_in(anchor))


def _fits_sentence(reason: reasons.Fits, is_covered: bool) -> Message:
    count = reason.number
    if reason.of_group and is_covered:
        return plural(
            "There is just one way to finish this piece.",
            "There are {count} ways to finish this piece, and they all pass through here.",
            count,
        )
    if reason.of_group:
        return plural(
            "There is just one way to finish this piece, and it passes close by.",
            "There are {count} ways to finish this piece, and each would touch any shading here.",
            count,
        )
    if is_covered:
        return plural(
            "This 2×2 needs a piece, and just one fits.",
            "This 2×2 needs a piece, and all {count} that fit pass through here.",
            count,
        )
    return plural(
        "This 2×2 needs a piece, and the only one that fits passes close by.",
        "This 2×2 needs a piece, and all {count} that fit would touch any shading here.",
        count,
    )


def _misfit(circles: Circles, shape: Region) -> Objection | None:
    for circle in circles:
        inside = cells_in(shape & block(circle.corner))
        if inside and len(inside) != len(circle.symbols):
            return Objection(inside[0], miscount(circle, len(inside)), circle.cells)
    return None
