"""Every sentence about a Doppelblock board.

Most come in several wordings, fullest first, and the first that fits the card is used.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from game.engine.marks import SHADED, Clue, Mark, Marks, Mask
from game.engine.steps import Fault, Step
from game.engine.words import fitting, listing
from game.puzzles.doppelblock import reasons, rules
from game.puzzles.doppelblock.fitting import crowd, within
from game.puzzles.doppelblock.lines import (
    Line,
    Masks,
    Pair,
    Position,
    numbers,
    readings,
    sum_of,
    union,
)
from game.puzzles.doppelblock.phrases import (
    COUNTS,
    ORDINALS,
    added,
    any_of,
    crossings,
    digits,
    in_order,
    name,
    nth,
    pair_places,
    positions_of,
    side,
    sketches,
    spelled,
    square,
    squares,
    sums,
    title,
)

SHORT_LIST = 5  # fillings that are easier to check than their layouts


@dataclass(frozen=True)
class DoppelblockWords:
    lines: Sequence[Line]

    @property
    def size(self) -> int:
        return self.lines[0].size

    def fault(self, fault: Fault) -> str:
        assert isinstance(fault.detail, rules.Offenders)
        line, values = self.lines[fault.clues[0]], fault.detail.values
        if fault.code == rules.THIRD_SHADED:
            return f"{title(line)} has {COUNTS[len(values)]} shaded squares. It needs exactly two."
        if fault.code == rules.REPEATED_NUMBER:
            return f"{title(line)} repeats {listing(values)}. Each number goes in it just once."
        if not values:
            return f"The shaded squares of {name(line)} touch. That makes 0, not {line.total}."
        total = f"{'+'.join(map(str, values))} = {sum(values)}" if values[1:] else values[0]
        return (
            f"{title(line)} has {total} between its shaded squares, but its clue is {line.total}."
        )

    def where(self, step: Step) -> str:
        if isinstance(reason := step.reason, reasons.LastOption):
            return f"Look at the square where {name(reason.row)} meets {name(reason.col)}."
        if isinstance(reason, reasons.NoOption):
            return f"Look at {square(self.size, reason.cell)}."
        if isinstance(reason, reasons.OnlyPlace):
            return f"Look at the numbers that {name(reason.line)} still needs."
        line = self.lines[step.clues[0]]
        if isinstance(reason, reasons.LastNumber | reasons.ShadingLeft) or line.total is None:
            return f"Look at {name(line)}."
        return f"Look at {name(line)} and its clue, {line.total}."

    def why(self, step: Step) -> str:
        marks = step.places or step.removes
        match reason := step.reason:
            case reasons.LastNumber(line, present):
                return (
                    f"{title(line)} has both shaded squares and {digits(present)}. "
                    "Its last square takes the one number that is missing."
                )
            case reasons.ShadingLeft():
                return shading_left(reason)
            case reasons.LastOption():
                return last_option(reason, marks[0])
            case reasons.OnlyPlace():
                return only_place(reason, marks[0])
            case reasons.PairPlaced(line):
                return (
                    f"{title(line)} has both its shaded squares, so its {are_numbers(line, marks)}."
                )
            case reasons.PairPlaces():
                return always_shaded(reason, marks) if step.places else never_shaded(reason, marks)
            case reasons.Remainder():
                return remainder(reason, marks[0])
            case reasons.FailedPairs():
                return failed_pairs(reason, marks)
            case reasons.PartNumbers():
                return part_numbers(reason, marks)
            case reasons.AllFillings():
                return all_fillings(reason, marks)
            case reasons.NoOption(cell):
                return f"Now {square(self.size, cell)} can be neither shaded nor any number."
            case reasons.ThirdShaded(line):
                return f"Now {name(line)} has more than two shaded squares."
            case reasons.NoPlace(line, value):
                missing = "two shaded squares" if value == SHADED else f"its {value}"
                return f"Now {name(line)} has no room for {missing}."
            case reasons.NoFilling():
                return no_filling(reason)
        raise ValueError(f"no sentence for the technique {step.technique}")

    def what(self, step: Step) -> str:
        if not step.places:
            values = union(1 << mark.value for mark in step.removes)
            dots = values == 1 << SHADED
            return "Put a dot in each marked square." if dots else "Cross out the marked notes."
        cell, value = step.places[0]
        action = "Shade" if value == SHADED else f"Write {value} in"
        return f"{action} {square(self.size, cell)}."

    def clue(self, clue: Clue) -> str:
        line = self.lines[clue]
        if (total := line.total) is None:
            return f"{title(line)} has no clue, so any sum may lie between its shaded squares."
        ways, rest = readings(line.size, total), sum_of(numbers(line.size)) - total
        if not ways:
            return f"No set of this board's numbers makes {total}."
        if total == 0:
            return "0 means that the shaded squares touch. All the numbers are outside the pair."
        if rest == 0:
            return f"{total} is {sums(ways)}. Both ends are shaded, and nothing is outside."
        if len(ways) == 1:
            left = digits(numbers(line.size) & ~ways[0])
            return f"{total} can only be {sums(ways)}. That leaves {left} outside the pair."
        return f"{total} is {sums(ways)}. The numbers outside the pair add up to {rest}."

    def nudge(self, written: Marks) -> str | None:
        blanks = [line.pick(written) for line in self.lines if 0 in line.pick(written)]
        if blanks and all(numbers(self.size) & ~union(squares) == 0 for squares in blanks):
            return "Every number is in. Shade the squares that are still empty."
        return None

    def finish(self, written: Marks) -> str | None:
        return None


def are_numbers(line: Line, marks: Sequence[Mark]) -> str:
    at = positions_of(line, marks)
    return f"{nth(at)} {'are numbers' if at[1:] else 'is a number'}"


def shading_left(reason: reasons.ShadingLeft) -> str:
    line, needed, dotted = reason
    wants = "two shaded squares" if needed == 2 else "one more shaded square"
    if not dotted:
        return f"{title(line)} has all its numbers, 1 to {line.size - 2}, and still needs {wants}."
    dots = f"{nth(dotted)} {'have dots' if dotted[1:] else 'has a dot'}"
    return f"{title(line)} needs {wants}. Its {dots}, which leaves just {squares(needed)}."


def last_option(reason: reasons.LastOption, mark: Mark) -> str:
    row, col, in_row, in_col, crossed_out, full = reason
    if in_col & in_row == in_row:
        in_row = 0
    seen = ((row, in_row), (col, in_col & ~in_row))
    facts = [f"{name(line)} has {digits(mask)}" for line, mask in seen if mask]
    if crossed_out:
        verb = "is" if crossed_out.bit_count() == 1 else "are"
        facts.append(f"{digits(crossed_out)} {verb} crossed out")
    known = "; ".join(facts)
    if mark.value == SHADED:
        return f"No number fits {square(row.size, mark.cell)}: {known}."
    dot = "Its dot makes this square a number."
    if full:
        dot = f"{title(full)} has both shaded squares, so this is a number."
    return fitting(f"{dot} Only one fits: {known}.", f"{dot} {known.capitalize()}.")


def only_place(reason: reasons.OnlyPlace, mark: Mark) -> str:
    line, blocked, crossed_out = reason
    facts = []
    if blocked:
        facts.append(f"{crossings(line, blocked)} already {'have' if blocked[1:] else 'has'} one")
    if crossed_out:
        facts.append(f"it is crossed out in {crossings(line, crossed_out)}")
    needs = f"{title(line)} still needs a {mark.value}"
    if not facts:
        return f"{needs}, and has just one empty square."
    known = ", and ".join(facts).capitalize()
    return fitting(f"{needs}. {known}, so only one square can take it.", f"{needs}. {known}.")


def after_distance(line: Line, *endings: str) -> str:
    """Says how far apart a clue puts its pair, as fully as leaves room for the best ending."""
    ways = readings(line.size, line.total)
    *fewer, most = sorted({way.bit_count() for way in ways})
    gap = listing([*(COUNTS[count] for count in fewer), squares(most)], "or")
    reading = f"{line.total} is {sums(ways)}"
    if len(ways) == 1:
        reading = (
            f"Only {sums(ways)} makes {line.total}"
            if most > 1
            else f"{line.total} can only be {sums(ways)}"
        )
    openings = [
        f"{reading}, so {gap} {'lies' if most == 1 else 'lie'} between {name(line)}'s shaded pair.",
        f"{reading}: {gap} between {name(line)}'s pair.",
        f"{title(line)}'s {line.total} needs {gap} between its pair.",
    ]
    if line.total == 0:
        openings = [f"{title(line)}'s clue is 0, so its shaded squares touch."]
    return fitting(*(f"{opening} {ending}" for ending in endings for opening in openings))


def always_shaded(reason: reasons.PairPlaces, marks: Sequence[Mark]) -> str:
    line, pairs, shaded = reason
    if line.total == sum_of(numbers(line.size)):
        ending = "Only the two ends are that far apart."
    elif shaded:
        ending = f"One is in {crossings(line, shaded)}, which leaves one place for the other."
    elif len(pairs) == 1:
        ending = f"They only fit in {pair_places(line, pairs)}."
    else:
        shared = crossings(line, positions_of(line, marks))
        ending = f"They fit in {pair_places(line, pairs)}, always using {shared}."
    return after_distance(line, ending, "All their places have a square in common.")


def never_shaded(reason: reasons.PairPlaces, marks: Sequence[Mark]) -> str:
    line, pairs, shaded = reason
    places = f"They fit in {pair_places(line, pairs)}"
    if shaded:
        partners = crossings(line, (sum(pair) - shaded[0] for pair in pairs), "or")
        places = f"The second one goes in {partners}"
    return after_distance(
        line,
        f"{places}, so the {are_numbers(line, marks)}.",
        f"No such pair can use the {nth(positions_of(line, marks), 'or')}.",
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
    rest = f"{'the other ' if present else ''}{squares(blanks)} must be {sums(ways)}"
    rests = [f"With {digits(elsewhere)} used, {rest}"] if elsewhere else []
    rests += [
        rest.capitalize(),
        f"The gaps are {sums(ways)}",
        f"The gaps use {digits(union(ways), 'or')}",
    ]
    return fitting(*(f"{opening}. {rest}, and {bar}." for rest in rests for opening in openings))


def obstacles(misfits: Sequence[reasons.Misfit]) -> str:
    """What stops some layouts, with like obstacles named together."""
    written: dict[bool, Mask] = {}
    homeless: dict[bool, Mask] = {}
    barred: dict[Position, Mask] = {}
    starved: set[Position] = set()
    for layout, between, at, number in misfits:
        if number is not None:
            found = homeless if at is None else written
            found[between] = found.get(between, 0) | 1 << number
        elif at is not None and between:
            barred[at] = barred.get(at, 0) | layout.between
        elif at is not None:
            starved.add(at)
    return listing(
        [
            *(
                f"the {digits(mask)} {'is' if mask.bit_count() == 1 else 'are'} {side(between)}"
                for between, mask in written.items()
            ),
            *(f"the {nth([at])} can't be {digits(mask, 'or')}" for at, mask in barred.items()),
            *(
                f"no square {side(between)} can take {digits(mask, 'or')}"
                for between, mask in homeless.items()
            ),
            *([f"that leaves no number for the {nth(starved, 'or')}"] if starved else []),
        ]
    )


def pair_failures(line: Line, misfits: Sequence[reasons.Misfit], written: Masks) -> dict[Pair, str]:
    """Why each pair fails, in words that follow "it"."""

    def failure(pair: Pair) -> str:
        tried = [misfit for misfit in misfits if misfit.layout.pair == pair]
        inside, total = written[pair[0] + 1 : pair[1]], line.total or 0
        trapped = union(inside)
        if all(inside) and sum_of(trapped) != total:
            return f"traps {added(trapped)}, not {total}"
        if not all(inside) and sum_of(trapped) >= total:
            return f"traps {added(trapped)} and more, not {total}"
        if hopeful := [misfit for misfit in tried if misfit.layout.between & trapped == trapped]:
            needs = sums(misfit.layout.between for misfit in hopeful)
            return f"needs {needs} between, but {obstacles(hopeful)}"
        needs = sums(misfit.layout.between for misfit in tried)
        return f"needs {needs}, but traps the {digits(trapped)}"

    return {pair: failure(pair) for pair in dict.fromkeys(misfit.layout.pair for misfit in misfits)}


def failed_pairs(reason: reasons.FailedPairs, marks: Sequence[Mark]) -> str:
    line, misfits, written = reason
    (at,) = positions_of(line, marks)
    failures = {sum(pair) - at: why for pair, why in pair_failures(line, misfits, written).items()}
    tried = "; ".join(f"with the {ORDINALS[other]} it {why}" for other, why in failures.items())
    terse = tried.replace(" between, but", ", but")
    verdict = f"{title(line)}'s {nth([at])} can't be shaded"
    partner = f"It would pair with the {listing((ORDINALS[other] for other in failures), 'or')}"
    shapes = sketches(line, (misfit.layout for misfit in misfits))
    return fitting(
        f"{verdict}. Paired {tried}.",
        f"{verdict}: {terse}.",
        f"{title(line)}'s {ORDINALS[at]} isn't shaded: {terse.replace(' square can', ' can')}.",
        f"{verdict}: that takes {shapes}, but {obstacles(misfits)}.",
        f"{verdict}: that takes {shapes}, which the numbers left for these squares don't fit.",
        f"{verdict}. {partner}, and the squares between can't make {line.total}.",
    )


def part_numbers(reason: reasons.PartNumbers, marks: Sequence[Mark]) -> str:
    line, between, fits, misfits, placed = reason
    at, barred = positions_of(line, marks), union(1 << mark.value for mark in marks)
    pairs = pair_places(line, dict.fromkeys(layout.pair for layout in fits))
    if all(position in layout.pair for position in at for layout in fits):
        return (
            f"{title(line)} can only make {line.total} with its pair in {pairs}, "
            f"so its {nth(at)} can't be {any_of(marks)}."
        )
    # Only the readings that would let these numbers in have to be argued away.
    rivals = [misfit for misfit in misfits if misfit.layout.numbers(between) & barred]
    left = [*fits, *(misfit.layout for misfit in misfits if misfit not in rivals)]
    ways = {layout.between for layout in left}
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
    if rivals and placed:
        failed = sums(misfit.layout.between for misfit in rivals)
        claims.insert(
            0, f"{subject} can't be {failed} ({obstacles(rivals)}), so it is {sums(ways)}"
        )
    those, verdict = f"{nth(at)} {'are' if at[1:] else 'is'}", f"can't be {any_of(marks)}"
    they = "they" if at[1:] else "it"
    endings = [f"The {those} {side(between)} the pair, so {they} {verdict}."]
    if not placed:
        never = f"{those} never {side(not between)}"
        endings = [f"With the pair in {pairs}, the {never} it, so {they} {verdict}."]
        endings.append(f"The {never} the pair, so {they} {verdict}.")
    endings.append(f"So the {nth(at)} {verdict}.")
    return fitting(*(f"{claim}. {ending}" for claim in claims for ending in endings))


def all_fillings(reason: reasons.AllFillings, marks: Sequence[Mark]) -> str:
    line, how_many, listed, fits, options = reason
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
    return fitting(*wordings)


def too_few(options: Masks) -> str:
    """Names squares that have too few numbers to go round, if there are any."""
    if not (found := crowd(options)):
        return ""
    group, held = found
    if len(group) == 2:
        return f"the {nth(group)} would both be {digits(held)}"
    return f"the {nth(group)} would share just {digits(held)}"


def no_filling(reason: reasons.NoFilling) -> str:
    line, shaded, misfits, written = reason
    if misfits is None:
        goal = "" if line.total is None else f" and make {line.total}"
        return f"Now what is left for {name(line)}'s empty squares can't complete the line{goal}."
    if not misfits:
        wrong = "But now they are the wrong distance apart."
        return after_distance(line, wrong if shaded[1:] else "But now no such pair fits.")
    failures = pair_failures(line, misfits, written)
    tried = "; ".join(f"in {pair_places(line, [pair])} it {why}" for pair, why in failures.items())
    return fitting(
        f"Now {name(line)}'s pair fails: {tried}.",
        f"Now {name(line)}'s pair has to be in {pair_places(line, failures)}, "
        f"where the numbers left can't make {line.total}.",
        f"Now the numbers left can't make {line.total}, wherever {name(line)}'s pair goes.",
    )
