"""Checking a position against the rules, with no look at the solution."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.engine.marks import SHADED, Marks, Value, digit_in, values_in
from game.engine.steps import Fault, Review
from game.puzzles.doppelblock.geometry.lines import Line, Masks, shaded_in

THIRD_SHADED = "third-shaded"
REPEATED_NUMBER = "repeated-number"
WRONG_SUM = "wrong-sum"


class Offenders(NamedTuple):
    """A fault's detail: the shaded squares, the repeats, or the numbers of the wrong sum."""

    values: tuple[Value, ...]


def review(lines: Sequence[Line], written: Marks) -> Review:
    faults: list[Fault] = []
    satisfied = set()
    for line in lines:
        broken, met = _verdict(line, line.pick(written))
        faults += broken
        if met:
            satisfied.add(line.index)
    return Review(tuple(faults), frozenset(satisfied), complete=all(written) and not faults)


@lru_cache(maxsize=64)  # a move touches only two lines
def _verdict(line: Line, squares: Masks) -> tuple[tuple[Fault, ...], bool]:
    broken = tuple(faults_in(line, squares))
    return broken, not broken and line.total is not None and trapped(squares) is not None


def faults_in(line: Line, squares: Masks) -> Iterator[Fault]:
    def fault(code: str, offenders: Sequence[Value]) -> Fault:
        return Fault(code, line.cells, (line.index,), Offenders(tuple(offenders)))

    values = [value for mask in squares for value in values_in(mask)]
    if (shaded := values.count(SHADED)) > 2:
        yield fault(THIRD_SHADED, [SHADED] * shaded)
    if repeats := sorted({v for v in values if v != SHADED and values.count(v) > 1}):
        pairs = zip(line.cells, squares, strict=True)
        culprits = tuple(cell for cell, mask in pairs if digit_in(mask) in repeats)
        yield fault(REPEATED_NUMBER, repeats)._replace(culprits=culprits)
    between = trapped(squares)
    if between is not None and line.total not in (None, sum(between)):
        yield fault(WRONG_SUM, between)


def trapped(squares: Masks) -> list[Value] | None:
    """The numbers between the pair, once it is placed and all between it is filled."""
    shaded = shaded_in(squares)
    if len(shaded) != 2:
        return None
    between = squares[shaded[0] + 1 : shaded[1]]
    return [mask.bit_length() - 1 for mask in between] if all(between) else None
