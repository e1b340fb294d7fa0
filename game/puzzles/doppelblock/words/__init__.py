"""Every sentence about a Doppelblock board."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.engine.cases import Combination, Figure, Place
from game.engine.grid import Grid
from game.engine.marks import Clue, Marks, short_name
from game.engine.steps import Fault, Step
from game.puzzles.doppelblock.geometry.lines import Line, numbers, union
from game.puzzles.doppelblock.techniques.steps import COUNTING, ONLY_PLACE, InLine
from game.puzzles.doppelblock.techniques.supposing import Rectangle
from game.puzzles.doppelblock.words import board
from game.puzzles.doppelblock.words.combinations import combinations
from game.puzzles.doppelblock.words.figures import of_line, of_square
from game.puzzles.doppelblock.words.phrases import name
from game.puzzles.doppelblock.words.rectangle import of_rectangle
from game.text.messages import Message, Wording, _, as_sentence


@dataclass(frozen=True)
class DoppelblockWords:
    lines: Sequence[Line]

    @property
    def size(self) -> int:
        return self.lines[0].size

    def _through(self, step: Step) -> tuple[Line, Line]:
        row, column = divmod(step.places[0].cell if step.places else step.cells[0], self.size)
        return self.lines[row], self.lines[self.size + column]

    def fault(self, fault: Fault) -> Message:
        return as_sentence(board.fault(self.lines[fault.clues[0]], fault))

    def where(self, step: Step) -> Place:
        if isinstance(step.reason, Rectangle):
            square = short_name(self.size, step.removes[0].cell)
            sentence = _("Try a value in {square}, and see where it leads.", square=square)
            return Place(sentence, step.cells)
        if not isinstance(step.reason, InLine):
            row, column = self._through(step)
            sentence = _("Look where {row} meets {column}.", row=name(row), column=name(column))
            return Place(sentence, row.cells + column.cells)
        line = step.reason.line
        facts = {"line": name(line), "clue": line.total}
        if step.technique == ONLY_PLACE:
            return Place(_("Look at the numbers that {line} still needs.", **facts), line.cells)
        if step.technique == COUNTING or line.total is None:
            return Place(_("Look at {line}.", **facts), line.cells)
        return Place(_("Look at {line} and its clue, {clue}.", **facts), line.cells)

    def why(self, step: Step, grid: Grid) -> Figure:
        if isinstance(step.reason, InLine):
            return of_line(step.reason.line, step, grid)
        if isinstance(step.reason, Rectangle):
            return of_rectangle(step.reason, step, grid)
        return of_square(self._through(step), step, grid)

    def brief(self, step: Step) -> Wording:
        """The boards are small, so no step is too plain for a hint of its own."""
        return ""

    def clue(self, clue: Clue) -> Message:
        return as_sentence(board.clue(self.lines[clue]))

    def combinations(self, clue: Clue, written: Marks) -> tuple[Message, Sequence[Combination]]:
        return combinations(self.lines[clue], self.lines[clue].pick(written))

    def nudge(self, written: Marks) -> Message | None:
        blanks = [line.pick(written) for line in self.lines if 0 in line.pick(written)]
        if blanks and all(numbers(self.size) & ~union(squares) == 0 for squares in blanks):
            return _("Every number is in. Shade the squares that are still empty.")
        return None

    def finish(self, written: Marks) -> Message | None:
        return None
