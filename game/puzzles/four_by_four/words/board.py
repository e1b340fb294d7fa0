"""What the card says of a fault or a circle."""

from game.engine.steps import Fault
from game.puzzles.four_by_four import rules
from game.puzzles.four_by_four.geometry.circle import BLANK, Circle
from game.puzzles.four_by_four.geometry.grid import House
from game.puzzles.four_by_four.words.phrases import circle_name
from game.text.messages import Message, Wording, _, all_of, plural


def grid_fault(fault: Fault) -> Message:
    count = len(fault.cells)
    match fault.code, fault.detail:
        case rules.REPEAT, rules.Culprits((digit,), House() as house):
            facts = {"number": house.number + 1, "digit": digit}
            return {
                "row": _(
                    "Sudoku allows no repeats, and row {number} has a second {digit}.", **facts
                ),
                "column": _(
                    "Sudoku allows no repeats, and column {number} has a second {digit}.", **facts
                ),
                "box": _("Sudoku allows no repeats, and this box has a second {digit}.", **facts),
            }[house.kind]
        case rules.TOO_CLOSE, rules.Culprits((one, other)):
            facts = {"one": one, "other": other, "gap": abs(one - other)}
            return _(
                "Unshaded neighbours must differ by 4 or more, "
                "but {one} and {other} differ by {gap}.",
                **facts,
            )
        case rules.TOO_BIG, _:
            return _(
                "A shaded group must have exactly four squares. This one has {count}.", count=count
            )
        case rules.TOO_SMALL, _:
            return _(
                "A shaded group must have exactly four squares. "
                "Unshaded squares leave this one no room for that."
            )
        case rules.TOUCHING, _:
            return _("Shaded groups may not touch, even at a corner, and these cannot become one.")
        case rules.CUT_OFF, _:
            return plural(
                "All unshaded squares must connect, but the shading cuts one square off.",
                "All unshaded squares must connect, but the shading cuts {count} squares off.",
                count,
            )
    return _("Every 2×2 needs a shaded square, but this one is all unshaded.")


def circle_fault(fault: Fault, circle: Circle) -> Message:
    digits = fault.detail.digits if isinstance(fault.detail, rules.Culprits) else ()
    facts = {
        "circle": circle_name(circle),
        "needed": len(circle.symbols),
        "found": len(fault.cells),
    }
    if fault.code == rules.CIRCLE_OVER:
        return _(
            "Each symbol stands for one shaded square, so {circle} needs {needed}. It has {found}.",
            **facts,
        )
    if fault.code == rules.CIRCLE_UNDER:
        return _(
            "Each symbol stands for one shaded square, so {circle} needs {needed}. "
            "Too many of its squares are marked unshaded.",
            **facts,
        )
    facts |= {"digit": digits[0], "digits": all_of(digits)}
    if fault.code == rules.CIRCLE_REPEAT:
        return _(
            "A circle's shaded digits must all differ, but {circle} has {digit} twice.",
            **facts,
        )
    if fault.code == rules.CIRCLE_UNLISTED:
        return _(
            "A circle lists its shaded digits, and {circle} has no symbol left "
            "for the shaded {digits}.",
            **facts,
        )
    return _(
        "A circle lists its shaded digits, and {circle} has no room left for a shaded {digits}.",
        **facts,
    )


def clue(circle: Circle) -> Message:
    count = len(circle.symbols)
    held = list[Wording](circle.symbols.replace(BLANK, ""))
    if count == 0:
        return _("None of these four squares is shaded.")
    if not held:
        return plural(
            "One of these four squares is shaded, and it may hold any digit.",
            "{count} of these four squares are shaded, and their digits differ.",
            count,
        )
    if circle.blanks:
        held.append(plural("another digit", "{count} other digits", circle.blanks))
    return plural(
        "One of these four squares is shaded, and it holds the digit {digits}.",
        "{count} of these four squares are shaded. They hold {digits}.",
        count,
        digits=all_of(held),
    )
