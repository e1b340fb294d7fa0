"""What each kind of step relied on: the numbers that its sentence names."""

from typing import NamedTuple

from game.engine.marks import Cell, Marks, Mask, Value
from game.puzzles.doppelblock.geometry.fillings import Filling
from game.puzzles.doppelblock.geometry.lines import Layout, Line, Pair, Position


class Misfit(NamedTuple):
    """Why a layout fails, in its part `between` the pair or its part outside.

    With a position and a number, that number is written there and belongs in the other part.
    With a position alone, that square can take none of this part's numbers.
    With a number alone, no square of this part can take it.
    """

    layout: Layout
    between: bool
    position: Position | None
    number: Value | None


class LastNumber(NamedTuple):
    """The pair is placed and one square is empty."""

    line: Line
    present: Mask


class ShadingLeft(NamedTuple):
    """Only as many squares can be shaded as the line still needs."""

    line: Line
    needed: int
    dotted: tuple[Position, ...]


class LastOption(NamedTuple):
    """One value is left for a square."""

    row: Line
    col: Line
    in_row: Mask
    in_col: Mask
    crossed_out: Mask  # numbers removed by earlier steps
    full: Line | None  # a line through the square that has its pair


class OnlyPlace(NamedTuple):
    """The other empty squares cannot take a number that the line needs."""

    line: Line
    blocked: tuple[Position, ...]  # their crossing lines hold it
    crossed_out: tuple[Position, ...]


class PairPlaced(NamedTuple):
    line: Line


class PairPlaces(NamedTuple):
    """Where the pair can go, at the distances that the clue allows."""

    line: Line
    pairs: tuple[Pair, ...]
    shaded: tuple[Position, ...]


class Remainder(NamedTuple):
    """What the empty squares between a placed pair, or outside it, must add up to."""

    line: Line
    between: bool
    present: Mask  # already written in this part
    elsewhere: Mask  # written in the other part
    ways: tuple[Mask, ...]  # the sets of missing numbers that make up the rest
    in_crossing: Mask = 0  # written in the crossing line of the square that is decided


class FailedPairs(NamedTuple):
    """Every layout that would shade a square fails."""

    line: Line
    misfits: tuple[Misfit, ...]
    board: Marks = ()  # all that is written, for the numbers in crossing lines


class PartNumbers(NamedTuple):
    """The numbers that the part between the pair, or the part outside it, can still hold."""

    line: Line
    between: bool
    fitting: tuple[Layout, ...]
    misfits: tuple[Misfit, ...]
    placed: bool  # whether both shaded squares are written
    board: Marks = ()  # all that is written, for the numbers in crossing lines


class AllFillings(NamedTuple):
    line: Line
    how_many: int
    fillings: tuple[Filling, ...]  # empty where there are too many to list
    fitting: tuple[Layout, ...]
    options: tuple[Mask, ...]
    board: Marks = ()  # all that is written, for the numbers in crossing lines


class NoOption(NamedTuple):
    """A dead end: a square that nothing fits."""

    cell: Cell
    row: Line
    col: Line
    board: Marks


class NoPlace(NamedTuple):
    """A dead end: a line with no room for a number, or for its shaded squares."""

    line: Line
    value: Value
    board: Marks


class ThirdShaded(NamedTuple):
    """A dead end: a line with too many shaded squares."""

    line: Line


class NoFilling(NamedTuple):
    """A dead end: a line that cannot be filled."""

    line: Line
    shaded: tuple[Position, ...]
    misfits: tuple[Misfit, ...] | None  # None where some layout fits at a glance
    board: Marks
