"""What counts towards a rating, and that every device works out the same one."""

import random
from datetime import date, timedelta

import pytest

from game.app.drafts import draft_for
from game.app.policy import KIOSK
from game.app.ratings import career
from game.engine.board import Byline
from game.engine.dealing import BoardKind
from game.jobs.tasks import OutsideBoard
from game.play.modes.classic import Classic
from game.play.modes.custom import Custom
from game.play.modes.daily import Daily
from game.play.modes.practice import Practice
from game.play.modes.relaxed import Relaxed
from game.play.moves import EndBreak, HintTaken, TakeBreak
from game.play.rating import RatedRound, rating_after
from game.play.results import Result, Table
from game.puzzles import puzzle_named
from game.puzzles.stored_deal import StoredDeal
from game.storage.records import new_id
from game.storage.rows import moment_of
from tests.app.every_mode import play_out, step
from tests.storage.making import folder_of
from tests.tools.desk import DAY, SMALL, SMALL_TABLE, Desk
from tests.tools.solver import board

PUZZLE = SMALL.puzzle
OUTSIDE = StoredDeal.of(board(0)._replace(level="custom"))


def career_of(desk, puzzle=PUZZLE):
    return desk.store.ask(career, desk.core.player.ids, puzzle, desk.now.today).result()


def value(desk):
    return career_of(desk).rating.value


def give_up(desk, *mode, after=30, **options):
    live = desk.start(*mode, **options)
    desk.wait(after)
    desk.referee.give_up(live, desk.now)


@pytest.mark.parametrize(
    "mode",
    [Classic(SMALL), Custom(OUTSIDE), Daily(PUZZLE, date(2026, 3, 2))],
    ids=lambda mode: mode.key,
)
def test_a_first_timed_go_counts_and_its_repeat_does_not(desk, mode):
    first = desk.play(mode=mode)
    before = career_of(desk)
    assert desk.play(1, mode=desk.core.mode_again(desk.referee.finished_match().round.deal)).repeat
    assert career_of(desk) == before and before.rounds == 1
    assert desk.core.ratings.change_by(first).after.value == before.rating.value
    assert career_of(desk, "four-by-four") is None


def test_relaxed_rounds_practice_guests_and_ones_own_drafts_do_not_count(desk):
    for mode in (Relaxed(SMALL), Practice.of(PUZZLE, "counting"), Custom(OUTSIDE, draft="mine")):
        play_out(desk, desk.start(mode))
        give_up(desk, mode)
    desk.play(guest=True)
    give_up(desk, guest=True)
    assert career_of(desk) is None


def test_a_round_saved_under_another_name_is_taken_out_again(desk):
    desk.play(60, name="Ann")
    own = career_of(desk)
    desk.play(5, name="Gus")
    assert career_of(desk) == own


def test_a_hint_counts_against_it_and_so_does_giving_up(device):
    clean, hinted, quitter = map(device, ("clean", "hinted", "quitter"))
    mode = Classic(SMALL, "seed")
    clean.play(60, mode=mode)
    live = hinted.start(mode)
    hinted.act(live, HintTaken())
    hinted.solve(live, 60)
    give_up(quitter, mode)
    assert value(clean) > value(hinted) > value(quitter)
    quitter.relaunch()
    assert quitter.players[""].solved == 0 and not quitter.shelf and quitter.best() is None
    assert quitter.core.achievements.statistics(PUZZLE).result() == {}
    assert quitter.core.naming.unnamed_in(SMALL_TABLE) is None


def test_a_daily_or_a_sets_board_that_is_given_up_is_not_ticked_off(desk):
    for mode in (Daily(PUZZLE, desk.now.today), Custom(OUTSIDE)):
        give_up(desk, mode)
    assert career_of(desk).rounds == 2
    assert not any(desk.core.achievements.solved_days(PUZZLE))
    assert desk.core.achievements.outside_times() == {}


def test_a_board_that_is_left_at_once_with_nothing_written_costs_nothing(desk):
    give_up(desk, after=5)
    desk.start()
    desk.start()
    assert career_of(desk) is None and len(desk.shelf) == 1


def test_boards_that_are_only_studied_wait_on_the_shelf_and_are_given_up_once_it_is_full(desk):
    for _round in range(desk.referee.shelf.room):
        desk.start()
        desk.wait(600)
    assert career_of(desk) is None
    desk.start()
    assert career_of(desk).rounds == 1


def test_a_draft_does_not_count_by_way_of_its_link(desk):
    deal = OUTSIDE.deal
    draft_for(desk.core.player, deal.board, Byline(), desk.now)
    desk.play(5, mode=desk.core.outside_mode(OutsideBoard(deal, ())))
    assert career_of(desk) is None


