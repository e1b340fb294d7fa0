"""Rows about the whole program, started through main.py: launch, CPU and memory."""

import random
from contextlib import ExitStack
from statistics import median

from game.config import Config
from game.play.results import Table
from game.puzzles import KEYS, puzzle_named
from game.ui.scenes.kiosk.attract import SHOWINGS
from tests.bench import meters
from tests.bench.lab import afresh, new_folder
from tests.bench.playing import TimedGame
from tests.bench.programs import bare_loop, cpu_percent, first_frames, the_game
from tests.bench.table import More, Row, Times
from tests.storage.filling import fill, in_one_table

THINKING_SECONDS, THINKING_SPELLS = 2, 5
KEYS_PRESSED = 150


def launch(scratch):
    meters.require_linux()
    used = new_folder(scratch)
    with the_game(used) as game:
        game.wait_until_quiet()
    figure, baseline = first_frames(lambda: the_game(used), bare_loop)
    yield Row("Launch to first frame", figure, "empty window", baseline, "ms", Times(1.8))


def mid_round(stack, scratch, *options):
    """The game, left alone after a hint and a spell of writing and noting."""
    game = stack.enter_context(the_game(new_folder(scratch), *options))
    game.wait_until_quiet()
    game.press(["return", "h", "h"])
    game.wait_until_quiet()
    keys = ["right", "down", "right", "down", "left", "up", "1", "2", "3", "4", "x", "n"]
    game.press(["escape", *random.Random(1).choices(keys, k=KEYS_PRESSED)])
    game.wait_until_quiet()
    return game


def idle(scratch):
    meters.require_linux()
    with ExitStack() as stack:
        games = [mid_round(stack, scratch, "--puzzle", key) for key in KEYS]
        programs = [*games, stack.enter_context(bare_loop())]
        before = [game.frames() for game in games]
        spells = [cpu_percent(programs, THINKING_SECONDS) for _ in range(THINKING_SPELLS)]
        for game, frames in zip(games, before, strict=True):
            ticks = game.frames() - frames
            assert ticks >= THINKING_SECONDS * THINKING_SPELLS - 1, "the clock was not running"
    *figures, baseline = map(median, zip(*spells, strict=True))
    for key, figure in zip(KEYS, figures, strict=True):
        name = f"CPU while a player thinks, {puzzle_named(key).title}"
        yield Row(name, figure, "60 Hz polling", baseline, "%", Times(2))


def memory(scratch):
    meters.require_linux()
    with bare_loop() as window:
        window.wait_until_quiet()
        baseline = meters.memory_alone(window.pid)
    for kind, options in {
        "6×6": ("--size", 6),
        "8×8": ("--size", 8),
        "Four By Four": ("--puzzle", "four-by-four"),
    }.items():
        with ExitStack() as stack:
            pid = mid_round(stack, scratch, *options).pid
            figures = {
                "alone": meters.memory_alone(pid),
                "with runner": meters.memory_in_all(pid),
            }
        for scope, figure in figures.items():
            yield Row(f"Memory, {kind}, {scope}", figure, "empty window", baseline, "MB", More(50))


def lap_seconds(data_dir):
    """How long the attract loop takes to come round, on a simulated clock."""
    game = TimedGame(data_dir, kiosk=True, config=Config(puzzles=KEYS[:1]))
    start = game.now.steady
    game.await_runner()
    for phase in ("demo", "hall", "title"):
        while game.scene.phase != phase:
            game.wait(0.1)
    game.close()
    return game.now.steady - start


def attract(scratch):
    """The loop shows the puzzles in turn, so one kiosk for each runs side by side, for as many
    laps as it shows one board."""
    meters.require_linux()
    seconds = afresh(lap_seconds, new_folder(scratch))
    kiosks = []
    with the_game(stocked := new_folder(scratch)) as stocking_up:
        stocking_up.wait_until_quiet()
    for key in KEYS:
        folder = new_folder(scratch)
        fill(folder, in_one_table(50, Table(key, puzzle_named(key).default_size, "easy"), days=1))
        (folder / "kiosk.toml").write_text(f'puzzles = ["{key}"]')
        kiosks.append((folder, "--kiosk", "--config", folder / "kiosk.toml"))
        with the_game(*kiosks[-1]) as stocking_up:
            stocking_up.wait_until_quiet()
    with ExitStack() as stack:
        programs = [stack.enter_context(bare_loop("redraw"))]
        programs += [stack.enter_context(the_game(*kiosk)) for kiosk in kiosks]
        programs.append(stack.enter_context(the_game(stocked)))
        baseline, *figures, title = cpu_percent(programs, SHOWINGS * seconds - 1)
    yield Row("CPU on the title", title, "60 Hz redrawing", baseline, "%", Times(0.5))
    for key, figure in zip(KEYS, figures, strict=True):
        name = f"CPU in the attract loop, {puzzle_named(key).title}"
        yield Row(name, figure, "60 Hz redrawing", baseline, "%", Times(0.5))
