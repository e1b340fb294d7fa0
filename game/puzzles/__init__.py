"""The puzzles on offer. Each is a package here with a `PUZZLE`, and a view in `ui/boards`."""

from importlib import import_module

from game.engine.puzzle import Puzzle

KEYS = ("doppelblock", "four-by-four")


def module_name(key: str) -> str:
    return key.replace("-", "_")


def puzzle_named(key: str) -> Puzzle:
    """Imports a puzzle on first use. Raises KeyError for one that we do not have."""
    if key not in KEYS:
        raise KeyError(key)
    puzzle: Puzzle = import_module(f"{__name__}.{module_name(key)}").PUZZLE
    return puzzle
