"""The ways to lay a line out, as cases: by its pair, by its sum, or square by square."""

from collections.abc import Iterator
from itertools import combinations

from game.engine.cases import Case, Objection, Suppositions, tried
from game.engine.grid import Grid
from game.engine.marks import SHADED_BIT, Cell, Mask, values_in
from game.engine.words import squares
from game.puzzles.doppelblock.geometry.fillings import fillings
from game.puzzles.doppelblock.geometry.lines import Line, Pair, layouts, numbers, shaded_in, union
from game.puzzles.doppelblock.words.phrases import reading
from game.text.messages import _, all_of, one_of, plural

MOST_LISTED = 16  # fillings: two pages


def _pairs(line: Line, grid: Grid, total: int | None) -> list[Pair]:
    shaded = set(shaded_in(line.pick(grid.written)))
    return [pair for pair in layouts(line.size, total) if shaded <= set(pair)]


def _shaded(line: Line, grid: Grid, pair: Pair) -> Case:
    return tried(grid, {line.cells[at]: SHADED_BIT for at in pair})


def _pair_cases(line: Line, grid: Grid, pair: Pair, clued: bool) -> list[Case]:
    """One that fits, with the sums that the written numbers allow; or each sum that they do not."""
    if (bare := _shaded(line, grid, pair)).objection:
        return [bare]
    bare = bare._replace(marks=dict.fromkeys(line.cells, numbers(line.size)) | {**bare.marks})
    if not clued:
        return [bare]
    ways = {
        reading(layout.between): {c: layout.allows(at) for at, c in enumerate(line.cells)}
        for layout in layouts(line.size, line.total)[pair]
    }
    left = [way for way in ways if not any(grid.written[c] & ~m for c, m in ways[way].items())]
    if not left:
        return [tried(grid, marks, way) for way, marks in ways.items()]
    gap = plural("{count} number", "{count} numbers", pair[1] - pair[0] - 1)
    return [bare._replace(label=gap if left[2:] else one_of(left))]


def by_pair(line: Line, grid: Grid, clued: bool = True) -> list[Case]:
    """Every place for the pair that has the shaded squares already written."""
    pairs = _pairs(line, grid, line.total if clued else None)
    return [case for pair in pairs for case in _pair_cases(line, grid, pair, clued)]


def by_sum(line: Line, grid: Grid, supposed: Suppositions) -> Iterator[Case]:
    """Each place for the pair with each set of numbers between, where `supposed` allows it."""
    for pair in _pairs(line, grid, line.total):
        bare = _shaded(line, grid, pair)
        ways = {
            reading(layout.between): [layout.allows(at) for at in range(line.size)]
            for layout in layouts(line.size, line.total)[pair]
        }
        if bare.objection or line.total is None:
            loose = [SHADED_BIT if at in pair else numbers(line.size) for at in range(line.size)]
            ways = {bare.label: loose}
        for label, masks in ways.items():
            marks = {c: m & supposed.get(c, m) for c, m in zip(line.cells, masks, strict=True)}
            if all(marks.values()):
                case = tried(grid, marks, label)
                objection = bare.objection or case.objection or _shortage(grid, marks)
                yield case._replace(objection=objection)


def _shortage(grid: Grid, marks: Suppositions) -> Objection | None:
    """A number with no square, or squares with too few numbers to go round."""
    size = grid.shape.size
    left = {c: mask & grid.options[c] for c, mask in marks.items() if mask != SHADED_BIT}

    def seen(cells: tuple[Cell, ...], digits: Mask) -> tuple[Cell, ...]:
        peers = {peer for cell in cells for peer in grid.shape.peers[cell]}
        return tuple(peer for peer in sorted(peers) if grid.written[peer] & digits)

    for digit in values_in(numbers(size) & ~union(left.values())):
        homes = tuple(cell for cell in left if marks[cell] >> digit & 1) or tuple(left)
        words = _("no room for the {digit}", digit=digit)
        return Objection(homes[0], words, seen(homes, 1 << digit))
    for count in range(2, len(left) + 1):
        for group in combinations(left, count):
            if (held := union(left[cell] for cell in group)).bit_count() < count:
                facts = {"squares": squares(size, group), "digits": all_of(values_in(held))}
                lost = union(marks[cell] for cell in group) & ~held
                return Objection(
                    group[0], _("{squares} share only {digits}", **facts), seen(group, lost)
                )
    return None


def by_filling(line: Line, grid: Grid) -> list[Case]:
    """None, where they are too many to list."""
    table = fillings(line.size, line.total)
    allowed = table.allowed_by(line.pick(grid.options))
    listed = sorted(table.listed(allowed)) if allowed.bit_count() <= MOST_LISTED else []
    return [Case({c: 1 << v for c, v in zip(line.cells, one, strict=True)}) for one in listed]
