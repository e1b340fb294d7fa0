"""The solver's working sheet: what is written, and what each cell might still hold."""

from game.engine.marks import DIGITS, Cell, Marks, Shape, Value, values_in
from game.engine.steps import Step


class Grid:
    """Writing a digit strikes it from its peers, as anyone sees at a glance.

    Every other elimination is a step with a reason, and so is writing a cell's last option.
    """

    __slots__ = ("options", "shape", "unwritten", "written")

    def __init__(self, shape: Shape, written: Marks = ()) -> None:
        cells = shape.size**2
        self.shape = shape
        self.options = [shape.values] * cells
        self.written = [0] * cells
        self.unwritten = cells * len(shape.facets)
        for cell, mask in enumerate(written):
            for value in values_in(mask):
                self.write(cell, value)

    def copy(self) -> "Grid":
        twin = object.__new__(Grid)
        twin.shape = self.shape
        twin.unwritten = self.unwritten
        twin.options = self.options.copy()
        twin.written = self.written.copy()
        return twin

    @property
    def finished(self) -> bool:
        return self.unwritten == 0

    def knows_all_of(self, earlier: "Grid") -> bool:
        return not any(now & ~then for now, then in zip(self.options, earlier.options, strict=True))

    def write(self, cell: Cell, value: Value) -> None:
        """Writing what the cell cannot hold leaves it with no option, which is a dead end."""
        bit = 1 << value
        facet = self.shape.facet_of(value)
        options = self.options
        options[cell] &= ~facet | bit
        if self.written[cell] & facet:
            return
        self.written[cell] |= bit
        self.unwritten -= 1
        if bit & DIGITS:
            for peer in self.shape.peers[cell]:
                options[peer] &= ~bit

    def apply(self, step: Step) -> None:
        for cell, value in step.removes:
            self.options[cell] &= ~(1 << value)
        for cell, value in step.places:
            self.write(cell, value)
