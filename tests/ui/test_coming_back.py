"""Medals, ghosts, the daily's week, the code to take home, and players."""

import json
import shutil
from datetime import date, timedelta

import pygame
import pytest
import zxingcpp

from game.config import Config
from game.engine.dealing import BoardKind, digest
from game.engine.effort import par
from game.engine.symmetry import WAYS
from game.play.results import Table
from game.puzzles import KEYS, puzzle_named
from game.puzzles.reading import read_boards
from tests.cli.conftest import cli  # noqa: F401
from tests.shared import ROOT
from tests.storage.making import run_sql
from tests.tools.desk import import_file
from tests.ui.boards import CIRCLES, KNOWN, deal_of

DAY = 86_400


def solve_in(game, seconds):
    game.solve(leave=1)
    game.skip(seconds + 0.3 - game.millis / 1000)
    game.finish()


@pytest.mark.parametrize(
    ("pars", "more", "said", "chimes"),
    [
        (1, -8, "8 s under par", 3),
        (1, 0, "Right on par", 3),
        (1, 6, "6 s to gold", 2),
        (1.5, 1, "1 s to silver", 1),
        (2, 30, "30 s to bronze", 0),
    ],
)
def test_a_medal_and_what_the_next_one_takes(known, pars, more, said, chimes):
    solve_in(known, int(pars * par(known.round.deal)) + more)
    rung = [sound for sound in known.sounds if sound.startswith("medal")]
    assert said in known.text and rung == [f"medal-{chimes}"] * bool(chimes)


def test_a_kiosks_first_timer_is_congratulated_and_offered_a_gentle_board(launch):
    game = launch(kiosk=True, kind=BoardKind("doppelblock", 7, "hard"))
    game.tap("start", "hint", "hint", "hint-close")
    game.finish()
    assert "WELL DONE!" in game.text and "Your first board!" in game.text
    game.tap("again")
    assert game.scene.table == Table("doppelblock", 5, "easy")
    game.finish()
    assert "WELL DONE!" not in game.text


def test_a_returning_player_is_one_tap_from_the_last_kind_and_its_table(launch):
    game = launch()
    game.tap("classic", "size-5", "level-hard", "play", "start")
    game.finish()
    game.press("enter")
    game = launch()
    game.tap("play")
    assert game.scene.table == Table("doppelblock", 5, "hard")
    game.press("esc")
    game.tap("puzzle-four-by-four", "hall")
    assert game.scene.table == Table("doppelblock", 5, "hard")


@pytest.mark.parametrize("link", [KNOWN, CIRCLES])
def test_an_entry_is_raced_on_its_board_turned_and_a_second_race_is_a_repeat(launch, link):
    game = launch(board=deal_of(link))
    game.tap("start")
    deal = game.round.deal
    solve_in(game, 100)
    game.type("Zoe")
    game.press("enter")
    game.tap("back", "players", "add", "letter-B", "save", "back")
    game.ctx.player.last_table = Table(deal.board.puzzle, deal.board.shape.size, "custom")
    for repeat in (False, True):
        game.tap("hall")
        game.settle()
        game.tap("race-1")
        game.tap("start")
        assert game.round.deal in [deal.turned(way) for way in WAYS[1:]]
        assert game.live.match.repeat == repeat
        game = launch()
        game.skip(50)
        race = game.scene.tools._lanes(game.millis)
        assert race.own == 0 and 0.5 < race.ghost < 1
        solve_in(game, 104)
        assert "4 s behind Zoe" in game.text
        game.tap("home")
    assert [(one.name, one.repeat) for one in game.scores(game.ctx.player.last_table)] == [
        ("Zoe", False),
        ("B", False),
        ("B", True),
    ]


@pytest.mark.parametrize("key", KEYS)
def test_the_daily_grows_harder_from_monday_to_sunday(cli, launch, key):  # noqa: F811
    days = [date(2026, 3, 16) + timedelta(days) for days in range(7)]
    week = [cli("generate", "--puzzle", key, "--daily", day, "--json").objects[0] for day in days]
    assert [one["effort"] for one in week] == sorted({one["effort"] for one in week})
    game = launch(mode="daily", kind=BoardKind(key, 6, "medium"))
    assert game.round.board.link() == week[2]["link"] and not game.round.started


