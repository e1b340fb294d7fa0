"""The daily board, on devices that several people share."""

from datetime import timedelta

from game.config import Config
from game.play.results import Table

MEDIUM = Table("doppelblock", 6, "medium")


def play_daily(game, *start, name="A", seconds=60):
    game.tap("daily", "play", *start)
    game.skip(seconds)
    game.finish()
    said = game.text
    game.tap("name", f"letter-{name}", "save")
    return said


def repeats(game):
    return {score.name: score.repeat for score in game.scores()}


def test_a_first_daily_reaches_progress_and_is_no_new_best(launch):
    game = launch()
    assert "SOLVED!" in play_daily(game, "start")
    game.tap("back", "progress", "tab-times")
    game.settle()
    assert game.scene.found.times[MEDIUM].solved == 1 and game.scene.found.times[MEDIUM].best


def test_a_second_person_is_warned_and_may_have_a_first_go(launch):
    game = launch()
    play_daily(game, "start")
    game.tap("back", "daily", "play")
    assert "counts as a repeat" in game.text
    game.press("esc")
    assert "NEW BEST!" in play_daily(game, "guest", name="B", seconds=5)
    assert repeats(game) == {"B": False, "A": False}
    assert game.solved(MEDIUM) == 1 and game.ctx.player.name == "A"


def test_a_name_that_has_played_today_is_told_and_ranks_as_a_repeat(launch):
    game = launch()
    play_daily(game, "start")
    game.tap("back")
    game.tap("daily", "play", "guest")
    game.finish()
    game.tap("name", "letter-A")
    assert "Save as a repeat" in game.text
    game.tap("save")
    assert [score.repeat for score in game.scores()] == [False, True]


def test_restarting_a_kiosk_does_not_make_a_replay_a_record_but_waiting_ends_the_visit(launch):
    game = launch(kiosk=True)
    game.tap("wake", "daily", "play")
    game = launch(kiosk=True)
    game.tap("wake")
    play_daily(game, "start")
    assert repeats(game) == {"A": True}
    game = launch(kiosk=True)
    game.skip(game.ctx.config.idle + 1)
    game.tap_at((1, 1))
    play_daily(game, name="B")
    assert repeats(game) == {"B": False, "A": True}


def test_a_kiosk_shows_no_best_that_its_table_lacks(launch):
    game = launch(kiosk=True)
    game.tap("wake", "play")
    game.finish()
    game.press("esc")
    game.tap("back")
    game.tap("classic")
    assert game.text.count("—") == 2


def test_a_name_typed_but_not_confirmed_is_saved_when_the_visitor_goes(launch):
    easy = MEDIUM._replace(level="easy")
    for letters, wait in [("JO", 200), ("", 200), ("NO", 200), ("AL", 0)]:
        game = launch(kiosk=True, config=Config(blocked_words=("no",)))
        game.tap("wake", "play")
        game.finish()
        game.tap("name", *(f"letter-{letter}" for letter in letters))
        game.skip(wait)
    assert sorted(score.name for score in launch().scores(easy)) == ["AL", "JO"]


def test_the_calendar_ticks_only_the_days_whose_boards_were_solved(launch):
    game = launch()
    today = game.now.today
    caught_up = today - timedelta(3)
    for day in (today, caught_up):
        game.tap("daily", f"day-{day}", "play", "start")
        game.finish()
        game.tap("home")
    game.tap("daily", f"day-{today - timedelta(1)}", "play", "start", "menu", "home", "daily")
    game.settle()
    days = {name: str(key.name) for name, key in game.targets.items() if name.startswith("day-")}
    assert {name for name in days if "solved" in days[name]} == {f"day-{today}", f"day-{caught_up}"}
    assert game.core.achievements.streak("doppelblock", today).length == 1
