import json
import os
import re
import sys
from types import SimpleNamespace

import pytest

from game import __version__
from game.cli import COMMANDS
from game.config.folders import default_config_path, default_data_dir
from game.engine.dealing import BoardKind
from game.ui.options import OPERATOR_EXIT, NoDisplay, Options
from tests.cli.conftest import spawn
from tests.shared import ROOT

OPEN = "doppelblock/4/4/n"  # no clues at all
IMPOSSIBLE = "doppelblock/4/4/33333333"


def substitute(monkeypatch, play):
    monkeypatch.setitem(sys.modules, "game.platforms.desktop.launch", SimpleNamespace(play=play))


@pytest.fixture
def played(monkeypatch):
    games = []
    substitute(monkeypatch, lambda options: games.append(options) or 0)
    return games


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("", {}),
        ("--fullscreen --mute", {"fullscreen": True, "mute": True}),
        ("--window 320X480 --rotate=270", {"window": (320, 480), "rotate": 270}),
        ("--kiosk", {"kiosk": True, "fullscreen": True}),
        ("--kiosk --window 800x480", {"kiosk": True, "window": (800, 480)}),
        ("--touch-turned --touch-test", {"turn_touch": False, "touch_test": True}),
        ("--seed=", {"kind": BoardKind("doppelblock", 6, "medium"), "seed": ""}),
        ("--seed solve", {"kind": BoardKind("doppelblock", 6, "medium"), "seed": "solve"}),
        ("--size 8 --level expert", {"kind": BoardKind("doppelblock", 8, "expert")}),
        ("--puzzle four-by-four", {"kind": BoardKind("four-by-four", 9, "medium")}),
    ],
)
def test_options_reach_the_game(cli, played, words, expected):
    assert cli(*words.split()) == (0, "", "")
    assert played == [Options(default_data_dir(), **expected)]


def test_the_settings_file_is_read_and_options_outrank_it(cli, played, tmp_path):
    default_config_path().parent.mkdir(parents=True)
    default_config_path().write_text('venue = "Attic"\nidle = 50\nturn_touch = false')
    (tmp_path / "other.toml").write_text("idle = 70")
    cli("--idle", 2.5)
    cli("--config", tmp_path / "other.toml", "--data-dir", tmp_path)
    assert [(o.config.venue, o.config.idle, o.turn_touch, o.data_dir) for o in played] == [
        ("Attic", 2.5, False, default_data_dir()),
        ("", 70, True, tmp_path),
    ]
    (tmp_path / "other.toml").write_text("volume = 101")
    assert "volume must be" in cli("--config", tmp_path / "other.toml").complaint()


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--full"], "unknown option '--full'"),
        (["--kisok"], "did you mean --kiosk"),
        (["slove"], "did you mean solve"),
        (["board.json"], "put --board before it"),
        (["two\nlines"], "unknown command"),
        (["--window", "800"], "such as 800x480"),
        (["--window", "479x320"], "too small"),
        (["--window", "800x319"], "too small"),
        (["--window", "99999x480"], "too large"),
        (["--window", "800x480", "--fullscreen"], "not allowed with"),
        (["--rotate", "45"], "--rotate"),
        (["--idle", "0"], "--idle"),
        (["--idle", "nan"], "--idle"),
        (["--size", "0"], "sizes 4 to 8, not 0"),
        (["--size", "six"], "'six' is not a whole number"),
        (["--puzzle", "four-by-four", "--size", "6"], "always size 9"),
        (["--level", "x" * 5000], "expert"),
        (["--level"], "--level"),
        (["--data-dir", __file__], "is a file"),
        (["--data-dir", ""], "empty"),
        (["--config", "missing.toml"], "missing.toml"),
        (["--board", OPEN, "--seed", "a"], "--board cannot be combined with --seed"),
        (["--touch-test", "--size", "5"], "cannot be combined"),
        (["--board", OPEN], "more than one solution"),
        (["--board", IMPOSSIBLE], "no solution"),
        (["--board", "doppelblock/5/boards.json"], "No such file"),
        (["--board", "boards"], "neither a file nor a link"),
        (["--board", ""], "empty"),
        (["--board", "."], "folder"),
        (["generate", "--count", "0"], "at least 1"),
        (["generate", "--kiosk"], "unknown option"),
        (["solve"], "required"),
        (["solve", OPEN, "more"], "unexpected argument 'more'"),
        (["solve", "-"], "standard input: the input is empty"),
    ],
)
def test_a_mistake_is_one_line_and_opens_no_window(cli, played, words, cause):
    complaint = cli(*words).complaint()
    assert cause in complaint and len(complaint) < 450
    assert played == []