def test_a_past_day_is_unranked_and_the_result_to_share_spoils_nothing(launch, monkeypatch):
    game, shared = launch(), []
    monkeypatch.setattr(
        game.ctx.platform.clipboard, "share", lambda text, copied: shared.append(text)
    )
    game.tap("daily", "day-2026-03-17", "play", "start")
    game.finish()
    assert "not ranked" in game.text and "name" not in game.targets
    game.tap("home")
    assert game.tables() == [] and "in a row" not in game.text
    for _day in range(2):
        game.tap("daily", "play", "start")
        solve_in(game, 61)
        game.tap("share", "result", "home")
        game.skip(DAY)
    assert shared[1] == "Doppelblock · Daily · 19 Mar · Medium\n1:01 · 🥇 · 2 days in a row"
    assert "2 days in a row" in game.text
    game.tap("daily")
    assert str(game.targets["day-2026-03-17"].name) == "Tue, 17 Mar, solved"


def test_a_dealt_daily_stays_through_an_update(launch, monkeypatch):
    game = launch()
    game.tap("daily", "play")
    table, board = game.scene.table, game.round.board
    monkeypatch.setattr(puzzle_named("doppelblock"), "week", [(5, "easy", range(85))] * 7)
    monkeypatch.setattr("game.jobs.supply.__version__", "9")
    game = launch()
    game.tap("daily", "play")
    assert (game.scene.table, game.round.board) == (table, board)


def test_so_does_one_that_the_first_release_dealt(launch, tmp_path):
    shutil.copytree(ROOT / "tests" / "storage" / "data" / "v1", tmp_path / "data")
    deal = deal_of(KNOWN)
    record = {"version": 1, "board": deal.board.to_json(), "solution": deal.solution}
    record |= {"level": "medium", "label": "doppelblock/6/medium/1.0.0/daily 2026-03-18"}
    run_sql(
        tmp_path / "data" / "doppelblock.db",
        f"""UPDATE state SET json = '{json.dumps([record])}' WHERE key = 'stock';
        INSERT INTO shown (digest) VALUES ({digest(deal.board.link())})""",
    )
    game = launch()
    game.tap("menu", "home", "daily", "play")
    assert game.round.board == deal.board


def scanned(game):
    screen = game.picture
    grey = pygame.image.tobytes(screen, "RGB")[1::3]
    return [
        code.text for code in zxingcpp.read_barcodes(memoryview(grey).cast("B", screen.size[::-1]))
    ]


@pytest.mark.parametrize("window", [(800, 480), (480, 800), (480, 320)], ids=str)
@pytest.mark.parametrize("site", ["", "https://example.org/play/"])
@pytest.mark.parametrize("link", ["https://puzz.link/p?doppelblock/6/6/273478970040", CIRCLES])
def test_the_code_on_the_screen_opens_that_board(launch, window, site, link):
    game = launch(window=window, board=deal_of(link), config=Config(web_address=site))
    game.tap("start")
    game.finish()
    game.wait(2)
    long = not (site or deal_of(link).board.link().startswith("https"))
    game.open_details()
    if window == (480, 320) or long:
        game.tap("code")
        game.settle()
    (address,) = scanned(game)
    assert address.startswith(site or "https://" + ("sudokupad.app" if long else "puzz.link"))
    assert read_boards(address)[0].board == deal_of(link).board


def test_players_keep_their_own_and_what_was_stored_is_the_first_ones(launch, tmp_path):
    shutil.copytree(ROOT / "tests" / "storage" / "data" / "v1", tmp_path / "data")
    game, easy = launch(), Table("doppelblock", 5, "easy")
    first = game.ctx.player
    game.tap("menu", "home", "players", "add", "letter-B", "letter-O", "save", "back")
    assert "continue" not in game.targets and not game.ctx.player.settings.left_handed
    game.tap("classic", "size-5", "level-easy", "play", "start")
    link = game.round.board.link()
    solve_in(game, 9)
    game.tap("home", "daily", "play", "start")
    game.finish()
    game.tap("home")
    game = launch()
    assert game.text.startswith("BO") and "1 day in a row" in game.text and "Best 0:09" in game.text
    game.tap("players", "player-1", "player-1")
    assert game.ctx.player.settings == first.settings and "continue" in game.targets
    assert "in a row" not in game.text and not game.ctx.player.seen.has(link)
    assert game.best(easy) not in range(10_000)
    assert "BO" in [score.name for score in game.scores(easy)]


