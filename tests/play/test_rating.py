"""The rating, on simulated players of known skill. `pytest -rP` prints the manual's figures."""

import math
import random
from itertools import pairwise
from statistics import mean, median

import pytest

from game.app.offer import Offer
from game.config import Config
from game.engine.dealing import BoardKind
from game.engine.effort import par
from game.jobs.tasks import make_boards
from game.play.rating import (
    CEILINGS,
    RatedRound,
    Rating,
    expected_seconds,
    rating_after,
    rating_for,
    suited,
    updated,
)
from game.puzzles import KEYS, puzzle_named
from tests.play import glicko
from tests.shared import SOAK

PUZZLE = puzzle_named("doppelblock")
KINDS = [kind for kind in Offer(Config()).kinds() if kind.puzzle == PUZZLE.key]
HARD = BoardKind(PUZZLE.key, 6, "hard")
HOUR = 3_600_000
DAY = 24 * HOUR
SKILLS = (700, 1000, 1300, 1600, 1900)
TRIALS = 400


def a_round(rng, skill, kind, number=0):
    """Times scatter by 30%, and one round in twenty is a lapse of three to ten times as long."""
    par_seconds = round(PUZZLE.pars[kind.size, kind.level] * rng.lognormvariate(0, 0.12))
    seconds = par_seconds * 2 ** ((1500 - skill) / 400) * rng.lognormvariate(0, 0.3)
    seconds *= rng.uniform(3, 10) if rng.random() < 0.05 else 1
    return RatedRound(number * HOUR, kind.size, kind.level, par_seconds, round(1000 * seconds))


def career(rng, skills):
    """They play the boards that suit them."""
    return [a_round(rng, skill, suited(skill, KINDS), n) for n, skill in enumerate(skills)]


def ours(rounds):
    return rating_after(PUZZLE, rounds, rounds[-1].moment).value


def by_glicko(score_of):
    """Par is the opponent, and each round is a period."""

    def rate(rounds):
        state = (Rating().value, 350, 0.06)
        for one in rounds:
            state = glicko.rated(*state, [(1500, 30, score_of(one))])
        return state[0]

    return rate


MODELS = {
    "ours": ours,
    "Glicko-2, won under par": by_glicko(lambda one: one.millis <= 1000 * one.par),
    "Glicko-2, scored by time": by_glicko(
        lambda one: 1 / (1 + 10 ** ((1500 - rating_for(one.par, one.millis / 1000)) / 400))
    ),
}


def root_mean_square(errors):
    return math.sqrt(mean(error**2 for error in errors))


def test_the_yardstick_gives_the_figures_of_glickmans_own_example():
    games = [(1400, 30, 1), (1550, 100, 0), (1700, 300, 0)]
    assert glicko.rated(1500, 200, 0.06, games) == pytest.approx((1464.06, 151.52, 0.06), abs=0.02)


def test_ten_rounds_put_five_players_in_order_and_closer_to_their_skill_than_glicko_does():
    rng = random.Random(1)
    trials = [[career(rng, [skill] * 10) for skill in SKILLS] for _ in range(TRIALS)]
    in_order = {}
    error = {}
    for name, model in MODELS.items():
        ratings = [list(map(model, players)) for players in trials]
        in_order[name] = mean(one == sorted(set(one)) for one in ratings)
        pairs = (pair for one in ratings for pair in zip(one, SKILLS, strict=True))
        error[name] = root_mean_square(rating - skill for rating, skill in pairs)
        print(f"{name}: in order {in_order[name]:.0%}, off by {error[name]:.0f}")
    assert in_order["ours"] >= 0.95 and error["ours"] < 95
    assert error["ours"] == min(error.values())


