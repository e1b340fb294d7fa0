"""Starting another Python: the usual one, or the one inside the ready-to-run program."""

import sys
from pathlib import Path

RUN_PYTHON = "--run-python"  # that program's `-c`; see tools/dist/entry.py


def frozen_program() -> Path | None:
    """Of the two that Windows has, the one with standard streams."""
    return Path(sys.executable).with_stem("doppelblock") if hasattr(sys, "frozen") else None


def python_command(code: str) -> list[str]:
    if program := frozen_program():
        return [str(program), RUN_PYTHON, code]
    return [sys.executable or "", "-c", code]
