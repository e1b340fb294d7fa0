"""What a screen reader says of a square or a clue."""

from game.engine.board import Board
from game.engine.marks import (
    DIGITS,
    SHADED,
    SHADED_BIT,
    UNSHADED,
    UNSHADED_BIT,
    Cell,
    Mask,
    values_in,
)
from game.text.messages import Message, _, all_of, joined, one_of
from game.ui.boards.look import Look

COLOUR_NAMES = (_("Peach"), _("Sky"), _("Lime"), _("Rose"))
_VALUES = {SHADED: _("shaded"), UNSHADED: _("not shaded")}


def square(board: Board, cell: Cell, look: Look) -> Message:
    row, column = divmod(cell, board.shape.size)
    parts: list[object] = [_("Row {row}, column {column}", row=row + 1, column=column + 1)]
    parts += _named(look.written[cell]) or [_("empty")]
    coaching = look.coaching
    notes = look.notes_in(cell)
    if board.givens[cell]:
        parts.append(_("given"))
    if notes & (DIGITS | UNSHADED_BIT):
        parts.append(_("noted as {values}", values=one_of(_named(notes & ~SHADED_BIT))))
    if notes & SHADED_BIT:
        parts.append(_("perhaps shaded"))
    if pencil := look.pencil:
        if pencil.corners[cell]:
            parts.append(_("corner notes {values}", values=all_of(_named(pencil.corners[cell]))))
        if pencil.crosses[cell]:
            parts.append(_("crossed out: {values}", values=all_of(_named(pencil.crosses[cell]))))
        parts += COLOUR_NAMES[pencil.colours[cell] - 1 : pencil.colours[cell]]
        if look.written[cell] & ~(pencil.bookmark or pencil).written[cell]:
            parts.append(_("after the bookmark"))
    if cell in coaching.wrong or any(cell in fault.cells for fault in look.review.faults):
        parts.append(_("breaks a rule"))
    if cell in coaching.ringed or cell in coaching.asked:
        parts.append(_("in brackets"))
    elif cell in coaching.lit:
        parts.append(_("lit"))
    if placed := coaching.placed.get(cell):
        parts.append(_("the coach writes {values}", values=all_of(_named(placed))))
    if struck := coaching.struck.get(cell):
        parts.append(_("the coach rules out {values}", values=all_of(_named(struck))))
    return joined(parts, ", ")


def clue(name: Message, right: bool | None) -> Message:
    return name if right is None else joined([name, _("met") if right else _("broken")], ", ")


def _named(mask: Mask) -> list[object]:
    return [_VALUES.get(value, value) for value in values_in(mask)]
