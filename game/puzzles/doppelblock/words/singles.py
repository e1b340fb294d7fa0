"""Why a square has one value left, or a value one square."""

from collections.abc import Sequence

from game.engine.marks import SHADED, Mark, Mask, Value
from game.engine.words import fitting
from game.puzzles.doppelblock import reasons
from game.puzzles.doppelblock.geometry.lines import (
    Line,
    Position,
)
from game.puzzles.doppelblock.words.phrases import (
    crossings,
    digits,
    name,
    nth,
    square,
    squares,
    title,
)


def shading_left(reason: reasons.ShadingLeft) -> str:
    line, needed, dotted = reason
    wants = "two shaded squares" if needed == 2 else "one more shaded square"
    if not dotted:
        return f"{title(line)} has all its numbers, 1 to {line.size - 2}, and still needs {wants}."
    dots = f"{nth(dotted)} {'have dots' if dotted[1:] else 'has a dot'}"
    return f"{title(line)} needs {wants}. Its {dots}, which leaves just {squares(needed)}."


def last_option(reason: reasons.LastOption, mark: Mark) -> str:
    row, col, in_row, in_col, crossed_out, full = reason
    known, place = ruled_out(row, col, in_row, in_col, crossed_out), square(row.size, mark.cell)
    if mark.value == SHADED:
        return fitting(
            f"No number fits {place}: {known}. So it must be shaded.",
            f"{place.capitalize()} must be shaded: {known}.",
        )
    number = f"{place.capitalize()} has a dot, so it is a number"
    brief = f"Dotted {place} must be {mark.value}"
    if full:
        number = f"{title(full)} has both shaded squares, so {place} is a number"
        brief = f"{title(full)} has its pair, so {place} is {mark.value}"
    return fitting(f"{number}. Only {mark.value} is left: {known}.", f"{brief}: {known}.")


def ruled_out(row: Line, col: Line, in_row: Mask, in_col: Mask, crossed_out: Mask) -> str:
    """What keeps numbers out of the square where two lines meet."""
    if in_col & in_row == in_row:
        in_row = 0
    seen = ((row, in_row), (col, in_col & ~in_row))
    facts = [f"{name(line)} has {digits(mask)}" for line, mask in seen if mask]
    if crossed_out:
        verb = "is" if crossed_out.bit_count() == 1 else "are"
        facts.append(f"{digits(crossed_out)} {verb} crossed out")
    return "; ".join(facts)


def only_place(reason: reasons.OnlyPlace, mark: Mark) -> str:
    line, blocked, crossed_out = reason
    needs = f"{title(line)} still needs a {mark.value}"
    if not (known := kept_out(line, mark.value, blocked, crossed_out).capitalize()):
        return f"{needs}, and has just one empty square."
    return fitting(
        f"{needs}. {known}, so only one square can take it.",
        f"{needs}. {known}. One square is left.",
    )


def kept_out(
    line: Line, number: Value, blocked: Sequence[Position], crossed_out: Sequence[Position]
) -> str:
    """What keeps a number out of some squares of a line."""
    facts = []
    if blocked:
        has = "have" if blocked[1:] else "has"
        facts.append(f"{crossings(line, blocked)} already {has} a {number}")
    if crossed_out:
        facts.append(f"it is crossed out in {crossings(line, crossed_out)}")
    return ", and ".join(facts)
