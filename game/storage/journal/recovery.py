"""Making both files anew from all that can be read of either. An old format is migrated so too."""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import Any, NamedTuple

from game.play.results import Result
from game.storage import rows
from game.storage.codec import Unreadable
from game.storage.journal import files, schema
from game.storage.journal.disk import (
    FROM_BACKUP,
    Disk,
    bookmark,
    check_integrity,
    drafted,
    transaction,
)
from game.storage.journal.second_copy import Bookmark
from game.storage.kinds import kind_of
from game.storage.records import Deletion, Device, MatchHead, Player, Record
from game.storage.trouble import DISK_ERRORS, REBUILT, SALVAGED
from game.text.messages import Message

_UNKNOWN = Bookmark("", 0)


class Wholeness(NamedTuple):
    main: bool
    copy: bool


class Extras(NamedTuple):
    """What a migration needs besides the files."""

    device: str  # an id for a folder that has none yet
    journal: Sequence[Any] = ()  # what a browser had not yet written, in an older format


def mend(disk: Disk, damaged: bool, extras: Extras) -> Message | None:
    """Makes the first files too. Returns what the player should be told.

    The copy is replaced first and the main file in one step, so a kill leaves this to do again.
    """
    had_data = disk.main.exists() or any(line.start or not line.data for line in disk.copy.lines())
    _keep_if_older(disk, disk.copy.path, disk.copy.version())
    _keep_if_older(disk, disk.main, _format_of(disk.main))
    with files.draft_of(disk.main) as draft:
        with closing(drafted(draft)) as db:
            whole = recover_into(disk, db, extras)
            disk.remake_copy(db, damaged=not whole.copy)
        damaged = damaged or not whole.main
        if damaged:
            files.set_aside(disk.main)
        files.install(draft, disk.main)
    if not (damaged and had_data):
        return None
    return REBUILT if whole.copy else SALVAGED


def recover_into(disk: Disk, db: Connection, extras: Extras) -> Wholeness:
    """Fills an empty database. A whole copy that is up to date is believed over the main file."""
    db.executescript(schema.TABLES)
    known, main_whole = _examine_main(disk.main)
    end = disk.copy.end()
    copy_whole = end is not None and _is_copy_whole(disk, end, known)
    # Otherwise there is no telling which file is the later, and their records are pooled.
    believed = copy_whole and end is not None and known.token in ("", end.token)
    main_format = _format_of(disk.main)
    copy_is_current = disk.copy.version() == schema.VERSION
    if main_format != schema.VERSION and copy_is_current and known != FROM_BACKUP:
        believed = copy_whole  # a migration was killed, after the copy had all that it holds
    with transaction(db):
        for record in _main_records(disk, main_format, known, believed, extras):
            if record is None:
                main_whole = False
            elif not (believed and copy_is_current and kind_of(record).copied):
                rows.apply(db, record)
        last_of_main = db.execute("SELECT max(seq) FROM records").fetchone()[0] or 0
        for record in _copy_records(disk):
            held = _is_held(db, record, last_of_main)
            # Putting a backup in place is the one way to ask for deleted things back.
            if not (known == FROM_BACKUP and _deletes_what_is_held(db, record, last_of_main)):
                rows.apply(db, record, imported=held)
        for head in list(rows.every(db, MatchHead)):  # one that lost a move goes back to before it
            rows.put(db, head._replace(length=len(rows.moves_of(db, head))))
    return Wholeness(main_whole, copy_whole)


def _examine_main(path: Path) -> tuple[Bookmark, bool]:
    known = _UNKNOWN
    with suppress(*DISK_ERRORS), closing(_wreck(path)) as wreck:
        known = bookmark(wreck)
        check_integrity(wreck)
        return known, True
    return known, False


def _is_copy_whole(disk: Disk, end: Bookmark, known: Bookmark) -> bool:
    if disk.copy.is_torn() or (known.token == end.token and known.length > end.length):
        return False
    if disk.copy.version() == schema.VERSION:
        return all(line.is_sound for line in disk.copy.lines())
    return all(line.data is not None for line in disk.copy.lines())


