"""The puzzles on offer. Each is a package here with a `PUZZLE`, and a view in `ui/boards`."""

from importlib import import_module

from game.engine.puzzle import Puzzle

KEYS = ("doppelblock", "four-by-four")

_loaded: dict[str, Puzzle] = {}


def module_name(key: str) -> str:
    return key.replace("-", "_")


def add_puzzle(puzzle: Puzzle) -> None:
    """Makes a puzzle from outside this package playable. It gets no place in the menus."""
    _loaded[puzzle.key] = puzzle


def is_puzzle(key: str) -> bool:
    return key in KEYS or key in _loaded


def puzzle_named(key: str) -> Puzzle:
    """Imports a puzzle on first use. Raises KeyError for one that we do not have."""
    if key in KEYS and key not in _loaded:
        add_puzzle(import_module(f"{__name__}.{module_name(key)}").PUZZLE)
    return _loaded[key]
