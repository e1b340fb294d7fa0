"""The figures of the steps that rest on the shading alone."""

from collections.abc import Sequence

from game.engine.cases import Case, Figure, Objection, in_windows, or_else
from game.engine.grid import Grid
from game.engine.marks import SHADED, SHADED_BIT, UNSHADED_BIT, Cell, short_name
from game.engine.steps import Step
from game.puzzles.four_by_four.geometry.circle import Circle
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
from game.puzzles.four_by_four.geometry.tetrominoes import layout
from game.puzzles.four_by_four.techniques import reasons
from game.puzzles.four_by_four.words.circles import miscount
from game.puzzles.four_by_four.words.digits import facts_of
from game.text.messages import Message, _, plural


def figure(step: Step, grid: Grid) -> Figure:
    wall = region_of([*step.cells, step.places[0].cell])
    if isinstance(step.reason, reasons.WallsOffCorner) and ring(wall) & shading_of(grid.written)[0]:
        step = step._replace(reason=reasons.TooMany(TETROMINO + 1, True))  # the plainer fault
    sentence, words = _rule(step, facts_of(step))
    near = region_of(cell for cell, _value in step.places)
    for _reach in range(3):
        near |= ring(near)
    context = [cell for cell in step.cells if only(cell) & near]
    if step.technique in (reasons.GROWTH, reasons.WAY_OUT):  # what hems them in matters too
        context += cells_in(ring(region_of(context)) & near)
    return in_windows(
        sentence, SIZE, context, or_else(grid, step, lambda mark: Objection(mark.cell, words))
    )


def _rule(step: Step, facts: dict[str, object]) -> tuple[Message, Message]:
    """The sentence, and what goes wrong the other way."""
    match step.reason:
        case reasons.ThreeUnshaded():
            return _(
                "Every 2×2 needs a shaded square, and this one has only {squares} left.", **facts
            ), _("a bare 2×2")
        case reasons.Finished():
            return _(
                "This group has its four squares, so all that touches it, "
                "even at a corner, is unshaded."
            ), _("touches a full group")
        case reasons.CornerOnly(shaded):
            return _(
                "If {squares} were shaded, "
                "it would touch {other} at a corner with no way to join it.",
                other=short_name(SIZE, shaded),
                **facts,
            ), _("touches {square}", square=short_name(SIZE, shaded))
        case reasons.Bridge():
            return _(
                "Shaded squares that meet at a corner are one group, "
                "and only {squares} can join these two.",
                **facts,
            ), _("two groups touch")
        case reasons.TooMany(size, _at_corner):
            return _(
                "A group has four squares, and shading {squares} would join up at least {count}.",
                count=size,
                **facts,
            ), _("a group of {count}", count=size)
        case reasons.OneExit():
            return _(
                "This group is short of four squares, and can grow only into {squares}.", **facts
            ), _("a group of {count}", count=len(step.cells))
        case reasons.NoRoom(size):
            return _("The pocket at {squares} is too small for a group of four.", **facts), _(
                "room for only {count}", count=size
            )
        case reasons.WallsOffCorner():
            return _(
                "All unshaded squares connect, and shading {squares} would wall off a corner.",
                **facts,
            ), _("walls off a corner")
    return _(
        "All unshaded squares connect, and this area can reach the rest only through {squares}.",
        **facts,
    ), _("walls the area in")


def fits(circles: Sequence[Circle], step: Step, reason: reasons.Fits, grid: Grid) -> Figure:
    """Every tetromino that covers no unshaded square is a case."""
    shaded, unshaded = shading_of(grid.written)
    cell, value = step.places[0]
    anchor = flood(only(reason.first), shaded) if reason.of_group else block(reason.first)
    cases = []
    for shape in (*layout().regions, *layout().walls):
        if (
            shape | anchor == shape if reason.of_group else shape & anchor
        ) and not shape & unshaded:
            marks = dict.fromkeys(cells_in(shape), SHADED_BIT)
            if not (objection := _misfit(circles, shape, shaded)):
                marks.setdefault(cell, UNSHADED_BIT)
            cases.append(Case(marks, objection))
    facts = facts_of(step) | {"anchor": _anchor_name(reason)}
    if value == SHADED:
        sentence = plural(
            "Only one shape fits {anchor}, and it covers {squares}.",
            "Only {count} shapes fit {anchor}, and each covers {squares}.",
            reason.number,
            **facts,
        )
    else:
        sentence = plural(
            "Only one shape fits {anchor}, and it touches {squares}, which is therefore unshaded.",
            "Only {count} shapes fit {anchor}, and each touches {squares}, "
            "which is therefore unshaded.",
            reason.number,
            **facts,
        )
    return in_windows(sentence, SIZE, cells_in(anchor), cases)._replace(subject=cells_in(anchor))


def _anchor_name(reason: reasons.Fits) -> Message:
    square = short_name(SIZE, reason.first)
    if reason.of_group:
        return _("the group at {square}", square=square)
    return _("the 2×2 from {square}", square=square)


def _misfit(circles: Sequence[Circle], shape: Region, shaded: Region) -> Objection | None:
    touched: Cell
    for touched in cells_in(ring(shape) & shaded):
        return Objection(
            touched, _("touches {square}", square=short_name(SIZE, touched)), (touched,)
        )
    for circle in circles:
        inside = cells_in(shape & block(circle.corner))
        if inside and len(inside) != len(circle.symbols):
            return miscount(circle, inside[0], len(inside))
    if shape in layout().walls:
        return Objection(cells_in(shape)[0], _("walls off a corner"))
    return None