def test_an_outside_board_arrives_solved_with_its_entries(cli, played, tmp_path):
    (made,) = cli("generate", "--size", 5, "--seed", "outside", "--json").objects
    (tmp_path / "board").write_text(json.dumps(made | {"entries": made["solution"]}))
    assert cli("--board", tmp_path / "board") == cli("--board", made["link"]) == (0, "", "")
    from_file, from_link = played
    board, solution, level, *_ = from_file.board
    assert (level, board.solution_json(solution)) == ("custom", made["solution"])
    assert from_link.board == from_file.board
    assert (from_file.entries, from_link.entries) == (solution, board.givens)
    assert "first of 2" in cli("--board", "-", stdin=f"{made['link']}\n{OPEN}").err


def test_a_board_that_search_cannot_settle_is_not_played(cli, played, no_time_to_search):
    assert "--board" in cli("--board", "doppelblock/9/9/x").complaint(status=1)
    assert played == []


def test_the_games_status_and_its_want_of_a_display_are_passed_on(cli, monkeypatch):
    def blind(options):
        raise NoDisplay("no display; try this")

    substitute(monkeypatch, lambda options: OPERATOR_EXIT)
    assert cli().status == OPERATOR_EXIT
    substitute(monkeypatch, blind)
    assert "try this" in cli().complaint(status=1)


def test_version_and_help(cli):
    assert cli("--version") == (0, f"doppelblock {__version__}\n", "")
    manual = (ROOT / "docs" / "command-line.md").read_text(encoding="utf-8")
    for command in ([], *([name] for name in COMMANDS)):
        status, out, err = cli(*command, "--help")
        assert (status, err) == (0, "")
        options = re.findall(r"--[a-z-]+", out)
        assert [option for option in options if option not in manual] == []


CAGED_GAME = f"""
import os, signal, sys, time, types
def play(options):
    names = "SDL_VIDEODRIVER", "WAYLAND_DISPLAY", "SDL_VIDEO_WAYLAND_ALLOW_LIBDECOR"
    print(*map(os.environ.get, names), flush=True)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    time.sleep(float(os.environ["PLAY_SECONDS"]))
    return {OPERATOR_EXIT}
sys.modules["game.platforms.desktop.launch"] = types.SimpleNamespace(play=play)
sys.path.insert(0, {str(ROOT)!r})
from game.cli import main
sys.exit(main(["--kiosk", "--cage"]))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="cage is for Linux")
@pytest.mark.parametrize(
    ("script", "seconds", "status"),
    [
        ('WAYLAND_DISPLAY=w9 "$@"; exit 0', 0, OPERATOR_EXIT),  # as cage 0.1.4 does
        ('WAYLAND_DISPLAY=w9 timeout 0.5 "$@"', 50, 0),  # a crash, which the unit restarts
        ("exit 1", 0, 1),
    ],
)
def test_under_cage_the_status_is_the_games_own(tmp_path, script, seconds, status):
    (tmp_path / "cage").write_text(f"#!/bin/sh\nshift\n{script}\n")
    (tmp_path / "cage").chmod(0o755)
    path = f"{tmp_path}:{os.environ['PATH']}"
    outcome = spawn(
        "-c", CAGED_GAME, program=[sys.executable], PATH=path, PLAY_SECONDS=str(seconds)
    )
    if status == 1:
        assert "cage did not start" in outcome.complaint(status=1)
    else:
        assert outcome == (status, "wayland w9 0\n", "")
