"""The figures of the steps that rest on a circle's digits."""

from game.engine.cases import Case, Figure, Objection, each_home, in_windows, or_else, tried
from game.engine.grid import Grid
from game.engine.marks import DIGITS, SHADED_BIT, UNSHADED, UNSHADED_BIT, Mask, values_in
from game.engine.steps import Step
from game.puzzles.four_by_four.geometry.circle import Circle, Circles
from game.puzzles.four_by_four.geometry.grid import SIZE
from game.puzzles.four_by_four.geometry.regions import far_digits
from game.puzzles.four_by_four.techniques import reasons
from game.puzzles.four_by_four.techniques.circles import needs
from game.puzzles.four_by_four.words.digits import each_order, following
from game.puzzles.four_by_four.words.phrases import circle_name
from game.text.messages import Message, _, all_of, joined, one_of


def figure(circles: Circles, step: Step, grid: Grid) -> Figure:
    """`circles` are the step's own."""
    if circles[1:]:
        sentence, cases = _of_two(circles[0], circles[1], step, grid)
    else:
        sentence, cases = _of_one(circles[0], step, grid)
    context = [*step.cells, *(cell for circle in circles for cell in circle.cells)]
    return in_windows(sentence, SIZE, context, cases)


def _of_one(circle: Circle, step: Step, grid: Grid) -> tuple[Message, list[Case]]:
    match step.reason:
        case reasons.OneHome(digit, _cell):
            sentence = _(
                "This circle needs a shaded {digit}, and only one square can take it.", digit=digit
            )
            return sentence, each_home(grid, circle.cells, SHADED_BIT | 1 << digit)
        case reasons.Pointing(digit, _house):
            sentence = _(
                "This circle's {digit} has only these places, and they all see the same squares.",
                digit=digit,
            )
            return sentence, following(
                each_home(grid, circle.cells, SHADED_BIT | 1 << digit), step, grid
            )
        case reasons.NoPlace(digit, _house):
            homes = [tried(grid, {cell: SHADED_BIT | 1 << digit}) for cell in circle.cells]
            return _("Now this circle has no room for its shaded {digit}.", digit=digit), homes
        case reasons.OnlyListed(needed):
            return _only_listed(circle, needed, step, grid)
        case reasons.NoRepeat(digit):
            first = tuple(c for c in circle.cells if grid.written[c] == SHADED_BIT | 1 << digit)
            sentence = _(
                "This circle already has a shaded {digit}, and can't have two.", digit=digit
            )
            return sentence, or_else(grid, step, _("a second shaded {digit}", digit=digit), first)
        case reasons.HiddenSubset(digits, _house):
            sentence = _(
                "This circle needs a shaded {digits}, and only {count} squares can take them.",
                digits=all_of(values_in(digits)),
                count=len(step.cells),
            )
            return sentence, each_order(grid, step.cells, digits, SHADED_BIT)
    cell = step.removes[0].cell
    listed = needs(circle, grid).digits
    full = None if listed else Objection(cell, _("no room in the circle"))
    far = far_digits(grid.options[step.cells[0]] & DIGITS)
    sentence = _(
        "Shaded, this square must suit its circle. Unshaded, it must be far from its neighbour."
    )
    return sentence, [
        Case(
            {cell: SHADED_BIT | listed}, full, _either(_("if shaded"), listed & grid.options[cell])
        ),
        Case({cell: UNSHADED_BIT | far}, None, _either(_("if unshaded"), far & grid.options[cell])),
    ]


def _either(way: Message, digits: Mask) -> Message:
    return joined([way, one_of(values_in(digits)) if digits else _("nothing fits")], ": ")


def _only_listed(
    circle: Circle, needed: Mask, step: Step, grid: Grid
) -> tuple[Message, list[Case]]:
    digits = one_of(values_in(needed))
    if step.removes:
        sentence = _(
            "This square is shaded, and its circle still needs {digits}.",
            digits=all_of(values_in(needed)),
        )
        return sentence, or_else(grid, step, _("no room in the circle"))
    cell, value = step.places[0]
    cases = [tried(grid, {cell: SHADED_BIT | 1 << digit}) for digit in values_in(needed)]
    if value == UNSHADED:
        sentence = _(
            "To be shaded at this circle, this square would have to be {digits}, and it can't.",
            digits=digits,
        )
        return sentence, [Case({cell: UNSHADED_BIT}), *cases]
    if len(circle.symbols) == 1:
        return _("This is the circle's only shaded square, and the circle names its digit."), cases
    if needed.bit_count() == 1:
        return _(
            "This square is shaded, and its circle still needs {digits}.", digits=digits
        ), cases
    return _(
        "At this circle, a shaded square must be {digits}. Only one of those fits here.",
        digits=digits,
    ), cases


def _of_two(circle: Circle, other: Circle, step: Step, grid: Grid) -> tuple[Message, list[Case]]:
    match step.reason:
        case reasons.OwnDigits(digits):
            own = [cell for cell in circle.cells if cell not in other.cells]
            shared = [cell for cell in step.cells if not grid.written[cell] & UNSHADED_BIT]
            unlisted = Objection(
                shared[0],
                _("not listed in {circle}", circle=circle_name(other)),
                also=tuple(shared[1:]),
            )
            cases = each_home(grid, own, SHADED_BIT | digits)
            if digits.bit_count() > 1:
                homes = tuple(
                    cell
                    for cell in own
                    if cell in needs(circle, grid).takers and grid.options[cell] & digits
                )
                cases = each_order(grid, homes, digits, SHADED_BIT)
            sentence = _(
                "{circle} needs {digits} away from {other}, which doesn't list that.",
                circle=circle_name(circle),
                other=circle_name(other),
                digits=all_of(values_in(digits)),
            )
            return sentence, [*cases, Case({shared[0]: SHADED_BIT | digits}, unlisted)]
        case reasons.SharedDigit(digit):
            shaded = SHADED_BIT | 1 << digit
            between = [cell for cell in circle.cells if cell in other.cells]
            cases = following(each_home(grid, between, shaded), step, grid)
            ours, theirs = (
                [cell for cell in needs(one, grid).homes[digit] if cell not in between]
                for one in (circle, other)
            )
            if ours and theirs:
                twice = Objection(theirs[0], _("the two {digit}s see each other", digit=digit))
                cases.append(Case({ours[0]: shaded, theirs[0]: shaded}, twice))
            sentence = _(
                "Both circles list {digit}, and there is no room for it twice. They must share it.",
                digit=digit,
            )
            return sentence, cases
    sentence = _("A shaded square between these circles counts for both, and no digit suits both.")
    return sentence, or_else(grid, step, _("no digit suits both"))
