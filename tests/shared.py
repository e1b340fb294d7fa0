"""Published puzzles that may not be shipped. Tests that need them skip where they are absent."""

import json
import os
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
PUZZLES = ROOT.parent / "shared" / "puzzles"
SOAK = os.environ.get("DOPPELBLOCK_SOAK") == "1"


def published(name):
    path = PUZZLES / f"{name}.jsonl"
    if not path.exists():
        pytest.skip(f"needs ../shared/puzzles/{path.name}")
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
