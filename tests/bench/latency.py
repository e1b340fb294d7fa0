"""Rows held against blitting tiles: from input to a finished frame, and the time to a hint."""

import random
import time
from statistics import median

import pygame

from game.engine.board import LEVELS
from game.engine.dealing import BoardKind
from game.engine.marks import DIGITS, values_in
from game.engine.premises import Premises
from game.jobs.tasks import find_hint, make_board
from game.play.modes.classic import Classic
from game.puzzles import KEYS, puzzle_named
from game.ui.app import UPDATE_SECONDS
from game.ui.routes import ToNewMatch
from tests.bench.baselines import blitting_times, open_window
from tests.bench.lab import afresh, new_folder
from tests.bench.playing import TimedGame
from tests.bench.table import Row, Times, percentile

RUNS = 3
INPUTS = 1200  # at least; the last round is played to its end
HINTED_BOARDS = 15  # of each level


def against_blitting(name, runs, limit):
    """Every step of every run counts."""
    times, blits = ([one for run in series for one in run] for series in zip(*runs, strict=True))
    figure, baseline = percentile(times, 99), median(blits)
    return Row(name, figure, "100 tiles", baseline, "ms", Times(limit))


def frame(scratch, size=(800, 480), where="", limit=3):
    for key in KEYS:
        runs = [afresh(play_rounds, new_folder(scratch), key, size) for _ in range(RUNS)]
        yield against_blitting(
            f"Input to frame{where}, p99, {puzzle_named(key).title}", runs, limit
        )


def frame_at_4k(scratch):
    return frame(scratch, (3840, 2160), " at 3840×2160", limit=4)


def play_rounds(data_dir, key, size):
    game, rng, blits = TimedGame(data_dir, window=size), random.Random(key), []
    kind = BoardKind(key, puzzle_named(key).default_size, "medium")
    while len(game.input_millis) < INPUTS:
        game.ctx.go(ToNewMatch(Classic(kind, seed=str(rng.random()))))
        game.await_runner()
        game.wait(0.3)
        play_round(game, rng)
        blits += blitting_times()
        game.send(pygame.Event(pygame.WINDOWEXPOSED))
        game.input_millis.pop()
    game.close()
    return game.input_millis, blits


def play_round(game, rng):
    """From Start to the last square by finger, with notes, wrong digits and undo on the way."""
    game.tap("start")
    digits, marks = values_in(game.round.board.shape.values & DIGITS), game.missing()
    rng.shuffle(marks)
    for done, (cell, value) in enumerate(marks):
        pause(game)
        if rng.random() < 0.3:
            game.toggle_notes()
            game.put(rng.choice(marks[done:]).cell, *rng.sample(digits, 2))
            game.toggle_notes()
            pause(game)
        if rng.random() < 0.2:
            game.put(cell, rng.choice([digit for digit in digits if digit != value]))
            pause(game)
            game.tap("undo")
            pause(game)
        game.put(cell, value)
    assert game.round.finished


def races(scratch):
    for mode, play in {"Rush": play_rush, "a Duel": play_duel}.items():
        for key in KEYS:
            runs = [afresh(race, new_folder(scratch), key, play) for _ in range(RUNS)]
            yield against_blitting(
                f"Input to frame in {mode}, p99, {puzzle_named(key).title}", runs, 8
            )


def race(data_dir, key, play):
    """Two boards of Four By Four need a tablet's screen."""
    game = TimedGame(
        data_dir, window=(1280, 800) if (key, play) == (KEYS[1], play_duel) else (800, 480)
    )
    blits, rng = [], random.Random(key)
    game.tap(f"puzzle-{key}")
    times = []
    while len(times) < INPUTS:
        game.tap("rush" if play is play_rush else "duel", "start")
        game.await_runner()
        game.wait(2.5)
        game.await_runner()
        game.input_millis.clear()
        play(game, rng)
        times += game.input_millis
        blits += blitting_times()
        game.send(pygame.Event(pygame.WINDOWEXPOSED))
        game.skip(600)
        game.wait(3)
        game.tap(*(["home"] if play is play_rush else ["back", "yes", "back"]))
    game.close()
    return times, blits


def pause(game):
    game.wait(0.1, pace=UPDATE_SECONDS)
    game.wait(0.5, pace=0.25)
    game.store.save().result()  # by the real clock, the write would be long over


def play_rush(game, rng):
    while game.live.tally.boards < 16:
        if rng.random() < 0.03 and any(mark.value for mark in game.missing()):
            game.slip()
        game.put(*rng.choice(game.missing()))
        game.await_runner()
        pause(game)


def play_duel(game, rng):
    """Both fingers land in one frame, and lift in one."""
    for spots in zip(game.seat_taps(0), game.seat_taps(1), strict=True):
        for kind in (pygame.FINGERDOWN, pygame.FINGERUP):
            game.send(*(game.finger(kind, spot, finger) for finger, spot in enumerate(spots)))
        pause(game)


def hint(scratch):
    kinds = [BoardKind("doppelblock", 6, level) for level in LEVELS[:4]]
    deals = [make_board(kind, str(seed)) for seed in range(HINTED_BOARDS) for kind in kinds]
    runs = [afresh(follow_hints, deals) for _ in range(RUNS)]
    yield against_blitting("Time to a hint, p99, 6×6", runs, 10)


def follow_hints(deals):
    open_window()
    times, blits = [], []
    for dealt in deals:
        known = Premises(dealt.board.givens)
        while known.written != dealt.solution:
            start = time.perf_counter()
            found = find_hint(dealt, known)
            times.append(1000 * (time.perf_counter() - start))
            known = known.after(found)
        blits += blitting_times(10)
    return times, blits
