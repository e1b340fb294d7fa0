"""The wheel, installed with its own dependencies where the checkout cannot be seen."""

import subprocess
import sys
import sysconfig
import venv

from tests.host.hosting import HostProcess
from tests.shared import ROOT
from tests.window.machine import lacking


def pip(*words):
    command = [sys.executable, "-m", "pip", "--retries", "1", *map(str, words)]
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode and "NewConnectionError" in done.stderr:
        lacking("a package index")
    assert done.returncode == 0, done.stderr


def test_the_installed_command_plays_a_round_and_hosts(tmp_path, desktop, launch):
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

    # The host's libraries are this Python's, since installing them again would take a minute.
    command = [home / "bin" / "doppelblock", "host"]
    assert "doppelblock[host]" in subprocess.run(command, capture_output=True, text=True).stderr
    (assets.parents[1] / "host.pth").write_text(sysconfig.get_path("purelib"))
    with HostProcess(tmp_path, program=command[:1]) as host:
        host.client.sign_in()
        for path in ("/desk", "/wall", "/static/desk.css", "/static/twin-0.svg"):
            assert host.client.http.get(path).status_code == 200
        assert "no web app" in host.client.http.get("/").text
