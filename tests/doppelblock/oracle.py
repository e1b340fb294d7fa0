"""Doppelblock from its rules alone, sharing no code with the game. 0 is shaded; None is empty."""

from functools import cache
from itertools import combinations, permutations

from pysat.card import CardEnc
from pysat.formula import IDPool
from pysat.solvers import Solver


def between(line):
    first, last = (at for at, value in enumerate(line) if value == 0)
    return sum(line[first:last])


@cache
def legal_lines(size, clue):
    if clue is None:
        return sorted(set(permutations((0, *range(size - 1)))))
    return [line for line in legal_lines(size, None) if between(line) == clue]


def clued_lines(board):
    n = board.size
    rows = [(board.rows[r], [r * n + c for c in range(n)]) for r in range(n)]
    return rows + [(board.cols[c], [r * n + c for r in range(n)]) for c in range(n)]


def plain(marks):
    return [mask.bit_length() - 1 if mask else None for mask in marks]


def sat_solutions(board):
    """Up to two solutions. A line chooses its pair and the set of numbers between it."""
    n, pool, clauses = board.size, IDPool(), []
    digits = range(1, n - 1)

    def holds(cell, value):
        return pool.id((cell, value))

    def exactly(count, literals):
        clauses.extend(CardEnc.equals(literals, count, vpool=pool).clauses)

    for cell, given in enumerate(plain(board.givens)):
        exactly(1, [holds(cell, value) for value in range(n - 1)])
        if given is not None:
            clauses.append([holds(cell, given)])
    for index, (clue, cells) in enumerate(clued_lines(board)):
        for value in range(n - 1):
            exactly(1 if value else 2, [holds(cell, value) for cell in cells])
        if clue is None:
            continue
        choices = []
        for first, last in combinations(range(n), 2):
            for inside in combinations(digits, last - first - 1):
                if sum(inside) == clue:
                    choices.append(chosen := pool.id((index, first, inside)))
                    clauses += [[-chosen, holds(cells[end], 0)] for end in (first, last)]
                    for cell in cells[first + 1 : last]:
                        clauses.append([-chosen, *(holds(cell, digit) for digit in inside)])
        clauses.append(choices)
    found = []
    with Solver(bootstrap_with=clauses) as solver:
        while len(found) < 2 and solver.solve():
            true = set(solver.get_model())
            found.append([v for c in range(n * n) for v in range(n - 1) if holds(c, v) in true])
            solver.add_clause([-holds(cell, value) for cell, value in enumerate(found[-1])])
    return found


def agreed(size, clue, options):
    """For each square of a line, the values that some legal filling gives it."""
    fits = [line for line in legal_lines(size, clue) if all(map(set.__contains__, options, line))]
    return [{line[at] for line in fits} for at in range(size)]


def line_solvable(board):
    everything = set(range(board.size - 1))
    options = [everything if given is None else {given} for given in plain(board.givens)]
    before = None
    while options != before:
        before = list(options)
        for clue, cells in clued_lines(board):
            kept = agreed(board.size, clue, [options[cell] for cell in cells])
            for cell, values in zip(cells, kept, strict=True):
                options[cell] = values
    return all(len(values) == 1 for values in options)


def needs_no_marks(board):
    written, before = plain(board.givens), None

    def left_for(cell):
        if written[cell] is not None:
            return {written[cell]}
        through = [[written[c] for c in cells] for _, cells in clued_lines(board) if cell in cells]
        return {
            value
            for value in range(board.size - 1)
            if all(line.count(value) < (1 if value else 2) for line in through)
        }

    while written != before:
        before = list(written)
        for clue, cells in clued_lines(board):
            kept = agreed(board.size, clue, [left_for(cell) for cell in cells])
            for cell, values in zip(cells, kept, strict=True):
                if len(values) == 1:
                    written[cell] = min(values)
    return None not in written
