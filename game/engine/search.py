"""Counting a board's solutions as far as two: by a puzzle's own search, and by python-sat."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import count, islice
from typing import NamedTuple, TypeAlias

from game.engine.errors import Undecided
from game.engine.marks import Cell, Marks, Value
from game.engine.seeded_random import SeededRandom
from game.text.messages import _

Clause: TypeAlias = list[int]
Search: TypeAlias = Callable[[SeededRandom], Iterator[Marks | None]]  # None at each dead end

DEAD_ENDS_A_TURN = 30
TURNS_BEFORE_SAT = 2  # most boards are settled in less time than it takes to load
CONFLICTS_BETWEEN_CLOCK_CHECKS = 2000


class Formula(NamedTuple):
    clauses: Callable[[], Iterable[Clause]]
    literal: Callable[[Cell, Value], int]  # says that the cell holds the value
    cells: int
    values: tuple[Value, ...]


def two_solutions(search: Search, formula: Formula, seconds: float) -> list[Marks]:
    """None, the only one, or two of many. Raises Undecided.

    One search runs to its end, which proves a count. Between its turns, short fresh ones look for
    the solutions of a loose board, which a search that began badly may never reach.
    """
    deadline = time.monotonic() + seconds
    rng = SeededRandom("")
    found: dict[Marks, None] = {}
    thorough = search(rng)
    for turn in count(1):
        for running in (thorough, search(rng)):
            outcomes = 0
            for solution in islice(running, DEAD_ENDS_A_TURN):
                outcomes += 1
                found |= {solution: None} if solution else {}
                if len(found) == 2:
                    return list(found)
            if outcomes < DEAD_ENDS_A_TURN:
                return list(found)
        if turn == TURNS_BEFORE_SAT:
            with suppress(ImportError):
                return _by_sat(formula, list(found), deadline, seconds)
        if turn >= TURNS_BEFORE_SAT and time.monotonic() >= deadline:
            break
    raise Undecided(
        _(
            "the search reached its time limit of {seconds:g} s, without python-sat to help it",
            seconds=seconds,
        )
    )


def _by_sat(formula: Formula, found: list[Marks], deadline: float, seconds: float) -> list[Marks]:
    from pysat.solvers import Cadical153

    clauses, literal, cells, values = formula
    with Cadical153(bootstrap_with=clauses()) as solver:
        while len(found) < 2:
            for masks in found:
                held = ((cell, v) for cell in range(cells) for v in values if masks[cell] >> v & 1)
                solver.add_clause([-literal(*mark) for mark in held])
            if time.monotonic() >= deadline:
                raise Undecided(
                    _("the search reached its time limit of {seconds:g} s", seconds=seconds)
                )
            solver.conf_budget(CONFLICTS_BETWEEN_CLOCK_CHECKS)
            if (satisfiable := _solved(solver.solve_limited)) is False:
                break
            if satisfiable:
                true = set(solver.get_model())
                model = (sum(1 << v for v in values if literal(c, v) in true) for c in range(cells))
                found.append(tuple(model))
    return found


def _solved(solve: Callable[[], bool | None]) -> bool | None:
    """The solver catches Ctrl-C itself, and reports it as an error of its own."""
    try:
        return solve()
    except Exception as error:
        if "interrupt" in str(error):
            raise KeyboardInterrupt from None
        raise
