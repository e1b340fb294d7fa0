"""Who is playing, and what is theirs: through guests, other devices and wrong clocks."""

import shutil
from datetime import timedelta

import pytest

from game.app import path
from game.app.policy import KIOSK
from game.app.transfer import account, forecast
from game.config import Config
from game.play.modes.daily import Daily
from game.play.results import Table
from tests.tools.desk import DAY, SMALL

PUZZLE = SMALL.puzzle


def win_stars(desk, count):
    stars = [(stop.key, feat) for stop in path.stops(PUZZLE) for feat in path.FEATS]
    for stop, feat in stars[:count]:
        path.award(desk.core.player, PUZZLE, stop, feat)


def streak(desk):
    return desk.core.achievements.streak(PUZZLE, desk.now.today).length


def only_player(desk):
    (summary,) = desk.players.values()
    return summary


@pytest.fixture
def ann(device):
    desk = device("ann")
    desk.play(seconds=60, name="Ann")
    return desk


@pytest.fixture
def tom(device):
    desk = device("tom")
    desk.play(seconds=20, name="Tom")
    return desk


# Moving between devices


def test_stars_caught_up_days_and_lessons_join_those_that_are_there(ann, device):
    new = device("new")
    new.take(ann)
    path.award(new.core.player, "four-by-four", "first", "solved")
    win_stars(ann, 20)
    yesterday = ann.now.today - timedelta(1)
    ann.play_daily(yesterday)
    ann.core.player.stop_offering_lesson("four-by-four")
    new.take(ann)
    assert only_player(new).stars == 21
    assert new.core.achievements.solved_days(PUZZLE).caught_up == {yesterday}
    assert not new.core.player.needs_lesson("four-by-four")


def test_a_first_player_arrives_where_another_was_deleted(ann, tom):
    tom.core.delete_player(only_player(tom).profile, tom.now)
    tom.take(ann)
    assert (list(tom.players), tom.core.player.name, tom.best()) == (["Ann"], "Ann", 60_000)


def test_two_peoples_files_stay_two_players_until_they_are_made_one(ann, tom):
    transfer = ann.core.transfer()
    preview = transfer.preview(transfer.read(tom.export()).result(), False).result()
    said = str(forecast(preview.report))
    assert said == "It adds 1 entry, the player Tom and 1 counted play."
    assert list(ann.players) == ["Ann"]
    ann.take(tom)
    assert (ann.players.keys(), ann.best()) == ({"Ann", "Tom"}, 60_000)
    ann.core.make_one_player(ann.players["Ann"].profile, ann.players["Tom"].profile, ann.now)
    tom.take(ann)
    for desk in (ann, tom):
        assert (desk.core.player.name, only_player(desk).solved, desk.best()) == ("Ann", 2, 20_000)


def test_two_people_with_one_name_stay_two(ann, device):
    other = device("other")
    other.play(name="Ann")
    ann.take(other)
    assert [profile.name for profile in ann.core.roster.profiles()] == ["Ann", "Ann"]


def test_another_id_of_a_player_who_is_here_is_no_new_player(ann, tom):
    tom.take(ann)
    tom.core.make_one_player(tom.players["Ann"].profile, tom.players["Tom"].profile, tom.now)
    assert (ann.take(tom).players, list(ann.players)) == ([], ["Ann"])


def test_an_unused_first_player_gives_way_and_hands_on_their_settings(ann, device):
    new = device("new")
    new.core.player.change(left_handed=True)
    new.take(ann)
    new.relaunch()
    assert [profile.name for profile in new.core.roster.profiles()] == ["Ann"]
    assert new.core.player.settings.left_handed


def test_this_devices_own_settings_stay(ann, device):
    new = device("new")
    new.take(ann)
    new.core.player.change(theme="paper")
    ann.core.player.change(theme="contrast", sound=False)
    new.take(ann)
    assert (new.core.player.settings.theme, new.core.player.settings.sound) == ("paper", False)


def test_an_unfinished_round_arrives_where_others_have_been_finished(ann, device):
    new = device("new")
    new.take(ann)
    new.play()
    ann.solve(live := ann.start(), leave=2)
    assert new.take(ann).matches == 1
    assert [one.round.position for one in new.shelf] == [live.round.position]


