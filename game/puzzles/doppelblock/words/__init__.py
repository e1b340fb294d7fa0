"""Every sentence about a Doppelblock board.

Most of a hint's come in several wordings, fullest first, and the first that fits the card is used.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from game.engine.marks import SHADED, Clue, Marks
from game.engine.messages import Message, _
from game.engine.steps import Fault, Step
from game.puzzles.doppelblock import reasons
from game.puzzles.doppelblock.geometry.lines import (
    Line,
    numbers,
    union,
)
from game.puzzles.doppelblock.words import board
from game.puzzles.doppelblock.words.dead_ends import no_filling, no_option, no_place
from game.puzzles.doppelblock.words.fillings import all_fillings
from game.puzzles.doppelblock.words.pairs import (
    always_shaded,
    are_numbers,
    failed_pairs,
    never_shaded,
)
from game.puzzles.doppelblock.words.parts import part_numbers, remainder
from game.puzzles.doppelblock.words.phrases import (
    digits,
    name,
    square,
    title,
)
from game.puzzles.doppelblock.words.singles import last_option, only_place, shading_left


@dataclass(frozen=True)
class DoppelblockWords:
    lines: Sequence[Line]

    @property
    def size(self) -> int:
        return self.lines[0].size

    def fault(self, fault: Fault) -> Message:
        return board.fault(self.lines[fault.clues[0]], fault)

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
            case reasons.NoOption():
                return no_option(reason)
            case reasons.ThirdShaded(line):
                return f"Now {name(line)} has more than two shaded squares."
            case reasons.NoPlace():
                return no_place(reason)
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

    def clue(self, clue: Clue) -> Message:
        return board.clue(self.lines[clue])

    def nudge(self, written: Marks) -> Message | None:
        blanks = [line.pick(written) for line in self.lines if 0 in line.pick(written)]
        if blanks and all(numbers(self.size) & ~union(squares) == 0 for squares in blanks):
            return _("Every number is in. Shade the squares that are still empty.")
        return None

    def finish(self, written: Marks) -> Message | None:
        return None
