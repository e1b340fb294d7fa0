"""With two screens the game keeps to one, under Debian 12's cage as under Debian 13's."""

import os
import re
import shlex
import subprocess
import sys

import pytest

from game.cli.cage import inside_cage
from tests.cli.test_installing import checked_by

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="cage is for Linux")

FAKE_CAGE = """#!/bin/sh
if [ "$1" = -v ]; then echo "Cage version {version}"; exit; fi
echo "$@" > "$0.arguments"
while [ "$1" != -- ]; do shift; done
shift
WAYLAND_DISPLAY=wayland-9 exec "$@"
"""


@pytest.fixture
def install_cage(tmp_path, monkeypatch):
    def install(version):
        program = tmp_path / "cage"
        program.write_text(FAKE_CAGE.format(version=version))
        program.chmod(0o755)
        monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")

    return install


def screen_scripts(unit):
    lines = re.findall("^ExecStartPre=.*/sys/class/drm.*", unit.replace("\\\n", ""), re.MULTILINE)
    return [shlex.split(line)[-1].replace("$$", "$") for line in lines]


@pytest.mark.parametrize(
    ("version", "by_option"),
    [
        ("0.1.4", False),  # which the option would crash
        ("unknown", False),
        ("0.1.5", True),
        ("0.2.0", True),
        ("0.10.0-1bdf030 (branch 'master')", True),
    ],
)
def test_either_cage_or_the_unit_keeps_to_one_screen(
    cli, install_cage, tmp_path, monkeypatch, version, by_option
):
    install_cage(version)
    assert bool(screen_scripts(cli("service", "--user", "daemon").out)) != by_option
    monkeypatch.setattr(os, "environ", dict(os.environ))  # inside_cage writes to it
    monkeypatch.setattr("game.cli.cage.PING_SECONDS", 600)  # the fake answers no ping
    with inside_cage():
        options = (tmp_path / "cage.arguments").read_text().partition("--")[0].split()
    assert options == (["-m", "last"] if by_option else [])


def test_kmsdrm_needs_no_screen_switched_off(cli, install_cage):
    install_cage("0.1.4")
    assert screen_scripts(cli("service", "--user", "daemon", "--backend", "kmsdrm").out) == []


@pytest.mark.parametrize("version", ["0.1.4", "0.2.0"])
def test_systemd_accepts_the_unit_for_either_cage(cli, install_cage, tmp_path, version):
    install_cage(version)
    assert cli("service", "--user", "daemon", "--install", tmp_path).status == 0
    assert checked_by("systemd-analyze", "verify", tmp_path / "doppelblock.service") == (0, [])


@pytest.mark.parametrize(
    ("connected", "switched_off"),
    [
        ([], []),
        (["card1-HDMI-A-2"], []),
        (["card1-HDMI-A-1", "card1-HDMI-A-2"], ["card1-HDMI-A-2"]),
        (["card1-DSI-1", "card1-HDMI-A-1", "card1-HDMI-A-2"], ["card1-HDMI-A-1", "card1-HDMI-A-2"]),
        (["card1-Writeback-1", "card2-DSI-2"], []),
    ],
)
def test_the_unit_switches_off_every_screen_but_the_first(
    cli, install_cage, tmp_path, connected, switched_off
):
    install_cage("0.1.4")
    (script,) = screen_scripts(cli("service", "--user", "daemon").out)
    connectors = tmp_path / "drm"
    for name in {"card1-HDMI-A-1", "card1-HDMI-A-2", *connected}:
        (connectors / name).mkdir(parents=True)
        status = "connected" if name in connected else "disconnected"
        (connectors / name / "status").write_text(f"{status}\n")
    script = script.replace("/sys/class/drm", shlex.quote(str(connectors)))
    assert "/sys/" not in script  # never this machine's own screens
    subprocess.run(["sh", "-c", script], check=True)
    off = [file.parent.name for file in connectors.glob("*/status") if file.read_text() == "off\n"]
    assert sorted(off) == switched_off
