"""Boards as the desktop deals them. Solving them in a page proves that it dealt the same."""

from game.engine.dealing import BoardKind
from game.jobs.tasks import make_board
from tests.tools.desk import made

SMALL = {"size": 5, "level": "easy", "seed": "web"}
SUDOKU = {"puzzle": "four-by-four", "size": 9, "level": "easy", "seed": "web"}


def dealt(options):
    kind = BoardKind(options.get("puzzle", "doppelblock"), options["size"], options["level"])
    return made(make_board, kind, options["seed"])


BLANKS = [cell for cell, given in enumerate(dealt(SMALL).board.givens) if not given]
