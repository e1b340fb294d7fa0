"""Best, names, the Hall of Fame, the daily board and statistics."""

from datetime import date

import pygame
import pytest

from game.config import Config
from game.engine.dealing import BoardKind
from game.play.results import Table
from game.ui.toolkit import styles
from tests.tools.tour import NAMES, fill_hall

SMALL = Table("doppelblock", 5, "easy")
DAY = 86_400


def race(launch, seed, seconds, hint=False, **options):
    game = launch(kind=BoardKind(*SMALL[:3]), seed=seed, **options)
    game.tap("start")
    if hint:
        game.tap("hint", "hint", "hint-close")
    game.skip(seconds)
    game.finish()
    return game


def test_best_is_kept_without_a_name_and_only_a_faster_time_lowers_it(launch):
    game = race(launch, "a", 100)
    assert "NEW BEST!" in game.text
    game = race(launch, "b", 200)
    assert "NEW BEST!" not in game.text and game.best(SMALL) // 1000 == 101
    game = race(launch, "c", 77)
    assert "NEW BEST!" in game.text and "23 s faster" in game.text
    assert "1:18" in launch(kind=BoardKind(*SMALL[:3])).text
    assert "1:18" not in launch(kind=BoardKind("doppelblock", 5, "hard")).text


def test_hinted_and_repeated_rounds_are_marked_rank_last_and_set_no_best(launch):
    race(launch, "a", 5000).tap("name", "letter-A", "save")
    race(launch, "b", 20, hint=True).tap("name", "letter-B", "save")
    game = race(launch, "a", 10)
    assert "A · #2 of 3 today" in game.text
    game.tap("name", "letter-C", "save")
    game.settle()
    assert [score.name for score in game.listed()] == ["A", "C", "B"]
    assert "1 hint" in game.text and "repeat" in game.text
    assert game.best(SMALL) > 5_000_000


def test_a_board_from_outside_ranks_as_custom(known):
    known.finish()
    known.tap("name", "save")
    assert known.scores()[0].table == Table("doppelblock", 6, "custom")


@pytest.mark.parametrize(
    ("typed", "saved"),
    [
        ("'); DROP--", "'); DROP--"),
        ("Жё 名前 🙂", "Жё 名前 🙂"),
        ("a\0b\ud800c\n", "abc"),
        ("thirteen chars", "thirteen cha"),
        ("{0} %s <b>", "{0} %s <b>"),
        ("﷽" * 12, "﷽" * 12),
    ],
)
def test_any_text_is_a_name(known, typed, saved):
    known.finish()
    known.send(pygame.Event(pygame.TEXTINPUT, text=typed))
    known.press("enter")
    known.settle()
    assert [score.name for score in known.listed()] == [saved]


@pytest.mark.parametrize("typed", ["   ", "\u200b\u200d", "x B a-D y"])
def test_an_empty_or_blocked_name_is_refused_and_the_time_is_not_lost(started, typed):
    game = started(config=Config(blocked_words=("bad",)))
    game.finish()
    game.send(pygame.Event(pygame.TEXTINPUT, text=typed))
    game.press("enter")
    assert game.at == "Name" and game.sounds[-1] == "refuse"
    game.tap("letter-O", "letter-K", "save")
    assert [score.name for score in game.scores()] == ["OK"]


def test_the_last_name_is_offered_and_typing_replaces_it(launch):
    race(launch, "a", 9).tap("name", "letter-J", "letter-O", "save")
    game = race(launch, "b", 9)
    game.tap("name")
    assert game.scene.name == "JO"
    game.type("Al")
    assert game.scene.name == "Al"


def test_the_table_opens_on_the_page_of_the_new_entry(launch):
    game = launch()
    fill_hall(game, SMALL)
    game = race(launch, "a", 2000)
    game.tap("name", "letter-Q", "save")
    game.settle()
    assert game.scene.pages.shown.start == 6 and "Q" in [s.name for s in game.listed()]


def test_paging_and_periods(launch):
    game = launch()
    fill_hall(game, Table("doppelblock", 6, "medium"))

    def names_after(button):
        game.tap(button)
        game.settle()
        return [score.name for score in game.listed()]

    assert names_after("hall") + names_after("page-down") == NAMES
    assert not game.targets["page-down"].enabled
    assert names_after("page-up") == NAMES[:6]
    assert names_after("period-today") == ["ADA", "KIT", "R2"]
    assert names_after("period-week") == ["ADA", "Zoë", "KIT", "R2"]
    game.pick_table("table-6-hard")
    assert game.listed() == [] and game.scene.table == Table("doppelblock", 6, "hard")


