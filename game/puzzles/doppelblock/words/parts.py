"""What the sum between a pair, or outside it, says of a square."""

from collections.abc import Sequence

from game.engine.marks import Mark
from game.engine.words import fitting, listing
from game.puzzles.doppelblock import reasons
from game.puzzles.doppelblock.geometry.lines import (
    numbers,
    readings,
    sum_of,
    union,
)
from game.puzzles.doppelblock.words.obstacles import cited, citing, obstacles, reminder
from game.puzzles.doppelblock.words.phrases import (
    added,
    any_of,
    crossings,
    digits,
    in_order,
    nth,
    pair_places,
    positions_of,
    side,
    squares,
    sums,
    title,
)


def remainder(reason: reasons.Remainder, mark: Mark) -> str:
    line, between, present, elsewhere, ways, in_crossing = reason
    whole, blanks = sum_of(numbers(line.size)), ways[0].bit_count()
    target = sum_of(ways[0] | present)
    so_far = f", and has {added(present)} there" if present else ""
    openings = [f"{title(line)} needs {target} between its shaded squares{so_far}"]
    if not between:
        needs = f"{whole} – {line.total} = {target} outside its pair{so_far}"
        openings = [f"{title(line)} holds {whole} in all, so it needs {needs}"]
        openings.append(f"{title(line)} needs {needs}")
    more = f"{sum_of(ways[0])} more" if present else target
    openings.append(f"{title(line)} needs {more} {side(between)} its pair")
    if blanks == 1:
        ending = f"One empty square has to make up {'the rest' if present else 'all of it'}."
        return fitting(*(f"{opening}. {ending}" for opening in openings))
    at, others = positions_of(line, [mark]), union(ways) & ~(1 << mark.value)
    bar = f"the {nth(at)} can't be {digits(others, 'or')}"
    if others == in_crossing:
        bar = f"{crossings(line, at)} already has {digits(others)}"
    elif seen := others & in_crossing:
        bar += f" ({crossings(line, at)} has {digits(seen)})"
    rest = f"{'the other ' if present else ''}{squares(blanks)} must be {sums(ways)}"
    rests = [f"With {digits(elsewhere)} used, {rest}"] if elsewhere else []
    rests += [
        rest.capitalize(),
        f"The gaps are {sums(ways)}",
        f"The gaps use {digits(union(ways), 'or')}",
    ]
    return fitting(
        *(f"{opening}. {rest}, and {bar}." for rest in rests for opening in openings),
        f"{openings[-1]}, and {bar}. One number is left.",
    )


def part_numbers(reason: reasons.PartNumbers, marks: Sequence[Mark]) -> str:
    line, between, fits, misfits, placed, board = reason
    at, barred = positions_of(line, marks), union(1 << mark.value for mark in marks)
    pairs = pair_places(line, dict.fromkeys(layout.pair for layout in fits))
    if all(position in layout.pair for position in at for layout in fits):
        text = (
            f"{title(line)} can only make {line.total} with its pair in {pairs}, "
            f"so its {nth(at)} can't be {any_of(marks)}"
        )
        return fitting(*citing(line, misfits, board, text), f"{text}.")
    # Failed readings pass unremarked only if none lets these numbers in or defies a written one.
    argued = any(
        layout.numbers(between) & barred or None not in (position, number)
        for layout, _, position, number in misfits
    )
    rivals = misfits if argued else ()
    ways = {layout.between for layout in fits}
    ways |= {misfit.layout.between for misfit in misfits if not argued}
    subject = f"{title(line)}'s {line.total}"
    if line.total == 0:
        claim = f"{subject} has nothing between its pair"
    elif len(ways) == len(readings(line.size, line.total)):
        claim = f"{subject} is {sums(ways)}"
    elif placed and not rivals:
        claim = f"In {squares(fits[0].between.bit_count())}, {subject.lower()} is {sums(ways)}"
    else:
        claim = f"{subject} only fits as {sums(ways)}"
    claims = [claim, f"{subject} leaves no {any_of(marks)} {side(between)} its pair"]
    if not between:
        rests = listing((sums([numbers(line.size) & ~way]) for way in in_order(ways)), "or")
        claims.insert(0, f"{claim}, leaving {rests} outside")
    note = cited(line, rivals if placed else misfits, board)
    exact = [claim + note for claim in claims]
    if rivals and placed:
        failed = sums(misfit.layout.between for misfit in rivals)
        refuted = f"{subject} can't be {failed}, as {obstacles(line, rivals, board)}"
        exact.insert(0, f"{refuted}{note}, so it is {sums(ways)}")
    those, verdict = f"{nth(at)} {'are' if at[1:] else 'is'}", f"can't be {any_of(marks)}"
    they = "they" if at[1:] else "it"
    endings = [f"The {those} {side(between)} the pair, so {they} {verdict}."]
    if not placed:
        never = f"{those} never {side(not between)}"
        endings = [f"With the pair in {pairs}, the {never} it, so {they} {verdict}."]
        endings.append(f"The {never} the pair, so {they} {verdict}.")
    endings.append(f"So the {nth(at)} {verdict}.")
    plain = [f"{claim}. {ending}" for claim in claims for ending in endings]
    return fitting(
        *(f"{claim}. {ending}" for claim in exact for ending in endings),
        *(text + reminder(line, board) for text in plain),
        *plain,
    )
