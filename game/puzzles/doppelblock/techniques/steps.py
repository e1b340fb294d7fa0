"""The techniques, each a way of finding steps.

Most read a single line, so their findings are cached by what that line shows.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from typing import NamedTuple, TypeAlias

from game.engine.grid import Grid
from game.engine.marks import DIGITS, SHADED, SHADED_BIT, Mark, Mask, Value, values_in
from game.engine.steps import Step
from game.puzzles.doppelblock.geometry.fillings import fillings, narrowed
from game.puzzles.doppelblock.geometry.lines import (
    Line,
    Masks,
    Position,
    blanks_in,
    layouts,
    numbers,
    readings,
    shaded_in,
    union,
)
from game.puzzles.doppelblock.techniques.fitting import fitting_layouts, open_pairs, part

COUNTING = "counting"
EXTREME_CLUE = "extreme-clue"
BETWEEN_SUM = "between-sum"
LAST_OPTION = "last-option"
ONLY_PLACE = "only-place"
CROSSING = "crossing-lines"
TWO_READINGS = "two-readings"
OVERLAP = "overlap"
OUTSIDE_SUM = "outside-sum"
TRIAL_PAIR = "trial-pair"
FILLINGS = "fillings"

MOST_PARTNERS = 2  # the places that a trial pair tries

LineRule: TypeAlias = Callable[[Line, Masks, Masks], Iterable[Step]]  # line, options, written


class InLine(NamedTuple):
    """The reason of every step but a square's last option."""

    line: Line
    fillings: int = 0  # how many it lists


def remembered(rule: LineRule) -> LineRule:
    return lru_cache(maxsize=256)(lambda *view: tuple(rule(*view)))


def placing(key: str, line: Line, position: Position, value: Value) -> Step:
    mark = Mark(line.cells[position], value)
    return Step(key, (mark,), (), line.cells, (line.index,), InLine(line))


def shading(key: str, line: Line, positions: Iterable[Position]) -> Step:
    marks = tuple([Mark(line.cells[at], SHADED) for at in positions])
    return Step(key, marks, (), line.cells, (line.index,), InLine(line))


def removing(key: str, line: Line, gone: Iterable[tuple[Position, Mask]], count: int = 0) -> Step:
    marks = [Mark(line.cells[at], value) for at, mask in gone for value in values_in(mask)]
    return Step(key, (), tuple(marks), line.cells, (line.index,), InLine(line, count))


def dotting(key: str, line: Line, positions: Iterable[Position]) -> Step:
    return removing(key, line, [(position, SHADED_BIT) for position in positions])


def shadable(options: Masks, written: Masks) -> list[Position]:
    return [at for at, mask in enumerate(options) if mask & SHADED_BIT and not written[at]]


@remembered
def counting(line: Line, options: Masks, written: Masks) -> Iterator[Step]:
    """A line needs two shaded squares and each number once."""
    needed = 2 - written.count(SHADED_BIT)
    if needed == 0 and written.count(0) == 1:
        for number in values_in(options[written.index(0)] & DIGITS & ~union(written)):
            yield placing(COUNTING, line, written.index(0), number)
    elif needed and len(room := shadable(options, written)) == needed:
        yield shading(COUNTING, line, room)


