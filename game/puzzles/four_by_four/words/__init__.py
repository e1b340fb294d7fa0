"""Every sentence about a Four By Four board.

"Lit" squares are a step's `cells` and those that it changes; those that it writes in are "ringed".
"""

from collections.abc import Sequence
from dataclasses import dataclass

from game.engine.marks import DIGITS, SHADED, UNSHADED, Clue, Marks, Mask, digit_in
from game.engine.messages import Message, _
from game.engine.steps import Fault, Step
from game.engine.words import fitting
from game.puzzles.four_by_four import reasons, rules
from game.puzzles.four_by_four.geometry.circle import Circle
from game.puzzles.four_by_four.geometry.grid import SIZE, House, houses_of
from game.puzzles.four_by_four.words import board
from game.puzzles.four_by_four.words.phrases import (
    a,
    all_of,
    any_of,
    block_name,
    capital,
    circle_name,
    counted,
    house_name,
    named,
    number,
    place,
    places,
)

CODE_COLUMNS = (4, 9)
GROUP_RULE = "A shaded group must have exactly four squares"
GAP_RULE = "Unshaded neighbours must differ by 4 or more"
REGION_RULE = "All unshaded squares must connect"
BLOCK_RULE = "Every 2×2 needs a shaded square"


@dataclass(frozen=True)
class FourByFourWords:
    circles: Sequence[Circle]

    def fault(self, fault: Fault) -> Message:
        if fault.clues:
            return board.circle_fault(fault, self.circles[fault.clues[0]])
        return board.grid_fault(fault)

    def where(self, step: Step) -> str:
        cells = [cell for cell, _ in step.places or step.removes] or step.cells
        if isinstance(house := getattr(step.reason, "house", None), House):
            return f"Look at {house_name(house)}."
        if isinstance(step.reason, reasons.OnlyOption):
            return f"Look at {place(cells[0])}. What can it still be?"
        if step.clues and step.technique != reasons.FITS:
            first, *others = (self.circles[clue] for clue in step.clues)
            pair = f", and at {circle_name(others[0])} next to it" if others else ""
            corner = f"the bottom-right corner of {place(first.corner)}"
            return f"Look at {circle_name(first)} on {corner}{pair}."
        if step.technique in (reasons.DIFFERENCE, reasons.FAR_DIGITS):
            return f"Look at the unshaded square in {place(step.cells[0])}, and at its neighbours."
        return f"Look at the shading in and around {house_name(houses_of(cells[0])[0])}."

    def why(self, step: Step) -> str:
        circles = [self.circles[clue] for clue in step.clues]
        if isinstance(step.reason, reasons.Broken):
            return str(self.fault(step.reason.fault))
        if step.technique == reasons.OVERLAP:
            return capital(_why_overlap(step, *circles))
        if circles and step.technique != reasons.FITS:
            return capital(_why_circle(step, circles[0]))
        return capital(_why_sudoku(step) or _why_difference(step) or _why_shading(step))

    def what(self, step: Step) -> str:
        values, target = {value for _, value in step.places}, places(step.places)
        for digit in values - {SHADED, UNSHADED}:
            if SHADED in values:
                return f"Shade {target}, and write {digit} in it."
            return f"Write {digit} in {target}."
        return f"Shade {target}." if SHADED in values else f"Mark {target} as unshaded."

    def clue(self, clue: Clue) -> Message:
        return board.clue(self.circles[clue])

    def nudge(self, written: Marks) -> Message | None:
        if not rules.has_every_digit(written):
            return None
        review = rules.review(self.circles, written)
        if review.complete or review.faults:
            return None
        return _(
            "All the digits are in. Only shading is missing: groups of four, some in every 2×2."
        )

    def finish(self, written: Marks) -> Message | None:
        columns = (written[column - 1 :: SIZE] for column in CODE_COLUMNS)
        code = " ".join("".join(str(digit_in(mask)) for mask in column) for column in columns)
        return _("Solution code, columns 4 and 9: {code}", code=code)


