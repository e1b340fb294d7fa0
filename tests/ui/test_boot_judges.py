"""The boot test takes hours, so what it expects of the game is checked here."""

import json
import subprocess
import sys

from game.config import Config
from game.platforms.desktop import drives
from tests.boot import judges
from tests.tools.inline_runner import QuickRunner
from tests.ui.boards import deal_of

NAMING = (judges.asks_for_a_name, judges.shows_as_saved)
MOVING = (judges.offers_a_stick, judges.asks_to_import, judges.offers_ok)


def seen_in(game, among=MOVING):
    game.wait(3)
    game.settle()
    return [judge for judge in among if judge(game.picture)]


def test_it_can_tell_which_board_comes_next(launch, tmp_path):
    runner = QuickRunner()
    runner.ahead = True
    offer = Config(puzzles=("doppelblock",), sizes=(5, 6), levels=("easy",))
    game = launch(kiosk=True, runner=runner, config=offer)
    assert judges.is_the_game(game.picture)
    game.tap("wake", "classic", "size-5")
    game.wait(3)
    game.store.save().result()
    command = [sys.executable, "-c", judges.NEXT_BOARD, tmp_path / "data"]
    link = subprocess.check_output(command, text=True)
    game.tap("play")
    game.settle()
    assert game.round.board.link() == link


def test_it_can_follow_a_score_to_a_stick_and_back(launch, tmp_path, monkeypatch):
    stick = tmp_path / "stick"
    stick.mkdir()
    monkeypatch.setattr(drives, "_sticks", lambda: [stick])
    game = launch(kiosk=True, board=deal_of(json.dumps(judges.ALL_BUT_DONE)))
    game.press("enter")
    assert seen_in(game, NAMING) == []
    game.press("1")
    assert seen_in(game, NAMING) == [judges.asks_for_a_name]
    game.type("Ada")
    assert judges.shows_as_saved not in seen_in(game, NAMING)
    game.press("enter")
    assert seen_in(game, NAMING) == [judges.shows_as_saved]
    game.core.transfer().export(stick / "doppelblock-scores-home.json").result()

    game = launch(kiosk=True, config=Config(pin="1234"))
    game.press("f12", *"1234", "enter")
    game.tap("transfer")
    assert seen_in(game) == [judges.offers_a_stick]
    game.hit(judges.IMPORT_KEY)
    assert seen_in(game) == [judges.asks_to_import]
    game.press("enter")
    assert seen_in(game) == [judges.offers_ok]
    game.press("enter")
    assert seen_in(game) == [judges.offers_a_stick]
    game.hit(judges.EXPORT_KEY.center)
    assert seen_in(game) == [judges.offers_ok]
