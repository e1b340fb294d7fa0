"""One view a puzzle: a module named like the puzzle's package, with a `VIEW`."""

from importlib import import_module

from game.puzzles import module_name
from game.ui.boards.view import BoardView


def view_of(puzzle: str) -> type[BoardView]:
    view: type[BoardView] = import_module(f"{__name__}.{module_name(puzzle)}").VIEW
    return view