def _why_circle(step: Step, circle: Circle) -> str:
    name, target = circle_name(circle), places(step.places or step.removes)
    needs = f"{name} needs exactly {counted(len(circle.symbols), 'shaded square')}"
    taken = f"With {'its' if circle.blanks == 1 else 'each'} ? taken, " if circle.blanks else ""
    match step.reason:
        case reasons.CountMet() if not circle.symbols:
            return f"{name} allows no shaded square, so its squares are unshaded."
        case reasons.CountMet():
            has = "it" if len(circle.symbols) == 1 else "them"
            return f"{needs} and has {has} already, so the rest of its squares are unshaded."
        case reasons.CountNeedsAll() if len(circle.symbols) == len(circle.cells):
            return f"{name} has four symbols, so all four of its squares are shaded."
        case reasons.CountNeedsAll():
            count = len(circle.symbols)
            left = f"only {number(count)} of its four squares {'is' if count == 1 else 'are'}"
            return f"{needs}, and {left} not marked unshaded."
        case reasons.OneHome(digit, cell):
            return f"{name} needs a shaded {digit}, and only {place(cell)} can provide it."
        case reasons.OnlyListed(needed) if step.places:
            cannot = {1: "cannot be that", 2: "can be neither"}.get(needed.bit_count(), "fits none")
            wants = f"{taken}{name} has room only for a shaded {any_of(needed)}"
            return f"{wants}. {capital(target)} {cannot}, so it is unshaded."
        case reasons.OnlyListed(needed):
            wants = f"{taken}{name} has room only for a shaded {any_of(needed)}"
            return f"{wants}. {capital(target)} is shaded, so it holds nothing else."
        case reasons.NoRepeat(digit):
            has = f"{name} has a shaded {digit} already and allows no second one"
            if step.places:
                return f"{has}, so the {digit} in {target} is unshaded."
            return f"{has}. {capital(target)} is shaded, so it is not {digit}."
        case reasons.Pointing(digit, _):
            return _pointing(step, f"{name} puts {a(digit)} in")
        case reasons.HiddenSubset(digits, _):
            only = f"Only the {number(len(step.cells))} lit squares can provide them"
            outcome = "are shaded" if step.places else "hold nothing else"
            return f"{name} needs a shaded {all_of(digits)}. {only}, so those {outcome}."
        case reasons.NeitherWay():
            if_shaded = f"if shaded, {name} forbids it"
            if_not = f"if not, it is too close to {place(step.cells[0])}"
            return f"{target} cannot be {any_of(_struck(step))}: {if_shaded}; {if_not}."
        case reasons.NoPlace(digit, _):
            return f"{name} needs a shaded {digit}, and none of its squares can provide it."
    raise ValueError(f"no sentence for {step.reason!r}")


def _why_overlap(step: Step, circle: Circle, second: Circle | None = None) -> str:
    name = circle_name(circle, second)
    other = circle_name(second, circle) if second else block_name(step.cells[0])
    match step.reason:
        case reasons.NoCommonDigit():
            clash = f"The digits that {name} and {other} still need are all different"
            return f"{clash}, so a square that they share cannot be shaded."
        case reasons.SharedCount(count) if step.places[0].value == UNSHADED:
            must = f"{name} must shade {counted(count, 'more square')} that it shares with {other}"
            return f"{must}, which then has no shading to spare."
        case reasons.SharedCount(count):
            allows = f"{other} allows only {counted(count, 'more shaded square')}"
            return f"{allows}, so {name} needs every unmarked square that they do not share."
    spare = "That leaves the circle no shading to spare"
    return f"{other} needs a shaded square, which must be one at {name}. {spare}."


def _why_sudoku(step: Step) -> str | None:
    target = places(step.places)
    value = step.places[0].value if step.places else SHADED
    match step.reason:
        case reasons.OnlyPlace(house):
            return f"{house_name(house)} needs {a(value)}, and only {target} can still take it."
        case reasons.OnlyOption() if value in (SHADED, UNSHADED):
            no, yes = ("unshaded", "shaded") if value == SHADED else ("shaded", "unshaded")
            return f"{target} cannot be {no}, so it is {yes}."
        case reasons.OnlyOption():
            crossed = "" if len(step.cells) == SIZE - 1 else ", or has been crossed out"
            others = "every other digit is already in its row, column or box"
            return f"{target} must be {value}: {others}{crossed}."
        case reasons.Pointing(digit, House() as house):
            return _pointing(step, f"{house_name(house)} can have its {digit} only in")
        case reasons.NakedSubset(digits, house):
            only = f"{named(step.cells, 'and')} can hold only {all_of(digits)}"
            return f"{only}, so the rest of {house_name(house)} cannot have those."
        case reasons.HiddenSubset(digits, House() as house):
            only = f"{house_name(house)} can have its {all_of(digits)} only in the two lit squares"
            return f"{only}, so those hold nothing else."
        case reasons.NoPlace(digit, House() as house):
            return f"{house_name(house)} has no place left for {a(digit)}."
        case reasons.NoOption(cell, facet):
            lack = "has no digit left" if facet == DIGITS else "can be neither shaded nor unshaded"
            return f"{place(cell)} {lack}."
    return None


