"""Rows about a kiosk that has run for a long time: many rounds, and many scores."""

import json
import random
import subprocess
import sys
import time
from statistics import median

from game.engine.dealing import BoardKind
from game.play.results import Table
from tests.bench import meters
from tests.bench.lab import ROOT, afresh, new_folder
from tests.bench.playing import TimedGame, await_page, finish_quickly, keystrokes
from tests.bench.programs import bare_loop, first_frames, the_game
from tests.bench.table import More, Row, Times
from tests.bench.visitors import EARLY, LATE
from tests.storage.filling import fill, in_one_table

FEW, MANY = 20_000, 200_000  # scores
ARROWS = ("up", "down", "left", "right")
TURNS, SAVES = 3, 5
SHORT, LONG, TIMED_MOVES = 20, 20_000, 100


def rounds(scratch):
    meters.require_linux()
    command = [sys.executable, "-m", "tests.bench.visitors", new_folder(scratch)]
    early, late = json.loads(subprocess.check_output(command, cwd=ROOT))
    for scope, figure, baseline in zip(("alone", "with runner"), late, early, strict=True):
        name = f"Memory after {LATE:,} kiosk rounds, {scope}"
        yield Row(name, figure, f"after {EARLY}", baseline, "MB", More(5))
    with bare_loop() as window:
        window.wait_until_quiet()
        yield Row(name, late[1], "empty window", meters.memory_alone(window.pid), "MB", More(60))


def moves(scratch):
    meters.require_linux()
    short, long = (afresh(cost_of_moves, new_folder(scratch), length) for length in (SHORT, LONG))
    for name, unit, figure, baseline in zip(
        ("Time", "Bytes"), ("ms", "KB"), long, short, strict=True
    ):
        yield Row(
            f"{name} for a move, {LONG:,} moves in",
            figure,
            f"{SHORT} moves in",
            baseline,
            unit,
            Times(1.5),
        )


def cost_of_moves(data_dir, length):
    """The mean over a round's next moves, from the key until the move is on the disk."""
    game = TimedGame(data_dir, kind=BoardKind("doppelblock", 6, "medium"), seed="moves")
    game.await_runner()
    game.tap("start")
    rng, moves = random.Random(1), game.round.moves

    def move():
        before = len(moves)
        while len(moves) == before:
            game.send(*keystrokes(rng.choice(ARROWS), rng.choice("1234x")))

    while len(moves) < length:
        move()
    game.settle()
    start, written = time.perf_counter(), meters.bytes_written()
    for _ in range(TIMED_MOVES):
        move()
        assert game.store.save().result()
    spent = 1000 * (time.perf_counter() - start), (meters.bytes_written() - written) / 1000
    game.close()
    return [total / TIMED_MOVES for total in spent]


def many_and_few(scratch, fill_folder):
    folders = [new_folder(scratch), new_folder(scratch)]
    for folder, count in zip(folders, (MANY, FEW), strict=True):
        afresh(fill_folder, folder, count)
    return folders


def scores(scratch):
    folders = many_and_few(scratch, fill_one_table)
    starters = [lambda folder=folder: the_game(folder) for folder in folders]
    turns = [[afresh(open_and_save, folder) for folder in folders] for _ in range(TURNS)]
    figures = {"First frame": first_frames(*starters, launches=7)}
    for task in turns[0][0]:
        figures[task] = [
            median(millis for run in runs for millis in run[task])
            for runs in zip(*turns, strict=True)
        ]
    for task, (many, few) in figures.items():
        yield Row(f"{task}, {MANY:,} scores", many, f"{FEW:,} scores", few, "ms", Times(2))


def fill_one_table(data_dir, count):
    fill(data_dir, in_one_table(count, Table("doppelblock", 6, "medium")))


def open_and_save(data_dir):
    """Each is timed from the tap until the table is on the screen, and the score on the disk."""
    game, openings, saves = TimedGame(data_dir), [], []

    def timed_tap(name):
        game.await_runner()
        game.settle()
        start = time.perf_counter()
        game.tap(name)
        await_page(game)
        assert game.scene.total >= FEW
        return 1000 * (time.perf_counter() - start)

    for number in range(SAVES):
        openings.append(timed_tap("hall"))
        game.tap("back", "play")
        game.await_runner()
        game.tap("start")
        finish_quickly(game, seconds=200 + 100 * number)
        game.tap("name")
        saves.append(timed_tap("save"))
        game.tap("back")
    game.close()
    return {"Saving a score": saves, "Opening the Hall of Fame": openings}
