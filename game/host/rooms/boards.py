"""A room's boards: read from links, or made to order. All of it is slow, and raises Refused."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from threading import Semaphore

from game.engine.board import LEVELS, Deal
from game.engine.dealing import BoardKind, deals
from game.engine.errors import Refusal
from game.engine.symmetry import WAYS
from game.host import limits
from game.host.problems import invalid
from game.host.rooms.room import Room
from game.jobs.supply import fresh_seed
from game.jobs.tasks import fit_for_a_set, make_rush_board
from game.puzzles import puzzle_named
from game.puzzles.addresses import kind_from
from game.puzzles.reading import read_boards
from game.puzzles.stored_deal import StoredDeal
from game.text.messages import _, as_sentence

MOST_SECONDS = 120
# A Rush's later boards are its last few again, turned: on a Pi each can take seconds to make.
_RUSH_BOARDS = 16
_RUSH_REPEATED = 8
_RUSH_TURNS = WAYS[3:7]

_TOO_MANY = _("A room has at most {most} boards.", most=limits.BOARDS)
_at_work = Semaphore(2)  # more would only slow the rooms that are being played


@contextmanager
def _working() -> Iterator[None]:
    try:
        with _at_work:
            yield
    except Refusal as error:
        raise invalid(as_sentence(error.message)) from None


def pasted(texts: Sequence[str]) -> list[StoredDeal]:
    """Each text is whatever the game can read, and may hold several."""
    with _working():
        found = [board for text in texts for board in read_boards(text)]
        if len(found) > limits.BOARDS:
            raise invalid(_TOO_MANY)
        return [StoredDeal.of(board.deal) for board in fit_for_a_set(found)]


def made(kind: BoardKind, count: int) -> list[StoredDeal]:
    if count > limits.BOARDS:
        raise invalid(_TOO_MANY)
    with _working():
        deadline = time.monotonic() + MOST_SECONDS

        def check_time(attempts: int) -> None:
            if time.monotonic() > deadline:
                raise invalid(_("Those boards take too long to make. Ask for fewer."))

        coming = deals(puzzle_named(kind.puzzle), kind, fresh_seed(), check_time)
        return [StoredDeal.of(deal) for deal in islice(coming, count)]


def for_a_rush(puzzle: str) -> list[StoredDeal]:
    seed = fresh_seed()
    with _working():
        key = kind_from({"puzzle": puzzle}).puzzle
        first = [make_rush_board(key, seed, number) for number in range(_RUSH_BOARDS)]
    later = [deal.turned(way) for way in _RUSH_TURNS for deal in first[-_RUSH_REPEATED:]]
    return [StoredDeal.of(deal) for deal in (*first, *later)]


def like_those_of(room: Room) -> list[StoredDeal]:
    if room.plan.style == "rush":
        return for_a_rush(room.boards[0].puzzle)
    return [made(_nearest_kind(board.deal), 1)[0] for board in room.boards]


def _nearest_kind(deal: Deal) -> BoardKind:
    puzzle = puzzle_named(deal.board.puzzle)
    size = min(puzzle.sizes, key=lambda size: abs(size - deal.board.shape.size))
    wanted = LEVELS.index(deal.level) if deal.level in LEVELS else len(LEVELS)
    level = min(puzzle.levels(size), key=lambda level: abs(LEVELS.index(level) - wanted))
    return BoardKind(puzzle.key, size, level)
