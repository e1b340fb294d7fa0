"""One view a puzzle: a module named like the puzzle's package, with a `VIEW`."""

from importlib import import_module
from typing import TYPE_CHECKING

from game.puzzles import module_name

if TYPE_CHECKING:  # the title draws tiles, and need not wait for the rest
    from game.ui.boards.view import BoardView


def view_of(puzzle: str) -> "type[BoardView]":
    view: type[BoardView] = import_module(f"{__name__}.{module_name(puzzle)}").VIEW
    return view
