"""The master's technique: suppose a value, and follow it round a rectangle to a line that fails.

A line whose fillings have been listed survives any one change. So the supposition must reach it
by two routes, and the shortest two make a rectangle of two rows and two columns.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from game.engine.grid import Grid
from game.engine.marks import Cell, Mark, Mask, values_in
from game.engine.steps import Step
from game.puzzles.doppelblock.geometry.fillings import FillingSet, fillings
from game.puzzles.doppelblock.geometry.lines import Line

SUPPOSITION = "supposition"


class Link(NamedTuple):
    """Given what `source` has become, every filling of the line leaves `cell` one of `left`."""

    line: Line
    source: Cell
    cell: Cell
    left: Mask


class Rectangle(NamedTuple):
    links: tuple[Link, ...]  # each from the supposed square, or from an earlier one's
    stuck: Line  # no filling of it suits what the links leave


def suppositions(lines: Sequence[Line], grid: Grid) -> Iterator[Step]:
    tracer = _Tracer(lines, grid.options)
    for cell, options in enumerate(grid.options):
        for value in values_in(options) if options.bit_count() > 1 else ():
            yield from tracer.refuting(Mark(cell, value))


def suppose_again(lines: Sequence[Line], step: Step, grid: Grid) -> Iterator[Step]:
    cell, value = step.removes[0]
    if grid.options[cell] >> value & 1:
        yield from _Tracer(lines, grid.options).refuting(step.removes[0])


class _Tracer:
    """Suppositions on one position share most of their links, so it remembers them."""

    def __init__(self, lines: Sequence[Line], options: Sequence[Mask]) -> None:
        self._lines = lines
        self._size = lines[0].size
        self._options = options
        self._open = cache(self._open_fillings)
        self._keeping = cache(self._fillings_with)
        self._links = cache(self._links_from)

    def refuting(self, mark: Mark) -> Iterator[Step]:
        arrivals: dict[Line, list[tuple[Link, ...]]] = {}
        for line in self._through(mark.cell):
            for link in self._links(line, mark.cell, 1 << mark.value):
                crossing = self._across(link)
                arrivals.setdefault(crossing, []).append((link,))
                for onward in self._links(crossing, link.cell, link.left):
                    if mark.cell not in (last := self._across(onward)).cells:
                        arrivals.setdefault(last, []).append((link, onward))
        for stuck, routes in arrivals.items():
            kept = [self._keeping(stuck, route[-1].cell, route[-1].left) for route in routes]
            # One route is enough only where the line's own fillings have yet to be listed.
            for count in (1, 2):
                for chosen in combinations(range(len(routes)), count):
                    if not kept[chosen[0]] & kept[chosen[-1]]:
                        links = tuple(link for at in chosen for link in routes[at])
                        yield _step(mark, Rectangle(links, stuck))
                        return

    def _through(self, cell: Cell) -> tuple[Line, Line]:
        row, column = divmod(cell, self._size)
        return self._lines[row], self._lines[self._size + column]

    def _across(self, link: Link) -> Line:
        return self._through(link.cell)[link.line.is_row]

    def _open_fillings(self, line: Line) -> FillingSet:
        return fillings(line.size, line.total).allowed_by(line.pick(self._options))

    def _fillings_with(self, line: Line, cell: Cell, left: Mask) -> FillingSet:
        having = fillings(line.size, line.total).having[line.cells.index(cell)]
        return self._open(line) & sum(having[value] for value in values_in(left))

    def _links_from(self, line: Line, source: Cell, held: Mask) -> list[Link]:
        kept = self._keeping(line, source, held)
        links = []
        for cell, having in zip(line.cells, fillings(line.size, line.total).having, strict=True):
            left = options = self._options[cell]
            for value in values_in(options):
                if not having[value] & kept:
                    left ^= 1 << value
            if cell != source and 0 != left != options:
                links.append(Link(line, source, cell, left))
        return links


def _step(mark: Mark, reason: Rectangle) -> Step:
    lines = dict.fromkeys([*(link.line for link in reason.links), reason.stuck])
    return Step(
        technique=SUPPOSITION,
        removes=(mark,),
        cells=tuple(sorted({cell for line in lines for cell in line.cells})),
        clues=tuple(line.index for line in lines),
        reason=reason,
    )
