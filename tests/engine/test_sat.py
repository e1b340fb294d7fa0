"""The solver that stands in for python-sat."""

from itertools import combinations, product
from random import Random

import pytest

from game.engine import sat


def every_model(clauses):
    solver = sat.Solver(map(list, clauses))
    for model in filter(None, solver.models()):
        yield frozenset(model)
        solver.add([-literal for literal in model])


@pytest.mark.parametrize("seed", range(40))
def test_it_finds_just_the_models_that_trying_all_of_them_does(seed):
    rng = Random(seed)
    variables = range(1, 10)
    clauses = [list(variables)] + [
        [rng.choice((one, -one)) for one in rng.sample(variables, rng.choice((1, 2, 2, *[3] * 20)))]
        for _ in range(rng.randrange(10, 45))
    ]
    ways = map(frozenset, product(*((one, -one) for one in variables)))
    wanted = {way for way in ways if all(way & set(clause) for clause in clauses)}
    found = list(every_model(clauses))
    assert set(found) == wanted and len(found) == len(wanted)


def test_eight_pigeons_fit_no_seven_holes_even_when_it_forgets(monkeypatch):
    monkeypatch.setattr(sat, "FEWEST_KEPT", 50)
    pigeons = [[7 * pigeon + hole + 1 for hole in range(7)] for pigeon in range(8)]
    apart = [
        [-one[hole], -other[hole]] for one, other in combinations(pigeons, 2) for hole in range(7)
    ]
    outcomes = list(sat.Solver(pigeons + apart).models())
    assert outcomes and not any(outcomes)