def _why_difference(step: Step) -> str | None:
    target, struck = places(step.places or step.removes), any_of(_struck(step))
    match step.reason:
        case reasons.TooClose(digits):
            source = f"{capital(place(step.cells[0]))} {_holds(digits)}"
            return f"{GAP_RULE}. {source}, so {target} is not {struck}."
        case reasons.MustShade(digits, own):
            close = f"less than 4 away from the unshaded {any_of(digits)} beside it"
            return f"{target} {_holds(own)}, which is {close}. So it is shaded."
        case reasons.Crowded(count, left, _):
            far = f"digits 4 or more away in its {number(count)} lit neighbours"
            have = "none" if not left else f"only {'the ' * (left.bit_count() == 1)}{all_of(left)}"
            digit = a(step.removes[0].value)
            return f"{digit} in unshaded {target} would need {far}. Of those they have {have}."
        case reasons.AlwaysNear(digit, house):
            homes = f"This {house.kind}'s {digit} is in {target} or beside it, all unshaded"
            return f"{homes}. So that square is {digit} or at least 4 from it, not {struck}."
    return None


def _why_shading(step: Step) -> str:
    target = places(step.places)
    match step.reason:
        case reasons.ThreeUnshaded():
            return f"{BLOCK_RULE}. Three in this one are unshaded, which leaves {target}."
        case reasons.Finished():
            ring = "every square that touches it, even at a corner, is unshaded"
            return f"This shaded group has its four squares, so {ring}."
        case reasons.CornerOnly(shaded):
            touch = f"it would touch {place(shaded)} at a corner, with no way to join it"
            return f"If {target} were shaded, {touch}. So it is unshaded."
        case reasons.Bridge():
            rule = "Shaded squares that meet at a corner must be in one group"
            return f"{rule}, and only {target} can join these two."
        case reasons.TooMany(size, False):
            return f"{GROUP_RULE}, and shading {target} would make one of {number(size)}."
        case reasons.TooMany(size):
            join = f"Joining them up would take {number(size)} squares or more, not four"
            return f"If {target} were shaded, it would touch lit shading at a corner. {join}."
        case reasons.OneExit():
            has = f"This shaded group has only {number(len(step.cells))} of its four squares"
            return f"{has}, and it can grow only into {target}."
        case reasons.NoRoom(size):
            pocket, first = f"a pocket of {counted(size, 'square')}", place(step.places[0].cell)
            return f"Unshaded squares close off {pocket} at {first}, too small for a shaded group."
        case reasons.WallsOffCorner():
            return f"{REGION_RULE}, and shading {target} would wall off a corner of the board."
        case reasons.LastWayOut():
            area = f"the unshaded area at {place(step.cells[0])}"
            return f"{REGION_RULE}, and {area} can reach the rest only through {target}."
        case reasons.Fits(count, of_group, start):
            task = f"{block_name(start)} needs a group"
            if of_group:
                task = f"The group at {place(start)} must grow"
            fit, each = ("fits", "It") if count == 1 else ("fit", "Each")
            limit = f"Only {counted(count, 'shape')}, lit here, {fit}"
            limit += " the circles" * bool(step.clues)
            if step.places[0].value == SHADED:
                return f"{task}. {limit}. {each} covers {target}, so that is shaded."
            return f"{task}. {limit}. {each} touches {target}, so that is unshaded."
    raise ValueError(f"no sentence for {step.reason!r}")


def _pointing(step: Step, opening: str) -> str:
    """A digit is in one of the step's cells, and what follows from that."""
    homes = f"{opening} {named(step.cells, 'or')}"
    digit, losers = step.removes[0].value, {cell for cell, _ in step.removes}
    for house in houses_of(step.cells[0])[::-1]:
        if losers.union(step.cells) <= set(house.cells):
            return f"{homes}, so no other square of {house_name(house)} is {digit}."
    if len(losers) == 1:
        return f"{homes}, so {places(step.removes)} is not {digit} either way."
    return fitting(
        f"{homes}, so no square that shares a row, column or box with each of them is {digit}.",
        f"{homes}, so the other lit squares are not {digit} either way.",
    )


def _holds(digits: Mask) -> str:
    return f"{'holds' if digits.bit_count() == 1 else 'can be only'} {any_of(digits)}"


def _struck(step: Step) -> Mask:
    return sum({1 << digit for _, digit in step.removes})
