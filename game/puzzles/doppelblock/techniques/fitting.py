"""Trying a clue's layouts against what a line already shows."""

from functools import lru_cache

from game.engine.marks import SHADED_BIT
from game.puzzles.doppelblock.geometry.lines import (
    Line,
    LineLayout,
    Masks,
    Pair,
    Position,
    layouts,
    union,
)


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
def fitting_layouts(line: Line, options: Masks, written: Masks) -> tuple[LineLayout, ...]:
    """Those in which, at a glance, every square has a number and every number a square."""
    every = layouts(line.size, line.total)
    pairs = open_pairs(line, options, written)
    return tuple(one for pair in pairs for one in every[pair] if _fits(one, options))


def _fits(layout: LineLayout, options: Masks) -> bool:
    for between in (True, False):
        wanted = layout.numbers(between)
        masks = [options[at] & wanted for at in part(len(options), layout.pair, between)]
        if 0 in masks or union(masks) != wanted:
            return False
    return True