def test_of_one_daily_on_two_devices_only_the_first_go_counts(device):
    one, other = device("one"), device("other")
    daily = Daily(PUZZLE, one.now.today)
    one.play(400, mode=daily)
    alone = career_of(one)
    other.wait(3600)
    other.play(30, mode=daily)
    one.take(other)
    one.core.make_one_player(*one.core.roster.profiles(), one.now)
    assert one.core.achievements.statistics(PUZZLE).result().popitem()[1].solved == 2
    assert career_of(one) == alone


def test_times_count_every_solve_but_take_the_median_of_those_that_could_be_a_best(desk):
    desk.play(100)
    for move in (HintTaken(), TakeBreak()):
        live = desk.start()
        desk.act(live, move)
        desk.act(live, EndBreak())
        desk.solve(live, 10)
    assert desk.core.achievements.statistics(PUZZLE).result() == {
        SMALL_TABLE: (3, 100_000, 100_000)
    }


def test_a_kiosk_keeps_nothing_of_a_round_that_is_given_up(device):
    kiosk = device(policy=KIOSK)
    give_up(kiosk)
    assert '"result"' not in kiosk.export().read_text() and not kiosk.shelf


def test_a_round_given_up_on_one_device_and_solved_on_another_is_solved(device):
    one, other = device("one"), device("other")
    step(one, live := one.start())
    other.take(one)
    one.referee.give_up(live, one.now)
    (same,) = other.shelf
    other.referee.pick_up(same, other.now)
    other.solve(same, 50)
    one.take(other)
    other.take(one)
    assert career_of(one) == career_of(other) and one.players[""].solved == 1


def test_two_players_declared_one_have_the_same_rating_on_both_devices(device):
    desks = device("one"), device("other")
    rng = random.Random(1)
    for _round in range(8):  # often in the same millisecond
        seconds = rng.choice([20, 90])
        for desk in desks:
            desk.play(seconds, mode=Classic(BoardKind(PUZZLE, rng.choice([4, 5]), "easy")))
    one, other = desks
    one.take(other)
    one.core.make_one_player(*one.core.roster.profiles(), one.now)
    other.take(one)
    assert career_of(one) == career_of(other) and career_of(one).rounds == 16
    assert "rating" not in one.export().read_text()


@pytest.mark.parametrize("release", ["v1", "v2-family"])
def test_results_of_earlier_releases_count(tmp_path, release):
    desk = Desk(folder_of(release, tmp_path))
    rated = [one.careers[PUZZLE] for one in desk.players.values() if PUZZLE in one.careers]
    assert rated and all(one.rating.deviation < 200 for one in rated)


def test_reading_only_each_levels_latest_rounds_gives_the_rating_of_them_all(desk):
    """A long run of easy boards does not push the hard ones out."""
    rng = random.Random(2)
    levels = [rng.choice(["hard", "expert"]) for _ in range(400)] + ["easy"] * 300
    results = [
        Result(
            id=new_id(),
            table=Table(PUZZLE, 6, level),
            millis=round(100_000 * rng.lognormvariate(0, 0.3)),
            finished=desk.now.local - timedelta(hours=len(levels) - number),
            link="",
            player=desk.core.player.id,
            par=200,
        )
        for number, level in enumerate(levels)
    ]
    desk.store.write(*results)
    every = [RatedRound(moment_of(one), 6, one.table.level, 200, one.millis) for one in results]
    whole = rating_after(puzzle_named(PUZZLE), every, every[-1].moment)
    found = career_of(desk)
    assert found.rating.value == pytest.approx(whole.value, abs=1) and whole.value > 1750
    assert (found.rounds, len(found.points), found.points[-1].value) == (
        700,
        20,
        found.rating.value,
    )


def test_for_you_starts_gently_and_then_follows_the_rating(desk):
    def for_you():
        return desk.core.ratings.kind_for_you(PUZZLE).result()

    assert for_you() == BoardKind(PUZZLE, 5, "easy")
    for _round in range(4):
        desk.play(40, mode=Classic(for_you()))
    assert for_you().level in ("expert", "master")


def test_a_break_stops_the_clock_even_through_a_restart_and_costs_only_the_rank(desk):
    live = desk.start(Daily(PUZZLE, desk.now.today))
    desk.wait(20)
    assert desk.act(live, TakeBreak())
    desk.wait(DAY / 4)
    desk.relaunch()
    desk.now = desk.now._replace(boot="another", steady=5.0)
    desk.relaunch()
    (live,) = desk.shelf
    desk.referee.pick_up(live, desk.now)
    before = live.round.position
    step(desk, live)
    assert live.is_on_break and live.round.position == before
    assert desk.act(live, EndBreak())
    desk.solve(live, 15)
    result = desk.referee.finish.result
    assert (result.millis, result.ranked, result.ghost, result.bridged) == (
        35_000,
        False,
        None,
        False,
    )
    assert desk.best(result.table) is None and career_of(desk).rounds == 1
    assert desk.core.achievements.streak(PUZZLE, desk.now.today).length == 1
    with pytest.raises(ValueError, match="only a ranked result"):
        desk.referee.settle(result, "Ann", desk.now)
