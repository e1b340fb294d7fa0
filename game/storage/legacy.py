"""Format 1, read as today's changes. Its main file had a table for each kind, and no checksums."""

import json
from collections.abc import Iterator, Sequence
from datetime import date, datetime
from typing import Any

from game.names.cleaning import clean_name
from game.play import CLASSIC
from game.play.round import Round
from game.play.saving import move_from
from game.puzzles.records import MALFORMED, deal_from
from game.storage.changes import (
    Change,
    Cleared,
    Deleted,
    Kept,
    Plays,
    Progress,
    Setting,
    Shown,
    Solve,
)
from game.storage.records import DEVICE, OWNER, Result, Score, Table

_TABLE = "puzzle, size, level, daily"
# They give the same fields as a line of the copy.
QUERIES = (
    "SELECT 'delete', id FROM deleted",
    f"""SELECT 'score', {_TABLE}, id, name, millis, hints, repeat, bridged, finished, link
        FROM scores LEFT JOIN tables USING (tab) ORDER BY seq""",
    f"""SELECT 'result', {_TABLE}, id, millis, finished, may_set_best
        FROM results LEFT JOIN tables USING (tab) ORDER BY seq""",
    "SELECT 'setting', key, json FROM settings",
    "SELECT 'state', key, json FROM state",
    "SELECT 'shown', digest FROM shown ORDER BY seq",
    "SELECT 'play', puzzle, day, started, finished FROM plays",
)


def changes_from(fields: Sequence[Any]) -> list[Change] | None:
    """None for fields that format 1 cannot have written."""
    try:
        return list(_changes(fields))
    except (*MALFORMED, RecursionError):
        return None


def _changes(fields: Sequence[Any]) -> Iterator[Change]:
    match fields:
        case (
            "score",
            *table,
            str(key),
            str(name),
            int(millis),
            int(hints),
            repeat,
            bridged,
            finished,
            str(link),
        ):
            when = datetime.fromisoformat(finished)
            result = Result(_table(table), millis, hints, bool(repeat), when, link, bool(bridged))
            yield Score(key, clean_name(name), result)
        case ("result", *table, str(key), int(millis), finished, sets_best):
            when = datetime.fromisoformat(finished)
            yield Solve(key, bool(sets_best), Result(_table(table), millis, 0, False, when, ""))
        case ("best", *_):
            pass  # now worked out from the scores and solves
        case ("reset", *table):
            yield Cleared(_table(table))
        case ("delete", str(key)):
            yield Deleted(key)
        case ("setting", str(name), text):
            yield Setting(DEVICE if name == "volume" else OWNER, name, json.loads(text))
        case ("state", "round", text):
            yield _round(json.loads(text))
        case ("state", str(name), text):
            yield Kept(name, json.loads(text))
        case ("shown", int(digest)):
            yield Shown(OWNER, digest)
        case ("play", str(puzzle), int(day), int(started), int(finished)):
            yield Plays(puzzle, day, started, finished)
        case _:
            raise ValueError("not of format 1")


def _table(fields: Sequence[Any]) -> Table:
    match fields:
        case (str(puzzle), int(size), str(level), str(daily)):
            return Table(
                puzzle, size, level, date.fromisoformat(daily).isoformat() if daily else None
            )
    raise ValueError("not a table")


def _round(record: dict[str, Any] | None) -> Progress:
    """One verb then both added and removed a note, so the round is played over to see which."""
    if record is None:
        return Progress(OWNER, CLASSIC, None)
    round_ = Round(deal_from(record))
    for move in map(move_from, record.pop("moves")):
        if not round_.make(move) and move.verb == "note":
            round_.make(move._replace(verb="unnote"))
    return Progress(OWNER, CLASSIC, record, len(round_.moves), round_.moves)
