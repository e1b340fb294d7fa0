"""What all the fillings of a line have in common."""

from collections.abc import Sequence

from game.engine.marks import Mark
from game.engine.words import fitting, listing
from game.puzzles.doppelblock import reasons
from game.puzzles.doppelblock.geometry.lines import (
    Masks,
    union,
)
from game.puzzles.doppelblock.techniques.fitting import crowd, within
from game.puzzles.doppelblock.words.obstacles import reminder
from game.puzzles.doppelblock.words.phrases import (
    any_of,
    digits,
    nth,
    positions_of,
    sketches,
    spelled,
    title,
    with_key,
)

SHORT_LIST = 5  # fillings that are easier to check than their layouts


def all_fillings(reason: reasons.AllFillings, marks: Sequence[Mark]) -> str:
    line, how_many, listed, fits, options, board = reason
    (at,) = positions_of(line, marks)
    barred = union(1 << mark.value for mark in marks)
    supposed = (*options[:at], barred, *options[at + 1 :])
    hosts = [layout for layout in fits if layout.allows(at) & barred]
    verdict = f"{nth([at])} can't be {any_of(marks)}"
    wordings = []
    if fits and not hosts:
        shapes = sketches(line, fits)
        order = " (in any order)" if any(each.between.bit_count() > 1 for each in fits) else ""
        wordings.append(f"{title(line)} only fits as {shapes}{order}, so its {verdict}.")
        wordings.append(f"{title(line)} only fits as {shapes}, so its {verdict}.")
    if listed:
        in_full = f"{title(line)} can only be {listing(map(spelled, listed), 'or')}"
        wordings.insert(0 if how_many <= SHORT_LIST else 1, f"{in_full}, so its {verdict}.")
    if crowded := too_few(supposed):
        wordings.append(f"{title(line)}'s {verdict}: then {crowded}.")
    if hosts:
        takes = f"{title(line)}'s {verdict}: that takes {sketches(line, hosts)}"
        troubles = dict.fromkeys(too_few(within(layout, supposed)) for layout in hosts)
        wordings.append(f"{takes}, where {', or '.join(troubles)}.")
        wordings.append(f"{takes}, where {', or '.join(troubles).replace(' squares', '')}.")
        wordings.append(f"{takes}, where too few numbers are left to go round.")
    goal = "" if line.total is None else f" to make {line.total}"
    wordings.append(
        f"{title(line)}'s {verdict}: try it, and the other squares can't be filled{goal} "
        "from what is left."
    )
    text = with_key(fitting(*wordings))
    return fitting(text + reminder(line, board), text)


def too_few(options: Masks) -> str:
    """Names squares that have too few numbers to go round, if there are any."""
    if not (found := crowd(options)):
        return ""
    group, held = found
    if len(group) == 2:
        return f"the {nth(group)} would both be {digits(held)}"
    return f"the {nth(group)} would share just {digits(held)}"