def test_it_follows_a_player_who_improves_more_closely_than_glicko_does():
    rng = random.Random(2)
    skills = [900 + 8 * number for number in range(100)]
    trials = [career(rng, skills) for _ in range(TRIALS // 8)]
    error = {
        name: root_mean_square(model(rounds) - skills[-1] for rounds in trials)
        for name, model in MODELS.items()
    }
    print({name: round(off) for name, off in error.items()})
    assert error["ours"] == min(error.values()) < 125


def test_its_deviation_is_honest():
    rng = random.Random(3)
    ratings = [rating_after(PUZZLE, career(rng, [1400] * 20), 20 * HOUR) for _ in range(TRIALS)]
    assert 0.9 <= mean(abs(one.value - 1400) <= 2 * one.deviation for one in ratings) < 1


@pytest.mark.parametrize("size", PUZZLE.sizes)
@pytest.mark.parametrize("level", ["easy", "custom"])
def test_a_thousand_easy_boards_at_a_second_each_stay_under_the_ceiling(size, level):
    easy = RatedRound(0, size, level, PUZZLE.pars[size, "easy"], 1000)
    assert 1400 < ours([easy] * 1000) < CEILINGS["easy"]


def test_an_easy_board_neither_lifts_nor_sinks_a_strong_player_unless_they_give_up():
    strong = Rating(1900, 60)
    easy = RatedRound(0, 5, "easy", 64, 10_000)
    assert updated(PUZZLE, strong, easy) == updated(PUZZLE, strong, easy._replace(millis=HOUR))
    assert updated(PUZZLE, strong, easy) == strong
    assert updated(PUZZLE, strong, easy._replace(gave_up=True)).value < 1870


@pytest.mark.parametrize("value", [600, 1200, 1700, 2050])
def test_slower_is_never_better_a_hint_costs_and_giving_up_costs_most(value):
    def after(**details):
        return updated(PUZZLE, Rating(value, 80), RatedRound(0, 6, "hard", 215, **details)).value

    expected = round(1000 * expected_seconds(value, HARD))
    by_time = [after(millis=round(expected * 1.2**power)) for power in range(-12, 30)]
    assert all(quick >= slow for quick, slow in pairwise(by_time))
    assert after(millis=expected // 2) > value > after(millis=expected * 3 // 2)
    assert after(millis=expected) == pytest.approx(value, abs=0.01)
    assert after(millis=expected, hints=2) < after(millis=expected, hints=1) < value
    assert after(millis=1, gave_up=True) == after(millis=DAY) == after(millis=1, hints=30)


def test_a_first_round_that_is_given_up_costs_little_and_settles_nothing():
    after = updated(PUZZLE, Rating(), RatedRound(0, 6, "medium", 120, 30_000, gave_up=True))
    assert 1050 < after.value < 1100 and after.deviation == Rating().deviation


def test_it_grows_unsure_while_its_player_is_away_but_never_beyond_a_strangers():
    rounds = career(random.Random(4), [1400] * 30)
    now, later, much_later = (rating_after(PUZZLE, rounds, days * DAY) for days in (2, 200, 99999))
    assert now.value == much_later.value
    assert now.deviation < 70 < 110 < later.deviation < much_later.deviation == 350


@pytest.mark.parametrize("value", range(700, 2300, 100))
def test_the_board_that_suits_takes_a_few_minutes_and_can_raise_the_rating(value):
    kind = suited(value, KINDS)
    assert 140 <= expected_seconds(value, kind) <= 320 and CEILINGS[kind.level] > value


@pytest.mark.parametrize("kind", Offer(Config()).kinds(), ids=lambda kind: f"{kind[1]}-{kind[2]}")
def test_each_kinds_usual_par_is_that_of_its_boards(kind):
    is_slow = kind.level == "master" or kind.puzzle != KEYS[0]
    boards = make_boards(kind, "pars", 25 if SOAK else 1 if is_slow else 7)
    usual = puzzle_named(kind.puzzle).pars[kind.size, kind.level]
    assert median(map(par, boards)) == pytest.approx(usual, rel=0.12 if SOAK else 0.3)
