"""The techniques, each a way of finding steps with their reasons.

Most read a single line, so their findings are cached by what that line shows.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from typing import TypeAlias, cast

from game.engine.grid import Grid
from game.engine.marks import DIGITS, SHADED, SHADED_BIT, Mark, Mask, Value, values_in
from game.engine.steps import Facts, Step
from game.puzzles.doppelblock import reasons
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
from game.puzzles.doppelblock.techniques.fitting import open_pairs, part, try_layouts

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

MOST_PARTNERS = 2  # a trial pair tries no more places than one sentence can name
MOST_LISTED = 10  # no card holds more fillings

LineRule: TypeAlias = Callable[[Line, Masks, Masks], Iterable[Step]]  # line, options, written
Citing: TypeAlias = reasons.FailedPairs | reasons.PartNumbers | reasons.AllFillings


def remembered(rule: LineRule) -> LineRule:
    return lru_cache(maxsize=256)(lambda *view: tuple(rule(*view)))


def placing(key: str, line: Line, position: Position, value: Value, reason: Facts) -> Step:
    return Step(key, (Mark(line.cells[position], value),), (), line.cells, (line.index,), reason)


def removing(key: str, line: Line, gone: Iterable[tuple[Position, Mask]], reason: Facts) -> Step:
    marks = [Mark(line.cells[at], value) for at, mask in gone for value in values_in(mask)]
    return Step(key, (), tuple(marks), line.cells, (line.index,), reason)


def dotting(key: str, line: Line, positions: Iterable[Position], reason: Facts) -> Step:
    return removing(key, line, [(position, SHADED_BIT) for position in positions], reason)


def shadable(options: Masks, written: Masks) -> list[Position]:
    return [at for at, mask in enumerate(options) if mask & SHADED_BIT and not written[at]]


@remembered
def counting(line: Line, options: Masks, written: Masks) -> Iterator[Step]:
    """A line needs two shaded squares and each number once."""
    needed = 2 - written.count(SHADED_BIT)
    if needed == 0 and written.count(0) == 1:
        present = union(written) & DIGITS
        for number in values_in(options[written.index(0)] & DIGITS & ~present):
            reason = reasons.LastNumber(line, present)
            yield placing(COUNTING, line, written.index(0), number, reason)
    elif needed and len(room := shadable(options, written)) == needed:
        dotted = tuple(at for at in blanks_in(written) if at not in room)
        for at in room:
            yield placing(COUNTING, line, at, SHADED, reasons.ShadingLeft(line, needed, dotted))


def last_option(lines: Sequence[Line], grid: Grid) -> Iterator[Step]:
    """A square's row and column, and its notes, leave it one value."""
    size, written = grid.shape.size, grid.written
    for cell, left in enumerate(grid.options):
        if written[cell] or (left & DIGITS).bit_count() > 1:
            continue
        row, col = lines[cell // size], lines[size + cell % size]
        across, down = row.pick(written), col.pick(written)
        full = row if across.count(SHADED_BIT) > 1 else col if down.count(SHADED_BIT) > 1 else None
        if full:
            left &= DIGITS
        if left.bit_count() == 1:
            in_row, in_col = union(across) & DIGITS, union(down) & DIGITS
            crossed_out = numbers(size) & ~(in_row | in_col | left)
            reason = reasons.LastOption(row, col, in_row, in_col, crossed_out, full)
            mark = Mark(cell, left.bit_length() - 1)
            cells = row.cells + tuple(other for other in col.cells if other != cell)
            yield Step(LAST_OPTION, (mark,), (), cells, (), reason)


def only_place(lines: Sequence[Line], grid: Grid) -> Iterator[Step]:
    """A number that a line needs fits just one of its squares."""
    for line in lines:
        options, written = line.pick(grid.options), line.pick(grid.written)
        once = twice = 0
        for mask, done in zip(options, written, strict=True):
            if not done:
                once, twice = once | mask, twice | once & mask
        for number in values_in(once & ~twice & DIGITS):
            bit, blanks = 1 << number, blanks_in(written)
            home = next(at for at in blanks if options[at] & bit)
            blockers = {
                at: cell
                for at in blanks
                for cell in lines[line.crossing(at)].cells
                if grid.written[cell] == bit
            }
            crossed_out = tuple(at for at in blanks if at != home and at not in blockers)
            reason = reasons.OnlyPlace(line, tuple(blockers), crossed_out)
            mark, cells = Mark(line.cells[home], number), (*line.cells, *blockers.values())
            yield Step(ONLY_PLACE, (mark,), (), cells, (), reason)


@remembered
def pair_placed(line: Line, options: Masks, written: Masks) -> Iterator[Step]:
    """Once a line has its pair, its other squares are numbers, which the crossing lines can use."""
    if rest := shadable(options, written):
        yield dotting(CROSSING, line, rest, reasons.PairPlaced(line))


@remembered
def always_shaded(line: Line, options: Masks, written: Masks) -> Iterator[Step]:
    """Every place for the pair uses this square."""
    if pairs := open_pairs(line, options, written):
        for at in pairs[0]:
            if not written[at] and all(at in pair for pair in pairs):
                key = EXTREME_CLUE if len(readings(line.size, line.total)) == 1 else TWO_READINGS
                reason = reasons.PairPlaces(line, pairs, tuple(shaded_in(written)))
                yield placing(key, line, at, SHADED, reason)


@remembered
def never_shaded(line: Line, options: Masks, written: Masks) -> Iterator[Step]:
    """No place for the pair uses these squares."""
    if pairs := open_pairs(line, options, written):
        used = {at for pair in pairs for at in pair}
        if unused := [at for at in shadable(options, written) if at not in used]:
            reason = reasons.PairPlaces(line, pairs, tuple(shaded_in(written)))
            yield dotting(OVERLAP, line, unused, reason)


@remembered
def trial_pair(line: Line, options: Masks, written: Masks) -> Iterator[Step]:
    """Shading this square would leave no way to make the clue."""
    fitting, misfits = try_layouts(line, options, written)
    used = {at for layout in fitting for at in layout.pair}
    for at in shadable(options, written):
        if at not in used:
            failed = tuple(misfit for misfit in misfits if at in misfit.layout.pair)
            if 0 < len({misfit.layout.pair for misfit in failed}) <= MOST_PARTNERS:
                reason = reasons.FailedPairs(line, failed)
                yield dotting(TRIAL_PAIR, line, [at], reason)


def rest_of_sum(between: bool, line: Line, options: Masks, written: Masks) -> Iterator[Step]:
    """Of the numbers that complete one part's sum, only one fits this square."""
    first, last = shaded_in(written)
    positions = part(line.size, (first, last), between)
    present = union([written[at] for at in positions])
    elsewhere = union(written) & DIGITS & ~present
    ways = tuple(
        wanted & ~present
        for layout in layouts(line.size, line.total).get((first, last), ())
        if (wanted := layout.numbers(between)) & (present | elsewhere) == present
    )
    allowed = union(ways)
    for at in positions:
        if not written[at] and (left := options[at] & allowed).bit_count() == 1:
            reason = reasons.Remainder(line, between, present, elsewhere, ways)
            key = BETWEEN_SUM if between else OUTSIDE_SUM
            yield placing(key, line, at, left.bit_length() - 1, reason)


rest_between = remembered(partial(rest_of_sum, True))
rest_outside = remembered(partial(rest_of_sum, False))


def with_crossing(lines: Sequence[Line], step: Step, grid: Grid) -> Step:
    """Adds to a sum the numbers in the crossing line that settle it."""
    reason = step.reason
    assert isinstance(reason, reasons.Remainder)
    if len(values_in(allowed := union(reason.ways))) == 1:
        return step
    crossing = lines[reason.line.crossing(reason.line.cells.index(step.places[0].cell))]
    seen = tuple(cell for cell in crossing.cells if grid.written[cell] & allowed)
    reason = reason._replace(in_crossing=union(grid.written[cell] for cell in seen))
    return step._replace(cells=step.cells + seen, reason=reason)


def with_board(steps: list[Step], grid: Grid) -> list[Step]:
    """Adds what is written beyond each step's line, so that its sentence can cite it."""
    board = tuple(grid.written) if steps else ()
    return [step._replace(reason=cast(Citing, step.reason)._replace(board=board)) for step in steps]


def notes_of_sum(between: bool, line: Line, options: Masks, written: Masks) -> Iterator[Step]:
    """A square that is never in the other part holds only this part's numbers."""
    fitting, misfits = try_layouts(line, options, written)
    allowed = union([layout.numbers(between) for layout in fitting])
    if fitting and (barred := numbers(line.size) & ~allowed):
        other = {at for layout in fitting for at in part(line.size, layout.pair, not between)}
        gone = [
            (at, options[at] & barred)
            for at in blanks_in(written)
            if at not in other and options[at] & barred
        ]
        if gone:
            placed = written.count(SHADED_BIT) == 2
            reason = reasons.PartNumbers(line, between, fitting, misfits, placed)
            yield removing(BETWEEN_SUM if between else OUTSIDE_SUM, line, gone, reason)


notes_between = remembered(partial(notes_of_sum, True))
notes_outside = remembered(partial(notes_of_sum, False))


@remembered
def all_fillings(line: Line, options: Masks, written: Masks) -> Iterator[Step]:
    """No filling of the line puts these values in this square."""
    kept = narrowed(line.size, line.total, options)
    if kept != options and all(kept):
        table = fillings(line.size, line.total)
        allowed = table.allowed_by(options)
        count = allowed.bit_count()
        listed = tuple(sorted(table.listed(allowed))) if count <= MOST_LISTED else ()
        fitting = () if line.total is None else try_layouts(line, options, written).fitting
        reason = reasons.AllFillings(line, count, listed, fitting, options)
        for at, mask in enumerate(options):
            if mask != kept[at]:
                yield removing(FILLINGS, line, [(at, mask & ~kept[at])], reason)
