"""What `make dist` has written, used as a player or a publisher would."""

import json
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.dist.smoke import Program, smoke
from tests.shared import ROOT
from tests.window.session import SMALL_BOARD
from tools.dist import NAME

DIST = ROOT / "dist"


@pytest.fixture
def program(tmp_path, desktop):
    (archive,) = DIST.glob(f"{NAME}-linux-*.tar.gz")
    return Program(archive, tmp_path, desktop.env)


def test_the_program_passes_the_release_workflows_smoke_test(program):
    smoke(program)


def test_the_program_plays_by_touch_and_takes_nothing_from_a_python_here(program, desktop, launch):
    game = launch(desktop, "--window", "800x480", program=[program.path], PATH="/nowhere")
    game.start()
    assert game.tap_to_hall_of_fame("ADA") == ["ADA"]
    assert game.complaints == ""

    maps = Path(f"/proc/{game.process.pid}/maps").read_text().splitlines()
    pythons = {line.split(maxsplit=5)[-1] for line in maps if "python" in line.lower()}
    assert pythons and all(Path(one).is_relative_to(program.path.parent) for one in pythons)


def test_the_program_makes_the_boards_that_the_source_makes(program):
    command = [sys.executable, ROOT / "main.py", "generate", *map(str, SMALL_BOARD), "--json"]
    from_source = json.loads(subprocess.check_output(command))
    assert program.records("generate", *SMALL_BOARD) == [from_source]


def test_the_programs_launcher_and_unit_start_the_program(program):
    assert str(program.path) in program.run("launcher")
    assert str(program.path) in program.run("service", "--user", "daemon")


def test_the_program_says_how_to_get_the_host(program):
    done = subprocess.run([program.path, "host"], capture_output=True, text=True)
    assert done.returncode == 1 and "doppelblock[host]" in done.stderr


def test_the_zip_is_the_whole_site_and_the_wheel_carries_it():
    with zipfile.ZipFile(DIST / f"{NAME}-web.zip") as archive:
        site = {file.filename: file.CRC for file in archive.infolist() if not file.is_dir()}
    built = ROOT / "build" / "web"
    (release,) = {name.partition("/")[0] for name in site if "/" in name}
    files = [*built.glob("*.*"), *(built / release).rglob("*.*")]
    assert set(site) == {str(file.relative_to(built)) for file in files} - {"config.toml"}

    with zipfile.ZipFile(DIST / f"{NAME}-py3-none-any.whl") as wheel:
        carried = {name: wheel.getinfo(f"game/site/{name}").CRC for name in site}
    assert carried == site


@pytest.mark.parametrize("download", ["web", "linux-*"])
def test_the_licences_are_complete(download):
    (file,) = DIST.glob(f"{NAME}-{download}-licences.txt")
    text = file.read_text(encoding="utf-8")
    for words in (
        "GNU LESSER GENERAL PUBLIC LICENSE",
        "GNU GENERAL PUBLIC LICENSE\n                       Version 3",
        ": LICENSE.external",
        "SIL OPEN FONT LICENSE",
        "PSF LICENSE AGREEMENT",
    ):
        assert words in text
