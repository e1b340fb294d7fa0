"""Rows about a kiosk that has run for a long time: many rounds, and many scores."""

import os
import random
import time
from statistics import median

import pygame

from game.engine.dealing import Order
from game.engine.marks import SHADED
from game.storage.records import Table
from tests.bench import meters
from tests.bench.lab import afresh, new_folder
from tests.bench.playing import TimedGame
from tests.bench.programs import bare_loop, first_frames, the_game
from tests.bench.table import More, Row, Times
from tests.storage.filling import fill

EARLY, LATE = 500, 5000  # rounds
ROUNDS_A_VISIT = 25
LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZéöñßЖЯΩλ0123456789"
FEW, MANY = 20_000, 200_000  # scores
ARROWS = ("up", "down", "left", "right")
TURNS, SAVES = 3, 5
SHORT, LONG, TIMED_MOVES = 20, 20_000, 100


def keystrokes(*names):
    fields = [{"key": pygame.key.key_code(name), "unicode": "", "mod": 0} for name in names]
    return [pygame.Event(kind, each) for each in fields for kind in (pygame.KEYDOWN, pygame.KEYUP)]


def finish_quickly(game, seconds):
    """Types the whole solution between two frames, and goes on to the name field."""
    size, at, names = game.round.board.shape.size, game.scene.entry.cursor, []
    for cell, value in game.missing():
        down, right = cell // size - at // size, cell % size - at % size
        names += ["down"] * down + ["up"] * -down + ["right"] * right + ["left"] * -right
        names.append("x" if value == SHADED else str(value))
        at = cell
    game.send(*keystrokes(*names), seconds=seconds)
    game.skip(2)
    assert game.at == "Solved", game.at


def rounds(scratch):
    meters.require_linux()
    early, late = afresh(run_kiosk, new_folder(scratch))
    for scope, figure, baseline in zip(("alone", "with runner"), late, early, strict=True):
        name = f"Memory after {LATE:,} kiosk rounds, {scope}"
        yield Row(name, figure, f"after {EARLY}", baseline, "MB", More(5))
    with bare_loop() as window:
        window.wait_until_quiet()
        yield Row(name, late[1], "empty window", meters.memory_alone(window.pid), "MB", More(45))


def run_kiosk(data_dir):
    game, dice, readings = TimedGame(data_dir, kiosk=True), random.Random(1), []
    for number in range(1, LATE // ROUNDS_A_VISIT + 1):
        visit(game, dice, number)
        game.input_millis.clear()
        if number * ROUNDS_A_VISIT in (EARLY, LATE):
            game.store.save().result()
            readings.append((meters.memory_alone(os.getpid()), meters.memory_in_all(os.getpid())))
    assert sum(count.finished for count in game.store.play_counts(game.now.today).result()) == LATE
    game.close()
    return readings


def visit(game, dice, number):
    """From the attract loop and back to it. Small boards, being quick to make, are the most."""
    game.tap("wake")
    first = ["puzzle-four-by-four"] if number % 4 == 0 else [f"size-{dice.choice((6, 7))}"]
    game.tap(*first, "play")
    for played in range(ROUNDS_A_VISIT):
        if played == 1:
            game.tap("back", "puzzle-doppelblock", f"size-{dice.choice((5, 5, 6))}", "play")
        elif played:
            game.send(*keystrokes("return"))
        game.await_board()
        finish_quickly(game, seconds=dice.uniform(20, 200))
        name = "".join(dice.choices(LETTERS, k=dice.randint(1, 12)))
        game.send(pygame.Event(pygame.TEXTINPUT, text=name), *keystrokes("return"))
        await_page(game)
    game.await_runner()
    game.skip(game.ctx.config.idle + 1)
    game.wait(0.1)
    game.await_runner()


def await_page(game):
    while game.scene.page is None:
        game.store.save().result()
        game.send()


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
    game = TimedGame(data_dir, order=Order("doppelblock", 6, "medium"), seed="moves")
    game.await_runner()
    game.tap("start")
    dice, moves = random.Random(1), game.round.moves

    def move():
        before = len(moves)
        while len(moves) == before:
            game.send(*keystrokes(dice.choice(ARROWS), dice.choice("1234x")))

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


def scores(scratch):
    folders = [new_folder(scratch), new_folder(scratch)]
    for folder, count in zip(folders, (MANY, FEW), strict=True):
        afresh(fill, folder, count, Table("doppelblock", 6, "medium"))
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


def open_and_save(data_dir):
    """Each is timed from the tap until the table is on the screen, and the score on the disk."""
    game, openings, saves = TimedGame(data_dir), [], []

    def timed_tap(name):
        game.await_runner()
        game.settle()
        start = time.perf_counter()
        game.tap(name)
        await_page(game)
        assert game.scene.page.total >= FEW
        return 1000 * (time.perf_counter() - start)

    for number in range(SAVES):
        openings.append(timed_tap("hall"))
        game.tap("back", "play")
        game.await_runner()
        game.tap("start")
        finish_quickly(game, seconds=200 + 100 * number)
        saves.append(timed_tap("save"))
        game.tap("back")
    game.close()
    return {"Saving a score": saves, "Opening the Hall of Fame": openings}
