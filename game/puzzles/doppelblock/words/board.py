"""What the card says of a fault or a clue."""

from game.engine.marks import values_in
from game.engine.steps import Fault
from game.puzzles.doppelblock import rules
from game.puzzles.doppelblock.geometry.lines import Line, numbers, readings, sum_of
from game.puzzles.doppelblock.words.phrases import name, reading
from game.text.messages import Message, _, all_of, one_of


def fault(line: Line, fault: Fault) -> Message:
    assert isinstance(fault.detail, rules.Offenders)
    values = fault.detail.values
    facts = {
        "line": name(line),
        "clue": line.total,
        "count": len(values),
        "sum": "+".join(map(str, values)) + f" = {sum(values)}" * (len(values) > 1),
    }
    if fault.code == rules.THIRD_SHADED:
        return _("{line} has {count} shaded squares. It needs exactly two.", **facts)
    if fault.code == rules.REPEATED_NUMBER:
        facts["numbers"] = all_of(values)
        return _("{line} repeats {numbers}. Each number goes in it just once.", **facts)
    if not values:
        return _("{line} has its shaded squares side by side. That makes 0, not {clue}.", **facts)
    return _("{line} has {sum} between its shaded squares, but its clue is {clue}.", **facts)


def clue(line: Line) -> Message:
    if (total := line.total) is None:
        return _(
            "{line} has no clue, so any sum may lie between its shaded squares.", line=name(line)
        )
    ways = readings(line.size, total)
    rest = sum_of(numbers(line.size)) - total
    if not ways:
        return _("No set of this board's numbers makes {clue}.", clue=total)
    if total == 0:
        return _("0 means that the shaded squares touch. All the numbers are outside the pair.")
    facts = {"clue": total, "sums": one_of(map(reading, ways)), "rest": rest}
    if rest == 0:
        return _("{clue} is {sums}. Both ends are shaded, and nothing is outside.", **facts)
    if len(ways) == 1:
        facts["numbers"] = all_of(values_in(numbers(line.size) & ~ways[0]))
        return _("{clue} can only be {sums}. That leaves {numbers} outside the pair.", **facts)
    return _("{clue} is {sums}. The numbers outside the pair add up to {rest}.", **facts)
