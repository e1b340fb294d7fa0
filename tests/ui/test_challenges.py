"""Daring a friend, racing the dare, and sending one back."""

import random
from datetime import datetime

import pygame
import pytest
import zxingcpp

from game.config import Config
from game.play.challenges import link_of
from game.puzzles.reading import playable, read_boards
from tests.tools.driver import Game
from tests.tools.solver import MEDIUM, board, result_of

SITE = Config(web_address="https://example.org/doppelblock/")


def solve_as(game, name, seconds):
    game.ctx.player.rename(name, game.now)
    game.tap("start")
    game.skip(seconds)
    game.finish()


def message_of(game, key="share"):
    sent = []
    game.ctx.share = lambda text, done: sent.append(text)
    game.tap(key, "link")
    return sent[0]


def scanned(game):
    game.settle()
    width, height = game.picture.get_size()
    photo = memoryview(pygame.image.tobytes(game.picture, "RGB")).cast("B", (height, width, 3))
    return [code.text for code in zxingcpp.read_barcodes(photo, zxingcpp.BarcodeFormat.QRCode)]


def a_dare(name):
    (read,) = read_boards(
        link_of(result_of(board(0), random.Random(1), None, datetime.now()), name)
    )
    return {"board": playable(read), "challenge": read.challenge}


def test_a_friend_races_it_sees_who_won_and_sends_one_back(launch, tmp_path):
    ann = launch(kind=MEDIUM, seed="dare")
    solve_as(ann, "Ann", 100)
    dare = message_of(ann)
    assert dare.startswith("Ann solved this board in 1:4")
    ann.tap("home")

    bob = Game(tmp_path / "bob")
    bob.drop(dare)
    assert "Ann solved this board in 1:4" in bob.text
    solve_as(bob, "Bob", 50)
    assert "YOU WIN!" in bob.text and "ahead of Ann" in bob.text and "Send back" in bob.text
    answer = message_of(bob)
    assert [[entry.name for entry in bob.scores(table)] for table in bob.tables()] == [["Bob"]]
    assert [table.level for table in bob.tables()] == ["custom"]
    bob.close()

    ann = launch(rejoins=True)
    ann.drop(answer)
    ann.settle()
    assert "Bob wins! Your time: 1:4" in ann.text and "Bob: 0:5" in ann.text


def test_an_answer_is_not_mistaken_for_the_finish_that_is_still_open(launch):
    game = launch(board=board(0), rejoins=True)
    solve_as(game, "Ann", 900)
    game = launch(rejoins=True, **a_dare("Bob"))
    game.settle()
    assert "Bob wins!" in game.text


def test_the_ghost_runs_in_its_lane_and_outlasts_a_restart(launch):
    game = launch(**a_dare("Ann"))
    game.tap("start")
    game.skip(60)
    game = launch()
    lane = next(str(node.label) for node in game.app.outline() if "You have 0%" in str(node.label))
    assert "and Ann " in lane and "Ann 0%" not in lane
    game.skip(600)
    game.finish()
    assert "ANN WINS!" in game.text


@pytest.mark.parametrize("window", [(480, 320), (320, 480), (800, 480), (1180, 820)], ids=str)
def test_a_six_by_sixs_code_scans_from_the_screen(launch, window):
    game = launch(kind=MEDIUM, seed="dare", config=SITE, window=window)
    solve_as(game, "Вольфганг А.", 100)
    game.tap("share")
    assert scanned(game) == [address := game.scene.address] and len(address) < 240
    assert read_boards(address)[0].challenge.name == "Вольфганг А."


@pytest.mark.parametrize("window", [(320, 480), (1180, 820)], ids=str)
def test_an_entry_is_shared_under_its_own_name(launch, window):
    game = launch(kind=MEDIUM, seed="dare", window=window)
    solve_as(game, "Ann", 100)
    game.tap("home", "players", "add", "letter-B", "save", "back", "hall")
    game.settle()
    assert read_boards(message_of(game, "share-1"))[0].challenge.name == "Ann"


@pytest.mark.parametrize(("kiosk", "shown"), [(True, "A friend"), (False, "Fuck")])
def test_a_kiosk_filters_its_name(launch, kiosk, shown):
    game = launch(kiosk=kiosk, **a_dare("Fuck"))
    assert f"{shown} solved this board" in game.text
    game.tap("start")
    for _minute in range(5):
        game.skip(60)
        game.tap_cell(0)
    game.finish()
    assert f"{shown} wins!".upper() in game.text and ("fuck" in game.text.lower()) != kiosk


def test_a_kiosk_gives_the_code_and_nothing_else(launch):
    game = launch(kiosk=True, config=SITE, kind=MEDIUM, seed="dare")
    game.tap("start")
    game.finish()
    game.tap("share")
    assert set(game.targets) == {"back", "code"} and read_boards(scanned(game)[0])[0].challenge


def test_with_a_hint_there_is_no_winner_and_no_dare(launch):
    game = launch(**a_dare("Ann"))
    game.tap("start", "hint", "hint", "hint")
    game.finish()
    assert "NO CONTEST" in game.text and "Send back" not in game.text


@pytest.mark.parametrize(("seconds", "verdict"), [(5, "No contest"), (900, "Ann wins!")])
def test_a_round_with_a_break_can_lose_a_challenge_but_not_win_it(launch, seconds, verdict):
    game = launch(**a_dare("Ann"))
    game.tap("start", "menu", "break", "yes", "start")
    game.skip(seconds)
    game.finish()
    assert verdict.upper() in game.text and "Ann: " in game.text and "ahead" not in game.text
    game.tap("home")
    game = launch(**a_dare("Ann"))
    game.settle()
    assert verdict in game.text and "with a break" in game.text


def test_ones_own_challenge_is_no_dead_heat(launch):
    game = launch(kind=MEDIUM, seed="dare")
    solve_as(game, "Ann", 100)
    dare = message_of(game)
    game.tap("home")
    game.drop(dare)
    game.settle()
    assert "This is your own challenge" in game.text
