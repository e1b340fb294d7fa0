from types import SimpleNamespace

import pytest

from game.engine import dealing
from game.engine.errors import NoBoardFound
from game.engine.grid import Grid
from game.engine.marks import DIGITS, SHADED, SHADING, UNSHADED, Shape, values_in
from game.engine.seeded_random import SeededRandom
from game.engine.thinning import thin

TWO_FACETS = Shape(2, 0b110 | SHADING, (DIGITS, SHADING), ((1,), (0,), (), ()))


def test_writing_a_digit_strikes_it_from_peers_and_leaves_the_other_facet_open():
    grid = Grid(TWO_FACETS, (1 << 2, 0, 0, 0))
    assert [values_in(mask) for mask in grid.options[:3]] == [
        (SHADED, 2, UNSHADED),
        (SHADED, 1, UNSHADED),
        (SHADED, 1, 2, UNSHADED),
    ]
    assert grid.unwritten == 7


def test_a_copy_of_a_grid_is_its_own():
    grid = Grid(TWO_FACETS)
    grid.copy().write(0, 1)
    assert (grid.options, grid.written) == ([TWO_FACETS.values] * 4, [0] * 4)


def test_thinning_keeps_what_is_needed_and_stops_at_the_floor():
    def enough(clues):
        return 2 in clues and 4 in clues

    assert thin(range(6), enough) == [2, 4]
    assert thin(range(6), enough, keep=4) == [2, 3, 4, 5]


def test_dice_follow_their_seed():
    one, same, other = (SeededRandom(seed).shuffled(range(20)) for seed in ("a", "a", "\ud800"))
    assert one == same != other
    assert sorted(other) == list(range(20))


def test_dealing_gives_up_rather_than_change_the_level(monkeypatch):
    monkeypatch.setattr(dealing, "MOST_ATTEMPTS", 5)
    hopeless = SimpleNamespace(key="hopeless", attempts=lambda *wanted: [None] * 9)
    with pytest.raises(NoBoardFound, match="no expert 6×6 board turned up in 5 attempts"):
        dealing.deal(hopeless, 6, "expert", "seed")
