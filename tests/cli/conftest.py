import io
import json
import os
import subprocess
import sys
from typing import NamedTuple

import pytest

from game.cli import main
from tests.shared import ROOT

PROGRAM = [sys.executable, str(ROOT / "main.py")]


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def objects(self):
        assert (self.status, self.err) == (0, "")
        return [json.loads(line) for line in self.out.splitlines()]

    def complaint(self, status=2):
        assert (self.status, self.out, self.err.count("\n")) == (status, "", 1)
        return self.err


@pytest.fixture
def cli(capsys, monkeypatch):
    def run(*words, stdin=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        return Outcome(main([str(word) for word in words]), *capsys.readouterr())

    return run


def spawn(*words, program=PROGRAM, **environment):
    """In a process of its own. A variable set to None is removed."""
    env = {name: value for name, value in (os.environ | environment).items() if value is not None}
    done = subprocess.run(
        [*program, *map(str, words)], env=env, capture_output=True, text=True, timeout=60
    )
    return Outcome(done.returncode, done.stdout, done.stderr)


@pytest.fixture
def no_time_to_search(monkeypatch):
    monkeypatch.setattr("game.puzzles.reading.SEARCH_SECONDS", -1)
    monkeypatch.setattr("game.engine.search.DEAD_ENDS_A_TURN", 0)
