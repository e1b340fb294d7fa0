"""A Rush, by touch and by keyboard."""

import pytest

from game.config import Config
from game.engine.dealing import BoardKind
from game.play.results import Table, rush_table
from game.puzzles import KEYS
from tests.cli.conftest import cli  # noqa: F401
from tests.tools.tour import NAMES, fill_hall

TABLE = rush_table("doppelblock")


@pytest.fixture
def rush(launch):
    game = launch()
    game.tap("rush", "start")
    game.wait(2)
    return game


def left(game):
    return game.live.left(game.live.millis(game.now)) / 1000


@pytest.mark.parametrize("key", KEYS)
def test_a_whole_run_by_keyboard_is_the_one_that_generate_prints(launch, cli, tmp_path, key):  # noqa: F811
    made = cli("generate", "--puzzle", key, "--mode", "rush", "--seed", "s", "--count", 3, "--json")
    game, squares = launch(mode="rush", kind=BoardKind(key, 6, "medium"), seed="s"), 0
    game.wait(30)
    game.press("enter")
    game.wait(2.5)
    for one in made.objects:
        assert (game.round.board.link(), game.scene.field.entry.cursor) == (one["link"], 0)
        squares += len(game.missing())
        game.solve_by_keyboard()
        game.wait(0.1)
    game.skip(400)
    game.wait(2.5)
    game.type("Ada")
    game.press("enter")
    game.settle()
    folder = ("--data-dir", tmp_path / "data")
    (entry,) = cli("scores", "--mode", "rush", "--json", *folder).objects
    assert [entry[name] for name in ("name", "boards", "squares")] == ["Ada", 3, squares]
    assert f"{entry['score']:,}" in game.text and cli("scores", "--json", *folder).out == ""
    assert cli("scores", "--mode", "rush", "--csv", *folder).out.count(",score,squares,boards") == 1


def test_a_wrong_entry_is_taken_back_and_costs_ten_seconds_and_the_combo(rush):
    rush.solve(leave=4)
    before, written, tally = left(rush), rush.round.position.written, rush.live.tally
    assert tally.combo > 0
    rush.slip()
    assert 10 <= before - left(rush) < 11 and rush.live.tally.combo == 0
    assert rush.round.position.written == written and "hint" not in rush.targets


def test_notes_are_free_and_a_right_entry_pays_only_once(rush):
    cell, value = rush.missing()[0]
    rush.tap("notes")
    rush.put(cell, 1, 2)
    assert rush.notes(cell) == (1, 2)
    rush.tap("notes")
    rush.put(cell, value, value, 1, 2)
    rush.press("backspace", "z", str(value))
    tally = rush.live.tally
    assert (rush.written(cell), tally.points, tally.lost) == ((value,), 10, 0)


def test_the_combo_wins_time_multiplies_points_and_adds_a_layer_of_music(rush):
    won, gains, layers = {}, set(), set()
    for combo in range(1, 47):
        before, is_last = rush.live.tally, len(rush.missing()) == 1
        rush.put(*rush.missing()[0])
        tally = rush.live.tally
        won |= {combo: tally.won - before.won} if tally.won > before.won else {}
        gains |= set() if is_last else {tally.points - before.points}
        layers.add(sum(map(bool, rush.music.values())))
    assert won == {5: 3, 12: 5, 20: 7, 30: 10, 45: 10}
    assert (gains, layers) == ({10, 20, 30, 40, 50}, {1, 2, 3, 4, 5})
    rush.skip(left(rush) - 9)
    assert rush.music["heartbeat"]


def test_three_boards_wait_and_the_clock_stands_if_none_is_ready(rush):
    rush.runner.stalled = True
    for _ in range(4):
        assert not rush.round.finished
        rush.solve()
    shown = rush.text[:5]
    rush.wait(500, pace=50)
    assert rush.at == "Rush" and rush.text[:5] == shown
    rush.runner.stalled = False
    rush.settle()
    assert not rush.round.finished and left(rush) > 180


def test_a_run_goes_on_after_the_game_was_closed_and_its_end_waits_for_a_name(rush, launch):
    rush.slip()
    rush.solve()
    rush.solve(leave=2)
    tally, written = rush.live.tally, rush.round.position.written
    game = launch()
    assert (game.live.tally, game.round.position.written) == (tally, written)
    game.pass_time(900)
    game = launch(now=game.now)
    game.wait(2)
    game = launch(now=game.now)
    assert game.at == "RushOver"
    game.wait(1)
    game.open_details()
    assert "See 1 board that went wrong" in game.text
    game.tap("slips", "tab-solution")
    assert "This is the solution" in game.text
    game.press("esc", "esc", "enter")
    assert [score.points for score in game.scores(TABLE)] == [tally.points]
    game = launch(now=game.now)
    assert f"Best {tally.points}" in game.text and game.solved(TABLE) == 1


def test_a_rush_leaves_an_unfinished_classic_round_alone(known):
    known.put(0, 1)
    known.tap("menu", "home", "rush", "start")
    known.wait(2)
    known.tap("menu", "yes")
    known.wait(2)
    known.wait(1)
    known.tap("home", "continue")
    assert known.written(0) == (1,)


def test_an_operator_chooses_the_modes(launch):
    game = launch(kiosk=True, config=Config(modes=("rush", "duel")))
    game.tap("wake")
    assert {"classic", "daily", "rush", "duel"} & set(game.targets) == {"rush", "duel"}
    game.tap("play")
    assert game.at == "Rush"


def test_a_late_tap_on_the_pad_does_not_leave_the_score(launch):
    game = launch()
    game.tap("rush", "start")
    game.wait(3)
    game.solve()
    game.wait(0.1)
    game.skip(300)
    game.wait(1.7)
    game.tap("again")
    assert game.at == "RushOver"


def test_after_its_name_is_saved_the_missed_boards_and_the_ghost_keys_still_work(launch):
    game = launch()
    classic = Table("doppelblock", 6, "medium")
    fill_hall(game, classic)
    game.tap("rush", "start")
    game.wait(2)
    game.slip()
    game.solve()
    game.wait(1)
    game.skip(400)
    game.wait(4)
    game.tap("name", "letter-R", "save", "review")
    assert game.at == "Slips"
    game.tap("back")
    game.scene.show_table(classic)
    game.settle()
    game.tap("race-1", "start")
    assert game.live.rival.name == NAMES[0]