def _main_records(
    disk: Disk, main_format: int | None, known: Bookmark, believed: bool, extras: Extras
) -> Iterator[Record | None]:
    """All that can be read of the main file and of anything older, with None for what is spoilt."""
    device = extras.device
    if main_format == schema.VERSION:
        for row in _salvage(disk.main, "records", rows.COLUMNS):
            yield (record := rows.checked(row) if row else None)
            device = record.id if isinstance(record, Device) else device
    elif disk.main.exists() and main_format is None:
        yield None
    main_is_older = main_format is not None and main_format < schema.VERSION
    copy_is_older = disk.copy.version() != schema.VERSION
    is_new = not (disk.main.exists() or disk.copy.path.exists() or extras.journal)
    if is_new or not (main_is_older or copy_is_older):
        return
    from game.storage import migrations  # costs 4 MB, which most folders have no need of

    devices = (record.id for record in _copy_records(disk) if isinstance(record, Device))
    old = migrations.OldFolder(
        main_format=main_format if main_is_older else None,
        query=partial(_query, disk.main),
        salvage=partial(_salvage, disk.main),
        copy=(line.data for line in disk.copy.lines() if line.start),
        copy_is_believed=believed and copy_is_older,
        is_backup=known == FROM_BACKUP,
        journal=extras.journal if main_format != schema.VERSION else (),
    )
    yield from migrations.folder_records(old, next(devices, device))


def _copy_records(disk: Disk) -> Iterator[Record]:
    for line in disk.copy.lines():
        with suppress(Unreadable):
            if record := line.record():
                yield record


def _is_held(db: Connection, record: Record, last_of_main: int) -> bool:
    """Whether the main file gave a record with the same key."""
    index = rows.index_of(record)
    held = "SELECT 1 FROM records WHERE kind = ? AND key = ? AND seq <= ?"
    return bool(db.execute(held, (index.kind, index.key, last_of_main)).fetchone())


def _deletes_what_is_held(db: Connection, record: Record, last_of_main: int) -> bool:
    match record:
        case Deletion("entry", id_) if result := rows.find(db, Result, id_):
            return _is_held(db, result, last_of_main)
        case Deletion("player" | "player here", id_):
            return _is_held(db, Player(id_), last_of_main)
    return False


def _wreck(path: Path) -> Connection:
    path.stat()  # connecting would make a missing file
    db = schema.connect(path)
    # The second lets SQLite read a file that has been cut off.
    db.executescript("PRAGMA query_only = ON; PRAGMA writable_schema = ON")
    return db


def _format_of(path: Path) -> int | None:
    """By its tables, since nothing checks the version number in its header."""
    tables = [row[0] for row in _query(path, "SELECT name FROM sqlite_master") if row]
    if not tables:
        return None
    if "records" in tables:
        return schema.VERSION
    from game.storage import migrations

    return migrations.format_with(tables)


def _salvage(path: Path, table: str, columns: str) -> Iterator[tuple[Any, ...]]:
    """The rows on both sides of any damage, with an empty one in its place."""
    every = f"SELECT seq, {columns} FROM {table}"
    last = 0
    for row in _query(path, f"{every} ORDER BY seq"):
        last = row[0] if row else last
        yield row[1:]
    beyond_the_damage = list(_query(path, f"{every} WHERE seq > {last} ORDER BY seq DESC"))
    yield from (row[1:] for row in reversed(beyond_the_damage) if row)


def _query(path: Path, query: str) -> Iterator[tuple[Any, ...]]:
    """The rows end in an empty one if the rest cannot be read."""
    try:
        with closing(_wreck(path)) as wreck:
            yield from wreck.execute(query)
    except DISK_ERRORS:
        yield ()


def _keep_if_older(disk: Disk, path: Path, version: int | None) -> None:
    """For going back to the release that wrote it."""
    if version is not None and version < schema.VERSION:
        kept = disk.backups() / f"format-{version}-{path.name}"
        if not kept.exists():
            with files.draft_of(kept) as draft:
                shutil.copyfile(path, draft)
                files.install(draft, kept)
