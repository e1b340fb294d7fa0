"""Boards as the desktop deals them. Solving them in a page proves that it dealt the same."""

from datetime import date

from game import __version__
from game.app.offer import Offer
from game.config import Config
from game.engine.dealing import BoardKind
from game.jobs.supply import BoardRequest, SpareBoard
from game.jobs.tasks import make_board
from game.puzzles.stored_deal import StoredDeal
from game.storage.codec import line_of
from game.storage.records import Stock
from tests.browser.server import PATH
from tests.tools.desk import made

JOURNAL = f"/doppelblock{PATH.replace('/', '-')}data journal"  # its key in localStorage
SMALL = {"size": 5, "level": "easy", "seed": "web"}
SUDOKU = {"puzzle": "four-by-four", "size": 9, "level": "easy", "seed": "web"}


def kind_of(options):
    return BoardKind(options.get("puzzle", "doppelblock"), options["size"], options["level"])


def dealt(options):
    return made(make_board, kind_of(options), options["seed"])


def stock_as_journal(also=(SMALL, SUDOKU)):
    """The boards that a first visit would make ahead, which costs more than most tests do."""
    wanted = Offer(Config()).to_make_ahead(BoardKind("doppelblock", 6, "medium"), date.today())
    wanted += [BoardRequest(kind_of(options)) for options in (SMALL, SUDOKU)]
    wanted += [BoardRequest(kind_of(options), options["seed"]) for options in also]
    boards = []
    for request in wanted:
        deal = made(make_board, request.kind, request.seed or "ahead", (), request.efforts)
        boards.append(SpareBoard(request.kind, request.seed, __version__, StoredDeal.of(deal)))
    return line_of(Stock(tuple(boards))).decode()


BLANKS = [cell for cell, given in enumerate(dealt(SMALL).board.givens) if not given]
