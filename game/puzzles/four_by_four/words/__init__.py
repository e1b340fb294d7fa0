"""Every sentence about a Four By Four board."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.engine.cases import Case, Combination, Figure, Objection, Place, in_windows
from game.engine.grid import Grid
from game.engine.marks import Clue, Marks, digit_in
from game.engine.steps import Fault, Step
from game.puzzles.four_by_four import rules
from game.puzzles.four_by_four.geometry.circle import Circle
from game.puzzles.four_by_four.geometry.grid import SIZE, House, houses_of
from game.puzzles.four_by_four.techniques import reasons
from game.puzzles.four_by_four.words import board, circles, digits, shapes
from game.puzzles.four_by_four.words.phrases import circle_name, house_name
from game.text.messages import Message, _

CODE_COLUMNS = (4, 9)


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
        for circle in (self.circles[clue] for clue in step.clues):
            if step.technique != reasons.FITS and cells <= {*circle.cells}:
                return Place(_("Look round {circle}.", circle=circle_name(circle)), circle.cells)
        box = houses_of(min(cells))[0]
        if step.technique in (reasons.SINGLES, reasons.POINTING, reasons.SUBSETS):
            return Place(_("Look at the digits of {house}.", house=house_name(box)), box.cells)
        sentence = _("Look at the shading in and around {house}.", house=house_name(box))
        if step.technique in (reasons.DIFFERENCE, reasons.FAR_DIGITS, reasons.EITHER_WAY):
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
        if step.clues:
            return circles.figure([self.circles[clue] for clue in step.clues], step, grid)
        return digits.figure(step, grid) or shapes.figure(step, grid)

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
