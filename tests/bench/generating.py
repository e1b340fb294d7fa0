"""Rows about making boards, against Simon Tatham's generators in C."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import suppress
from statistics import mean, median

from game.engine.board import LEVELS
from game.engine.dealing import BoardKind
from game.engine.errors import Undecided
from game.engine.seeded_random import SeededRandom
from game.jobs.tasks import make_board
from game.puzzles.four_by_four.board import FourByFourBoard
from game.puzzles.four_by_four.generator.interlock import true_circles
from game.puzzles.four_by_four.generator.solution import random_solution
from game.puzzles.four_by_four.geometry.circle import circle_at
from game.puzzles.reading import SEARCH_SECONDS
from tests.bench.lab import afresh
from tests.bench.table import Row, Times, Unmeasurable, percentile
from tests.doppelblock.boards import altered

TOWERS = ("sgt-towers", ("6de", "6dh", "6dx", "6du"))
SOLO = ("sgt-solo", ("3x3du",) * 4)
TURNS = 4


def tatham_millis(program, kind, count, seed):
    """The mean CPU time of a board."""
    path = shutil.which(program) or shutil.which(program, path="/usr/games")
    if not path:
        raise Unmeasurable(f"needs {program}: sudo apt install sgt-puzzles")
    command = [path, "--generate", str(count), f"{kind}#{seed}"]
    before = os.times()
    boards = subprocess.run(command, capture_output=True, check=True).stdout.splitlines()
    after = os.times()
    assert len(set(boards)) == count
    spent = after.children_user + after.children_system
    return 1000 * (spent - before.children_user - before.children_system) / count


def race(puzzle, size, ours, rival, theirs, levels=LEVELS[:4]):
    """The CPU time of each of our boards, and the rival's mean. The two take turns, making
    `ours` and `theirs` boards of each level in all."""
    (program, kinds), times, baselines = rival, [], []
    for turn in range(TURNS):
        for level, kind in zip(levels, kinds, strict=True):
            baselines.append(tatham_millis(program, kind, theirs // TURNS, f"{level}{turn}"))
            for number in range(ours // TURNS):
                start = time.process_time()
                make_board(
                    BoardKind(puzzle, size, level), f"bench {turn} {number} {len(baselines)}"
                )
                times.append(1000 * (time.process_time() - start))
    return times, mean(baselines)


def slowest(kind, times):
    """It has no target, and so stands in the name of a row that has."""
    return f"{kind} (slowest {max(times):.0f} ms)"


def six(scratch):
    times, towers = afresh(race, "doppelblock", 6, 100, TOWERS, 200)
    yield Row(
        slowest("A 6×6 board, mean", times), mean(times), "Towers 6×6", towers, "ms", Times(0.8)
    )


def master(scratch):
    times, towers = afresh(race, "doppelblock", 6, 24, TOWERS, 100, ["master"] * 4)
    yield Row(
        slowest("A master 6×6, mean", times), mean(times), "Towers 6×6", towers, "ms", Times(20)
    )


def eight(scratch):
    times, towers = afresh(race, "doppelblock", 8, 40, TOWERS, 100)
    name = slowest("An 8×8 board, median", times)
    yield Row(name, median(times), "Towers 6×6", towers, "ms", Times(1))


def four_by_four(scratch):
    times, solo = afresh(race, "four-by-four", 9, 24, SOLO, 24)
    name = slowest("A Four By Four board, mean", times)
    yield Row(name, mean(times), "hardest Solo", solo, "ms", Times(4))


def verdicts(scratch):
    towers = mean(tatham_millis(TOWERS[0], kind, 100, "verdicts") for kind in TOWERS[1])
    for how, with_sat in {"with": True, "without": False}.items():
        times = afresh(verdict_times, with_sat)
        name = slowest(f"A verdict {how} python-sat, p99", times)
        yield Row(name, percentile(times, 99), "Towers 6×6", towers, "ms", Times(100))


def verdict_times(with_sat):
    if not with_sat:
        sys.modules["pysat"] = None
    times = []
    for board in [altered(size, seed) for size in (7, 8, 9) for seed in range(400)]:
        start = time.process_time()
        board.solutions(SEARCH_SECONDS)
        times.append(1000 * (time.process_time() - start))
    return times


def sparse(scratch):
    with_sat, without = (afresh(sparse_times, with_sat) for with_sat in (True, False))
    name = slowest("A verdict on a sparse Four By Four without python-sat, p95", without)
    yield Row(
        name, percentile(without, 95), "with python-sat", percentile(with_sat, 95), "ms", Times(10)
    )


def sparse_board(number):
    """Three to ten of a solution's circles. On every third board one of them is changed."""
    rng = SeededRandom(f"sparse {number}")
    first, *rest = rng.shuffled(true_circles(random_solution(rng)))[: 3 + number % 8]
    if number % 3 == 0:
        first = circle_at(first.corner, rng.shuffled("123456789")[: len(first.symbols)])
    return FourByFourBoard(tuple(sorted([first, *rest])))


def sparse_times(with_sat):
    """One that is undecided counts as the whole time allowed."""
    if not with_sat:
        sys.modules["pysat"] = None
    times = []
    for board in map(sparse_board, range(80)):
        start = time.process_time()
        with suppress(Undecided):
            board.solutions(SEARCH_SECONDS)
        times.append(1000 * (time.process_time() - start))
    return times
