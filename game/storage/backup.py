"""One file that carries a data folder to another device, and merging such a file.

It holds every kind of change but those of `STAYING`, so a new kind travels with no work here.
"""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime
from functools import cache
from pathlib import Path
from sqlite3 import Connection
from types import UnionType
from typing import Any, NamedTuple, get_args, get_origin, get_type_hints

from game.engine.board import CUSTOM, LEVELS
from game.engine.errors import Refusal
from game.names.cleaning import clean_name
from game.puzzles import KEYS, puzzle_named
from game.storage import files
from game.storage.apply import any_rows, stored
from game.storage.changes import (
    KINDS,
    Change,
    Cleared,
    Deleted,
    Departed,
    Kept,
    Played,
    Plays,
    Progress,
    Solve,
    identity,
)
from game.storage.queries import with_moves
from game.storage.records import Result, Score, Table, rush_table
from game.storage.schema import VERSION
from game.text.messages import Message, _, joined, plural

TITLE = "doppelblock scores"
STEM = "doppelblock-scores"  # begins the name of a file that the game makes or offers
MOST_BYTES = 64_000_000
_MOST_LISTS = 2_000_000  # or a file within its limit could still fill the memory
_DEEPEST, _LONGEST_TEXT, _LARGEST = 8, 5000, 2**45
STAYING = (Kept, Cleared, Departed, Played)  # a round's moves travel inside it
_FOREIGN = _("it is not a scores file of this game, or it is cut off")


class BadBackup(Refusal):
    """Nothing was changed."""


class Unsaved(BadBackup):
    """The fault is the machine's, not the file's."""


class Merged(NamedTuple):
    added: int  # entries
    hidden: int  # of those
    removed: int
    gone: int = 0  # not added, as they had been deleted here

    @property
    def report(self) -> Message:
        added, hidden, removed, gone = self
        parts = [plural("{count} entry was added.", "{count:,} entries were added.", added)]
        if hidden:
            parts.append(
                plural(
                    "{count} is hidden for its name.",
                    "{count:,} are hidden for their names.",
                    hidden,
                )
            )
        if removed:
            parts.append(
                plural(
                    "{count} entry was deleted, as on the other device.",
                    "{count:,} entries were deleted, as on the other device.",
                    removed,
                )
            )
        if gone:
            parts.append(
                plural(
                    "{count} was deleted here, and stays deleted.",
                    "{count:,} were deleted here, and stay deleted.",
                    gone,
                )
            )
        return joined(parts, " ")


def export(db: Connection, path: Path, numbered: bool) -> tuple[Path, int]:
    """Whole or not at all. Returns the file, and how many entries it has. Raises Unsaved."""
    entries, comma = 0, ""
    try:
        path = files.unused_name(path, ".json") if numbered else path
        with files.draft_of(path) as draft:
            with draft.open("w", encoding="ascii", newline="") as file:
                file.write(f'{{"format": "{TITLE}", "version": {VERSION}, "changes": [')
                for change in _travelling(db):
                    fields = [type(change).__name__, *change]
                    text = json.dumps(fields, separators=(",", ":"), default=datetime.isoformat)
                    file.write(f"{comma}\n{text}")
                    entries, comma = entries + isinstance(change, Score), ","
                file.write("\n]}\n")
            files.install(draft, path)
    except OSError as error:
        raise Unsaved(_("it cannot be written: {reason}", reason=error.strerror)) from None
    return path, entries


def _travelling(db: Connection) -> Iterator[Change]:
    for change in any_rows(db, "1 ORDER BY seq"):
        if not isinstance(change, STAYING):
            yield with_moves(db, change) if isinstance(change, Progress) else change


