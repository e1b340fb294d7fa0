"""Every mode goes through the one referee, and is saved and resumed in the same way."""

import json
import sys
from pathlib import Path

import pytest

from game.app.policy import KIOSK
from game.play import modes
from game.play.modes.duel import Duel, GiveUpBoard, Ready, Side
from game.play.modes.rush import PENALTY, Rush
from game.play.moves import Concede, Edit
from game.play.results import ROUNDS
from tests.app.every_mode import MODES, play_out, step, stored_result
from tests.cli.conftest import spawn
from tests.tools.desk import DAY, SMALL, missing

each_mode = pytest.mark.parametrize("begin", MODES.values(), ids=MODES)


def test_every_mode_plays_to_a_saved_result_with_no_screen_imported(tmp_path):
    ran = spawn(tmp_path, program=[sys.executable, "-m", "tests.app.every_mode"])
    assert (ran.status, ran.err) == (0, "")
    report = json.loads(ran.out)
    files = {path.stem for path in Path(modes.__file__).parent.glob("[a-z]*.py")}
    assert files <= report["saved"].keys() == MODES.keys()
    assert {*report["saved"].values()} == MODES.keys() & {*ROUNDS, "drill", "duel", "room", "rush"}
    screens = ("game.ui", "game.platforms", "pygame")
    assert [name for name in report["modules"] if name.startswith(screens)] == []


@each_mode
def test_a_match_goes_on_after_the_game_is_closed_at_every_move(desk, begin):
    live = desk.start(begin(desk))
    while not live.over:
        desk.relaunch()
        (resumed,) = desk.shelf
        assert resumed.match.moves == live.match.moves
        assert not live.round or resumed.round.position == live.round.position
        desk.referee.pick_up(live := resumed, desk.now)
        for _ in range(1 + len(live.match.moves) // 8):
            if not live.over:
                step(desk, live)
    desk.relaunch()
    assert not desk.shelf and stored_result(desk, live).player == desk.core.player.id


@each_mode
def test_a_match_begun_on_one_device_is_finished_on_another(device, begin):
    old, new = device("old"), device("new")
    live = old.start(begin(old))
    for _ in range(3):
        step(old, live)
    new.now = old.now._replace(boot="another boot")
    new.take(old)
    (resumed,) = new.shelf
    new.referee.pick_up(resumed, new.now)
    play_out(new, resumed)
    old.take(new)
    assert not old.shelf and stored_result(old, live) == stored_result(new, live)


@each_mode
def test_a_match_that_is_given_up_stays_so(desk, begin):
    live = desk.start(begin(desk))
    step(desk, live)
    backup = desk.export()
    desk.referee.give_up(live, desk.now)
    desk.take(backup)
    left = stored_result(desk, live)
    assert not desk.shelf and (left is None or (left.gave_up and left.is_rated))


def test_plays_are_counted_by_day_puzzle_and_mode(device):
    desk = device(policy=KIOSK)
    desk.start()
    desk.play()
    desk.play_daily()
    first_day = desk.now.today
    live = desk.start()
    desk.solve(live, seconds=DAY)
    desk.relaunch()
    assert desk.usage == [
        (first_day, "doppelblock", "classic", 3, 1),
        (first_day, "doppelblock", "daily", 1, 1),
        (desk.now.today, "doppelblock", "classic", 0, 1),
    ]


# Duel


def test_a_duels_boards_count_as_solved(desk):
    play_out(desk, desk.start(Duel(SMALL, "seed")))
    assert [(one.mode, one.started, one.finished) for one in desk.usage] == [("duel", 2, 2)]


def test_a_duel_can_be_conceded_whole_or_board_by_board(desk):
    live = desk.start(Duel(SMALL, "seed", (Side("Ann"), Side("Tom"))))
    desk.act(live, Ready())
    desk.act(live, GiveUpBoard(), seat=1)
    assert (live.wins(0), live.over) == (1, False)
    desk.act(live, Concede(), seat=0)
    assert (live.champion, desk.shelf) == (1, [])
    assert stored_result(desk, live).points == 1


def test_the_computer_does_not_play_on_while_the_game_is_closed(desk):
    live = desk.start(Duel(SMALL, "seed", (Side(), Side(strength=2))))
    step(desk, live)
    step(desk, live)
    desk.relaunch()
    desk.wait(DAY)
    (live,) = desk.shelf
    desk.referee.pick_up(live, desk.now)
    desk.referee.tick(live, desk.now)
    assert live.wins(1) == 0
    desk.wait(600)
    desk.referee.tick(live, desk.now)
    assert live.wins(1) == 1


# Rush


def wrong_mark(round_, value):
    cells = (mark._replace(value=value) for mark in missing(round_) if mark.value != value)
    return Edit("write", (next(cells),))


def test_one_wrong_key_pressed_twice_is_one_slip(desk):
    live = desk.start(Rush(SMALL.puzzle, "seed"))
    for _ in range(2):
        desk.wait(1)
        desk.act(live, wrong_mark(live.round, 1))
    assert live.tally.lost == PENALTY


@pytest.mark.parametrize(("pause", "lost"), [(0.2, 0), (1, PENALTY)])
def test_a_double_tap_on_a_boards_last_key_is_no_slip_on_the_next(desk, pause, lost):
    live = desk.start(Rush(SMALL.puzzle, "seed"))
    last = missing(live.round)[-1]
    desk.solve(live, seconds=5)
    desk.put_up_next(live)
    desk.wait(pause)
    desk.act(live, wrong_mark(live.round, last.value))
    assert live.tally.lost == lost


def test_the_missed_boards_of_a_rush_outlast_its_naming_and_a_relaunch(desk):
    live = desk.start(Rush(SMALL.puzzle, "seed"))
    desk.act(live, wrong_mark(live.round, 1))
    play_out(desk, live)
    desk.referee.settle(desk.referee.finish.result, "Ann", desk.now)
    desk.relaunch()
    assert desk.referee.finished_match().missed == live.missed != []
