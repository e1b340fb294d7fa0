"""A player's own boards. Each is a setting, so that it travels in a backup."""

import os
from contextlib import suppress
from typing import NamedTuple

from game.engine.board import Board, Byline, byline_of
from game.play.clock import Now
from game.puzzles import puzzle_named
from game.puzzles.records import MALFORMED
from game.storage.store import Store

MOST_DRAFTS = 96
_PREFIX = "draft "
_VERSION = 1


class Draft(NamedTuple):
    name: str  # they sort by age, and differ between devices
    board: Board
    byline: Byline = Byline()


def new_draft(now: Now, board: Board, byline: Byline) -> Draft:
    return Draft(f"{_PREFIX}{int(now.wall):09x}{os.urandom(2).hex()}", board, byline)


def drafts(store: Store, player: str) -> list[Draft]:
    """The newest first."""
    found = []
    for name, record in sorted(store.settings_from(_PREFIX, player).items(), reverse=True):
        with suppress(*MALFORMED):
            match record:
                case {"version": 1, "puzzle": str(key), "link": str(link), "byline": [*words]}:
                    if imported := puzzle_named(key).from_text(link):
                        found.append(Draft(name, imported.board, byline_of(*words)))
    return found


def keep(store: Store, player: str, draft: Draft) -> None:
    name, board, byline = draft
    record = {
        "version": _VERSION,
        "puzzle": board.puzzle,
        "link": board.link(),
        "byline": [*byline],
    }
    store.set_setting(name, record, player)


def discard(store: Store, player: str, draft: Draft) -> None:
    store.set_setting(draft.name, {}, player)
