"""Progress, For you, practice, past rounds and the three dailies, by touch."""

from datetime import timedelta

import pytest

from game.config import Config
from game.play.modes.daily import daily_request
from game.play.modes.practice import BOARDS
from game.play.results import Table
from tests.tools import mastery
from tests.tools.desk import DAY, SMALL

TABLET = (1180, 820)


@pytest.fixture
def regular(launch):
    game = launch(window=TABLET)
    game.ctx.player.stop_offering_lesson("doppelblock")
    mastery.fill_career(game)
    game.settle()
    return game


def a_round(game, seconds):
    game.tap("start")
    game.skip(seconds)
    game.finish()


def test_progress_is_one_tap_away_and_names_the_weakness(regular):
    regular.tap("progress")
    regular.settle()
    for part in ("12 ROUNDS", "in 30 days", "in about", "6×6 · Medium 12", "× slower"):
        assert part in regular.text
    assert "WORK ON THIS Sum outside" in regular.text
    regular.tap("puzzle-four-by-four")
    regular.settle()
    assert "Too little to tell" in regular.text and "practise" not in regular.targets
    regular.tap("for_you")
    regular.settle()
    assert regular.live.table == Table("four-by-four", 9, "easy")


def test_the_finish_shows_the_change_that_progress_then_has(regular):
    def rating():
        return round(
            regular.core.ratings.career("doppelblock", regular.now.today).result().rating.value
        )

    before = rating()
    regular.tap("for_you")
    regular.settle()
    a_round(regular, 30)
    assert f"Rating {rating():,} +{rating() - before}" in regular.text and rating() > before


def test_a_setting_hides_the_rating_everywhere(regular):
    regular.tap("settings", "habits", "hide_rating", "back", "back", "progress")
    regular.settle()
    seen = [regular.text]
    regular.tap("back", "play", "start", "menu", "new")
    seen.append(regular.text)
    regular.tap("yes")
    a_round(regular, 30)
    assert "rating" not in " ".join([*seen, regular.text]).lower()


def test_giving_up_says_what_it_costs_and_is_in_the_list(regular):
    regular.tap("play", "start", "menu", "new")
    assert "It will not be kept" in regular.text
    regular.skip(30)  # what the question said still holds
    regular.tap("yes", "start")
    regular.skip(30)
    regular.tap("menu", "new")
    assert "counts against your rating" in regular.text
    regular.tap("yes")
    regular.press("esc")
    regular.tap("progress", "past")
    regular.settle()
    assert "given up" in regular.text and "13 rounds" in regular.text
    regular.tap("round-0")
    assert [name for name, key in regular.targets.items() if key.enabled] == ["back", "again"]


def test_five_practice_boards_lead_back_to_progress_and_the_title_calls_days_later(regular):
    regular.tap("progress")
    regular.settle()
    regular.tap("practise")
    for number in range(1, BOARDS + 1):
        assert f"{number} OF 5" in regular.text and "the rest fills itself" in regular.text
        regular.finish()
        regular.tap("onward")
    regular.settle()
    assert regular.at == "Progress" and "It comes back on 20 Mar" in regular.text
    for label in ("Progress", "Practise"):
        regular.skip(DAY)
        regular.tap("back")
        regular.settle()
        assert str(regular.targets["progress"].label) == label
        regular.tap("progress")


def test_a_past_round_is_replayed_reviewed_and_played_again_as_a_repeat(launch):
    game = launch(kind=SMALL, seed="past")
    link = game.round.board.link()
    game.tap("start", "hint", "hint", "hint")
    game.slip()
    game.skip(30)
    game.finish()
    game.tap("home")
    game = launch()
    game.tap("progress", "past")
    game.settle()
    assert "1 hint" in game.text
    game.tap("round-0", "replay")
    game.wait(8)
    assert "Move 16 of 16" in game.text
    game.tap("back", "review")
    assert "Where the time went".upper() in game.text
    game.tap("back", "again")
    assert game.round.board.link() == link and "counts as a repeat" in game.text


def test_the_list_turns_its_pages_to_the_oldest_round(launch):
    game = launch()
    mastery.fill_career(game)
    game.ctx.player.stop_offering_lesson("doppelblock")
    game.settle()
    game.tap("progress", "past")
    game.settle()
    game.tap("page-down")
    game.settle()
    assert "12 Dec 2025" in game.text and not game.targets["page-down"].enabled


def test_each_of_three_dailies_has_its_own_table_and_any_keeps_the_streak(launch):
    game = launch()
    game.tap("daily")
    assert game.targets["level-medium"].on
    for level in ("easy", "hard"):
        game.tap(f"level-{level}", "play")
        a_round(game, 40)
        game.tap("name", "letter-A", "save")
        assert (game.scene.table.level, len(game.listed())) == (level, 1)
        assert not game.listed()[0].repeat
        game.tap("back", "daily")
        game.settle()
        assert "1 day in a row" in game.text and "PLAY AGAIN" in game.text
    game.tap("level-medium")
    assert "PLAY AGAIN" not in game.text


@pytest.mark.parametrize("puzzle", ["doppelblock", "four-by-four"])
def test_every_day_has_three_and_the_main_one_is_among_them(launch, puzzle):
    game = launch()
    for day in (game.now.today + timedelta(days) for days in range(7)):
        tables = list(game.core.dealer.dailies(puzzle, day).values())
        assert len({table.level for table in tables}) == 3
        assert Table.of(daily_request(puzzle, day).kind, day) in tables


def test_a_venue_offers_only_the_dailies_of_its_own_levels(launch):
    game = launch(config=Config(levels=("easy", "medium")))
    friday = game.now.today + timedelta(2)
    tables = game.core.dealer.dailies("doppelblock", friday).values()
    assert [table.level for table in tables] == ["easy", "medium"]


def test_the_calendar_shows_a_day_of_grace(launch):
    game = launch()
    next(mastery.dailies(game))
    assert "15 days in a row · One day of grace in hand" in game.text
    assert str(game.targets["day-2026-03-09"].name) == "Mon, 9 Mar, day of grace"
    game.tap("day-2026-03-09")
    assert "earned by seven in a row" in game.text


def test_progress_stays_on_the_title_for_a_puzzle_that_is_new_to_them(regular):
    regular.tap("puzzle-four-by-four")
    assert {"lesson", "progress"} <= set(regular.targets)


def test_a_practice_board_that_was_put_down_is_picked_up_again(regular):
    regular.tap("progress")
    regular.settle()
    regular.tap("practise")
    first = regular.scene.live
    regular.tap("menu", "home", "progress")
    regular.settle()
    regular.tap("practise")
    assert regular.scene.live.match.id == first.match.id