def last_option(lines: Sequence[Line], grid: Grid) -> Iterator[Step]:
    """A square's row and column, and its notes, leave it one value."""
    size = grid.shape.size
    written = grid.written
    for cell, left in enumerate(grid.options):
        if written[cell] or (left & DIGITS).bit_count() > 1:
            continue
        row, col = lines[cell // size], lines[size + cell % size]
        if row.pick(written).count(SHADED_BIT) > 1 or col.pick(written).count(SHADED_BIT) > 1:
            left &= DIGITS
        if left.bit_count() == 1:
            mark = Mark(cell, left.bit_length() - 1)
            yield Step(LAST_OPTION, (mark,), (), (cell, *grid.shape.peers[cell]))


def only_place(lines: Sequence[Line], grid: Grid) -> Iterator[Step]:
    """A number that a line needs fits just one of its squares."""
    for line in lines:
        options = line.pick(grid.options)
        written = line.pick(grid.written)
        once = 0
        twice = 0
        for mask, done in zip(options, written, strict=True):
            if not done:
                twice = twice | once & mask
                once = once | mask
        for number in values_in(once & ~twice & DIGITS):
            home = next(at for at in blanks_in(written) if options[at] >> number & 1)
            yield placing(ONLY_PLACE, line, home, number)._replace(clues=())


@remembered
def pair_placed(line: Line, options: Masks, written: Masks) -> Iterator[Step]:
    """Once a line has its pair, its other squares are numbers, which the crossing lines can use."""
    if rest := shadable(options, written):
        yield dotting(CROSSING, line, rest)


@remembered
def always_shaded(line: Line, options: Masks, written: Masks) -> Iterator[Step]:
    """Every place for the pair uses this square."""
    if pairs := open_pairs(line, options, written):
        always = [at for at in pairs[0] if not written[at] and all(at in pair for pair in pairs)]
        if always:
            key = EXTREME_CLUE if len(readings(line.size, line.total)) == 1 else TWO_READINGS
            yield shading(key, line, always)


@remembered
def never_shaded(line: Line, options: Masks, written: Masks) -> Iterator[Step]:
    """No place for the pair uses these squares."""
    if pairs := open_pairs(line, options, written):
        used = {at for pair in pairs for at in pair}
        if unused := [at for at in shadable(options, written) if at not in used]:
            yield dotting(OVERLAP, line, unused)


@remembered
def trial_pair(line: Line, options: Masks, written: Masks) -> Iterator[Step]:
    """Shading this square would leave no way to make the clue."""
    used = {at for layout in fitting_layouts(line, options, written) for at in layout.pair}
    pairs = open_pairs(line, options, written)
    for at in shadable(options, written):
        if at not in used and 0 < sum(at in pair for pair in pairs) <= MOST_PARTNERS:
            yield dotting(TRIAL_PAIR, line, [at])


def remainders(between: bool, line: Line, written: Masks) -> list[Mask]:
    """The sets of unused numbers that complete one part of a line whose pair is placed."""
    first, last = shaded_in(written)
    present = union([written[at] for at in part(line.size, (first, last), between)])
    return [
        wanted & ~present
        for layout in layouts(line.size, line.total).get((first, last), ())
        if (wanted := layout.numbers(between)) & union(written) == present
    ]


def rest_of_sum(between: bool, line: Line, options: Masks, written: Masks) -> Iterator[Step]:
    """Of the numbers that complete one part's sum, only one fits this square."""
    first, last = shaded_in(written)
    allowed = union(remainders(between, line, written))
    for at in part(line.size, (first, last), between):
        if not written[at] and (left := options[at] & allowed).bit_count() == 1:
            yield placing(BETWEEN_SUM if between else OUTSIDE_SUM, line, at, left.bit_length() - 1)


rest_between = remembered(partial(rest_of_sum, True))
rest_outside = remembered(partial(rest_of_sum, False))


def notes_of_sum(between: bool, line: Line, options: Masks, written: Masks) -> Iterator[Step]:
    """A square that is never in the other part holds only this part's numbers."""
    fitting = fitting_layouts(line, options, written)
    allowed = union([layout.numbers(between) for layout in fitting])
    if fitting and (barred := numbers(line.size) & ~allowed):
        other = {at for layout in fitting for at in part(line.size, layout.pair, not between)}
        gone = [
            (at, options[at] & barred)
            for at in blanks_in(written)
            if at not in other and options[at] & barred
        ]
        if gone:
            yield removing(BETWEEN_SUM if between else OUTSIDE_SUM, line, gone)


notes_between = remembered(partial(notes_of_sum, True))
notes_outside = remembered(partial(notes_of_sum, False))


@remembered
def all_fillings(line: Line, options: Masks, written: Masks) -> Iterator[Step]:
    """No filling of the line puts these values in this square."""
    kept = narrowed(line.size, line.total, options)
    if kept != options and all(kept):
        count = fillings(line.size, line.total).allowed_by(options).bit_count()
        for at, mask in enumerate(options):
            if mask != kept[at]:
                yield removing(FILLINGS, line, [(at, mask & ~kept[at])], count)
