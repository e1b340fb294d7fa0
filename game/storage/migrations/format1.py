"""Format 1, as the changes of format 2. Its main file had a table for each kind."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from game.play.moves import Edit
from game.play.round import Round
from game.puzzles.stored_deal import MALFORMED
from game.storage.migrations.matches import deal_in, edit_in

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


def as_format2(fields: Sequence[Any]) -> list[Any]:
    """The one change is None for fields that format 1 cannot have written."""
    try:
        return list(_changes(fields))
    except (*MALFORMED, RecursionError):
        return [None]


def _changes(fields: Sequence[Any]) -> Iterator[list[Any]]:
    match fields:
        case ("score", *table, id_, name, millis, hints, repeat, bridged, finished, link):
            result = [_table(table), millis, hints, bool(repeat), finished, link, bool(bridged)]
            yield ["Score", id_, name, result]
        case ("result", *table, id_, millis, finished, sets_best):
            yield ["Solve", id_, bool(sets_best), [_table(table), millis, 0, False, finished, ""]]
        case ("best", *_):
            pass  # it is worked out from the results
        case ("reset", *table):
            yield ["Cleared", _table(table)]
        case ("delete", id_):
            yield ["Deleted", id_]
        case ("setting", name, text):
            yield ["Setting", "*" if name == "volume" else "", name, json.loads(text)]
        case ("state", "round", text):
            yield _round(json.loads(text))
        case ("state", name, text):
            yield ["Kept", name, json.loads(text)]
        case ("shown", digest):
            yield ["Shown", "", digest]
        case ("play", puzzle, day, started, finished):
            yield ["Plays", puzzle, day, started, finished]
        case _:
            raise ValueError("not of format 1")


def _table(fields: Sequence[Any]) -> list[Any]:
    puzzle, size, level, daily = fields
    return [puzzle, size, level, daily or None]


def _round(record: dict[str, Any] | None) -> list[Any]:
    """One verb then both added and removed a note, so the round is played over to see which."""
    if record is None:
        return ["Progress", "", "classic", None]
    round_ = Round(deal_in(record).deal)
    moves = []
    for millis, verb, marks, joined in record.pop("moves"):
        edit = edit_in(verb, marks, joined)
        if not round_.make(edit, millis) and verb == "note":
            verb = "unnote"
            round_.make(Edit("unnote", edit.marks, edit.joined), millis)
        moves.append([millis, verb, marks, joined])
    return ["Progress", "", "classic", record, len(moves), moves]
