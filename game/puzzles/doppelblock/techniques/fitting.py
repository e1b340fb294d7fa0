"""Trying a clue's layouts against what a line already shows."""

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from game.engine.marks import SHADED_BIT, Mask, values_in
from game.puzzles.doppelblock.geometry.lines import (
    Layout,
    Line,
    Masks,
    Pair,
    Position,
    layouts,
    union,
)
from game.puzzles.doppelblock.reasons import Misfit


class Trial(NamedTuple):
    """The layouts of a line's open pairs, sorted into those that fit and those that do not."""

    fitting: tuple[Layout, ...]
    misfits: tuple[Misfit, ...]


def open_pairs(line: Line, options: Masks, written: Masks) -> tuple[Pair, ...]:
    """Where the pair can go, judged by distance and shading alone."""
    shaded = written.count(SHADED_BIT)
    return tuple(
        [
            (first, last)
            for first, last in layouts(line.size, line.total)
            if options[first] & options[last] & SHADED_BIT
            and (written[first] & SHADED_BIT) + (written[last] & SHADED_BIT) == shaded
        ]
    )


@lru_cache(maxsize=256)
def part(size: int, pair: Pair, between: bool) -> tuple[Position, ...]:
    """The positions between a pair, or those outside it."""
    first, last = pair
    return tuple(range(first + 1, last)) if between else (*range(first), *range(last + 1, size))


@lru_cache(maxsize=256)
def try_layouts(line: Line, options: Masks, written: Masks) -> Trial:
    fitting, misfits = [], []
    for pair in open_pairs(line, options, written):
        for layout in layouts(line.size, line.total)[pair]:
            if misfit := misfit_of(layout, options, written):
                misfits.append(misfit)
            else:
                fitting.append(layout)
    return Trial(tuple(fitting), tuple(misfits))


def misfit_of(layout: Layout, options: Masks, written: Masks) -> Misfit | None:
    """The plainest thing wrong with a layout: a written number first, then the notes."""
    size = len(options)
    parts: tuple[tuple[bool, tuple[Position, ...], Mask], ...] = (
        (True, part(size, layout.pair, True), layout.between),
        (False, part(size, layout.pair, False), layout.outside),
    )
    for between, positions, wanted in parts:
        for position in positions:
            if written[position] & ~wanted:
                return Misfit(layout, between, position, written[position].bit_length() - 1)
    for between, positions, wanted in parts:
        for position in positions:
            if not options[position] & wanted:
                return Misfit(layout, between, position, None)
        if homeless := wanted & ~union([options[position] for position in positions]):
            return Misfit(layout, between, None, values_in(homeless)[0])
    return None


def crowd(options: Masks) -> tuple[tuple[Position, ...], Mask] | None:
    """The fewest squares that must be numbers and have too few to go round, and those numbers."""
    numbered = [at for at, mask in enumerate(options) if not mask & SHADED_BIT]
    for count in range(2, len(numbered) + 1):
        for group in combinations(numbered, count):
            if (held := union(options[at] for at in group)).bit_count() < count:
                return group, held
    return None


def within(layout: Layout, options: Masks) -> Masks:
    return tuple(mask & layout.allows(at) for at, mask in enumerate(options))
