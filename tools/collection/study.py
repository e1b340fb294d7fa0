"""What can be measured of a board, and of the way in which the ladder solves it."""

from collections import Counter
from functools import cached_property

from game.engine.grid import Grid
from game.engine.hints import hints_to_the_end
from game.engine.ladder import ascent
from game.engine.marks import DIGITS, SHADED, SHADED_BIT, UNSHADED
from game.engine.symmetry import turned_marks
from game.puzzles.four_by_four.generator.interlock import turns
from game.puzzles.four_by_four.geometry.regions import cells_in, groups, shading_of

SINGLES = {"counting", "last-option", "only-place", "singles"}


class Study:
    def __init__(self, deal):
        self.deal = deal
        self.board = deal.board
        self.size = deal.board.shape.size
        self.shaded = {cell for cell, mask in enumerate(deal.solution) if mask & SHADED_BIT}

    @cached_property
    def path(self):
        return ascent(self.board.techniques(), Grid(self.board.shape, self.board.givens)).path

    @cached_property
    def waves(self):
        """How many there are of each technique."""
        return Counter(wave.technique.key for wave in self.path)

    @cached_property
    def progress(self):
        """For each wave, the share of the digits and shading that is written before it."""
        written = set()
        counts = []
        for wave in self.path:
            counts.append(len(written))
            written |= {
                mark for step in wave.steps for mark in step.places if mark.value != UNSHADED
            }
        return [count / len(written) for count in counts]

    @property
    def peaks(self):
        """The progress at each wave of the board's own level."""
        top = max(wave.technique.rung for wave in self.path)
        pairs = zip(self.path, self.progress, strict=True)
        return [share for wave, share in pairs if wave.technique.rung == top]

    @property
    def way_in(self):
        """The steps that are open on the untouched board."""
        grid = Grid(self.board.shape, self.board.givens)
        forms = (
            form for form in self.board.techniques() if form.rung <= self.path[0].technique.rung
        )
        return len({step.clues or step.places for form in forms for step in form.find(grid)})

    @property
    def tail(self):
        """The share of the board that is left for plain singles at the end."""
        pairs = zip(self.path, self.progress, strict=True)
        return 1 - max(
            (share for wave, share in pairs if wave.technique.key not in SINGLES), default=0
        )

    @property
    def score(self):
        """A narrow way in, many techniques, no long tail of singles, and few givens."""
        givens = sum(map(bool, self.board.givens))
        return len(self.waves) - self.way_in / 2 - 8 * self.tail - givens / 2

    def is_alike_turned(self, way):
        shading = tuple(mask & SHADED_BIT for mask in self.deal.solution)
        return turned_marks(shading, way) == shading

    # Doppelblock

    @property
    def clues(self):
        return self.board.rows + self.board.cols

    @cached_property
    def suppositions(self):
        """Those that the hints take."""
        hints = hints_to_the_end(self.board, self.deal.solution, self.board.givens)
        return sum(step.technique == "supposition" for _, hint in hints for step in hint.steps)

    # Four By Four

    @cached_property
    def pieces(self):
        """How many there are of each shape: I, L, O, S and T."""
        return Counter(map(_letter, groups(shading_of(self.deal.solution)[0])))

    @property
    def counts(self):
        """How many circles there are with each number of symbols."""
        return Counter(len(circle.symbols) for circle in self.board.circles)

    @property
    def places(self):
        """The row and column of each circle, from 0 to 7."""
        return [divmod(circle.corner, self.size) for circle in self.board.circles]

    @property
    def blanks(self):
        return sum(circle.blanks for circle in self.board.circles)

    @property
    def listed(self):
        return {symbol for circle in self.board.circles for symbol in circle.symbols}

    @property
    def turns(self):
        return turns(self.path)

    @property
    def digits_before_last_piece(self):
        """How many are written before the shading is complete."""
        marks = [mark for wave in self.path for step in wave.steps for mark in step.places]
        last = max(at for at, mark in enumerate(marks) if mark.value == SHADED)
        return len({mark for mark in marks[:last] if 1 << mark.value & DIGITS})


def _letter(piece):
    places = [divmod(cell, 9) for cell in cells_in(piece)]
    lines = [Counter(place[axis] for place in places) for axis in (0, 1)]
    counts = sorted(([line[at] for at in sorted(line)] for line in lines), key=len)
    if len(counts[0]) == 1:
        return "I"
    if counts[1] == [2, 2]:
        return "O"
    if counts[0] == [2, 2]:
        return "S"
    return "T" if counts[1] == [1, 2, 1] else "L"
