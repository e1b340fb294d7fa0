"""The ways to lay a line out, as cases: by its pair, by its sum, or square by square."""

from collections.abc import Iterator
from itertools import combinations

from game.engine.cases import Case, Objection, Suppositions, tried
from game.engine.grid import Grid
from game.engine.marks import SHADED_BIT, Cell, Mask, values_in
from game.engine.messages import _, all_of, one_of, plural
from game.engine.words import squares
from game.puzzles.doppelblock.geometry.fillings import fillings
from game.puzzles.doppelblock.geometry.lines import Line, Pair, layouts, numbers, shaded_in, union
from game.puzzles.doppelblock.words.phrases import reading

MOST_LISTED = 16  # fillings: two pages


def _pairs(line: Line, grid: Grid, total: int | None) -> list[Pair]:
    shaded = set(shaded_in(line.pick(grid.written)))
    return [pair for pair in layouts(line.size, total) if shaded <= set(pair)]


def _pair_case(line: Line, grid: Grid, pair: Pair, clued: bool) -> Case:
    marks = {line.cells[at]: SHADED_BIT for at in pair}
    if not clued:
        return tried(grid, marks)
    ways = [reading(layout.between) for layout in layouts(line.size, line.total)[pair]]
    gap = plural("{count} number", "{count} numbers", pair[1] - pair[0] - 1)
    case = tried(grid, marks)
    return case if case.objection else case._replace(label=gap if ways[2:] else one_of(ways))


def by_pair(line: Line, grid: Grid, clued: bool = True) -> list[Case]:
    """Every place for the pair that has the shaded squares already written."""
    cases = [
        _pair_case(line, grid, p, clued) for p in _pairs(line, grid, line.total if clued else None)
    ]
    rest = dict.fromkeys(line.cells, numbers(line.size))
    return [
        case if case.objection else case._replace(marks=rest | {**case.marks}) for case in cases
    ]


def by_sum(line: Line, grid: Grid, supposed: Suppositions) -> Iterator[Case]:
    """Each place for the pair with each set of numbers between, where `supposed` allows it."""
    for pair in _pairs(line, grid, line.total):
        bare = _pair_case(line, grid, pair, line.total is not None)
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
