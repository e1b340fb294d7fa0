"""Rows about making boards, against Simon Tatham's generators in C."""

import os
import shutil
import subprocess
import time
from statistics import mean, median

from game.engine.board import LEVELS
from game.engine.dealing import Order
from game.jobs.tasks import make_board
from tests.bench.lab import afresh
from tests.bench.table import Row, Times, Unmeasurable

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


def race(puzzle, size, ours, rival, theirs):
    """The CPU time of each of our boards, and the rival's mean. The two take turns, making
    `ours` and `theirs` boards of each level in all."""
    (program, kinds), times, baselines = rival, [], []
    for turn in range(TURNS):
        for level, kind in zip(LEVELS, kinds, strict=True):
            baselines.append(tatham_millis(program, kind, theirs // TURNS, f"{level}{turn}"))
            for number in range(ours // TURNS):
                start = time.process_time()
                make_board(Order(puzzle, size, level), f"bench {turn} {number}")
                times.append(1000 * (time.process_time() - start))
    return times, mean(baselines)


def six(scratch):
    times, towers = afresh(race, "doppelblock", 6, 100, TOWERS, 200)
    yield Row("A graded 6×6 board, mean", mean(times), "Towers 6×6", towers, "ms", Times(3))


def eight(scratch):
    times, towers = afresh(race, "doppelblock", 8, 20, TOWERS, 100)
    yield Row("A graded 8×8 board, median", median(times), "Towers 6×6", towers, "ms", Times(100))


def four_by_four(scratch):
    times, solo = afresh(race, "four-by-four", 9, 12, SOLO, 12)
    yield Row("A Four By Four board, mean", mean(times), "hardest Solo", solo, "ms", Times(4))
