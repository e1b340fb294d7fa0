import json
import sys

import pytest

from game.cli import doctor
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
    monkeypatch.setattr(doctor, "examine_devices", list)
    return lambda *words: findings(cli("doctor", "--json", *words).out)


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