def read(source: Path | bytes) -> list[Change]:
    """Believes nothing that the file says. Raises BadBackup."""
    try:
        if isinstance(source, Path):
            with source.open("rb") as file:
                source = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise BadBackup(_("it cannot be read: {reason}", reason=error.strerror)) from None
    if len(source) > MOST_BYTES or source.count(b"[") + source.count(b"{") > _MOST_LISTS:
        raise BadBackup(_("it is over the limit of {most} MB", most=MOST_BYTES // 10**6))
    try:
        document = json.loads(source)
    except (ValueError, RecursionError):
        raise BadBackup(_FOREIGN) from None
    match document:
        case {"format": title, "version": int(version)} if title == TITLE and version > VERSION:
            raise BadBackup(_("it is from a newer version of the game"))
        case {"format": title, "version": int(), "changes": list(listed)} if title == TITLE:
            return [_change(fields, number) for number, fields in enumerate(listed, 1)]
    raise BadBackup(_FOREIGN)


def _change(fields: Any, number: int) -> Change:
    try:
        if (kind := KINDS[fields[0]]) is Score:
            fields[2] = clean_name(fields[2]).strip() or "?"
        change: Change = _as(kind, fields[1:])
        if not isinstance(change, STAYING) and _makes_sense(change):
            return change
    except (LookupError, TypeError, ValueError, OverflowError):
        pass
    raise BadBackup(_("its item {number:,} is damaged", number=number))


_field_types = cache(lambda kind: list(get_type_hints(kind).values()))


def _as(kind: Any, value: Any, depth: int = 0) -> Any:
    """The JSON value as the annotated type, and of a sane size. Raises TypeError or ValueError."""
    if kind is datetime:
        return datetime.fromisoformat(value)
    if hasattr(kind, "_fields") and type(value) is list and len(value) <= len(kind._fields):
        return kind(*map(_as, _field_types(kind), value))
    if isinstance(kind, UnionType):
        return None if value is None else _as(get_args(kind)[0], value)
    wanted = list if get_origin(kind) is Sequence else get_origin(kind) or kind
    if depth > _DEEPEST or wanted not in (Any, type(value)):
        raise TypeError(kind)
    if isinstance(value, list | dict):
        for part in [*value, *value.values()] if isinstance(value, dict) else value:
            _as(Any, part, depth + 1)
    elif isinstance(value, str):
        if len(value.encode()) > _LONGEST_TEXT:
            raise ValueError(value)
    elif not abs(value or 0) < _LARGEST:
        raise ValueError(value)
    return value


def _makes_sense(change: Change) -> bool:
    if isinstance(change, Score | Solve | Deleted) and not re.fullmatch(r"\w{1,40}", change.id):
        return False
    if isinstance(change, Progress):
        return change.length == len(change.moves)
    if isinstance(change, Plays):
        return min(change.started, change.finished) >= 0
    return not isinstance(change, Score | Solve) or _could_be_played(change.result)


def _could_be_played(result: Result) -> bool:
    table, when = result.table, result.finished
    timed = table == Table(*table[:4]) and 4 <= table.size <= 9 and table.level in (*LEVELS, CUSTOM)
    return (
        table.puzzle in KEYS
        and (table.size in puzzle_named(table.puzzle).sizes or table.level not in LEVELS)
        and (table == rush_table(table.puzzle) or timed)
        and (table.daily is None or date.fromisoformat(table.daily).isoformat() == table.daily)
        and min(result.millis, result.hints, result.points, result.squares, result.boards) >= 0
        and result.link.isprintable()
        and when.tzinfo is not None
        and 1900 < when.year < 9999
    )


def news_in(db: Connection, changes: Iterable[Change]) -> list[Change]:
    """What this folder lacks. Where both have a thing ours stays, but a deletion always wins."""
    offered = {identity(change): change for change in changes}
    gone = {one.id for one in offered.values() if isinstance(one, Deleted)}
    return [
        change
        for change in offered.values()
        if not stored(db, change)
        and not (
            isinstance(change, Score) and (change.id in gone or stored(db, Deleted(change.id)))
        )
    ]
