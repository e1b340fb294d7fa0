"""Unattended mode."""

import re

import pygame
import pytest

from game.app.player import CurrentPlayer
from game.config import Config
from game.platforms.desktop import error_log
from game.platforms.desktop import launch as launching
from game.play.results import Table
from game.ui.options import OPERATOR_EXIT
from tests.tools.tour import NAMES, fill_hall

EASY = Table("doppelblock", 6, "easy")


@pytest.fixture
def kiosk(launch):
    return launch(kiosk=True, config=Config(pin="0420", idle=120))


def until(game, phase):
    for _ in range(200):
        if game.scene.phase == phase:
            return game.settle()
        game.skip(0.5)
        game.store.save().result()
    pytest.fail(f"the attract loop never came to {phase}")


def operate(game):
    game.tap_at((1, 1))
    game.press("f12", "0", "4", "2", "0", "enter")
    game.settle()


def test_the_attract_loop_shows_reasons_then_todays_times(kiosk):
    fill_hall(kiosk, EASY)
    until(kiosk, "demo")
    demo = kiosk.scene.demo
    assert re.search("stripes|in every line", kiosk.text)
    until(kiosk, "hall")
    assert "ADA" in kiosk.text and "Zoë" not in kiosk.text
    until(kiosk, "demo")
    assert kiosk.scene.demo.deal.board.puzzle != demo.deal.board.puzzle


def test_the_attract_loop_never_holds_a_picture_for_long(kiosk):
    pictures = []
    for _ in range(25):
        kiosk.wait(4, pace=1)
        pictures.append(hash(pygame.image.tobytes(kiosk.picture, "RGB")))
    assert len(set(pictures)) == len(pictures)


@pytest.mark.parametrize("phase", ["title", "demo", "invitation", "hall"])
def test_a_first_board_is_two_taps_away_and_a_round_one_more(kiosk, phase):
    until(kiosk, phase)
    kiosk.tap_at((3, 3))
    kiosk.tap("onward" if phase == "invitation" else "lesson")
    assert kiosk.at == "Lesson"
    kiosk.tap("aside")
    assert kiosk.at == "Play" and kiosk.round.started


def test_a_first_board_is_two_keys_away(kiosk):
    kiosk.press("q", "enter")
    assert kiosk.at == "Lesson"


@pytest.mark.parametrize("laps", [1, 2])
def test_the_visitor_can_make_the_last_three_moves(kiosk, laps):
    for _ in range(laps):
        until(kiosk, "title")
        until(kiosk, "invitation")
    solution = kiosk.scene.demo.deal.solution
    kiosk.tap("wake")
    kiosk.round.deal = kiosk.round.deal._replace(solution=solution)
    assert len(kiosk.missing()) == 3
    kiosk.solve()
    assert kiosk.round.finished and "board of your own" in kiosk.text


def test_an_untouched_round_counts_down_and_a_touch_saves_it(kiosk):
    kiosk.tap("wake", "play")
    kiosk.skip(99)
    assert kiosk.at == "Play"
    kiosk.skip(6)
    assert "Still there? 15" in kiosk.text
    kiosk.tap_at(kiosk.ctx.stage.scenes[-2].field.view.cells[20].center)
    kiosk.skip(99)
    assert kiosk.at == "Play" and kiosk.scene.entry.cursor == 0


def test_the_kiosk_forgets_the_visitor_but_not_their_time(kiosk, launch):
    kiosk.tap("wake", "settings", "left_handed", "back", "play")
    link = kiosk.round.board.link()
    kiosk.finish()
    kiosk.tap("name", "letter-M", "save", "again")
    kiosk.skip(121)
    assert kiosk.at == "Attract"
    player = kiosk.ctx.player
    assert player.settings == CurrentPlayer.visitor(kiosk.store).settings
    assert not kiosk.unfinished and not player.seen.has(link)
    kiosk.tap("wake")
    assert "lesson" in kiosk.targets and [score.name for score in kiosk.scores(EASY)] == ["M"]
    owner = launch()
    assert owner.at == "Title" and owner.ctx.player.name == ""
    assert owner.solved(EASY) == 0


@pytest.mark.parametrize("jump", [86_400, -86_400])
def test_the_wall_clock_does_not_move_the_idle_wait(kiosk, jump):
    kiosk.tap("wake", "play")
    kiosk.now = kiosk.now._replace(wall=kiosk.now.wall + jump)
    kiosk.skip(60)
    assert kiosk.at == "Play"
    kiosk.skip(61)
    assert kiosk.at == "Attract"


def test_something_left_on_the_glass_does_not_keep_it_awake(kiosk):
    kiosk.tap("wake", "play")
    kiosk.send(kiosk.finger(pygame.FINGERDOWN, (3, 3)))
    for _ in range(13):
        kiosk.send(kiosk.finger(pygame.FINGERMOTION, (4, 3)), seconds=10)
    assert kiosk.at == "Attract"


def test_nothing_that_a_visitor_does_quits_or_leaves_full_screen(launch):
    game = launch(kiosk=True, window=None)
    game.send(pygame.Event(pygame.QUIT))
    game.press("esc", "esc", "f11", "f12")
    game.press("q", "f4", mod=pygame.KMOD_LCTRL | pygame.KMOD_LALT)
    assert game.at == "Title" and not {"progress", "for_you"} & set(game.targets)
    game.tap("settings")
    assert not {"quit", "fullscreen", "paste"} & set(game.targets)
    game.tap("back", "daily")
    assert "STREAK" not in game.text
    assert game.ctx.exit_status is None and game.ctx.platform.display.fullscreen
    assert not pygame.mouse.get_visible() and not pygame.display.get_allow_screensaver()


