import configparser
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli import cage, installing
from game.config import Config
from game.config.folders import default_config_path
from game.config.settings_file import load_config
from game.ui.options import OPERATOR_EXIT
from tests.cli.conftest import PROGRAM, spawn

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="units and launchers are Linux's")


def sections(text):
    parser = configparser.ConfigParser(interpolation=None, strict=False)
    parser.read_string(text)
    return parser


def started(unit):
    line = sections(unit)["Service"]["ExecStart"]
    return [word.replace("%%", "%").replace("$$", "$") for word in shlex.split(line)]


def checked_by(tool, *words):
    if not shutil.which(tool):
        pytest.skip(f"needs {tool}")
    done = subprocess.run([tool, *words], capture_output=True, text=True)
    ours = [line for line in (done.stdout + done.stderr).splitlines() if "doppelblock" in line]
    return done.returncode, ours


@pytest.fixture(params=["my games 100%h", 'a "$HOME" it\'s'])
def odd_python(request, tmp_path, monkeypatch):
    python = tmp_path / request.param / "python"
    python.parent.mkdir()
    python.symlink_to(sys.executable)
    monkeypatch.setattr(sys, "executable", str(python))
    return python


def test_the_unit_takes_the_console_and_lets_only_the_operator_stop_it(cli):
    unit = sections(cli("service", "--user", "daemon").out)
    service = unit["Service"]
    assert unit["Unit"]["Conflicts"] == f"getty@{Path(service['TTYPath']).name}.service"
    assert (service["User"], service["Restart"]) == ("daemon", "always")
    assert service["RestartPreventExitStatus"] == str(OPERATOR_EXIT)


def test_the_unit_passes_its_options_on_with_absolute_paths(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("k.toml").write_text("idle = 9")
    words = "service --user daemon --rotate 90 --idle 60 --mute --data-dir d --config k.toml"
    assert started(cli(*words.split()).out) == [
        *PROGRAM,
        *("--kiosk", "--cage", "--mute", "--rotate", "90", "--idle", "60"),
        *("--data-dir", str(tmp_path / "d"), "--config", str(tmp_path / "k.toml")),
    ]
    Path("k.toml").write_text("idle = -9")
    assert "idle must be" in cli(*words.split()).complaint()


@pytest.mark.parametrize("backend", ["cage", "kmsdrm"])
def test_systemd_accepts_the_unit_whatever_the_paths(cli, tmp_path, odd_python, backend):
    words = ("--backend", backend, "--user", "daemon", "--data-dir", odd_python.parent)
    assert cli("service", *words, "--install", tmp_path).status == 0
    unit = tmp_path / "doppelblock.service"
    command = started(unit.read_text())
    assert str(odd_python) in command[:2] and command[-1] == str(odd_python.parent)
    assert ("--cage" in command) == (backend == "cage")
    assert checked_by("systemd-analyze", "verify", unit) == (0, [])


def test_the_unit_is_for_the_user_behind_sudo_and_never_cage_as_root(cli, tmp_path, monkeypatch):
    monkeypatch.setattr(os, "getuid", lambda: 0)
    assert "--user" in cli("service", "--install", tmp_path).complaint()
    assert not (tmp_path / "doppelblock.service").exists()
    assert "no user 'no one'" in cli("service", "--user", "no one").complaint()
    monkeypatch.setenv("SUDO_USER", "daemon")
    assert sections(cli("service").out)["Service"]["User"] == "daemon"


def test_install_says_all_that_it_writes_and_uninstall_takes_it_back(cli, tmp_path, monkeypatch):
    def written():
        return {path for path in root.rglob("*") if path.is_symlink() or path.is_file()}

    root = tmp_path / "root"
    monkeypatch.setattr(cage, "KEYBOARD", tmp_path / "keyboard")
    cage.KEYBOARD.write_text('# XKBLAYOUT="gb"\nXKBLAYOUT="fr"\nXKBVARIANT=bepo\nXKBOPTIONS=""\n')
    assert cage.keyboard_layout() == {"XKB_DEFAULT_LAYOUT": "fr", "XKB_DEFAULT_VARIANT": "bepo"}
    said = cli("service", "--user", "daemon", "--root", root, "--install").out
    assert len(written()) == 7 and all(f" {path}: " in said for path in written())
    assert "layout is fr" in said
    assert (root / "etc/systemd/system/multi-user.target.wants/doppelblock.service").is_file()
    assert cli("service", "--user", "daemon", "--root", root, "--install").status == 0
    assert cli("service", "--root", root, "--uninstall").out.count("Removed") == 7
    assert written() == set()
    assert cli("service", "--root", root, "--uninstall").out == "No kiosk is installed.\n"


def test_a_folder_that_cannot_be_written_suggests_sudo(cli, tmp_path):
    (tmp_path / "file").touch()
    outcome = cli("service", "--user", "daemon", "--install", tmp_path / "file" / "units")
    assert "sudo" in outcome.complaint(status=1)


@pytest.mark.parametrize("has_script", [True, False])
def test_an_installed_game_is_started_without_the_checkout(cli, tmp_path, monkeypatch, has_script):
    monkeypatch.setattr(installing, "HOME", tmp_path)
    if not has_script:
        monkeypatch.setattr(installing.sysconfig, "get_path", lambda name: str(tmp_path))
    command = started(cli("service", "--user", "daemon").out)[:-2]
    assert PROGRAM[1] not in command
    assert spawn("--version", program=command).out.startswith("doppelblock ")


def test_the_launcher_is_valid_and_has_its_icon(cli, tmp_path, odd_python):
    assert cli("launcher", "--install").status == 0
    file = tmp_path / "home" / "applications" / "doppelblock.desktop"
    assert file.read_text() == cli("launcher").out
    entry = sections(file.read_text())["Desktop Entry"]
    assert "<svg" in Path(entry["Icon"]).read_text()
    line = entry["Exec"].replace("\\\\", "\\").replace("%%", "%")
    assert subprocess.getoutput(f"printf '%s\\n' {line}").splitlines()[0] == str(odd_python)
    assert checked_by("desktop-file-validate", file) == (0, [])


def test_the_example_settings_are_installed_once_and_never_overwritten(cli):
    assert cli("config", "--install").status == 0
    assert default_config_path().read_text() == cli("config").out
    assert load_config(None) == Config()
    default_config_path().write_text("volume = 5")
    assert "already exists" in cli("config", "--install").complaint()
    assert load_config(None).volume == 5
