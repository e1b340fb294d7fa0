"""A whole round on a platform of a few lines, with no pygame: `bare_platform FOLDER`."""

import sys
from pathlib import Path
from types import SimpleNamespace

from game.app.core import Core
from game.engine.marks import values_in
from game.jobs.work import done
from game.play.clock import Now
from game.storage.store import Store
from game.ui.app import App
from game.ui.context import Context
from game.ui.options import Options
from game.ui.platform import Platform
from game.ui.toolkit.images import Words
from game.ui.toolkit.inputs import Action, Command, Pointer, Typed


def play(folder):
    frames = []
    display = SimpleNamespace(
        size=(800, 480),
        measure=lambda text, weight, size: len(text) * size // 2,
        show=frames.append,
    )
    speaker = SimpleNamespace(play=lambda name, volume: None, loop=lambda volumes: None)
    runner = SimpleNamespace(submit=lambda function, *args, urgent: done(function(*args)))
    platform = Platform(display, speaker, None, runner, None)
    options, now = Options(folder), Now(0, 1e9)
    core = Core(Store(folder), runner, options.config, options.policy, now)
    app = App(ctx := Context(options, platform, core, now))

    def step(*inputs):
        app.step(inputs, Now(ctx.now.steady + 1, ctx.now.wall + 1))

    def tap(rect):
        step(Pointer("down", 1, rect.center), Pointer("up", 1, rect.center))

    def press(name):
        tap(next(w.rect for w in ctx.stage.top.widgets() if getattr(w, "id", "") == name))

    for name in ("classic", "size-5", "play", "start"):
        press(name)
    scene = ctx.stage.top
    for cell, mask in enumerate(scene.round.deal.solution):
        for value in values_in(mask & ~scene.round.board.givens[cell]):
            tap(scene.field.view.cells[cell])
            press(f"key-{value}")
    for inputs in ([], [], [Typed("Ada"), Command(Action.CONFIRM)], [], []):
        step(*inputs)
    print([image.recipe.text for image, _ in frames[-1].stamps if isinstance(image.recipe, Words)])


if __name__ == "__main__":
    play(Path(sys.argv[1]))
    assert "pygame" not in sys.modules
    assert "game.storage.migrations" not in sys.modules  # a new folder has no need of its 4 MB
