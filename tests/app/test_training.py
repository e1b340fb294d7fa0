"""Pace by technique, on simulated solvers with a planted weakness; and practising it."""

import random
from datetime import datetime, timedelta
from itertools import accumulate

import pytest

from game.app.training import advice_from
from game.engine.dealing import BoardKind
from game.engine.effort import SquareChange
from game.engine.grid import Grid
from game.engine.ladder import as_far_as
from game.engine.marks import Mark
from game.engine.retracing import retraced
from game.engine.teaching import left_open
from game.jobs.tasks import make_board
from game.jobs.work import done
from game.play.modes.classic import Classic
from game.play.modes.practice import BOARDS, ENTRIES, Practice
from game.play.moves import Edit
from game.play.opponents import Trace
from game.puzzles import KEYS, puzzle_named
from tests.shared import SOAK
from tests.tools import solver
from tests.tools.desk import DAY, missing
from tests.tools.solver import MEDIUM, board, result_of

PUZZLE = MEDIUM.puzzle
FOUR = BoardKind("four-by-four", 9, "medium")
COMMON = {
    MEDIUM: "counting extreme-clue between-sum last-option two-readings outside-sum crossing-lines",
    FOUR: "circle-count keep-apart growth circle-digits singles difference",
}
PLANTED = [(kind, technique) for kind, keys in COMMON.items() for technique in keys.split()]


def rounds(kind, seed, count=12, **habits):
    rng = random.Random(seed)
    return [result_of(board(n, kind), rng, "me", datetime.now(), **habits) for n in range(count)]


@pytest.mark.parametrize(("kind", "weak"), PLANTED, ids=[weak for _kind, weak in PLANTED])
def test_the_planted_weakness_is_the_one_that_is_named(kind, weak):
    for seed in range(10 if SOAK else 1 if kind == FOUR else 3):
        advice = advice_from(rounds(kind, seed, 6 if kind == FOUR else 12, weak=weak))
        assert advice.weakness.technique == weak
        assert 1.4 < advice.weakness.ratio < 3.6 and advice.weakness.millis_lost > 0


def test_a_deep_technique_is_named_only_where_it_is_slow_for_a_deep_one():
    expert = BoardKind(PUZZLE, 6, "expert")
    usual, slow = (
        advice_from(rounds(expert, 1, weak=weak, slower=6)) for weak in (None, "fillings")
    )
    assert slow.weakness.technique == "fillings"
    assert not usual.weakness or usual.weakness.technique != "fillings"


@pytest.mark.parametrize("kind", [MEDIUM, FOUR._replace(level="easy"), FOUR], ids=str)
def test_a_solver_with_no_weakness_is_seldom_given_one(kind):
    careers = 20 if SOAK or kind == MEDIUM else 5
    count = 12 if kind == MEDIUM else 6
    named = [advice_from(rounds(kind, seed, count)).weakness for seed in range(careers)]
    assert sum(map(bool, named)) <= careers // 5


@pytest.mark.parametrize("weak", ["circle-count", "circle-digits"])
def test_a_square_that_one_step_shades_is_not_put_down_to_a_longer_way(weak):
    easy = FOUR._replace(level="easy")
    assert advice_from(rounds(easy, 1, 8, weak=weak)).weakness.technique == weak


def test_pace_is_against_the_players_own_usual():
    quick, slow = (advice_from(rounds(MEDIUM, 1, pace=pace)).paces for pace in (1, 4))
    assert [one.ratio for one in quick] == pytest.approx([one.ratio for one in slow], abs=0.01)


def test_two_rounds_are_too_little_to_tell():
    advice = advice_from(rounds(MEDIUM, 1, count=2, weak="counting", slower=9))
    assert advice.is_too_early and advice.weakness is None
    assert advice_from([]).is_too_early


def test_a_technique_that_always_takes_a_hint_is_weak_however_quick_the_hint():
    results = []
    for result in rounds(MEDIUM, 1):
        entries = retraced(board(len(results)).board, result.trace.changes)
        needing = (one for one in entries if "two-readings" in dict(one.thoughts))
        results.append(result._replace(hinted_at=tuple(one.began + 1 for one in needing)))
    assert advice_from(results).weakness.technique == "two-readings"


def test_guesses_in_reading_order_and_traces_of_nonsense_do_no_harm():
    result, *others = rounds(MEDIUM, 1, count=3)
    in_order = sorted(result.trace.changes, key=lambda change: change.cell)
    times = accumulate([1000] * len(in_order))
    guessed = Trace.of([one._replace(millis=at) for one, at in zip(in_order, times, strict=True)])
    assert advice_from([result._replace(trace=guessed), *others]).paces
    for nonsense in (SquareChange(5, 999, 2), SquareChange(5, 0, 2**30), SquareChange(5, 0, 6)):
        spoilt = result._replace(trace=Trace.of([*in_order, nonsense]))
        assert advice_from([spoilt, spoilt._replace(id="other", link="?")]).paces == []


EVERY = [(key, technique) for key in KEYS for technique in puzzle_named(key).guide().by_technique]


@pytest.mark.parametrize(("puzzle", "technique"), EVERY if SOAK else EVERY[:12] + EVERY[12::4])
def test_a_practice_board_needs_its_technique_by_the_third_entry_and_no_later_one(
    puzzle, technique
):
    deal = make_board(Practice.of(puzzle, technique).kind, "test")
    known = as_far_as(deal.board.techniques(), technique)
    grid = Grid(deal.board.shape, deal.board.givens)
    assert left_open([form for form in known if form.key != technique], grid, deal.solution)
    pairs = zip(grid.written, deal.board.givens, strict=True)
    assert sum((held & ~given & 0x3FF).bit_count() for held, given in pairs) <= 2
    assert not left_open(known, grid, deal.solution)


def test_a_practice_board_fills_itself_after_ten_entries_once_they_are_all_right(desk):
    live = desk.start(Practice.of(PUZZLE, "overlap"))
    first, *others = missing(live.round)
    assert len(others) > ENTRIES
    desk.act(live, Edit("write", (Mark(first.cell, 1 + (first.value == 1)),)))
    for mark in others[: ENTRIES - 1]:
        desk.act(live, Edit("write", (mark,)))
    assert live.entries_left == 0 and not live.over
    desk.act(live, Edit("write", (first,)))
    assert live.over


def test_practice_comes_back_days_later_until_the_technique_is_no_longer_weak(desk):
    weak = "outside-sum"
    rng = random.Random(3)

    def is_due():
        return desk.core.training.is_practice_due(PUZZLE, desk.now.today).result()

    def plan():
        return desk.core.training.plan(PUZZLE, weak, desk.now.today).result()

    def sit(**habits):
        for number in range(1, BOARDS + 1):
            assert (plan().practice.number, plan().due) == (number, desk.now.today)
            solver.play(desk, plan().practice, rng, **habits)

    desk.core.dealer.take = lambda asked: done(
        make_board(asked.kind, asked.seed or str(rng.random()))
    )
    for number in range(12):
        solver.play(desk, Classic(MEDIUM, f"career {number}"), rng, weak=weak, slower=5)
    assert desk.core.training.advice(PUZZLE).result().weakness.technique == weak and not is_due()
    for days_off in (2, 4, 7):
        sit(weak=weak, slower=5)
        assert plan().due == desk.now.today + timedelta(days_off)
        desk.wait((days_off - 1) * DAY)
        assert not is_due()
        desk.wait(DAY)
        assert is_due()
    for _sitting in range(4):
        if is_due():
            sit()  # at their usual pace
            desk.wait(7 * DAY)
    assert not is_due()