def test_importing_ones_own_export_during_a_round_does_not_double_it(ann):
    ann.solve(live := ann.start(), leave=2)
    backup = ann.export()
    ann.solve(live, leave=1)
    ann.take(backup)
    (live,) = ann.shelf
    ann.solve(live, seconds=70)
    ann.take(backup)
    assert (ann.shelf, ann.names()) == ([], ["Ann", "Ann"])


@pytest.mark.parametrize("cloned", [False, True], ids=["set up apart", "from one cloned card"])
def test_kiosks_counts_add_up_however_often_they_are_merged(device, tmp_path, cloned):
    if cloned:
        device("card", policy=KIOSK).store.close()
        for name in "abc":
            shutil.copytree(tmp_path / "card", tmp_path / name)
    kiosks = [device(name, policy=KIOSK) for name in "abc"]
    for kiosk, plays in zip(kiosks, (5, 2, 1), strict=True):
        for _ in range(plays):
            kiosk.play(seconds=1)
    for _ in range(2):
        for taker in kiosks:
            for giver in kiosks:
                taker.take(giver, scores_only=True)
    for kiosk in kiosks:
        assert [(day.started, day.finished) for day in kiosk.usage] == [(8, 8)]


def test_only_a_kiosk_filters_the_names_that_it_imports(device):
    home, tablet, kiosk = device("home"), device("tablet"), device("kiosk", policy=KIOSK)
    home.play(name="Dick")
    assert (tablet.take(home).hidden, tablet.names()) == (0, ["Dick"])
    assert (kiosk.take(home, scores_only=True).hidden, kiosk.names()) == (1, [])


def test_the_report_tells_of_dailies_that_have_no_name(device):
    old, new = device("old"), device("new")
    old.play_daily()
    said = str(account(new.take(old)))
    assert "brought 1 player, 1 result and 1 counted play" in said and streak(new) == 1


def test_two_windows_on_one_folder_keep_a_round_each(ann, device):
    ann.relaunch()
    second = device("ann")
    rounds = [window.start() for window in (ann, second)]
    for window, live in zip((ann, second), rounds, strict=True):
        window.solve(live, leave=2)
    second.store.close()
    ann.relaunch()
    assert {live.match.id for live in ann.shelf} == {live.match.id for live in rounds}


def test_a_deleted_player_leaves_their_entries_and_no_warning(ann):
    win_stars(ann, 3)
    ann.solve(ann.start(), leave=2)
    backup = ann.export()
    ann.core.delete_player(only_player(ann).profile, ann.now)
    ann.relaunch()  # it fails on a warning
    said = str(account(ann.take(backup)))
    assert said.endswith("What was deleted here stays so: the player Ann.")
    ann.store.verify().result()
    assert (ann.players, ann.names(), ann.store.take_warning()) == ({}, ["Ann"], None)


# Best


def test_a_guests_daily_is_not_the_players(ann):
    ann.play_daily(seconds=90)
    entry = ann.play_daily(seconds=10, name="Gus", guest=True)
    assert ann.names(entry.table) == ["Gus", "Ann"]
    assert (ann.best(entry.table), only_player(ann).solved) == (90_000, 2)


def test_a_guests_daily_that_is_named_after_a_restart_leaves_the_player_alone(desk):
    own = desk.play_daily(seconds=90)
    desk.play_daily(seconds=10, guest=True)
    desk.referee.leave_finish()
    desk.relaunch()
    naming = desk.core.naming
    for name in ("Gus", "Ann"):
        desk.referee.settle(naming.unnamed_in(own.table), name, desk.now)
    entries = [(entry.name, entry.repeat) for entry in desk.entries(own.table)]
    assert entries == [("Gus", False), ("Ann", False)] and naming.unnamed_in(own.table) is None
    assert (desk.core.player.name, streak(desk), desk.best(own.table)) == ("Ann", 1, 90_000)


def test_a_guest_who_becomes_a_player_can_name_their_daily_as_a_first_go(ann):
    ann.play_daily(seconds=90)
    result = ann.play_daily(seconds=10, guest=True)
    ann.referee.leave_finish()
    assert ann.core.naming.offer_for(result) == "PLAYER"
    ann.core.add_player("Gus", ann.now)
    entry = ann.referee.settle(ann.core.naming.unnamed_in(result.table), "Gus", ann.now)
    assert (entry.repeat, ann.names(result.table)) == (False, ["Gus", "Ann"])


