"""Solving without reasons: quick verdicts for the generator, and counting solutions."""

import time
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from game.engine.errors import Undecided
from game.engine.grid import Grid
from game.engine.marks import SHADED_BIT, Cell, Clue, Marks, Mask, values_in
from game.engine.messages import _
from game.puzzles.doppelblock.geometry.fillings import narrowed
from game.puzzles.doppelblock.geometry.lines import Line


def settle(lines: Sequence[Line], options: list[Mask], changed: Iterable[Clue]) -> Line | None:
    """Narrows `options` line by line until nothing changes. Returns a line that has no filling."""
    waiting = list(changed)
    while waiting:
        line = lines[waiting.pop(0)]
        before = line.pick(options)
        after = narrowed(line.size, line.total, before)
        if not after[0]:
            return line
        if after != before:
            for position, cell in enumerate(line.cells):
                if options[cell] != after[position]:
                    options[cell] = after[position]
                    if (crossing := line.crossing(position)) not in waiting:
                        waiting.append(crossing)
    return None


def sweep(lines: Sequence[Line], grid: Grid) -> bool:
    """Narrows every line once, all from the same position, and writes what is settled."""
    options, before, unwritten = grid.options, grid.options.copy(), grid.unwritten
    for line in lines:
        view = line.pick(before)
        if (kept := narrowed(line.size, line.total, view)) != view:
            for cell, mask in zip(line.cells, kept, strict=True):
                options[cell] &= mask
    for cell, mask in enumerate(options):
        if not grid.written[cell] and mask.bit_count() == 1:
            grid.write(cell, mask.bit_length() - 1)
    return options != before or grid.unwritten != unwritten


def needs_no_marks(lines: Sequence[Line], grid: Grid) -> bool:
    """Whether writing only squares on which all of a line's fillings agree finishes `grid`.

    Nothing passes from line to line but what is written.
    """
    options, written, unwritten = grid.options, grid.written, None
    while grid.unwritten not in (0, unwritten):
        unwritten = grid.unwritten
        for line in lines:
            agreed = narrowed(line.size, line.total, line.pick(options))
            for cell, mask in zip(line.cells, agreed, strict=True):
                if not written[cell] and mask.bit_count() == 1:
                    grid.write(cell, mask.bit_length() - 1)
            if line.pick(written).count(SHADED_BIT) == 2:
                for cell in line.cells:
                    if not written[cell]:
                        options[cell] &= ~SHADED_BIT
    return grid.finished


def first_solutions(lines: Sequence[Line], grid: Grid, seconds: float) -> list[Marks]:
    """Up to two solutions, by a search that guesses first in the lines that fail most."""
    deadline, size = time.monotonic() + seconds, grid.shape.size
    failures = [1] * len(lines)

    def lines_through(cell: Cell) -> tuple[Clue, Clue]:
        return cell // size, size + cell % size

    def search(options: list[Mask], changed: Iterable[Clue]) -> Iterator[Marks]:
        def slack(cell: Cell) -> float:
            row, col = lines_through(cell)
            return options[cell].bit_count() / (failures[row] + failures[col])

        while not (stuck := settle(lines, options, changed)):
            open_cells = [cell for cell, mask in enumerate(options) if mask.bit_count() > 1]
            if not open_cells:
                yield tuple(options)
                return
            if time.monotonic() >= deadline:
                raise Undecided(
                    _("the search reached its time limit of {seconds:g} s", seconds=seconds)
                )
            cell = min(open_cells, key=slack)
            guess, changed = 1 << values_in(options[cell])[0], lines_through(cell)
            yield from search([*options[:cell], guess, *options[cell + 1 :]], changed)
            options[cell] ^= guess
        failures[stuck.index] += 1

    return list(islice(search(grid.options, range(len(lines))), 2))
