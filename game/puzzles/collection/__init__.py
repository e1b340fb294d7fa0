"""The boards that ship as data: the collection, and a reserve of the kinds that are slow to make.

`tools/collection` finds them. Each line of a file is one board.
"""

import json
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from game.engine.board import LEVELS, Deal
from game.engine.dealing import BoardKind
from game.engine.symmetry import WAYS
from game.puzzles.board_set import BoardSet
from game.puzzles.stored_deal import StoredDeal
from game.text.messages import ENGLISH, Language, Message, _, say

COLLECTION = "collection.jsonl"
RESERVE = "reserve.jsonl"

_CHAPTERS = {
    "doppelblock": (
        _("First sums"),
        _("Patterns"),
        _("Pencil work"),
        _("Long lists"),
        _("Just suppose"),
    ),
    "four-by-four": (
        _("Five shapes"),
        _("Circles"),
        _("Interlock"),
        _("Thin air"),
        _("Last light"),
    ),
}


@cache
def boards_in(name: str) -> list[StoredDeal]:
    from importlib.resources import files

    records = map(json.loads, (files(__name__) / name).read_text(encoding="utf-8").splitlines())
    return [StoredDeal(**record | {"solution": tuple(record["solution"])}) for record in records]


@cache
def chapters(puzzle: str, language: Language = ENGLISH) -> list[BoardSet]:
    """One for each level, with its boards' titles in that language."""
    ours = [board for board in boards_in(COLLECTION) if board.puzzle == puzzle]
    titled = [replace(board, title=say(Message(board.title), language)) for board in ours]
    return [
        BoardSet(title, tuple(board for board in titled if board.level == level))
        for title, level in zip(_CHAPTERS.get(puzzle, ()), LEVELS, strict=False)
    ]


def reserve_of(kind: BoardKind) -> Iterator[list[Deal]]:
    """Each board of that kind, in all the ways that it can be turned."""
    for stored in boards_in(RESERVE):
        is_alike = (stored.puzzle, stored.level) == (kind.puzzle, kind.level)
        if is_alike and len(stored.solution) == kind.size**2:
            board = stored.deal.board
            if BoardKind(board.puzzle, kind.size, kind.level, board.misses_clues) == kind:
                yield [stored.deal.turned(way) for way in WAYS]