def test_a_kiosks_next_visitor_cannot_name_the_last_ones_result(device):
    kiosk = device(policy=KIOSK)
    result = kiosk.play()
    assert kiosk.core.naming.unnamed_in(result.table).id == result.id
    kiosk.core.seat(kiosk.now)
    assert kiosk.core.naming.unnamed_in(result.table) is None


def test_a_time_under_another_name_is_not_the_players_here_or_in_an_older_backup(ann, device):
    ann.play(seconds=10)
    new = device("new")
    new.take(ann)
    ann.referee.settle(ann.referee.finish.result, "Tom", ann.now)
    new.take(ann)
    for desk in (ann, new):
        assert (desk.names(), desk.best(), only_player(desk).solved) == (["Tom", "Ann"], 60_000, 1)


@pytest.mark.parametrize("scores_only", [False, True])
def test_a_kiosks_times_are_nobodys_best(ann, device, scores_only):
    kiosk = device("kiosk", policy=KIOSK)
    kiosk.play(seconds=5, name="Ann")
    ann.take(kiosk, scores_only)
    assert (len(ann.entries()), ann.best(), list(ann.players)) == (2, 60_000, ["Ann"])


@pytest.mark.parametrize("jump", [-DAY, -20, 20, DAY])
def test_a_date_that_is_changed_across_a_reload_sets_no_best(ann, device, jump):
    ann.now = ann.now._replace(boot="")  # a browser knows of no boots
    ann.solve(ann.start(), seconds=1, leave=1)
    ann.store.close()
    ann = device("ann", now=ann.now._replace(steady=0.5, wall=ann.now.wall + jump))
    ann.solve(ann.shelf[0])
    assert ann.best() == 60_000 and not ann.referee.finish.is_new_best


# The streak


def test_a_past_days_board_is_practice_and_fills_no_gap(ann):
    ann.play_daily()
    ann.wait(2 * DAY)
    ann.play_daily()
    practice = ann.play_daily(ann.now.today - timedelta(1))
    assert (streak(ann), practice.ranked, ann.entries(practice.table)) == (1, False, [])


def test_yesterdays_board_counts_for_yesterday_if_it_was_started_then(ann):
    started = ann.now.today
    ann.solve(ann.start(Daily(PUZZLE, started)), seconds=DAY)
    assert ann.core.achievements.solved_days(PUZZLE).on_time == {started}
    ann.wait(DAY)
    assert streak(ann) == 0


def test_two_devices_days_make_one_streak_and_no_more(ann, device):
    phone = device("phone")
    phone.take(ann)
    for player in (ann, phone, None, ann, phone):
        for desk in (ann, phone):
            desk.wait(DAY)
        if player:
            player.play_daily()
    ann.take(phone)
    assert (streak(ann), only_player(ann).longest_streak) == (2, 2)


# The finish


def test_a_result_is_stored_at_the_finish_and_can_be_named_later(desk):
    result = desk.play(seconds=40)
    desk.referee.leave_finish()
    desk.relaunch()
    assert (desk.best(), desk.names()) == (40_000, [])
    desk.referee.settle(desk.core.naming.unnamed_in(result.table), "Ann", desk.now)
    assert (desk.names(), only_player(desk).solved) == (["Ann"], 1)


def test_a_name_is_cleaned_and_naming_twice_makes_one_entry(desk):
    result = desk.play()
    for _ in range(2):
        desk.referee.settle(result, "A\0n\ud800n" + "e" * 20, desk.now)
    assert desk.names() == ["Anneeeeeeeee"]


# A kiosk


def test_each_visitor_has_a_first_go_at_a_kiosks_daily(device):
    kiosk = device(policy=KIOSK)
    entries = [kiosk.play_daily(name=name) for name in ("Ann", "Tom", "Ann")]
    assert [entry.repeat for entry in entries] == [False, False, True]
    assert kiosk.players == {}


def test_a_kiosks_daily_keeps_to_the_venues_sizes_and_levels(device):
    kiosk = device(policy=KIOSK, config=Config(sizes=(4,), levels=("easy",)))
    for _ in range(7):
        kiosk.wait(DAY)
        assert kiosk.play_daily().table == Table.of(SMALL, kiosk.now.today)
