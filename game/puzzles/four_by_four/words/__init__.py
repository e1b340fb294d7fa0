"""Every sentence about a Four By Four board."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.engine.cases import Case, Combination, Figure, Objection, Place, in_windows
from game.engine.grid import Grid
from game.engine.marks import Clue, Marks, digit_in, short_name
from game.engine.steps import Fault, Step
from game.puzzles.four_by_four import rules
from game.puzzles.four_by_four.geometry.circle import Circle
from game.puzzles.four_by_four.geometry.grid import SIZE, House, houses_of
from game.puzzles.four_by_four.techniques import reasons
from game.puzzles.four_by_four.words import board, circles, counts, digits, shapes
from game.puzzles.four_by_four.words.phrases import circle_name, house_name
from game.text.messages import Message, _, joined

CODE_COLUMNS = (4, 9)
_BY_COUNT = (
    reasons.CIRCLE_COUNT,
    reasons.NEVER_DIAGONAL,
    reasons.TWIN_THREES,
    reasons.ONE_AND_THREE,
    reasons.OVERLAP,
    reasons.ONE_TO_COME,
)
_BY_DIFFERENCE = (
    reasons.DIFFERENCE,
    reasons.LONELY_FIVE,
    reasons.LOW_HIGH,
    reasons.FAR_DIGITS,
    reasons.EITHER_WAY,
)


@dataclass(frozen=True)
class FourByFourWords:
    circles: Sequence[Circle]

    def fault(self, fault: Fault) -> Message:
        if fault.clues:
            return board.circle_fault(fault, self.circles[fault.clues[0]])
        return board.grid_fault(fault)

    def where(self, step: Step) -> Place:
        cells = {cell for cell, _value in step.places or step.removes} or {*step.cells}
        house = getattr(step.reason, "house", None)
        if isinstance(house, House) and cells <= {*house.cells}:
            return Place(_("Look at {house}.", house=house_name(house)), house.cells)
        own = [self.circles[clue] for clue in step.clues if step.technique != reasons.FITS]
        around = (*cells, *(cell for circle in own for cell in circle.cells))
        if own[1:]:
            return Place(_("Look at these two circles together."), around)
        if own:
            return Place(_("Look round {circle}.", circle=circle_name(own[0])), around)
        box = houses_of(min(cells))[0]
        if step.technique in (reasons.SINGLES, reasons.POINTING, reasons.SUBSETS):
            return Place(_("Look at the digits of {house}.", house=house_name(box)), box.cells)
        sentence = _("Look at the shading in and around {house}.", house=house_name(box))
        if step.technique in _BY_DIFFERENCE:
            sentence = _(
                "Look at unshaded neighbours in and around {house}.", house=house_name(box)
            )
        return Place(sentence, (*box.cells, *step.cells, *cells))

    def why(self, step: Step, grid: Grid) -> Figure:
        if isinstance(step.reason, reasons.Broken):
            fault = step.reason.fault
            cells = fault.culprits or fault.cells or self.circles[fault.clues[0]].cells
            case = Case({}, Objection(cells[0], _("a broken rule")))
            return in_windows(self.fault(fault), SIZE, cells, [case])
        if isinstance(step.reason, reasons.Fits):
            return shapes.fits(self.circles, step, step.reason, grid)
        own = [self.circles[clue] for clue in step.clues]
        if step.technique in _BY_COUNT:
            return counts.figure(own, step, grid)
        if own:
            return circles.figure(own, step, grid)
        return digits.figure(step, grid) or shapes.figure(step, grid)

    def brief(self, step: Step) -> Message:
        square = short_name(SIZE, step.places[0].cell)
        match step.reason:
            case reasons.OnlyPlace(house):
                words = _("the only place in {house}", house=house_name(house))
                return joined([square, words], ": ")
            case reasons.OnlyOption():
                return joined([square, _("the only digit left")], ": ")
            case reasons.CountMet():
                return _("{circle} is full", circle=circle_name(self.circles[step.clues[0]]))
        return _("the piece at {square} is finished", square=short_name(SIZE, step.cells[0]))

    def clue(self, clue: Clue) -> Message:
        return board.clue(self.circles[clue])

    def combinations(self, clue: Clue, written: Marks) -> tuple[Message, Sequence[Combination]]:
        """A circle names its digits, so it has none."""
        return self.clue(clue), ()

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
