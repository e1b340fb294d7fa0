"""Every write is a change: a flat tuple of its kind and its fields.

The same tuples update the main file, make up the second copy and wait in memory for a disk.
"""

from collections.abc import Sequence
from datetime import date, datetime
from typing import Any, TypeAlias
from uuid import uuid4

from game.storage.names import clean_name
from game.storage.records import Result, Score, Table
from game.storage.trouble import Damaged

Change: TypeAlias = tuple[Any, ...]

LONGEST = (1 << 40) - 1  # milliseconds; 34 years

_TABLE = (str, int, str, str)  # puzzle, size, level, and the daily's date or ""
_FIELDS: dict[str, tuple[type, ...]] = {
    # table, id, name, millis, hints, repeat, bridged, finished, link
    "score": (*_TABLE, str, str, int, int, int, int, str, str),
    "result": (*_TABLE, str, int, str, int),  # table, id, millis, finished, may set Best
    "best": (*_TABLE, int),
    "reset": _TABLE,  # forgets the Best
    "delete": (str,),
    "setting": (str, str),  # key, JSON
    "state": (str, str),
    "shown": (int,),
    "play": (str, int, int, int),  # puzzle, day, started, finished
}
KINDS = frozenset(_FIELDS)
COPIED = KINDS - {"state", "shown", "play"}  # those that the second copy holds


def is_sound(change: Change) -> bool:
    """Whether the change has the right fields, so that applying it cannot fail by its own fault."""
    if not change or type(change[0]) is not str:
        return False
    kind, *fields = change
    if tuple(map(type, fields)) != _FIELDS.get(kind):
        return False
    try:
        "".join(field for field in fields if type(field) is str).encode()
        if kind == "score":
            datetime.fromisoformat(fields[-2])
        if kind in ("score", "result", "best") and fields[3]:
            date.fromisoformat(fields[3])
    except ValueError:
        return False
    return all(0 <= field <= LONGEST for field in fields if type(field) is int)


def sound(change: Change) -> Change:
    """Vouches for a change that was read from the main file."""
    if not is_sound(change):
        raise Damaged(f"a malformed {change[0]}")
    return change


def table_fields(table: Table) -> tuple[str, int, str, str]:
    return table.puzzle, table.size, table.level, table.daily or ""


def table_from(fields: Sequence[Any]) -> Table:
    puzzle, size, level, daily = fields
    return Table(puzzle, size, level, daily or None)


def millis_of(result: Result) -> int:
    return min(max(round(result.millis), 0), LONGEST)


def of_score(score: Score) -> Change:
    result = score.result
    return (
        "score",
        *table_fields(result.table),
        score.id,
        clean_name(score.name),
        millis_of(result),
        result.hints,
        int(result.repeat),
        int(result.bridged),
        result.finished.isoformat(),
        result.link,
    )


def score_from(change: Change) -> Score:
    score_id, name, millis, hints, repeat, bridged, finished, link = change[5:]
    table, when = table_from(change[1:5]), datetime.fromisoformat(finished)
    result = Result(table, millis, hints, bool(repeat), when, link, bool(bridged))
    return Score(clean_name(name), result, score_id)


def of_result(result: Result, personal: bool) -> list[Change]:
    table, millis, when = table_fields(result.table), millis_of(result), result.finished
    changes: list[Change] = [("play", result.table.puzzle, when.toordinal(), 0, 1)]
    if result.may_set_best:
        changes.append(("best", *table, millis))
    if personal:
        details = (uuid4().hex[:16], millis, when.isoformat(), int(result.may_set_best))
        changes.append(("result", *table, *details))
    return changes
