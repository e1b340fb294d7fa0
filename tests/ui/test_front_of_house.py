"""A kiosk between two visitors, what its Play deals, and its page of usage."""

import csv

import pytest

from game.cli import main
from game.config import Config
from game.platforms.desktop import drives
from game.play.match import BoardCount


def play_a_round(game, seconds=0):
    game.tap("play")
    game.skip(seconds)
    game.finish()


@pytest.mark.parametrize("names_it", [False, True])
def test_next_player_forgets_the_visitor_at_once_and_keeps_the_result(launch, names_it):
    game = launch(kiosk=True)
    usual = game.ctx.player.settings
    game.tap("wake", "language", "language-de", "classic", "size-5")
    play_a_round(game)
    table = game.scene.result.table
    if names_it:
        game.tap("name", "letter-A", "save")
    game.tap("next-player")
    assert game.at == "Title" and "lesson" in game.targets
    assert game.ctx.player.settings == usual and not game.ctx.player.name
    assert not game.ctx.player.seen.digests() and game.ctx.referee.finish is None
    assert [entry.name for entry in game.scores(table)] == ["A"] * names_it
    assert launch(kiosk=True).at == "Attract"


def test_a_personal_device_has_no_next_player(known):
    known.finish()
    assert "next-player" not in known.targets


@pytest.mark.parametrize("kiosk", [False, True])
@pytest.mark.parametrize(
    ("config", "dealt"),
    [
        (Config(default_size=5, default_level="hard"), (5, "hard")),
        (
            Config(default_size=8, default_level="expert", sizes=(5, 6), levels=("easy",)),
            (6, "easy"),
        ),
    ],
)
def test_the_settings_file_chooses_what_play_deals(launch, kiosk, config, dealt):
    game = launch(kiosk=kiosk, config=config)
    game.tap(*["wake"] * kiosk, "play")
    assert game.scene.table[1:3] == dealt


def test_a_players_own_choice_outranks_the_file(launch):
    launch().tap("classic", "size-7")
    game = launch(config=Config(default_size=5, default_level="easy"))
    assert game.core.chosen_kind()[1:3] == (7, "easy")


@pytest.fixture
def usage(launch):
    """Today, three rounds were solved and one was left; ten days ago, five were left at nine."""
    game = launch(kiosk=True, config=Config(pin="1234", default_size=4))
    game.tap("wake")
    for seconds in (20, 100, 40):
        play_a_round(game, seconds)
        game.tap("next-player")
    game.tap("play")
    earlier = game.now._replace(wall=game.now.wall - 10 * 86_400 - 3 * 3600)
    game.core.usage.add("four-by-four", "classic", BoardCount(started=5), earlier)
    game.press("f12", *"1234", "enter")
    game.tap("usage")
    game.settle()
    return game


def test_usage_shows_plays_by_day_and_hour_those_finished_and_the_median(usage):
    report = usage.scene.report
    assert list(report.by_day.values()) == [(0, 0)] * 6 + [(4, 3)]
    assert "PLAYS 4 FINISHED 3 · 75% MEDIAN, DOPPELBLOCK 0:4" in usage.text
    assert report.medians["four-by-four"] is None
    usage.tap("days-30")
    usage.settle()
    report = usage.scene.report
    assert {hour: count for hour, count in enumerate(report.by_hour) if any(count)} == {
        9: (5, 0),
        12: (4, 3),
    }
    assert "8 Mar: 5 started, 0 finished" in " ".join(str(n.label) for n in usage.app.outline())


def test_the_csv_goes_to_a_stick_as_the_usage_command_prints_it(
    usage, tmp_path, monkeypatch, capsys
):
    monkeypatch.setattr(drives, "_sticks", list)
    usage.tap("csv")
    usage.settle()
    assert "Plug in a USB stick" in usage.text
    (stick := tmp_path / "stick").mkdir()
    monkeypatch.setattr(drives, "_sticks", lambda: [stick])
    for _time in range(2):
        usage.tap("back", "csv")
        usage.settle()
        usage.settle()
    first, _second = stick.iterdir()
    assert "doppelblock-usage-2026-03-18" in usage.text
    assert main(["usage", "--csv", "--data-dir", str(usage.options.data_dir)]) == 0
    printed = list(csv.reader(capsys.readouterr().out.splitlines()))
    assert list(csv.reader(first.read_text().splitlines())) == printed and len(printed) == 3
