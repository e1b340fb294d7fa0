"""Counting a board's solutions as far as two: by a puzzle's own search, and then by SAT."""

import time
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import NamedTuple, TypeAlias

from game.engine.errors import Undecided
from game.engine.marks import Cell, Marks, Value, values_in
from game.engine.sat import Clause, Solver
from game.engine.seeded_random import SeededRandom
from game.text.messages import _

Search: TypeAlias = Callable[[SeededRandom], Iterator[Marks | None]]  # None at each dead end

DEAD_ENDS_A_TURN = 30
TURNS_BEFORE_SAT = 2  # most boards are settled in less time than it takes to load
CONFLICTS_BETWEEN_CLOCK_CHECKS = 2000


class Formula(NamedTuple):
    clauses: Callable[[], Iterable[Clause]]
    literal: Callable[[Cell, Value], int]  # says that the cell holds the value
    cells: int
    values: tuple[Value, ...]

    def marks_in(self, model: set[int]) -> Marks:
        return tuple(
            sum(1 << value for value in self.values if self.literal(cell, value) in model)
            for cell in range(self.cells)
        )

    def ruling_out(self, solution: Marks) -> Clause:
        return [
            -self.literal(cell, value)
            for cell, mask in enumerate(solution)
            for value in values_in(mask)
        ]


def two_solutions(search: Search, formula: Formula, seconds: float) -> list[Marks]:
    """None, the only one, or two of many. Raises Undecided.

    One search runs to its end, which proves a count. Between its turns, short fresh ones look for
    the solutions of a loose board, which a search that began badly may never reach.
    """
    deadline = time.monotonic() + seconds
    rng = SeededRandom("")
    found: dict[Marks, None] = {}
    thorough = search(rng)
    for _turn in range(TURNS_BEFORE_SAT):
        for running in (thorough, search(rng)):
            outcomes = 0
            for solution in islice(running, DEAD_ENDS_A_TURN):
                outcomes += 1
                found |= {solution: None} if solution else {}
                if len(found) == 2:
                    return list(found)
            if outcomes < DEAD_ENDS_A_TURN:
                return list(found)
    for solution in _by_sat(formula, list(found)):
        found |= {solution: None} if solution else {}
        if len(found) == 2:
            break
        if time.monotonic() >= deadline:
            raise Undecided(
                _("the search reached its time limit of {seconds:g} s", seconds=seconds)
            )
    return list(found)


def _by_sat(formula: Formula, known: list[Marks]) -> Iterator[Marks | None]:
    """The other solutions, with None now and then. It takes python-sat where that is installed."""
    clauses = [*formula.clauses(), *map(formula.ruling_out, known)]
    try:
        from pysat.solvers import Cadical153
    except ImportError:
        own = Solver(clauses)
        for model in own.models():
            yield (solution := formula.marks_in(model) if model else None)
            if solution:
                own.add(formula.ruling_out(solution))
        return
    with Cadical153(bootstrap_with=clauses) as solver:
        satisfiable: bool | None = None
        while satisfiable is not False:
            yield (solution := formula.marks_in(set(solver.get_model())) if satisfiable else None)
            if solution:
                solver.add_clause(formula.ruling_out(solution))
            solver.conf_budget(CONFLICTS_BETWEEN_CLOCK_CHECKS)
            satisfiable = _solved(solver.solve_limited)


def _solved(solve: Callable[[], bool | None]) -> bool | None:
    """The solver catches Ctrl-C itself, and reports it as an error of its own."""
    try:
        return solve()
    except Exception as error:
        if "interrupt" in str(error):
            raise KeyboardInterrupt from None
        raise
