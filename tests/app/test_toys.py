"""A new mode and a new puzzle need no edit to shared code."""

import pytest

from game import puzzles
from game.engine.dealing import BoardKind
from game.play.modes.classic import Classic
from game.play.results import Table
from tests.app.toys import Counting, Relay, Skip
from tests.tools.desk import SMALL

COUNTING = BoardKind("counting", 2, "easy")


@pytest.fixture(autouse=True)
def counting(monkeypatch):
    monkeypatch.setattr(puzzles, "_loaded", dict(puzzles._loaded))
    puzzles.add_puzzle(Counting())


def resume(desk):
    desk.relaunch()
    (live,) = desk.shelf
    desk.referee.pick_up(live, desk.now)
    return live


def test_a_toy_puzzle_is_played_saved_resumed_and_ranked(desk, device):
    desk.play(seconds=50, name="Ann", mode=Classic(COUNTING))
    begun = desk.start(Classic(COUNTING))
    desk.solve(begun, seconds=10, leave=1)
    live = resume(desk)
    assert live.round.position == begun.round.position
    desk.solve(live, seconds=5)
    table = Table.of(COUNTING)
    assert [entry.millis for entry in desk.entries(table)] == [15_000, 50_000]
    assert desk.best(table) == 15_000 and desk.referee.finish.is_new_best
    other = device("other")
    other.take(desk)
    assert other.entries(table) == desk.entries(table)


@pytest.mark.parametrize("kind", [SMALL, COUNTING], ids=["our puzzle", "toy puzzle"])
def test_a_toy_mode_is_played_saved_resumed_and_ranked(desk, device, kind):
    for name, skips in (("Ann", 2), ("Tom", 0), ("Mia", 1)):
        desk.core.add_player(name, desk.now)
        desk.start(Relay(kind))
        for number in range(3):
            live = resume(desk)
            if number:
                desk.put_up_next(live)
            if number < skips:
                desk.act(live, Skip())
            else:
                desk.solve(live, seconds=3, leave=1)
                desk.solve(live := resume(desk))
        assert live.over
    table = Table(kind.puzzle, mode="relay", by_points=True)
    other = device("other")
    other.take(desk)
    for one in (desk, other):
        ranking = [(entry.name, entry.points) for entry in one.entries(table)]
        assert (ranking, one.best(table)) == ([("Tom", 3), ("Mia", 2), ("Ann", 1)], 2)
        assert [(day.mode, day.started, day.finished) for day in one.usage] == [("relay", 3, 3)]
