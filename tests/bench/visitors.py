"""Thousands of rounds in one kiosk: `visitors FOLDER`. It prints its memory, early and late.

It imports no more than it must, since its own memory counts as the game's.
"""

import json
import os
import random
import sys
import time
from pathlib import Path

import pygame

from tests.bench import meters
from tests.bench.playing import TimedGame, await_page, finish_quickly, keystrokes

EARLY, LATE = 500, 5000  # rounds
ROUNDS_A_VISIT = 25
READINGS = 5  # at each; from one visit to the next, the allocator moves a reading by up to 4 MB
LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZéöñßЖЯΩλ0123456789"


def run_kiosk(data_dir):
    game = TimedGame(data_dir, kiosk=True)
    rng = random.Random(1)
    readings = {EARLY: [], LATE: []}
    for number in range(1, LATE // ROUNDS_A_VISIT + 1):
        visit(game, rng, number)
        game.input_millis.clear()
        for rounds, taken in readings.items():
            visits_to_go = rounds // ROUNDS_A_VISIT - number
            if visits_to_go in range(READINGS):
                taken.append(memory_at_rest(game))
    assert sum(count.finished for count in game.core.usage.by_day().result()) == LATE
    game.close()
    return [sorted(taken)[READINGS // 2] for taken in readings.values()]


def memory_at_rest(game):
    """In one more round, after a hint: that is when the child process stays."""
    game.tap("wake", "play")
    game.await_runner()
    while meters.children(os.getpid()):
        time.sleep(0.05)
    game.tap("hint")
    game.await_runner()
    game.settle()
    assert game.live.hints == 1 and meters.children(os.getpid())
    reading = meters.memory_alone(os.getpid()), meters.memory_in_all(os.getpid())
    game.skip(game.ctx.config.idle + 1)
    game.wait(0.1)
    return reading


def visit(game, rng, number):
    """From the attract loop and back to it. Small boards, being quick to make, are the most."""
    game.tap("wake", "classic")
    first = ["puzzle-four-by-four"] if number % 4 == 0 else [f"size-{rng.choice((6, 7))}"]
    game.tap(*first, "play")
    for played in range(ROUNDS_A_VISIT):
        if played == 1:
            game.tap(
                "back", "classic", "puzzle-doppelblock", f"size-{rng.choice((5, 5, 6))}", "play"
            )
        elif played:
            game.send(*keystrokes("return"))
        game.await_board()
        finish_quickly(game, seconds=rng.uniform(20, 200))
        name = "".join(rng.choices(LETTERS, k=rng.randint(1, 12)))
        name = "Ada" if game.core.hall.refuses(name) else name
        game.send(pygame.Event(pygame.TEXTINPUT, text=name), *keystrokes("return"))
        await_page(game)
    game.await_runner()
    game.skip(game.ctx.config.idle + 1)
    game.wait(0.1)
    game.await_runner()


if __name__ == "__main__":
    print(json.dumps(run_kiosk(Path(sys.argv[1]))))
