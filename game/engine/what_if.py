"""Beyond the ladder: supposing a value, and following it to a dead end."""

import time
from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from itertools import islice

from game.engine.board import Board
from game.engine.grid import Grid
from game.engine.ladder import Technique, direct
from game.engine.marks import Mark, Marks, values_in
from game.engine.minimise import Deduction, advance, minimised, pruned, replay, wave
from game.engine.steps import WHAT_IF, Step

MOST_COMPARED = 8  # chains that are cut down, to choose the shortest
MOST_DEPTHS = 3  # tried in search of one what-if that is enough alone


class Supposition:
    """A false value, tried on a grid."""

    def __init__(self, board: Board, start: Grid, mark: Mark) -> None:
        self.board = board
        self.start = start
        self.mark = mark

    def made_on(self, grid: Grid) -> Grid:
        supposed = grid.copy()
        supposed.write(*self.mark)
        return supposed

    @cached_property
    def techniques(self) -> Sequence[Technique]:
        return direct(self.board.techniques())

    @cached_property
    def chain(self) -> list[Deduction]:
        return self.chain_on(self.start)

    def chain_on(self, grid: Grid) -> list[Deduction]:
        """Just the consequences that the dead end needs, and then the dead end."""
        supposed = self.made_on(grid)
        ahead = self.made_on(grid)
        trail: list[Deduction] = []
        while not (stuck := self.board.dead_end(ahead)):
            if not (steps := advance(ahead, wave(self.techniques, ahead))):
                return []
            trail += steps
        goal = Deduction(partial(dead_end_of, self.board), stuck)
        return pruned(supposed, minimised(self.techniques, supposed, trail, goal))

    def refutation(self) -> Deduction:
        """Cutting a chain down is slow, so it waits until a hint derives the step again."""
        return Deduction(self.find, Step(WHAT_IF, removes=(self.mark,)))

    def find(self, grid: Grid) -> Iterator[Step]:
        """This one what-if as a technique: it is found wherever its chain still holds."""
        cell, value = self.mark
        if not grid.options[cell] >> value & 1:
            return
        derived = replay(self.made_on(grid), self.chain, self.techniques)
        if not derived and grid.knows_all_of(self.start):
            # Knowing more has sent the consequences another way, so follow them afresh.
            derived = self.chain_on(grid) or self.chain
        if derived:
            chain = tuple(link.step for link in pruned(self.made_on(grid), derived))
            cells = sorted({cell, *(other for step in chain for other in step.cells)})
            clues = sorted({clue for step in chain for clue in step.clues})
            yield Step(WHAT_IF, (), (self.mark,), tuple(cells), tuple(clues), chain=chain)


def what_ifs(board: Board, solution: Marks, grid: Grid, deadline: float) -> list[Deduction]:
    """The shortest what-if that opens up a square or, failing that, all the quickest to fail.

    The list is empty where none fails, or once `time.monotonic()` reaches the deadline.
    """
    techniques = direct(board.techniques())

    def opens_a_square(supposition: Supposition) -> bool:
        rest = grid.copy()
        rest.apply(supposition.refutation().step)
        while rest.unwritten == grid.unwritten and time.monotonic() < deadline:
            if not sweep(techniques, rest):
                break
        return rest.unwritten < grid.unwritten

    quickest: list[Supposition] = []
    for failed in islice(failures(board, solution, grid.copy(), deadline), MOST_DEPTHS):
        quickest = quickest or failed
        if decisive := list(islice(filter(opens_a_square, failed), MOST_COMPARED)):
            return [min(decisive, key=lambda each: len(each.chain)).refutation()]
    return [each.refutation() for each in quickest] if time.monotonic() < deadline else []


def failures(
    board: Board, solution: Marks, start: Grid, deadline: float
) -> Iterator[list[Supposition]]:
    """Follows every false value side by side, and yields those that fail at each depth.

    The solution only saves time: a true value reaches no dead end.
    """
    techniques = direct(board.techniques())
    suppositions = (
        Supposition(board, start, Mark(cell, value))
        for cell, options in enumerate(start.options)
        for value in values_in(options & ~solution[cell])
    )
    running = [(each, each.made_on(start)) for each in suppositions]
    while running:
        failed = []
        moving = []
        for each, grid in running:
            if time.monotonic() >= deadline:
                return
            if board.dead_end(grid):
                failed.append((each, grid))
            elif sweep(techniques, grid):
                moving.append((each, grid))
        if failed:
            # The fewer squares a supposition has filled, the shorter its chain tends to be.
            yield [each for each, _ in sorted(failed, key=lambda pair: -pair[1].unwritten)]
        running = moving


def sweep(techniques: Sequence[Technique], grid: Grid) -> bool:
    """Takes one wave of the whole ladder, keeping no reasons. Says whether anything changed."""
    if shortcut := techniques[-1].sweep:
        return shortcut(grid)
    return bool(advance(grid, wave(techniques, grid)))


def exhaust(techniques: Sequence[Technique], grid: Grid) -> None:
    while sweep(techniques, grid):
        pass


def left_after(techniques: Sequence[Technique], grid: Grid, step: Step) -> int:
    """How much stays unwritten once that step, and all that follows from it, is taken."""
    rest = grid.copy()
    rest.apply(step)
    exhaust(techniques, rest)
    return rest.unwritten


def dead_end_of(board: Board, grid: Grid) -> Iterator[Step]:
    if step := board.dead_end(grid):
        yield step