def test_a_player_is_renamed_and_deleted_for_good(launch, tmp_path):
    game, backup = launch(), tmp_path / "backup.json"
    game.tap("players", "add", "letter-B", "save", "rename", "letter-C", "save", "avatar", "back")
    game.tap("daily", "play", "start")
    game.finish()
    game.tap("home", "players", "add", "letter-C", "save")
    assert "That name is taken" in game.text
    gone = game.ctx.player.id
    game.core.transfer().export(backup).result()
    game.tap("back", "delete", "yes")
    import_file(game.core, backup, game.now)
    game = launch()
    game.store.verify().result()
    assert game.store.take_warning() is None and not game.app.notice.text
    game.close()
    (tmp_path / "data" / "doppelblock.db").unlink()
    game = launch()
    assert [profile.name for profile in game.core.roster.profiles()] == [""]
    game.core.transfer().export(backup).result()
    records = json.loads(backup.read_text())["records"]
    assert [one["record"] for one in records if gone in str(one)] == ["deletion"]
    assert [one["name"] for one in records if one["record"] == "result"] == ["C"]
    game.tap("players", "delete", "yes", "back", "play", "start")
    assert game.at == "Play" and launch().round.board == game.round.board
    assert "players" not in launch(kiosk=True).targets


def test_music_has_its_own_switch_and_keeps_out_of_classic_and_the_attract_loop(launch):
    game = launch()
    assert game.music == {"menu": 70}
    game.tap("play")
    assert game.music == {}
    game.tap("menu", "settings", "classic_music", "back", "back")
    assert game.music == {"menu": 70}
    game.tap("menu", "settings", "music")
    assert game.music == {} and game.sounds[-1] == "tap"
    assert launch(kiosk=True).music == {}
    assert launch(kiosk=True, config=Config(attract_music=True)).music == {"menu": 70}


def named(launch, name="Mia", **options):
    game = launch(**options)
    game.tap("players", "rename")
    game.type(name)
    game.press("enter", "esc")
    return game


def a_finish(game):
    game.tap("play", "start")
    game.finish()
    return game.scene.result.table


def test_escape_saves_a_named_players_result_and_another_name_renames_nobody(launch):
    game = named(launch)
    table = a_finish(game)
    game.press("esc", "esc")
    a_finish(game)
    game.type("Gran")
    game.press("enter")
    assert {score.name for score in game.scores(table)} == {"Mia", "Gran"}
    assert game.ctx.player.name == "Mia"


@pytest.mark.parametrize(("typed", "taken"), [("", ""), ("kai", ""), ("Bo", "Bo")])
def test_a_nameless_player_takes_the_name_typed_if_it_is_a_real_and_free_one(launch, typed, taken):
    game = launch()
    game.tap("players", "add")
    game.type("Kai")
    game.press("enter")
    game.tap("player-1", "back")
    a_finish(game)
    game.type(typed)
    game.press("enter")
    assert game.ctx.player.name == taken


def test_a_finish_that_a_launch_passes_over_is_saved_under_its_player(launch):
    table = a_finish(named(launch))
    game = launch(kind=BoardKind("doppelblock", 5, "easy"))
    assert [score.name for score in game.scores(table)] == ["Mia"]
    assert launch().at == "Title"


def test_a_daily_that_waits_at_start_past_midnight_gives_way_to_the_new_days(launch):
    game = named(launch)
    game.tap("daily", "play")
    game.skip(DAY)
    game.settle()
    game.tap("start")
    game.finish()
    assert [table.daily for table in game.tables()] == [game.now.today]


def test_a_past_daily_is_shared_as_practice(launch, monkeypatch):
    game, shared = named(launch), []
    monkeypatch.setattr(game.ctx, "share", lambda text, notice: shared.append(text))
    game.tap("daily", "day-2026-03-17", "play", "start")
    game.finish()
    game.tap("share", "result", "home")
    assert "practice" in shared[0] and not game.tables()


def test_a_guest_under_the_players_own_name_is_a_repeat(launch):
    game = named(launch)
    game.tap("daily", "play", "start", "menu", "new", "yes")
    game.press("esc")
    game.tap("daily", "play", "guest")
    game.finish()
    game.type("mia")
    game.press("enter")
    assert [score.repeat for score in game.scores()] == [True]


@pytest.mark.parametrize(
    ("theirs", "ours", "said"),
    [(100.9, 104.1, "4 s behind"), (104.1, 100.9, "4 s ahead"), (100.1, 100.9, "Just behind")],
)
def test_a_ghosts_gap_is_that_of_the_two_times_as_they_are_shown(known, theirs, ours, said):
    def finish_at(seconds):
        known.solve(leave=1)
        (cell, value), *_ = known.missing()
        known.tap_cell(cell)
        known.skip(seconds - known.millis / 1000)
        known.tap(f"key-{value}")
        known.wait(2)
        assert known.scene.result.millis // 1000 == int(seconds)

    finish_at(theirs)
    known.tap("name", "letter-Z", "save")
    known.settle()
    known.tap("race-1", "start")
    finish_at(ours)
    assert said in known.text