def test_outside_a_kiosk_the_screen_may_sleep_and_the_window_closes(launch):
    game = launch()
    game.send(pygame.Event(pygame.QUIT))
    assert game.ctx.exit_status == 0 and pygame.display.get_allow_screensaver()


def test_the_config_narrows_what_is_on_offer(launch):
    config = Config(venue="Café Noir", puzzles=("doppelblock",), sizes=(7, 8), levels=("hard",))
    game = launch(kiosk=True, config=config)
    assert "Café Noir" in game.text
    game.tap("wake", "classic")
    offered = {name for name in game.targets if "-" in name}
    assert offered == {"puzzle-doppelblock", "size-7", "size-8", "level-hard", "missing-clues"}
    game.tap("play")
    assert game.scene.table == Table("doppelblock", 7, "hard")


def test_an_error_is_logged_within_bounds_and_the_attract_loop_returns(kiosk, monkeypatch):
    monkeypatch.setattr(launching.time, "sleep", lambda seconds: None)
    monkeypatch.setattr(launching, "read_clock", lambda: kiosk.now)
    monkeypatch.setattr(error_log, "LOG_BYTES", 5000)
    for _ in range(30):
        kiosk.press("q")
        kiosk.scene.compose = lambda m: 1 / 0
        kiosk.scene.refresh()
        kiosk.loop.run_once()
        assert kiosk.at == "Attract"
    logs = list(kiosk.options.data_dir.glob("*.log*"))
    assert len(logs) == 2 and all(log.stat().st_size <= 5000 for log in logs)
    assert "ZeroDivisionError" in logs[0].read_text()


@pytest.mark.parametrize(
    ("seconds", "pin", "at"), [(4, "1234", "Title"), (5.1, "1234", "Pin"), (9, "", "Title")]
)
@pytest.mark.parametrize("awake", [True, False])
def test_holding_the_logo_asks_for_the_pin_if_there_is_one(launch, awake, seconds, pin, at):
    game = launch(kiosk=True, config=Config(pin=pin))
    if awake:
        game.tap("wake")
    game.send(game.finger(pygame.FINGERDOWN, game.targets["logo"].rect.center))
    game.wait(seconds)
    assert game.at == at


def test_wrong_pins_are_slowed_more_each_time_even_across_visits(kiosk):
    for wait in (2, 4, 8):
        kiosk.press("f12", "1", "1", "1", "1", "enter")
        assert f"Wait {wait} seconds" in kiosk.text
        kiosk.press("esc", "f12", "0", "4", "2", "0", "enter")
        assert kiosk.at == "Pin"
        kiosk.skip(wait)
    kiosk.press("0", "4", "2", "0", "enter")
    assert kiosk.at == "Operator"
    kiosk.skip(61)
    assert kiosk.at == "Attract"


def test_the_operator_deletes_an_entry_and_clears_a_table_with_a_backup(kiosk):
    fill_hall(kiosk, EASY)
    operate(kiosk)
    kiosk.tap("tables")
    kiosk.settle()
    kiosk.tap(f"entry-{kiosk.listed()[1].id}", "yes")
    kiosk.settle()
    assert [score.name for score in kiosk.scores()] == [NAMES[0], *NAMES[2:]]
    assert "Zoë" not in kiosk.text
    kiosk.tap("clear", "back")
    assert kiosk.scores()
    kiosk.tap("clear", "yes")
    kiosk.settle()
    kiosk.wait(4)
    assert not kiosk.scores() and "no entries" in kiosk.text
    backup = kiosk.text.partition("The backup is ")[2].removesuffix(".")
    assert list(kiosk.options.data_dir.rglob(backup))


def test_the_operators_volume_lasts_until_the_file_changes(kiosk, launch):
    operate(kiosk)
    kiosk.tap("softer", "softer")
    assert launch(kiosk=True).ctx.core.venue.volume == 50
    assert launch(kiosk=True, config=Config(volume=90)).ctx.core.venue.volume == 90


def test_the_operator_sees_play_counts_and_exits(kiosk):
    kiosk.tap("wake", "play")
    kiosk.finish()
    kiosk.press("esc")
    kiosk.tap("again")
    operate(kiosk)
    assert "Doppelblock 2 1 2 1" in kiosk.text
    kiosk.tap("exit", "yes")
    assert kiosk.ctx.exit_status == OPERATOR_EXIT


def test_a_tap_on_the_attract_logo_is_not_a_hold(kiosk):
    kiosk.tap("logo")
    kiosk.wait(7)
    assert kiosk.at == "Title"


def test_a_passer_by_takes_the_board_over_at_any_moment(kiosk):
    until(kiosk, "demo")
    kiosk.wait(6)
    written, view = kiosk.scene.written, kiosk.targets["board"].on_pointer.args[0]
    kiosk.tap_at(view.cells[cell := len(written) - 1 - written[::-1].index(0)].center)
    assert (kiosk.round.position.written, kiosk.scene.entry.cursor) == (written, cell)
    assert written.count(0) > 3


def test_the_operators_menu_does_not_stay_open_over_a_round(kiosk):
    kiosk.tap("wake", "play")
    operate(kiosk)
    kiosk.skip(61)
    assert kiosk.at == "Attract"


def test_the_editor_opens_on_a_table_with_entries(kiosk):
    fill_hall(kiosk, Table("doppelblock", 8, "hard"))
    operate(kiosk)
    kiosk.tap("tables")
    kiosk.settle()
    assert "ADA" in kiosk.text


def test_the_operator_is_told_for_as_long_as_nothing_is_saved(launch, tmp_path):
    (tmp_path / "data").write_text("a file where the folder should be")
    game = launch(kiosk=True, config=Config(pin="0420"), window=(480, 320))
    game.wait(20)
    operate(game)
    assert str(game.store.trouble) in game.text
