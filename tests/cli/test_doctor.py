import json
import sys

import pytest

from game.cli import doctor, rehearsal
from tests.cli.conftest import spawn


def findings(out):
    return {finding["topic"]: finding for finding in map(json.loads, out.splitlines())}


def test_the_report_covers_the_machine_and_creates_nothing(tmp_path):
    status, out, err = spawn("doctor", "--json", SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="none")
    assert (status, err) == (0, "")
    report = findings(out)
    assert {"screen", "touch", "gamepads", "config", "python-sat"} < set(report)
    assert report["video driver"]["found"] == "dummy"
    assert "plays silently" in report["sound"]["advice"]
    assert str(tmp_path / "home" / "doppelblock") in report["data folder"]["found"]
    assert list(tmp_path.iterdir()) == []


def test_a_driver_that_does_not_exist_gets_advice():
    status, out, err = spawn("doctor", SDL_VIDEODRIVER="fbcon")
    assert (status, err.count("\n")) == (1, 1)
    assert "SDL_VIDEODRIVER is fbcon" in out and "libegl1" in out


@pytest.fixture
def examine(cli, monkeypatch):
    monkeypatch.setattr(doctor, "examine_devices", lambda sound_card: [])
    return lambda *words: findings(cli("doctor", "--json", *words).out)


@pytest.mark.parametrize(("machine", "advised"), [("win-amd64", True), ("win-arm64", False)])
def test_python_sat_is_advised_only_where_it_has_a_wheel(examine, monkeypatch, machine, advised):
    monkeypatch.setattr(doctor, "find_spec", lambda name: None)
    monkeypatch.setattr(doctor.sysconfig, "get_platform", lambda: machine)
    assert ("pip install" in examine()["python-sat"]["advice"]) == advised


def test_an_unwritable_folder_and_a_bad_config_are_problems(examine, tmp_path):
    (tmp_path / "bad.toml").write_text("pin = 12")
    report = examine("--config", tmp_path / "bad.toml", "--data-dir", tmp_path / "bad.toml" / "x")
    assert report["config"]["status"] == report["data folder"]["status"] == "problem"
    assert "pin must be" in report["config"]["found"]


def test_a_damaged_score_file_is_reported(examine, tmp_path):
    (tmp_path / "doppelblock.db").write_bytes(b"not a database" * 99)
    assert "damaged" in examine("--data-dir", tmp_path)["data folder"]["advice"]


@pytest.mark.skipif(sys.platform == "win32", reason="Unix mounts")
def test_a_data_folder_on_the_overlay_is_warned_of(examine, tmp_path, monkeypatch):
    monkeypatch.setattr(doctor, "MOUNTS", tmp_path / "mounts")
    (tmp_path / "usb key").mkdir()
    doctor.MOUNTS.write_text(f"root / overlay rw 0 0\nsda1 {tmp_path}/usb\\040key ext4 rw 0 0\n")
    assert "vanish" in examine()["data folder"]["advice"]
    assert examine("--data-dir", tmp_path / "usb key" / "scores")["data folder"]["status"] == "ok"


@pytest.mark.skipif(sys.platform != "linux", reason="kiosks are Linux's")
@pytest.mark.parametrize(
    ("program", "status", "found"),
    [
        ("import game.platforms.desktop.watchdog as w; w.Watchdog().feed(0)", "ok", "drawn"),
        ("import time; time.sleep(60)", "problem", "it hung"),
        ("import os; os.kill(os.getpid(), 9)", "problem", "it crashed"),
        ("raise SystemExit('doppelblock: no EGL')", "problem", "drew nothing: no EGL"),
    ],
)
def test_the_kiosks_frame_is_awaited_under_a_time_limit(
    examine, monkeypatch, program, status, found
):
    monkeypatch.setattr(rehearsal, "find_library", str)
    monkeypatch.setattr(rehearsal.shutil, "which", str)
    monkeypatch.setattr(rehearsal, "own_command", lambda: [sys.executable, "-c", program])
    monkeypatch.setattr(rehearsal, "PATIENCE_SECONDS", 0.5 if found == "it hung" else 60)
    finding = examine("--backend", "cage")["kiosk frame"]
    assert finding["status"] == status and found in finding["found"]


@pytest.mark.skipif(sys.platform != "linux", reason="kiosks are Linux's")
def test_a_missing_library_is_named_by_its_package(examine, monkeypatch):
    monkeypatch.setattr(rehearsal, "find_library", lambda name: name != "wayland-egl")
    assert "apt install libwayland-egl1" in examine("--backend", "cage")["kiosk frame"]["advice"]
