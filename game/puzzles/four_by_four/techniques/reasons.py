"""Why a step holds: one record for each form of reasoning, with the facts that its sentence names.

Circles are in the step's `clues`, and what it concludes is in its `places` and `removes`.
"""

from typing import NamedTuple

from game.engine.marks import Cell, Mask, Value
from game.engine.steps import Fault
from game.puzzles.four_by_four.geometry.grid import House

# The ladder's keys. Each gathers the forms that one page of the guide teaches.
CIRCLE_COUNT = "circle-count"
CIRCLE_DIGITS = "circle-digits"
TWO_BY_TWO = "two-by-two"
KEEP_APART = "keep-apart"
GROWTH = "growth"
SINGLES = "singles"
DIFFERENCE = "difference"
WAY_OUT = "way-out"
NEVER_DIAGONAL = "never-diagonal"
TWIN_THREES = "twin-threes"
ONE_AND_THREE = "one-and-three"
OVERLAP = "overlap"
OWN_DIGIT = "own-digit"
SHARED_DIGIT = "shared-digit"
ONE_TO_COME = "one-to-come"
LONELY_FIVE = "lonely-five"
LOW_HIGH = "low-high"
FITS = "fits"
FAR_DIGITS = "far-digits"
POINTING = "pointing"
SUBSETS = "subsets"
EITHER_WAY = "either-way"
DEAD_END = "dead-end"


class CountMet(NamedTuple):
    """A circle has all its shaded cells."""


class CountNeedsAll(NamedTuple):
    """A circle has just enough cells left to shade."""


class OneHome(NamedTuple):
    """Only one of a circle's cells can be the shaded one with a listed digit."""

    digit: Value
    cell: Cell


class OnlyListed(NamedTuple):
    """With no question mark to spare, a circle's shaded cells hold the digits it still needs."""

    needed: Mask


class NoRepeat(NamedTuple):
    """A circle already has this digit in a shaded cell."""

    digit: Value


class NeverDiagonal(NamedTuple):
    """A circle of two has one shaded cell on each diagonal, and one end of this one is known."""

    known: Cell


class TwinThrees(NamedTuple):
    """Two circles of three share a pair."""


class OneAndThree(NamedTuple):
    """A circle of three, the first, shares a pair with a circle of one."""


class FourthFound(NamedTuple):
    """A shaded cell beside a circle of three is the last of that circle's tetromino."""

    fourth: Cell


class FourthForced(NamedTuple):
    """Only one cell beside a circle of three is left for the last of its tetromino."""


class FourthWanted(NamedTuple):
    """A 2×2 can get the shaded cell that it lacks only beside a circle of three."""

    corner: Cell


class OwnDigits(NamedTuple):
    """The second circle has no symbol for these digits, so the first has them on its own side."""

    digits: Mask


class SharedDigit(NamedTuple):
    """Two circles need this digit, and there is no room for it twice."""

    digit: Value


class NoCommonDigit(NamedTuple):
    """Two circles share cells, but need no digit in common."""


class SharedCount(NamedTuple):
    """The first circle must shade as many shared cells as the second can still take."""

    number: int


class BlockInCircle(NamedTuple):
    """A 2×2 must take a circle's last shaded cell."""


class ThreeUnshaded(NamedTuple):
    """Three cells of a 2×2 are unshaded."""


class Finished(NamedTuple):
    """A tetromino has its four cells."""


class CornerOnly(NamedTuple):
    """A cell could meet a shaded one only at a corner."""

    shaded: Cell


class Bridge(NamedTuple):
    """Two shaded cells meet at a corner, and one cell is left to join them."""


class TooMany(NamedTuple):
    """Shading a cell would make a group of at least `size`."""

    size: int
    at_corner: bool  # it would take one more cell to join them all


class OneExit(NamedTuple):
    """A short group can grow only one way."""


class NoRoom(NamedTuple):
    """A pocket is too small for a tetromino."""

    size: int


class WallsOffCorner(NamedTuple):
    """A tetromino would cut off a corner of the board."""


class LastWayOut(NamedTuple):
    """Unshaded cells have one way left to reach the others."""


class Fits(NamedTuple):
    """All the tetrominoes that fit a group, or else a 2×2 with no shading, agree."""

    number: int
    of_group: bool
    first: Cell  # of the group or the 2×2
    tried: int  # the shapes that it takes a look at the circles to rule out, and those that fit


class OnlyPlace(NamedTuple):
    house: House


class OnlyOption(NamedTuple):
    """A cell has one digit left, or one kind of shading."""


class Pointing(NamedTuple):
    """Each place for a digit, in a house or else at a circle, sees the cells that lose it."""

    digit: Value
    house: House | None


class NakedSubset(NamedTuple):
    """Some cells of a house have only as many digits between them."""

    digits: Mask
    house: House


class HiddenSubset(NamedTuple):
    """Some digits, of a house or else of a circle, fit only as many cells."""

    digits: Mask
    house: House | None


class TooClose(NamedTuple):
    """An unshaded cell holds one of `digits`; what its neighbour loses is too close to them all."""

    digits: Mask


class MustShade(NamedTuple):
    """An unshaded cell holds one of `digits`; all of its neighbour's are too close to them."""

    digits: Mask
    other_digits: Mask


class Crowded(NamedTuple):
    """An unshaded digit would leave neighbours that must all differ only the digits `left`."""

    digit: Value
    left: Mask


class LowHigh(NamedTuple):
    """The step's cells are a path of unshaded cells, none a 5, from one whose half is known."""

    starts_low: bool


class AlwaysNear(NamedTuple):
    """A house's digit is in an unshaded cell or in one of its unshaded neighbours."""

    digit: Value
    house: House


class NeitherWay(NamedTuple):
    """A circle bars digits from a cell if it is shaded, and a neighbour does if it is not."""


class Broken(NamedTuple):
    fault: Fault


class NoOption(NamedTuple):
    cell: Cell
    facet: Mask


class NoPlace(NamedTuple):
    """A digit has nowhere to go, in a house or else at a circle."""

    digit: Value
    house: House | None
