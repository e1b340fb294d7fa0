"""The figures of the steps that count a circle's symbols."""

from game.engine.cases import Case, Figure, Objection, conclusion, in_windows, or_else
from game.engine.grid import Grid
from game.engine.marks import SHADED, SHADED_BIT, UNSHADED_BIT, Cell
from game.engine.steps import Step
from game.puzzles.four_by_four.geometry.circle import Circles
from game.puzzles.four_by_four.geometry.grid import SIZE, TETROMINO, block_at
from game.puzzles.four_by_four.techniques import reasons
from game.puzzles.four_by_four.words.phrases import circle_name, miscount
from game.text.messages import Message, _, joined, plural


def figure(circles: Circles, step: Step, grid: Grid) -> Figure:
    """`circles` are the step's own."""
    context = [*step.cells, *(cell for circle in circles for cell in circle.cells)]
    if isinstance(step.reason, reasons.TwinThrees):
        sentence = _("Two circles of three share a pair, and a piece has only four squares.")
        return in_windows(sentence, SIZE, context, _twins(circles, step, grid))
    if isinstance(step.reason, reasons.FourthWanted):
        bare = block_at(step.reason.corner)
        sentence = _("This circle's piece has one square to come, and the outlined 2×2 needs it.")
        cases = or_else(grid, step, _("leaves the 2×2 bare"), bare)
        return in_windows(sentence, SIZE, [*context, *bare], cases)._replace(subject=bare)
    sentence, words = _rule(circles, step)
    drawn = in_windows(sentence, SIZE, context, or_else(grid, step, words))
    is_about_block = isinstance(step.reason, reasons.BlockInCircle)
    return drawn._replace(subject=step.cells) if is_about_block else drawn


def _rule(circles: Circles, step: Step) -> tuple[Message, Message]:
    """The sentence, and what goes wrong the other way."""
    circle = circles[0]
    other = circles[-1]
    count = len(circle.symbols)
    shades = step.places[0].value == SHADED
    too_few = _("too few for {circle}", circle=circle_name(circle))
    too_many = _("too many for {circle}", circle=circle_name(other))
    both = {"circle": circle_name(circle), "other": circle_name(other)}
    too_large = _("a piece of {count}", count=TETROMINO + 1)
    match step.reason:
        case reasons.CountMet():
            return plural(
                "This circle already has its one shaded square.",
                "This circle already has its {count} shaded squares.",
                count,
            ), miscount(circle, count + 1)
        case reasons.CountNeedsAll():
            return plural(
                "This circle needs a shaded square, and has just one square left.",
                "This circle needs {count} shaded squares, and has just enough room.",
                count,
            ), miscount(circle, count - 1)
        case reasons.NeverDiagonal() if shades:
            sentence = _(
                "A circle of two is never a diagonal pair, and the square opposite is unshaded."
            )
            return sentence, _("leaves a diagonal pair")
        case reasons.NeverDiagonal():
            sentence = _(
                "A circle of two is never a diagonal pair, and the square opposite is shaded."
            )
            return sentence, _("a diagonal pair")
        case reasons.OneAndThree() if shades:
            sentence = _(
                "{circle} needs three shaded squares, and {other} allows only one between them.",
                **both,
            )
            return sentence, too_few
        case reasons.OneAndThree():
            sentence = _(
                "{circle} needs a shaded square between the two, and that fills {other}.", **both
            )
            return sentence, too_many
        case reasons.SharedCount(number) if shades:
            return plural(
                "{other} has room for only one more, which is not enough for {circle}.",
                "{other} has room for only {count} more, which is not enough for {circle}.",
                number,
                **both,
            ), too_few
        case reasons.SharedCount():
            sentence = _("{circle} needs so much of what they share that {other} is full.", **both)
            return sentence, too_many
        case reasons.FourthFound() if shades:
            sentence = _(
                "The shaded square beside this circle of three is its fourth, and must join on."
            )
            return sentence, _("two pieces touch")
        case reasons.FourthFound():
            sentence = _(
                "This circle's three and the shaded square beside them make a whole piece."
            )
            return sentence, too_large
        case reasons.FourthForced():
            sentence = _("This circle's piece has one square to come, and just one place for it.")
            return sentence, _("a piece of {count}", count=count)
    sentence = _("This circle has one shaded square left to give, and the outlined 2×2 needs it.")
    return sentence, _("leaves the 2×2 bare")


def _twins(circles: Circles, step: Step, grid: Grid) -> list[Case]:
    pair = [cell for cell in circles[0].cells if cell in circles[1].cells]
    outer = [[cell for cell in circle.cells if cell not in pair] for circle in circles]
    instance = dict.fromkeys(pair, SHADED_BIT) | conclusion(grid, step)
    for side in outer:
        instance[_likeliest(side, grid)] = SHADED_BIT
    gap = step.places[0].cell
    five = dict.fromkeys([*pair, *outer[0], *outer[1]], SHADED_BIT) | {gap: UNSHADED_BIT}
    return [
        Case(instance, label=joined([_("both shaded, for instance"), "3+3−2 = 4"], "\n")),
        Case(five, Objection(gap, _("only one shaded: 3+3−1 is 5 squares"))),
    ]


def _likeliest(side: list[Cell], grid: Grid) -> Cell:
    return min(
        side,
        key=lambda cell: (grid.options[cell] & UNSHADED_BIT, not grid.options[cell] & SHADED_BIT),
    )
