"""How sentences name a line and a sum."""

from game.engine.marks import Mask, values_in
from game.puzzles.doppelblock.geometry.lines import Line
from game.text.messages import Message, Wording, _


def name(line: Line) -> Message:
    number = line.index % line.size + 1
    return _("row {number}", number=number) if line.is_row else _("column {number}", number=number)


def heading(line: Line) -> Message:
    """Apart from `name`, which has an article in some languages."""
    number = line.index % line.size + 1
    return _("Row {number}", number=number) if line.is_row else _("Column {number}", number=number)


def added(reading: Mask) -> Wording:
    return "+".join(map(str, values_in(reading))) or _("nothing between")


def reading(numbers: Mask) -> Wording:
    return (
        _("a lone {number}", number=added(numbers)) if numbers.bit_count() == 1 else added(numbers)
    )