@pytest.mark.parametrize("window", [(1180, 820), (820, 1180), (1920, 1080)], ids=str)
def test_a_large_hall_has_twelve_places_and_every_tables_best_time_as_its_picker(launch, window):
    game = launch(window=window)
    fill_hall(game, Table("doppelblock", 7, "hard"))
    game.tap("hall")
    assert [entry.name for entry in game.listed()] == NAMES and game.scene.pages.size == 12
    assert str(game.targets["table-7-hard"].name) == "7×7 · Hard, 2:41"
    assert str(game.targets["table-6-easy"].name) == "6×6 · Easy, no entries"
    game.tap("puzzle-four-by-four", "puzzle-doppelblock")
    assert game.scene.table == Table("doppelblock", 7, "hard")
    game.tap("table-6-easy")
    assert game.listed() == [] and game.scene.table == Table("doppelblock", 6, "easy")


def test_the_hall_opens_on_a_table_that_has_entries(launch):
    game = launch()
    fill_hall(game, Table("four-by-four", 9, "easy"))
    game.tap("hall")
    assert game.listed() and game.scene.table == Table("four-by-four", 9, "easy")


def test_the_finish_says_one_thing_and_shares_it(known, monkeypatch):
    shared = []
    monkeypatch.setattr(known.ctx, "share", lambda text, done: shared.append(text))
    known.skip(75)
    link = known.round.board.link()
    known.finish()
    gold = [name for name, key in known.targets.items() if key.style == styles.PRIMARY]
    assert gold == ["again"] and not {"review", "code"} & set(known.targets)
    known.tap("share", "result")
    kind, result, address = shared[0].split("\n")
    assert (kind, result[:3], address) == ("Doppelblock · 6×6 · Custom", "1:1", link)
    known.tap("details")
    assert {"review", "code"} <= set(known.targets) and "Bronze" in known.text


def play_daily(game):
    game.tap("daily", "play", "start")
    board = game.round.board
    game.finish()
    game.tap("name", "save", "back")
    return board


def test_the_daily_board_is_the_same_everywhere_and_new_each_day(launch, tmp_path):
    game = launch()
    today = play_daily(game)
    assert game.scores(Table("doppelblock", 6, "medium", date(2026, 3, 18)))
    assert not game.scores(Table("doppelblock", 6, "medium"))
    game.skip(DAY)
    assert play_daily(game) != today
    game.tap("daily")
    assert "2 days" in game.text
    other = type(game)(tmp_path / "another device")
    other.tap("daily", "play")
    assert other.round.board == today
    other.close()


def test_a_wrong_clock_does_not_destroy_a_streak(launch):
    game = launch()
    play_daily(game)
    right = game.now
    launch(now=right._replace(wall=right.wall + 400 * DAY)).tap("daily")
    game = launch(now=right._replace(wall=right.wall + DAY))
    game.tap("daily")
    assert "1 day" in game.text


def test_statistics_count_unnamed_rounds_too(launch):
    for seed, seconds in zip("abc", (300, 60, 120), strict=True):
        game = race(launch, seed, seconds)
    game.press("esc")
    game.tap("back", "progress", "tab-times")
    game.settle()
    assert "3 2:01 1:01" in game.text


def test_the_review_replays_and_finds_the_longest_pause(known):
    marks = known.missing()
    for index, (cell, value) in enumerate(marks):
        known.skip(90 if index == 10 else 1)
        known.put(cell, value)
    known.wait(2)
    known.press("esc")
    known.tap("review")
    known.wait(15)
    assert f"Move {len(marks)} of {len(marks)}" in known.text
    known.tap("earlier")
    assert f"Move {len(marks) - 1} of" in known.text
    known.tap("tab-heat")
    heat = known.scene._view()[1].heat
    assert max(heat, key=heat.get) == marks[10].cell and "90 seconds" in known.text
    known.tap("tab-pause")
    assert "90 SECONDS AT 0:10" in known.text and known.scene._view()[1].coaching.lit


@pytest.mark.parametrize("way_out", [["home"], ["again", "menu", "home"]], ids=["Home", "Next"])
def test_a_result_that_was_left_with_no_name_is_named_from_its_table(launch, way_out):
    game = launch()
    game.tap("play", "start")
    game.skip(75)
    game.finish()
    result = game.scene.result
    game.tap(*way_out)
    game = launch()
    game.tap("hall")
    game.settle()
    assert not game.scores() and "Name your 1:" in game.text
    game.tap("name", "letter-L", "save")
    game.settle()
    assert [(one.id, one.name) for one in game.scores()] == [(result.id, "L")]
    assert "name" not in game.targets
