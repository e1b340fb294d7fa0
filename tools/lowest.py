"""Prints each requirement at its lower bound, as constraints for pip: `python -m tools.lowest`."""

import re
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def requirements() -> list[str]:
    """Of the game, of its build and of every extra."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    extras = project["project"]["optional-dependencies"].values()
    lines = (ROOT / "requirements.txt").read_text(encoding="utf-8").splitlines()
    return [
        *(line for line in lines if not line.startswith("#")),
        *project["build-system"]["requires"],
        *(requirement for extra in extras for requirement in extra),
    ]


if __name__ == "__main__":
    for requirement in requirements():
        print(re.sub(r">=([^,]+),<\d+", r"==\1", requirement))
