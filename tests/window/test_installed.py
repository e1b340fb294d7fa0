"""The wheel, installed with its own dependencies where the checkout cannot be seen."""

import subprocess
import sys
import venv

from tests.shared import ROOT
from tests.window.machine import lacking


def pip(*words):
    command = [sys.executable, "-m", "pip", "--retries", "1", *map(str, words)]
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode and "NewConnectionError" in done.stderr:
        lacking("a package index")
    assert done.returncode == 0, done.stderr


def test_the_installed_command_plays_a_round(tmp_path, desktop, launch):
    home = tmp_path / "installed"
    venv.create(home, symlinks=True)
    pip("wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT)
    pip("--python", home / "bin" / "python", "install", "--no-compile", *tmp_path.glob("*.whl"))

    game = launch(desktop, "--window", "800x480", program=[home / "bin" / "doppelblock"])
    game.start()
    assert game.tap_to_hall_of_fame("PIP") == ["PIP"]
    assert game.complaints == ""

    def names(folder):
        return {path.relative_to(folder) for path in folder.rglob("*.*")}

    (assets,) = home.glob("lib/*/site-packages/game/assets")
    assert names(assets) == names(ROOT / "assets")
