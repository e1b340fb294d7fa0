"""Older formats, read as today's records. Nothing outside this package knows of them.

Format 1 is read as the changes of format 2. Those are replayed in `format2`, and what they leave
becomes records in `results`, `players` and `matches`.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
from typing import Any, NamedTuple

from game.storage.codec import unsealed
from game.storage.migrations import format1
from game.storage.migrations.format2 import Changes
from game.storage.migrations.matches import match_records
from game.storage.migrations.players import Owners, device_records, player_records
from game.storage.migrations.results import result_records, usage_records
from game.storage.records import Device, Record

LIST_NAME = "changes"  # in an export of format 2

_FORMAT_BY_TABLE = {"scores": 1, "changes": 2}  # a table that only that format's main file has
_COPIED = {"Score", "Solve", "Deleted", "Cleared", "Departed", "HiddenName", "Setting"}


class OldFolder(NamedTuple):
    main_format: int | None  # None where the main file is lost, or is not an old one
    query: Callable[[str], Iterable[tuple[Any, ...]]]  # an empty row marks damage
    salvage: Callable[[str, str], Iterable[tuple[Any, ...]]]  # a table's columns, likewise
    copy: Iterable[Any]  # the JSON of each line
    copy_is_believed: bool  # over the main file
    is_backup: bool  # the main file is one that was put back
    journal: Iterable[Any]  # a browser's, likewise


def format_with(tables: Iterable[str]) -> int | None:
    """That of a main file with these tables."""
    formats = (_FORMAT_BY_TABLE[table] for table in tables if table in _FORMAT_BY_TABLE)
    return max(formats, default=None)


def folder_records(old: OldFolder, device: str) -> Iterator[Record | None]:
    """With None for each row of the main file that is spoilt."""
    with closing(Changes()) as changes:
        for change in _main_changes(old):
            try:
                if not (old.copy_is_believed and change and change[0] in _COPIED):
                    changes.put(change)
            except ValueError:
                yield None
        changes.end_of_main()
        for change in _changes_in(old.copy):
            with suppress(ValueError):
                changes.replay(change, pooled=not old.copy_is_believed, restoring=old.is_backup)
        changes.end_of_main(forget=True)
        for change in _changes_in(old.journal):
            with suppress(ValueError):
                changes.replay(change)
        if changes.is_empty:
            return
        yield Device(device)
        owners = Owners(
            changes, first=changes.first_player_id(device), has_history=old.copy_is_believed
        )
        yield from _records(changes, owners, is_folder=True)
        yield from device_records(changes, owners)


class OldExport:
    """Takes the items of an export of format 2, and then gives its records."""

    def __init__(self, makes_sense: Callable[[Record], bool]) -> None:
        self._changes = Changes(makes_sense)
        self.close = self._changes.close

    def add(self, item: Any) -> None:
        """Raises ValueError."""
        self._changes.put(item, exported=True)

    def records(self) -> Iterator[Record]:
        """The same file gives the same ids on every device, and so can be imported twice."""
        if not self._changes.is_empty:
            owners = Owners(self._changes, first=self._changes.first_player_id(), has_history=False)
            yield from _records(self._changes, owners, is_folder=False)


def _records(changes: Changes, owners: Owners, is_folder: bool) -> Iterator[Record]:
    # Where a folder and an export disagree on a name or a draft, the folder's own stays.
    yield from player_records(changes, owners, edited=int(is_folder))
    yield from result_records(changes, owners)
    yield from usage_records(changes)
    yield from match_records(changes, owners, with_finishes=is_folder)


def _main_changes(old: OldFolder) -> Iterator[Any]:
    if old.main_format == 1:
        for query in format1.QUERIES:
            for row in old.query(query):
                yield from format1.as_format2(row)
    elif old.main_format == 2:
        for row in old.salvage("changes", "line"):
            yield unsealed(row[0]) if row else None


def _changes_in(lines: Iterable[Any]) -> Iterator[Any]:
    for line in lines:
        if isinstance(line, list) and line and isinstance(line[0], str):
            yield from format1.as_format2(line) if line[0].islower() else [line]
