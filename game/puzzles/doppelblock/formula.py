"""A board as clauses, for a SAT solver."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations, count

from game.engine.marks import SHADED, SHADED_BIT, Cell, Marks, Value, values_in
from game.engine.sat import Clause
from game.engine.search import Formula
from game.puzzles.doppelblock.geometry.lines import Line, layouts, numbers


def formula(lines: Sequence[Line], options: Marks) -> Formula:
    values = tuple(range(lines[0].size - 1))
    return Formula(partial(_clauses, lines, options, values), _is, len(options), values)


def _is(cell: Cell, value: Value) -> int:
    return 8 * cell + value + 1


def _exactly_one(literals: Clause) -> Iterator[Clause]:
    yield literals
    yield from ([-one, -other] for one, other in combinations(literals, 2))


def _clauses(lines: Sequence[Line], options: Marks, values: Sequence[Value]) -> Iterator[Clause]:
    fresh = count(_is(len(options), 0))
    for cell, mask in enumerate(options):
        yield from _exactly_one([_is(cell, value) for value in values])
        yield from ([-_is(cell, value)] for value in values if not mask >> value & 1)
    for line in lines:
        for number in values[1:]:
            yield from _exactly_one([_is(cell, number) for cell in line.cells])
        ways = {next(fresh): masks for masks in _ways(line, line.pick(options))}
        yield list(ways)
        for at, cell in enumerate(line.cells):
            for way, masks in ways.items():
                yield [-way, *(_is(cell, value) for value in values_in(masks[at]))]
                yield from ([-way, -_is(cell, v)] for v in values if not masks[at] >> v & 1)
            for value in values:
                using = (way for way, masks in ways.items() if masks[at] >> value & 1)
                yield [-_is(cell, value), *using]


def _ways(line: Line, options: Marks) -> Iterator[list[int]]:
    """What each layout allows along the line; without a clue, what each place for the pair does."""
    places = range(line.size)
    for pair, of_pair in layouts(line.size, line.total).items():
        if all(options[at] >> SHADED & 1 for at in pair):
            if line.total is None:
                yield [SHADED_BIT if at in pair else numbers(line.size) for at in places]
            else:
                yield from ([layout.allows(at) for at in places] for layout in of_pair)
