"""The rules again, sharing no code with the game: a plain checker and a SAT model."""

from functools import cache
from itertools import combinations, count, product

import pytest

SQUARES = list(product(range(9), repeat=2))
UNITS = [
    *([(r, c) for c in range(9)] for r in range(9)),
    *([(r, c) for r in range(9)] for c in range(9)),
    *([(r, c) for r, c in SQUARES if (r // 3, c // 3) == b] for b in product(range(3), repeat=2)),
]
BLOCKS = {(r, c): list(product((r, r + 1), (c, c + 1))) for r, c in product(range(8), repeat=2)}


def sides(square):
    r, c = square
    return [
        s for s in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) if 0 <= min(s) <= max(s) < 9
    ]


def parts(squares):
    left, found = set(squares), []
    while left:
        part = [left.pop()]
        for square in part:
            part += (fresh := left.intersection(sides(square)))
            left -= fresh
        found.append(set(part))
    return found


def broken_rules(circles, marks):
    """Of a position with every digit in; whatever is not shaded counts as unshaded."""
    digit = {s: (mask & 0x3FE).bit_length() - 1 for s, mask in zip(SQUARES, marks, strict=True)}
    shaded = {s for s, mask in zip(SQUARES, marks, strict=True) if mask & 1}
    plain = set(SQUARES) - shaded

    def met(corner, symbols):
        held = [str(digit[s]) for s in BLOCKS[divmod(corner, 9)] if s in shaded]
        named = symbols.replace("?", "")
        distinct = len(held) == len(set(held)) == len(symbols)
        return distinct and all(named.count(d) == held.count(d) for d in named)

    holds = {
        "sudoku": all(len({digit[s] for s in unit}) == 9 for unit in UNITS),
        "size": all(len(part) == 4 for part in parts(shaded)),
        "touch": not any(
            abs(a - c) == abs(b - d) == 1
            for one, other in combinations(parts(shaded), 2)
            for (a, b), (c, d) in product(one, other)
        ),
        "connected": len(parts(plain)) == 1,
        "2x2": all(shaded.intersection(block) for block in BLOCKS.values()),
        "difference": all(abs(digit[s] - digit[t]) > 3 for s in plain for t in plain & {*sides(s)}),
        "circle": all(met(*circle) for circle in circles),
    }
    return {rule for rule, kept in holds.items() if not kept}


def variable(square, value):
    """Value 0 is shaded."""
    return (square[0] * 9 + square[1]) * 10 + value + 1


@cache
def grid_clauses(gap=4):
    """Every rule but the circles and connectivity. Groups are held to four by what they forbid."""
    v = variable
    clauses = [[v(s, d) for d in range(1, 10)] for s in SQUARES]
    clauses += [[-v(s, d), -v(s, e)] for s in SQUARES for d, e in combinations(range(1, 10), 2)]
    for unit, d in product(UNITS, range(1, 10)):
        clauses.append([v(s, d) for s in unit])
        clauses += [[-v(s, d), -v(t, d)] for s, t in combinations(unit, 2)]
    for a, b, c, d in ([v(s, 0) for s in block] for block in BLOCKS.values()):
        clauses += [[a, b, c, d], [-a, -d, b, c], [-b, -c, a, d]]
    shapes = {frozenset([s]) for s in SQUARES}
    for _ in range(3):
        edges = {shape: {t for s in shape for t in sides(s)} - shape for shape in shapes}
        clauses += [[-v(s, 0) for s in k] + [v(t, 0) for t in edge] for k, edge in edges.items()]
        shapes = {shape | {t} for shape, edge in edges.items() for t in edge}
    fives = {shape | {t} for shape in shapes for s in shape for t in sides(s) if t not in shape}
    clauses += [[-v(s, 0) for s in five] for five in fives]
    for s, d, e in product(SQUARES, range(1, 10), range(1, 10)):
        if abs(d - e) < gap:
            clauses += [[v(s, 0), v(t, 0), -v(s, d), -v(t, e)] for t in sides(s) if s < t]
    return clauses


def sat_solutions(circles, written, most=2, barred=(), gap=4, differing=()):
    """`differing` are marks of which at least one must be false."""
    solvers = pytest.importorskip("pysat.solvers")
    v, fresh, found = variable, count(1000), []
    with solvers.Cadical153(bootstrap_with=grid_clauses(gap)) as solver:
        for square, mask in zip(SQUARES, written, strict=True):
            solver.append_formula([[v(square, value)] for value in range(10) if mask >> value & 1])
            if mask >> 10:
                solver.add_clause([-v(square, 0)])
        for cell, value in barred:
            solver.add_clause([v(SQUARES[cell], 0) if value == 10 else -v(SQUARES[cell], value)])
        if differing:
            solver.add_clause(
                [v(SQUARES[c], 0) * (1 if value == 10 else -1) for c, value in differing]
            )
        for corner, symbols in circles:
            block = BLOCKS[divmod(corner, 9)]
            for some in combinations(block, len(symbols) + 1):
                solver.add_clause([-v(s, 0) for s in some])
            for some in combinations(block, 5 - len(symbols)):
                solver.add_clause([v(s, 0) for s in some])
            for (s, t), d in product(combinations(block, 2), range(1, 10)):
                solver.add_clause([-v(s, 0), -v(t, 0), -v(s, d), -v(t, d)])
            for d in map(int, symbols.replace("?", "")):
                homes = {s: next(fresh) for s in block}
                solver.add_clause(list(homes.values()))
                solver.append_formula([[-x, v(s, k)] for s, x in homes.items() for k in (0, d)])
        while len(found) < most and solver.solve():
            true = set(solver.get_model())
            plain = [s for s in SQUARES if v(s, 0) not in true]
            if len(regions := parts(plain)) > 1:
                pocket = min(regions, key=len)
                wall = {t for s in pocket for t in sides(s)} - pocket
                solver.add_clause([v(s, 0) for s in pocket] + [-v(t, 0) for t in wall])
                continue
            masks = (sum(1 << k for k in range(10) if v(s, k) in true) for s in SQUARES)
            found.append(tuple(mask if mask & 1 else mask | 1 << 10 for mask in masks))
            solver.add_clause([-x for x in true if 0 < x <= 810])
    return found


def open_squares(circles, solution, enough):
    """Those that could be shaded otherwise without the difference rule, until there are enough."""
    found = set()
    while len(found) < enough:
        rest = [
            (cell, 0 if mask & 1 else 10) for cell, mask in enumerate(solution) if cell not in found
        ]
        if not (other := sat_solutions(circles, (0,) * 81, most=1, gap=0, differing=rest)):
            break
        found |= {cell for cell in range(81) if (other[0][cell] ^ solution[cell]) & 1}
    return found
