"""The figures of the steps that rest on circles."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from game.engine.cases import Case, Figure, Objection, each_home, in_windows, or_else, tried
from game.engine.grid import Grid
from game.engine.marks import DIGITS, SHADED_BIT, SHADING, UNSHADED_BIT, Cell, short_name, values_in
from game.engine.steps import Step
from game.puzzles.four_by_four.geometry.circle import Circle
from game.puzzles.four_by_four.geometry.grid import SIZE
from game.puzzles.four_by_four.geometry.regions import far_digits
from game.puzzles.four_by_four.techniques import reasons
from game.puzzles.four_by_four.techniques.circles import needs
from game.puzzles.four_by_four.words.digits import each_order, facts_of, following
from game.puzzles.four_by_four.words.phrases import circle_name
from game.text.messages import Message, _, all_of, one_of, plural


def figure(circles: Sequence[Circle], step: Step, grid: Grid) -> Figure:
    facts = facts_of(step) | {"circle": circle_name(circles[0]), "other": circle_name(circles[-1])}
    tell = _overlap if step.technique == reasons.OVERLAP else _alone
    sentence, cases = tell(circles, step, grid, facts)
    context = [*step.cells, *(cell for circle in circles for cell in circle.cells)]
    return in_windows(sentence, SIZE, context, cases)


def miscount(circle: Circle, cell: Cell, count: int) -> Objection:
    facts = {"circle": circle_name(circle), "needed": len(circle.symbols)}
    return Objection(cell, _("{circle} gets {count}, not {needed}", count=count, **facts))


def _shadings(circle: Circle, grid: Grid) -> Iterator[Case]:
    for chosen in combinations(circle.cells, len(circle.symbols)):
        yield tried(grid, {c: SHADED_BIT if c in chosen else UNSHADED_BIT for c in circle.cells})


def _alone(
    circles: Sequence[Circle], step: Step, grid: Grid, facts: dict[str, object]
) -> tuple[Message, list[Case]]:
    circle = circles[0]
    count = len(circles[0].symbols)
    match step.reason:
        case reasons.CountMet():
            return plural(
                "{circle} needs one shaded square and has it, so the rest are unshaded.",
                "{circle} needs {count} shaded squares and has them, so the rest are unshaded.",
                count,
                **facts,
            ), list(_shadings(circle, grid))
        case reasons.CountNeedsAll():
            return plural(
                "{circle} needs one shaded square, and only {squares} is left for it.",
                "{circle} needs {count} shaded squares, and has room for no more than that.",
                count,
                **facts,
            ), list(_shadings(circle, grid))
        case (
            reasons.OneHome(digit, _cell)
            | reasons.NoPlace(digit, _cell)
            | reasons.Pointing(digit, _cell)
        ):
            homes = each_home(grid, circle.cells, SHADED_BIT | 1 << digit)
            facts["digit"] = digit
            if step.places:
                return _(
                    "{circle} needs a shaded {digit}, and only {squares} can provide it.", **facts
                ), homes
            if step.removes:
                sentence = _(
                    "Wherever {circle} has its {digit}, that keeps it out of {squares}.", **facts
                )
                return sentence, following(homes, step, grid)
            homes = [tried(grid, {cell: SHADED_BIT | 1 << digit}) for cell in circle.cells]
            return _("Now {circle} has no room for its shaded {digit}.", **facts), homes
        case reasons.OnlyListed(needed) if step.places:
            cell = step.places[0].cell
            facts["digits"] = one_of(values_in(needed))
            cases = [tried(grid, {cell: SHADED_BIT | 1 << digit}) for digit in values_in(needed)]
            return _(
                "{circle} has room only for a shaded {digits}, "
                "which {squares} cannot be, so it is unshaded.",
                **facts,
            ), [Case({cell: UNSHADED_BIT}), *cases]
        case reasons.OnlyListed(needed):
            facts["digits"] = one_of(values_in(needed))
            return _(
                "{circle} has room only for a shaded {digits}, "
                "so shaded {squares} is nothing else.",
                **facts,
            ), or_else(grid, step, lambda mark: Objection(mark.cell, _("no room in the circle")))
        case reasons.NoRepeat(digit):
            first = tuple(c for c in circle.cells if grid.written[c] == SHADED_BIT | 1 << digit)
            words = _("a second shaded {digit}", digit=digit)
            facts["digit"] = digit
            cases = or_else(grid, step, lambda mark: Objection(mark.cell, words, first))
            if step.places:
                return _(
                    "{circle} has its shaded {digit} already, so the one in {squares} is unshaded.",
                    **facts,
                ), cases
            return _(
                "{circle} has its shaded {digit} already, so shaded {squares} is not another.",
                **facts,
            ), cases
        case reasons.HiddenSubset(digits, _house):
            return _(
                "{circle} needs a shaded {digits}, and only {lit} can provide them.",
                digits=all_of(values_in(digits)),
                **facts,
            ), each_order(grid, step.cells, digits, SHADED_BIT)
    cell = step.removes[0].cell
    listed = needs(circle, grid).digits
    full = None if listed else Objection(cell, _("no room in the circle"))
    far = far_digits(grid.options[step.cells[0]] & DIGITS)
    return _(
        "{squares} is not {values}: if it is shaded, {circle} forbids that, "
        "and if not, it is too close to {lit}.",
        **facts,
    ), [
        Case({cell: SHADED_BIT | listed}, full, _("if shaded")),
        Case({cell: UNSHADED_BIT | far}, None, _("if unshaded")),
    ]


def _overlap(
    circles: Sequence[Circle], step: Step, grid: Grid, facts: dict[str, object]
) -> tuple[Message, list[Case]]:
    if isinstance(step.reason, reasons.NoCommonDigit):
        return _(
            "{circle} and {other} have no digit in common left to place, "
            "so a square that they share is unshaded.",
            **facts,
        ), or_else(grid, step, lambda mark: Objection(mark.cell, _("no digit suits both")))
    cases = []
    other = circles[-1]
    for case in (one for one in _shadings(circles[0], grid) if not one.objection):
        shading = {
            cell: case.marks.get(cell, grid.written[cell]) & SHADING
            for cell in (*other.cells, *step.cells)
        }
        count = sum(shading[cell] == SHADED_BIT for cell in other.cells)
        if not circles[1:]:
            bare = all(shading[cell] == UNSHADED_BIT for cell in step.cells)
            cases.append(
                case._replace(objection=Objection(step.cells[0], _("a bare 2×2")) if bare else None)
            )
        elif count > len(other.symbols):
            cases.append(case._replace(objection=miscount(other, step.cells[0], count)))
        else:
            rest = {cell: UNSHADED_BIT for cell in other.cells if not shading[cell]}
            cases.append(case._replace(marks=rest | {**case.marks}))
    if circles[1:]:
        return _(
            "Every way to shade {circle} that {other} allows leaves {squares} {values}.", **facts
        ), cases
    return _(
        "The 2×2 from {corner} needs the last shaded square of {circle}, "
        "which leaves {squares} unshaded.",
        corner=short_name(SIZE, step.cells[0]),
        **facts,
    ), cases
