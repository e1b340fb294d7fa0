"""The rules of a Rush, its boards, and simulated players."""

import random
from statistics import mean

import pytest

from game.engine.effort import at_par, par
from game.engine.marks import UNSHADED, Mark, values_in
from game.jobs.tasks import make_rush_board
from game.play.match import Match, resumed
from game.play.modes.rush import Rush
from game.play.moves import Dealt, Edit, TimedMove
from game.puzzles import KEYS, puzzle_named
from tests.shared import SOAK
from tests.tools.desk import made

each_puzzle = pytest.mark.parametrize("key", KEYS)


def board(key, number):
    return made(make_rush_board, key, "simulated", min(number, 24))


@each_puzzle
@pytest.mark.sweep
def test_boards_rise_in_effort_take_ten_to_forty_seconds_and_need_no_guess(key):
    deals = [board(key, number) for number in range(25)]
    assert [deal.effort for deal in deals] == sorted(deal.effort for deal in deals)
    assert deals[-1].effort > 2 * deals[0].effort and len(set(deals)) == len(deals)
    sizes = [deal.board.shape.size for deal in deals]
    assert sizes == sorted(sizes) and sizes[0] == min(puzzle_named(key).sizes)
    for deal in deals:
        assert 10 <= par(deal) <= 40 and deal.board.grade() == (deal.level, deal.effort)
        assert deal.board.solutions(5) == [deal.solution]


def reasoner(pars, slips):
    """Takes so many times par, and gets that share of entries wrong first."""

    def entries(round_, rng):
        last = 0
        for millis, cell, mask in at_par(round_.deal):
            for value in values_in(mask & ~round_.position.written[cell] & ~(1 << UNSHADED)):
                if rng.random() < slips:
                    yield 0.5, Mark(cell, 1 + (value == 1))
                yield pars * (millis - last) / 1000, Mark(cell, value)
                last = millis

    return entries


def guesser(round_, rng):
    """Two entries a second, each of a digit that is not in sight of the square, or shading."""
    peers = round_.board.shape.peers
    while True:
        written = round_.position.written
        cell = next(
            c for c, right in enumerate(round_.deal.solution) if right & ~written[c] & 0x3FF
        )
        seen = {value for peer in peers[cell] for value in values_in(written[peer]) if value}
        values = [v for v in values_in(round_.board.shape.values & 0x3FF) if v not in seen]
        for value in rng.sample(values, len(values)):
            yield 0.5, Mark(cell, value)


def run(key, player, seed):
    """Its points, and the minutes that it lasted."""
    live = resumed(Match("id", Rush(key, "")))
    rng = random.Random(seed)
    millis = 0
    while True:
        live.make(TimedMove(millis, Dealt.of(board(key, live.tally.boards))))
        for seconds, mark in player(live.round, rng):
            millis += round(1000 * seconds)
            if not live.left(millis):
                return live.tally.points, min(millis, max(0, live.length)) / 60_000
            live.make(TimedMove(millis, Edit("write", (mark,))))
            if live.round.finished:
                break


def average(key, player, runs):
    return tuple(map(mean, zip(*(run(key, player, seed) for seed in range(runs)), strict=True)))


@each_puzzle
@pytest.mark.sweep
def test_guessing_does_not_pay_and_every_run_ends(key):
    players = {
        "fast guesser": guesser,
        "slow reasoner": reasoner(2.5, 0.03),
        "practised": reasoner(1, 0.03),
        "very good": reasoner(0.6, 0.01),
    }
    runs = {"fast guesser": 40, "slow reasoner": 20}  # one lucky run is worth many of theirs
    results = {
        name: average(key, one, runs.get(name, 10 if SOAK else 3)) for name, one in players.items()
    }
    results["machine"] = average(key, reasoner(0.05, 0), 1)  # it leaves nothing to chance
    print(
        key,
        {name: (round(points), round(minutes, 1)) for name, (points, minutes) in results.items()},
    )
    points = [points for points, _ in results.values()]
    assert points == sorted(points) and points[0] < points[1] / 2
    assert 4.3 < results["very good"][1] < 5.7 and results["machine"][1] <= 8
