"""`players`, `usage` and `scores --import --scores-only`."""

import csv
import io
import time
from datetime import date

import pytest

from game.app.policy import KIOSK
from game.play.clock import Now
from game.play.modes.relaxed import Relaxed
from tests.tools.desk import SMALL, Desk


def desk_today(folder, **options):
    """The commands go by the real date."""
    noon = time.mktime((*date.today().timetuple()[:3], 12, 0, 0, 0, 0, -1))
    return Desk(folder, now=Now(1000.0, noon, "boot"), **options)


@pytest.fixture
def ann(tmp_path):
    desk = desk_today(tmp_path / "ann")
    desk.play(41.5, "Ann")
    desk.play(9, "A friend")
    desk.play(mode=Relaxed(SMALL))
    desk.play_daily()
    desk.solve(desk.start(), leave=2)
    assert desk.store.save().result()
    return desk


@pytest.mark.parametrize("command", ["players", "usage"])
def test_a_folder_with_no_data_lists_nothing_and_is_not_made(cli, tmp_path, command):
    assert cli(command, "--json", "--data-dir", tmp_path / "none").objects == []
    assert cli(command, "--data-dir", tmp_path / "none").out.startswith("No play")
    assert not (tmp_path / "none").exists()


def test_players_gives_each_their_own(cli, ann):
    ann.core.add_player("Tom", ann.now)
    assert ann.store.save().result()
    first, second = cli("players", "--json", "--data-dir", ann.folder).objects
    (rating,) = first.pop("ratings").values()
    assert list(rating) == ["rating", "deviation", "rounds"] and rating["rounds"] == 2
    assert (second["ratings"], second["techniques"], first.pop("techniques")) == ({}, [], [])
    assert first == {
        "id": ann.players["Ann"].profile.id,
        "name": "Ann",
        "solved": 3,
        "stars": 0,
        "streak": 1,
        "longest_streak": 1,
        "unfinished": 1,
        "drafts": 0,
        "bests": [
            {
                "puzzle": "doppelblock",
                "size": 4,
                "level": "easy",
                "seconds": 41.5,
                "missing_clues": False,
            }
        ],
    }
    assert (second["name"], second["solved"], second["bests"]) == ("Tom", 0, [])
    text = cli("players", "--data-dir", ann.folder).out
    assert "Ann" in text and "0:41" in text and "Tom" in text


def test_a_first_player_who_has_done_nothing_is_not_listed(cli, tmp_path):
    assert Desk(tmp_path / "new").store.save().result()
    assert cli("players", "--json", "--data-dir", tmp_path / "new").objects == []


def test_usage_adds_up_the_kiosks_however_often_they_are_imported(cli, tmp_path):
    office = ("--data-dir", tmp_path / "office")
    for plays in (5, 2, 1):
        kiosk = desk_today(tmp_path / f"kiosk {plays}", policy=KIOSK)
        for _ in range(plays):
            kiosk.play()
        kiosk.start()
        for _ in range(2):
            assert cli("scores", "--import", kiosk.export(), "--scores-only", *office).status == 0
    day = date.today().isoformat()
    expected = {
        "day": day,
        "puzzle": "doppelblock",
        "mode": "classic",
        "started": 11,
        "finished": 8,
    }
    assert cli("usage", "--json", *office).objects == [expected]
    (row,) = csv.DictReader(io.StringIO(cli("usage", "--csv", *office).out))
    assert row == {key: str(value) for key, value in expected.items()}
    assert cli("usage", *office).out.split()[-2:] == ["11", "8"]


def test_scores_only_takes_entries_and_deletions_and_nothing_of_any_player(cli, ann, tmp_path):
    venue = ("--data-dir", tmp_path / "venue")

    def names_after_import():
        assert cli("scores", "--import", ann.export(), "--scores-only", *venue).status == 0
        return [entry["name"] for entry in cli("scores", "--json", "--size", 4, *venue).objects]

    assert names_after_import() == ["A friend", "Ann"]
    ann.core.hall.delete(ann.entries()[0].id)
    assert names_after_import() == ["Ann"]
    assert cli("players", "--json", *venue).objects == []
    cli("scores", "--import", ann.export(), *venue)
    assert cli("players", "--json", *venue).objects[0]["bests"][0]["seconds"] == 41.5


def test_scores_only_needs_a_file_to_import(cli, tmp_path):
    assert "--import" in cli("scores", "--scores-only", "--data-dir", tmp_path).complaint()
