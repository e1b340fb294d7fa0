"""Every sentence about a Doppelblock board.

A sentence is offered in several wordings, fullest first, and the first that fits the card is used.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from game.engine.marks import SHADED, Clue, Mark, Marks, Mask, values_in
from game.engine.steps import Fault, Step
from game.engine.words import fitting, listing
from game.puzzles.doppelblock import reasons, rules
from game.puzzles.doppelblock.fillings import Filling
from game.puzzles.doppelblock.lines import (
    Layout,
    Line,
    Masks,
    Pair,
    Position,
    numbers,
    readings,
    sum_of,
    union,
)

COUNTS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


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
                return f"{title(line)} has both its shaded squares, so {are_numbers(line, marks)}."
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
                return f"Now every number and shading are ruled out for {square(self.size, cell)}."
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
        if line.total is None:
            return f"{title(line)} has no clue, so any sum may lie between its shaded squares."
        ways, rest = readings(line.size, line.total), sum_of(numbers(line.size)) - line.total
        if line.total == 0:
            return (
                "0 means that the two shaded squares touch. All the numbers are outside the pair."
            )
        if rest == 0:
            return f"{line.total} is {sums(ways)}. Both ends are shaded, and nothing is outside."
        outside = f"The numbers outside the pair add up to {rest}."
        if len(ways) == 1:
            left = numbers(line.size) & ~ways[0]
            return f"{line.total} can only be {sums(ways)}. That leaves {digits(left)} outside the pair."
        return f"{line.total} is {sums(ways)}. {outside}"

    def nudge(self, written: Marks) -> str | None:
        blanks = [line.pick(written) for line in self.lines if 0 in line.pick(written)]
        if blanks and all(numbers(self.size) & ~union(squares) == 0 for squares in blanks):
            return "Every number is in. Shade the squares that are still empty."
        return None

    def finish(self, written: Marks) -> str | None:
        return None


# Phrases


def name(line: Line) -> str:
    return f"{'row' if line.is_row else 'column'} {line.index % line.size + 1}"


def title(line: Line) -> str:
    return name(line).capitalize()


def square(size: int, cell: int) -> str:
    return f"row {cell // size + 1}, column {cell % size + 1}"


def across(line: Line) -> str:
    """What the positions along a line are called."""
    return "column" if line.is_row else "row"


def places(line: Line, positions: Iterable[Position], joint: str = "and") -> str:
    counted = sorted({position + 1 for position in positions})
    plural = "s" if len(counted) > 1 and joint == "and" else ""
    return f"{across(line)}{plural} {listing(counted, joint)}"


def positions_of(line: Line, marks: Iterable[Mark]) -> list[Position]:
    return sorted({line.cells.index(mark.cell) for mark in marks})


def pair_places(line: Line, pairs: Iterable[Pair]) -> str:
    return f"{across(line)}s " + listing((f"{a + 1}&{b + 1}" for a, b in pairs), "or")


def digits(mask: Mask, joint: str = "and") -> str:
    return listing(values_in(mask), joint)


def values(marks: Iterable[Mark]) -> str:
    """What a square cannot be."""
    chosen = sorted({mark.value for mark in marks}, key=lambda value: (value == SHADED, value))
    return listing(("shaded" if value == SHADED else value for value in chosen), "or")


def sums(ways: Iterable[Mask]) -> str:
    def added(way: Mask) -> str:
        text = "+".join(map(str, values_in(way))) or "nothing"
        return f"a lone {text}" if way.bit_count() == 1 else text

    return listing(map(added, dict.fromkeys(ways)), "or")


def squares(count: int) -> str:
    return f"{COUNTS[count]} square{'' if count == 1 else 's'}"


def are_numbers(line: Line, marks: Iterable[Mark]) -> str:
    at = positions_of(line, marks)
    return f"its square{'s' * (len(at) > 1)} in {places(line, at)} " + (
        "are numbers" if len(at) > 1 else "is a number"
    )


def distances(line: Line) -> list[str]:
    """How far apart a clue puts its pair: in full, then ever shorter."""
    ways = readings(line.size, line.total)
    if line.total == 0:
        return [f"{title(line)}'s clue is 0, so its shaded squares touch."]
    *fewer, most = sorted({way.bit_count() for way in ways})
    gap = listing([*(COUNTS[count] for count in fewer), squares(most)], "or")
    lie = "lies" if most == 1 else "lie"
    reading = f"{line.total} is {sums(ways)}"
    if len(ways) == 1:
        reading = f"Only {sums(ways)} makes {line.total}"
    return [
        f"{reading}, so {gap} {lie} between {name(line)}'s shaded pair.",
        f"{reading}: {gap} between {name(line)}'s pair.",
        f"{title(line)}'s {line.total} needs {gap} between its pair.",
    ]


def misfit_clauses(line: Line, misfits: Iterable[reasons.Misfit]) -> str:
    def clause(misfit: reasons.Misfit) -> str:
        layout, between, at, number = misfit
        if at is None:
            return f"{number} fits nowhere {'between' if between else 'outside'}"
        if number is not None:
            return f"the {number} lies {'between' if between else 'outside'}"
        wanted = layout.between if between else layout.outside
        return f"{places(line, [at])} can't be {digits(wanted, 'or')}"

    return listing(dict.fromkeys(map(clause, misfits)))


def pair_failure(line: Line, misfits: Sequence[reasons.Misfit], written: Masks) -> str:
    """Why one pair fails, to follow "it" or "the pair"."""
    first, last = misfits[0].layout.pair
    inside, total = written[first + 1 : last], line.total or 0
    trapped, blanks = union(inside), inside.count(0)
    if not blanks:
        return f"traps {sums([trapped])}, not {total}"
    if sum_of(trapped) >= total:
        return f"traps {sums([trapped]).removeprefix('a lone ')} and more, over {total}"
    ways = [misfit for misfit in misfits if misfit.layout.between & trapped == trapped]
    if not ways:
        held = f"the {digits(trapped)}"
        return f"traps {held}, but {total} in {squares(len(inside))} is " + sums(
            misfit.layout.between for misfit in misfits
        )
    needs = sums(misfit.layout.between for misfit in ways)
    return f"needs {needs}, but {misfit_clauses(line, ways)}"


def pair_failures(line: Line, misfits: Sequence[reasons.Misfit], written: Masks) -> dict[Pair, str]:
    return {
        pair: pair_failure(line, [each for each in misfits if each.layout.pair == pair], written)
        for pair in dict.fromkeys(misfit.layout.pair for misfit in misfits)
    }


# Reasons


def shading_left(reason: reasons.ShadingLeft) -> str:
    line, needed, dotted = reason
    wants = "two shaded squares" if needed == 2 else "one more shaded square"
    if not dotted:
        return f"{title(line)} has all its numbers, 1 to {line.size - 2}, and still needs {wants}."
    numbered = "must be numbers" if len(dotted) > 1 else "must be a number"
    return (
        f"{title(line)} needs {wants}. {places(line, dotted).capitalize()} {numbered} there, "
        f"which leaves just {squares(needed)}."
    )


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
        return f"No number is left for {square(row.size, mark.cell)}: {known}."
    dot = "The dot makes this square a number."
    if full:
        dot = f"{title(full)} has both shaded squares, so this is a number."
    return fitting(f"{dot} Only one is left: {known}.", f"{dot} {known.capitalize()}.")


def only_place(reason: reasons.OnlyPlace, mark: Mark) -> str:
    line, blocked, crossed_out = reason
    facts = []
    if blocked:
        facts.append(f"{places(line, blocked)} already {'have' if blocked[1:] else 'has'} one")
    if crossed_out:
        facts.append(f"it is crossed out in {places(line, crossed_out)}")
    needs = f"{title(line)} still needs a {mark.value}"
    if not facts:
        return f"{needs}, and has just one empty square."
    known = ", and ".join(facts).capitalize()
    return fitting(f"{needs}. {known}, so only one square can take it.", f"{needs}. {known}.")


def always_shaded(reason: reasons.PairPlaces, marks: Sequence[Mark]) -> str:
    line, pairs, shaded = reason
    if pairs == ((0, line.size - 1),) and len(readings(line.size, line.total)) == 1:
        ending = "That puts one at each end."
    elif shaded:
        ending = f"From the one in {places(line, shaded)}, only one place is open for the other."
    elif len(pairs) == 1:
        ending = f"Only {pair_places(line, pairs)} are open for such a pair."
    else:
        shared = places(line, positions_of(line, marks))
        ending = f"It can go in {pair_places(line, pairs)}, and both use {shared}."
    return fitting(*(f"{opening} {ending}" for opening in distances(line)))


def never_shaded(reason: reasons.PairPlaces, marks: Sequence[Mark]) -> str:
    line, pairs, shaded = reason
    at = positions_of(line, marks)
    verdict = f"{places(line, at)} {'are numbers' if at[1:] else 'is a number'}"
    if shaded:
        partners = places(
            line, (other for pair in pairs for other in pair if other not in shaded), "or"
        )
        endings = [f"The other shaded square is in {partners}, so {verdict}."]
    else:
        endings = (
            [f"It fits in {pair_places(line, pairs)}, so {verdict}."] if len(pairs) < 5 else []
        )
    endings.append(f"No such pair can use {places(line, at, 'or')}.")
    return fitting(*(f"{opening} {ending}" for ending in endings for opening in distances(line)))


def remainder(reason: reasons.Remainder, mark: Mark) -> str:
    line, between, present, elsewhere, ways, in_crossing = reason
    whole, blanks, rest = sum_of(numbers(line.size)), ways[0].bit_count(), sum_of(ways[0])
    target = rest + sum_of(present)
    opening = f"{title(line)} needs {target} between its pair"
    if not between:
        opening = f"{title(line)} needs {whole} – {line.total} = {target} outside its pair"
    if present:
        opening += f" and has {'+'.join(map(str, values_in(present)))}"
    if blanks == 1:
        return f"{opening}. One empty square there must make up {'the rest' if present else 'all of it'}."
    crossed_out = union(ways) & ~in_crossing & ~(1 << mark.value)
    crossing = places(line, positions_of(line, [mark]))
    blocked = f"{crossing} already has {digits(in_crossing)}"
    if crossed_out:
        blocked = f"the square in {crossing} can't be {digits(crossed_out | in_crossing, 'or')}"
    used = f" (with {digits(elsewhere)} used)" if elsewhere else ""
    needs = f"{squares(blanks).capitalize()} must {'add' if present else 'make'} {rest}"
    return fitting(
        f"{opening}. {needs}{used}: {sums(ways)}. But {blocked}.",
        f"{opening}. {needs}: {sums(ways)}. But {blocked}.",
        f"{opening}, so it takes {sums(ways)}. But {blocked}.",
        f"{opening}. Only {digits(union(ways))} can help, and {crossing} allows just one of them.",
    )


def failed_pairs(reason: reasons.FailedPairs, marks: Sequence[Mark]) -> str:
    line, misfits, written = reason
    (at,) = positions_of(line, marks)
    failures = pair_failures(line, misfits, written)
    partners = {sum(pair) - at: failure for pair, failure in failures.items()}
    here = square(line.size, marks[0].cell)
    tried = [f"with {places(line, [other])} it {failure}" for other, failure in partners.items()]
    ways = sums(misfit.layout.between for misfit in misfits)
    options = places(line, partners, "or")
    return fitting(
        f"{here.capitalize()} can't be shaded: paired {'; '.join(tried)}.",
        f"{here.capitalize()} isn't shaded: {'; '.join(tried)}.",
        f"{here.capitalize()} can't be shaded: it would pair with {options} round {ways}, "
        f"but {misfit_clauses(line, misfits)}.",
        f"{here.capitalize()} can't be shaded: it would pair with {options}, "
        f"and {ways} won't fit between them.",
        f"{here.capitalize()} can't be shaded: it would pair with {options}, "
        f"and the squares between them can't make {line.total}.",
    )


def part_numbers(reason: reasons.PartNumbers, marks: Sequence[Mark]) -> str:
    line, between, fits, misfits, placed = reason
    at, ways = positions_of(line, marks), [layout.between for layout in fits]
    pairs = list(dict.fromkeys(layout.pair for layout in fits))
    barred = union(1 << mark.value for mark in marks)
    # Only the readings that would have let these numbers in need to be accounted for.
    rivals = [m for m in misfits if (m.layout.between if between else m.layout.outside) & barred]
    gap = f" in {squares(ways[0].bit_count())}" if placed else ""
    claim = f"{title(line)}'s {line.total}{gap} {'can only be' if rivals else 'is'} {sums(ways)}"
    claims = [claim]
    if rivals and placed:
        failed = sums(misfit.layout.between for misfit in rivals)
        claims.insert(0, f"{claim} (not {failed}: {misfit_clauses(line, rivals)})")
    if not between:
        rest = sums(layout.outside for layout in fits)
        claims = [f"{text}, leaving {rest} outside" for text in claims] + [f"{claim}"]
    claims.append(
        f"{title(line)}'s {line.total} has no {values(marks)} {'between' if between else 'outside'} its pair"
    )
    subject, verb = places(line, at), "are" if at[1:] else "is"
    side, other = ("between", "outside") if between else ("outside", "between")
    verdict = f"{'they' if at[1:] else 'it'} can't be {values(marks)}"
    if placed:
        endings = [f"{subject.capitalize()} {verb} {side} the pair, so {verdict}."]
    else:
        never = f"{subject} {verb} never {other}"
        endings = [
            f"With the pair in {pair_places(line, pairs)}, {never} it, so {verdict}.",
            f"{never[0].upper()}{never[1:]} the pair, so {verdict}.",
        ]
    endings.append(f"So {subject} can't be {values(marks)}.")
    return fitting(*(f"{text}. {ending}" for text in claims for ending in endings))


def all_fillings(reason: reasons.AllFillings, marks: Sequence[Mark]) -> str:
    def spelled(filling: Filling) -> str:
        return "".join("■" if value == SHADED else str(value) for value in filling)

    def laid_out(layout: Layout) -> str:
        return f"{sums([layout.between])} in {layout.pair[0] + 1}&{layout.pair[1] + 1}"

    line, count, listed, fits, options = reason
    verdict = f"{places(line, positions_of(line, marks))} can't be {values(marks)}"
    goal = "" if line.total is None else f" that make {line.total}"
    wordings = []
    if listed:
        wordings.append(
            f"{title(line)} can only be {listing(map(spelled, listed), 'or')}, so {verdict}."
        )
    wordings.append(
        f"{title(line)}'s notes allow {count:,} fillings{goal}. Try them: {verdict} in any."
    )
    return fitting(*wordings)


def no_filling(reason: reasons.NoFilling) -> str:
    line, shaded, misfits, written = reason
    if misfits is None:
        clue = "" if line.total is None else f" and makes {line.total}"
        return f"Now no order of {name(line)}'s missing squares fits what is left for them{clue}."
    if not misfits:
        ending = (
            "Now they are the wrong distance apart." if shaded[1:] else "Now no such pair fits."
        )
        return fitting(*(f"{opening} {ending}" for opening in distances(line)))
    failures = pair_failures(line, misfits, written)
    tried = "; ".join(f"in {pair_places(line, [pair])} it {why}" for pair, why in failures.items())
    return fitting(
        f"Now {name(line)}'s pair fails: {tried}.",
        f"Now {name(line)} can't make {line.total}: {misfit_clauses(line, misfits)}.",
        f"Now {name(line)}'s pair has to be in {pair_places(line, failures)}, "
        f"and the squares between can't make {line.total}.",
        f"Now no place for {name(line)}'s pair has squares between it that can make {line.total}.",
    )
