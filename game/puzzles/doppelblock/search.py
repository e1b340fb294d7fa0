"""Solving without reasons: quick verdicts for the generator, and counting solutions."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from game.engine.grid import Grid
from game.engine.marks import SHADED_BIT, Clue, Marks, Mask, values_in
from game.engine.search import two_solutions
from game.engine.seeded_random import SeededRandom
from game.puzzles.doppelblock.formula import formula
from game.puzzles.doppelblock.geometry.fillings import narrowed
from game.puzzles.doppelblock.geometry.lines import Line, layouts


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
    options = grid.options
    before = grid.options.copy()
    unwritten = grid.unwritten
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
    options = grid.options
    written = grid.written
    unwritten = None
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


def solutions(lines: Sequence[Line], grid: Grid, seconds: float) -> list[Marks]:
    """Up to two. Raises Undecided."""
    size = grid.shape.size
    start = grid.options
    if settle(lines, start, range(len(lines))):
        return []
    if not (_can_be_shaded(lines[:size], start) and _can_be_shaded(lines[size:], start)):
        return []
    failures = [1] * len(lines)
    liked = start.copy()  # each square's last value that led to no dead end at once

    def search(
        options: list[Mask], changed: Iterable[Clue], rng: SeededRandom
    ) -> Iterator[Marks | None]:
        """Settles the shading before any number, and first in the lines that fail most."""
        while not (stuck := settle(lines, options, changed)):
            slacks = []
            for cell, mask in enumerate(options):
                if mask & mask - 1:
                    blame = failures[cell // size] + failures[size + cell % size]
                    slacks.append((not mask & SHADED_BIT, mask.bit_count() / blame, cell))
                else:
                    liked[cell] = mask
            if not slacks:
                yield tuple(options)
                return
            is_number, _, cell = min(slacks)
            guess = 1 << rng.choice(values_in(options[cell] & liked[cell] or options[cell]))
            if not is_number and guess != SHADED_BIT:
                guess = options[cell] ^ SHADED_BIT
            changed = cell // size, size + cell % size
            yield from search([*options[:cell], guess, *options[cell + 1 :]], changed, rng)
            options[cell] ^= guess
        failures[stuck.index] += 1
        yield None

    def afresh(rng: SeededRandom) -> Iterator[Marks | None]:
        return search(start.copy(), (), rng)

    return two_solutions(afresh, formula(lines, tuple(start)), seconds)


def _can_be_shaded(lines: Sequence[Line], options: Sequence[Mask]) -> bool:
    """Whether these parallel lines' pairs can give each crossing line two shaded squares.

    Where they cannot, it is for a reason of counting, which any search is slow to find.
    """
    size = len(lines)
    choices = [
        [
            (1 << 3 * a) + (1 << 3 * b)
            for a, b in layouts(size, line.total)
            if (m := line.pick(options))[a] & m[b] & SHADED_BIT
        ]
        for line in lines
    ]
    ones = int("1" * size, 8)  # three bits count each crossing line's, and overflow at a third

    @cache
    def goes_on(done: int, counts: int) -> bool:
        onward = (counts + pair for pair in choices[done]) if done < size else ()
        return done == size or any(not x & 4 * ones and goes_on(done + 1, x) for x in onward)

    return goes_on(0, ones)
