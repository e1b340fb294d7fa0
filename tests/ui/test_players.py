"""Whose it is, on the screen: what an import says and takes, and making two players one."""

import pytest

from game.config import Config
from game.platforms.desktop import drives
from game.storage.records import Player
from tests.tools.desk import SMALL_TABLE, Desk
from tests.ui.test_kiosk import operate


@pytest.fixture
def toms_file(tmp_path):
    tom = Desk(tmp_path / "tom")
    tom.play(20, "Tom")
    return tom.export()


@pytest.fixture
def ann(launch, tmp_path):
    desk = Desk(tmp_path / "data")
    desk.play(50, "Ann")
    desk.referee.leave_finish()
    desk.store.close()
    return launch()


def offer(game, file):
    game.tap("settings", "backup")
    game.drop_file(file)
    game.settle()
    game.settle()


def players(game):
    return [profile.name for profile in game.core.roster.profiles()]


def entries(game):
    return [entry.name for entry in game.scores(SMALL_TABLE)]


def test_an_import_says_who_will_arrive_and_can_be_declined(ann, toms_file):
    offer(ann, toms_file)
    assert "It adds 1 entry, the player Tom and 1 counted play." in ann.text
    ann.tap("back")
    ann.settle()
    assert (players(ann), entries(ann)) == (["Ann"], ["Ann"])


def test_scores_only_brings_the_entry_and_not_its_player(ann, toms_file):
    offer(ann, toms_file)
    ann.tap("scores-only")
    ann.settle()
    assert (players(ann), entries(ann)) == (["Ann"], ["Tom", "Ann"])
    assert ann.best(SMALL_TABLE) == 50_000


def test_two_players_stay_two_until_they_are_merged(ann, toms_file):
    offer(ann, toms_file)
    ann.tap("import")
    ann.settle()
    assert sorted(players(ann)) == ["Ann", "Tom"] and ann.best(SMALL_TABLE) == 50_000
    tom = ann.core.roster.named("Tom")
    ann.tap("back", "back", "back", "players", "merge", f"player-{tom.number}")
    assert "You and Tom become one player" in ann.text
    ann.tap("yes")
    ann.settle()
    assert players(ann) == ["Ann"] and ann.best(SMALL_TABLE) == 20_000


@pytest.mark.parametrize("name", [None, "Tom"])
def test_somebody_who_tried_the_new_device_first_is_offered_a_merge(
    launch, toms_file, tmp_path, name
):
    desk = Desk(tmp_path / "data")
    desk.play(50, name)
    desk.referee.leave_finish()
    desk.store.close()
    game = launch()
    offer(game, toms_file)
    game.tap("import")
    game.settle()
    assert "If Tom from the file is you, merge the two players." in game.text
    game.tap("yes")
    assert "You and Tom become one player" in game.text
    game.tap("yes")
    game.settle()
    assert players(game) == ["Tom"] and game.best(SMALL_TABLE) == 20_000


def test_a_backup_that_is_dropped_on_the_title_is_offered_for_import(ann, toms_file):
    ann.drop_file(toms_file)
    ann.settle()
    ann.settle()
    ann.tap("import")
    ann.settle()
    assert entries(ann) == ["Tom", "Ann"] and "yes" not in ann.targets


def test_the_save_key_says_when_a_name_gives_the_result_away(ann):
    ann.tap("classic", "size-4", "play", "start")
    ann.solve()
    ann.wait(3)
    ann.tap("name")
    assert "Save to Hall of Fame" in ann.text
    ann.type("Annie")
    assert "Save as somebody else's" in ann.text


def test_a_kiosk_imports_scores_only(launch, toms_file, tmp_path, monkeypatch):
    monkeypatch.setattr(drives, "KIOSK_STICKS", tmp_path / "media")
    monkeypatch.setattr(drives.os.path, "ismount", lambda path: tmp_path in path.parents)
    (stick := tmp_path / "media" / "sda1").mkdir(parents=True)
    toms_file.rename(stick / "doppelblock-scores.json")
    kiosk = launch(kiosk=True, config=Config(pin="0420"))
    operate(kiosk)
    kiosk.tap("transfer")
    kiosk.settle()
    kiosk.tap("import-0-doppelblock-scores.json")
    kiosk.settle()
    kiosk.settle()
    assert "scores-only" not in kiosk.targets and "Tom" not in kiosk.text
    kiosk.tap("import")
    kiosk.settle()
    assert entries(kiosk) == ["Tom"] and kiosk.store.all(Player) == []
