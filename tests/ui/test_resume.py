"""Nothing is lost between launches."""

import shutil

import pygame
import pytest

from game import __version__
from game.engine.dealing import BoardKind
from game.engine.marks import SHADED
from game.jobs.supply import SpareBoard
from game.platforms.desktop import launch as launching
from game.play.clock import MatchClock, Now
from game.play.match import Match
from game.play.modes.classic import Classic
from game.play.moves import Dealt, TimedMove
from game.play.results import Table
from game.puzzles.stored_deal import StoredDeal
from game.storage.records import Preference, Stock
from game.ui.options import Options
from tests.shared import ROOT
from tests.ui.boards import KNOWN, deal_of

DAY = 86_400
CUSTOM = Table("doppelblock", 6, "custom")


def later(now, steady, wall, boot="first boot"):
    return Now(now.steady + steady, now.wall + wall, boot)


def test_a_round_comes_back_with_its_notes_history_and_the_time_away(known, launch):
    known.press("n", "2", "3", "n", "right", "x", "right", "4", "z")
    position = known.round.position
    game = launch(now=later(known.now, 600, 600))
    assert game.at == "Play" and game.round.position == position
    assert game.scene.entry.cursor == 0 and "10:0" in game.text
    game.tap("redo")
    assert game.written(2) == (4,)
    game.tap("undo", "undo", "undo")
    assert game.written(1) == () and game.notes(0) == (2,)


def test_every_move_is_handed_to_the_store_by_the_next_step(known):
    known.put(1, SHADED)
    known.send()
    assert known.store.all(Match) == [known.live.match] and len(known.round.moves) == 1


@pytest.mark.parametrize("jump", [DAY, -DAY])
def test_moving_the_wall_clock_moves_no_game_clock(known, launch, jump):
    known.now = later(known.now, 30, jump)
    known.wait(0.1)
    assert "0:30" in known.text
    game = launch(now=later(known.now, 30, jump))
    assert "1:00" in game.text
    game.finish()
    assert game.best(CUSTOM) < 70_000


@pytest.mark.parametrize(("wall", "clock"), [(120, "2:50"), (-DAY, "0:50")])
def test_a_reboot_is_bridged_never_backwards_and_sets_no_best(known, launch, wall, clock):
    known.skip(50)
    game = launch(now=later(known.now, -900, wall, "second boot"))
    assert clock in game.text
    game = launch()
    game.finish()
    assert game.best(CUSTOM) is None and "restart" in game.text


@pytest.mark.parametrize("answer", ["enter", "esc"])
def test_a_time_that_was_left_at_the_name_field_is_offered_once_more(known, launch, answer):
    known.skip(40)
    known.finish()
    result = known.scene.result
    game = launch(now=later(known.now, -900, DAY, "second boot"))
    assert game.scene.result == result and "NEW BEST!" in game.text
    game.press(answer)
    game = launch()
    assert game.at == "Title" and len(game.scores(CUSTOM)) == (answer == "enter")
    assert game.solved(CUSTOM) == 1


def test_a_board_option_leaves_the_stored_round_until_start(known, launch):
    known.put(0, 1)
    assert not launch(kind=BoardKind("doppelblock", 5, "easy")).round.started
    assert launch().written(0) == (1,)


def test_the_title_offers_to_continue(known):
    known.put(0, 1)
    known.tap("menu", "home")
    assert "Continue Doppelblock · 6×6 · Custom" in known.text
    known.tap("continue")
    assert known.written(0) == (1,)
    known.tap("menu", "home", "puzzle-four-by-four", "classic", "play")
    assert known.round.board.puzzle == "four-by-four" and "unfinished round" in known.text
    known.tap("continue")
    assert known.written(0) == (1,)


def test_hints_taken_are_not_forgotten(known, launch):
    known.tap("hint", "hint")
    assert launch().live.hints == 1


def test_settings_and_choices_are_kept(launch):
    launch().tap("classic", "size-7", "level-expert", "back", "settings", "left_handed")
    game = launch()
    assert game.ctx.core.chosen_kind() == BoardKind("doppelblock", 7, "expert")
    assert game.ctx.player.settings.left_handed


def test_boards_made_ahead_are_kept_for_the_next_launch(launch):
    game = launch()
    game.runner.ahead = True
    game.tap("puzzle-four-by-four")
    game.core.dealer._supply._making = None
    game.tap("classic", "level-easy")
    game = launch()
    game.runner.stalled = True
    game.tap("play")
    assert game.at == "Play" and game.round.board.puzzle == "four-by-four"


def test_nonsense_in_the_store_is_passed_over(launch):
    game = launch()
    kind, player = BoardKind("doppelblock", 4, "easy"), game.ctx.player.id
    junk = StoredDeal("doppelblock", "no link", (1, 2), "easy")
    moves = (TimedMove(0, Dealt(junk)),)
    game.store.write(
        Match("one", Classic(kind), player, MatchClock(0, game.now), moves=moves),
        Stock((SpareBoard(kind, None, __version__, junk),)),
        *(Preference(player, *one) for one in {"puzzle": "chess", "size": 0, "level": "?"}.items()),
        Preference(player, "sound", "of another type"),
    )
    game = launch()
    game.tap("play", "start")
    assert game.scene.table == Table("doppelblock", 4, "easy")


def test_with_nowhere_to_save_play_goes_on_with_one_warning(launch, tmp_path, capsys):
    (tmp_path / "data").write_text("a file where the folder should be")
    game = launch(board=deal_of(KNOWN))
    game.settle()
    warning = game.app.notice.text
    assert warning and warning[:20] in game.text
    game.tap("start")
    game.wait(10)
    game.finish()
    game.tap("name", "letter-A", "save")
    game.settle()
    assert [score.name for score in game.listed()] == ["A"]
    assert game.app.notice.text == "" and "not saved" in game.text
    assert capsys.readouterr().err == f"doppelblock: {warning}\n"


def test_a_data_folder_of_format_1_plays_on(launch, tmp_path):
    shutil.copytree(ROOT / "tests" / "storage" / "data" / "v1", tmp_path / "data")
    game = launch()
    assert game.notes(0) == (2, 3) and game.written(1) == (SHADED,) and game.live.hints == 1
    assert game.ctx.player.settings.left_handed and game.millis >= 30_000
    game.tap("redo")
    assert game.written(2) == (4,)
    game.tap("menu", "home", "classic", "size-5", "level-easy", "play")
    assert game.at == "Play" and game.round.deal.effort  # the old stock had none


def test_an_error_in_the_step_of_a_move_does_not_lose_the_move(launch, tmp_path, monkeypatch):
    def move_then_fail(loop):
        keys = [pygame.Event(pygame.KEYDOWN, key=key) for key in (pygame.K_RETURN, pygame.K_1)]
        loop.step(keys, loop.app.ctx.now)
        raise RuntimeError("while drawing")

    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr(launching.Loop, "run_once", move_then_fail)
    monkeypatch.setattr(launching.signal, "signal", lambda *arguments: None)
    monkeypatch.setattr(pygame, "quit", lambda: None)  # other tests share its fonts
    options = Options(tmp_path / "data", window=(800, 480), mute=True, board=deal_of(KNOWN))
    assert launching.play(options) == 1
    assert launch().written(0) == (1,)
