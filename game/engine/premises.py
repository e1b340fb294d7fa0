"""What a hint may take for granted: the written squares, and what the player's notes rule out."""

from typing import NamedTuple

from game.engine.grid import Grid
from game.engine.marks import Cell, Marks, Shape
from game.engine.steps import Hint, Step


class Premises(NamedTuple):
    written: Marks  # givens included
    ruled_out: Marks = ()
    is_fully_noted: bool = False  # every square that lacks its digit has notes

    def grid(self, shape: Shape) -> Grid:
        grid = Grid(shape, self.written)
        for cell, mask in enumerate(self.ruled_out):
            grid.options[cell] &= ~mask
        return grid

    def misnoted(self, solution: Marks) -> tuple[Cell, ...]:
        return tuple(cell for cell, mask in enumerate(self.ruled_out) if mask & solution[cell])

    def after(self, hint: Hint) -> "Premises":
        """Following a hint writes its squares, and notes what it found on the way."""
        written = list(self.written)
        ruled_out = list(self.ruled_out or [0] * len(written))
        for step in hint.steps:
            for cell, value in step.places:
                written[cell] |= 1 << value
            for cell, value in step.removes:
                ruled_out[cell] |= 1 << value
        return self._replace(written=tuple(written), ruled_out=tuple(ruled_out))

    def build_on(self, earlier: "Premises", shape: Shape) -> bool:
        """Whether nothing that was written or ruled out then has been taken back."""
        is_kept = not any(
            then & ~now for then, now in zip(earlier.written, self.written, strict=True)
        )
        return is_kept and self.grid(shape).knows_all_of(earlier.grid(shape))

    def include(self, shape: Shape, step: Step) -> bool:
        """Whether all that the step concludes is written or noted."""
        options = self.grid(shape).options
        is_written = all(self.written[cell] >> value & 1 for cell, value in step.places)
        return is_written and not any(options[cell] >> value & 1 for cell, value in step.removes)
