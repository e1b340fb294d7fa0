"""The row about a long career: opening Progress, and the next practice board."""

import random
import time
from datetime import timedelta
from statistics import median

from game.engine.dealing import BoardKind
from game.platforms.desktop.clock import read_clock
from game.play.modes.daily import daily_request
from game.play.results import Table
from tests.bench.lab import afresh, new_folder
from tests.bench.playing import TimedGame
from tests.bench.table import Row, Times
from tests.tools.desk import Desk
from tests.tools.solver import board, result_of

LONG, SHORT = 20_000, 200
A_DAY = 10
TURNS = 9
PUZZLE = "doppelblock"
KINDS = [
    BoardKind(PUZZLE, size, level)
    for size, level in (
        (5, "easy"),
        (6, "medium"),
        (6, "medium"),
        (6, "hard"),
        (7, "medium"),
        (6, "expert"),
    )
]


def fill_career(data_dir, count):
    """Both careers end with the same rounds. One round a day is a daily."""
    desk = Desk(data_dir, now=read_clock())
    player = desk.core.player
    player.stop_offering_lesson(PUZZLE)
    rng = random.Random(0)
    for ago in range(count):
        finished = desk.now.local - timedelta(days=(1 + ago) / A_DAY)
        deal = board(ago % 61, KINDS[ago % len(KINDS)])
        result = result_of(deal, rng, player.id, finished, weak="between-sum")
        if ago % A_DAY == 0:
            kind = daily_request(PUZZLE, finished.date()).kind
            result = result._replace(table=Table.of(kind, finished.date()))
        desk.store.write(result)
    assert desk.store.save().result()
    afresh(open_and_practise, data_dir)  # so that its stock of boards is made


def open_and_practise(data_dir):
    game = TimedGame(data_dir, window=(1180, 820))
    game.await_runner()
    game.settle()

    def millis_until(key, is_there):
        start = time.perf_counter()
        game.tap(key)
        while not is_there():
            time.sleep(0.001)
            game.send()
        return 1000 * (time.perf_counter() - start)

    opening = millis_until("progress", lambda: "practise" in game.targets)
    assert game.scene.found.career.rounds >= SHORT and game.scene.found.times
    dealing = millis_until("practise", lambda: game.at == "Play")
    game.ctx.referee.give_up(game.live, game.now)
    game.close()
    return {
        "Progress screen": opening,
        "Progress screen and next practice board": opening + dealing,
    }


def progress(scratch):
    folders = [new_folder(scratch), new_folder(scratch)]
    for folder, count in zip(folders, (LONG, SHORT), strict=True):
        afresh(fill_career, folder, count)
    turns = [[afresh(open_and_practise, folder) for folder in folders] for _turn in range(TURNS)]
    for task in turns[0][0]:
        long, short = (median(run[task] for run in runs) for runs in zip(*turns, strict=True))
        yield Row(f"{task}, {LONG:,} solves", long, f"{SHORT} solves", short, "ms", Times(2))
