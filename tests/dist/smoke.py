"""Unpacks a ready-to-run program and uses it: `python -m tests.dist.smoke ARCHIVE`.

The release workflow runs this on every system, so it needs only the standard library and a screen.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from game.cli import COMMANDS
from game.platforms.desktop.interpreter import RUN_PYTHON

BOARD = ("--size", "5", "--level", "easy", "--seed", "smoke")
PLAYER = Path(__file__).with_name("player.py")


class Program:
    def __init__(self, archive, folder, environment=os.environ):
        home = folder / "unpacked, with spaces and é"
        if archive.suffix == ".zip":
            shutil.unpack_archive(archive, home)
        else:
            shutil.unpack_archive(archive, home, filter="data")
        (self.path,) = [*home.glob("*/doppelblock"), *home.glob("*/doppelblock.exe")]
        self.clicked = next(home.glob("*/Play Doppelblock.exe"), self.path)
        self.folder = folder
        self.data = ("--data-dir", folder / "data")
        # With no way to find a Python.
        self.env = {name: value for name, value in environment.items() if "PYTHON" not in name}
        self.env |= {"PATH": str(folder), "LANGUAGE": "en", "SDL_AUDIODRIVER": "dummy"}

    def run(self, *words, status=0, as_clicked=False):
        command = [self.clicked if as_clicked else self.path, *map(str, words)]
        done = subprocess.run(
            command, env=self.env, cwd=self.folder, capture_output=True, timeout=300
        )
        complaint = done.stderr.decode(errors="replace")
        assert done.returncode == status and not re.search("Traceback|Warning", complaint), (
            words[0],
            complaint,
        )
        return done.stdout.decode(errors="replace")

    def records(self, *words):
        return [json.loads(line) for line in self.run(*words, "--json").splitlines()]


def solving_keys(rows):
    """From the top-left square, a row at a time. Typing on a given changes nothing."""
    keys = []
    for row in rows:
        for mark in row:
            keys += [mark.replace("#", "x"), "right"]
        keys[-1:] = ["left"] * (len(row) - 1) + ["down"]
    last_mark = max(index for index, key in enumerate(keys) if len(key) == 1)
    return " ".join(keys[: last_mark + 1])


def smoke(program):
    for command in COMMANDS:
        assert f"doppelblock {command}" in program.run(command, "--help")
    program.run("solve", "no such board", status=2)

    (made,) = program.records("generate", *BOARD)
    (solved,) = program.records("solve", made["link"])
    assert solved["level"] == "easy"
    (sudoku,) = program.records("generate", "--puzzle", "four-by-four", "--seed", "smoke")
    assert "行" in program.run("solve", "--explain", "--language", "ja", sudoku["link"])

    code = PLAYER.read_text(encoding="utf-8")
    keys = solving_keys(solved["solution"])
    program.run(RUN_PYTHON, code, keys, *BOARD, *program.data, as_clicked=True)
    assert [one["name"] for one in program.records("scores", *program.data)] == ["SMOKE"]
    assert [one["solved"] for one in program.records("players", *program.data)] == [1]
    assert [one["finished"] for one in program.records("usage", *program.data)] == [1]

    booklet = program.folder / "booklet.pdf"
    links = program.folder / "links.txt"
    links.write_text(f"{made['link']}\n{sudoku['link']}\n")
    program.run("print", links, "--language", "ja", "--output", booklet)
    assert booklet.read_bytes().startswith(b"%PDF") and b"BIZUDP" in booklet.read_bytes()

    rude = "from game.names.swearing import holds_rude_word as rude; print(rude('arse', (), True))"
    assert program.run(RUN_PYTHON, rude).strip() == "True"
    assert "idle = 180" in program.run("config")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        smoke(Program(Path(sys.argv[1]), Path(scratch)))
    print(f"{sys.argv[1]} works")
