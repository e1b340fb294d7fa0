"""Making both files anew from all that can be read of either.

An old format is migrated so too.
"""

from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import Any, NamedTuple

from game.storage import files, legacy, schema
from game.storage.apply import COLUMNS, apply, checked, keyed, put
from game.storage.changes import COPIED, Change, Cleared, Deleted, Progress, Setting, identity
from game.storage.disk import FROM_BACKUP, Disk, bookmark, check_integrity, drafted, transaction
from game.storage.queries import moves_of
from game.storage.second_copy import Bookmark
from game.storage.trouble import DISK_ERRORS, REBUILT, SALVAGED
from game.text.messages import Message


class Wholeness(NamedTuple):
    main: bool
    copy: bool


def mend(disk: Disk, damaged: bool) -> Message | None:
    """Makes the first files too. Returns what the player should be told.

    The copy is replaced first and the main file in one step, so a kill leaves this to do again.
    """
    had_data = disk.main.exists() or any(line.changes != [] for line in disk.copy.lines())
    if not damaged and _version(disk.main) == 1:
        _keep_old_files(disk)
    with files.draft_of(disk.main) as draft:
        with closing(drafted(draft)) as db:
            whole = recover_into(disk, db)
            disk.remake_copy(db, damaged=not whole.copy)
        if damaged := damaged or not whole.main:
            files.set_aside(disk.main)
        files.install(draft, disk.main)
    return (REBUILT if whole.copy else SALVAGED) if damaged and had_data else None


def recover_into(disk: Disk, db: Connection) -> Wholeness:
    """Fills an empty database. A whole copy that is up to date is believed over the main file."""
    db.executescript(schema.TABLES)
    end, known, main_whole = disk.copy.end(), Bookmark("", 0), False
    with suppress(*DISK_ERRORS), closing(_wreck(disk.main)) as wreck:
        known = bookmark(wreck)
        check_integrity(wreck)
        main_whole = True
    copy_whole = end is not None and not disk.copy.is_torn()
    copy_whole &= not (end and known.token == end.token and known.length > end.length)
    copy_whole &= all(line.changes is not None for line in disk.copy.lines())
    # Otherwise there is no telling which file is the later: entries are pooled, and deletions win.
    pooled = not (copy_whole and end and known.token in ("", end.token))
    held = set()
    with transaction(db):
        for change in _salvage(disk.main):
            main_whole &= change is not None
            if change and (pooled or not isinstance(change, COPIED)):
                held.add(identity(change))
                (apply if isinstance(change, Progress) else put)(db, change)
        for change in (change for line in disk.copy.lines() for change in line.changes or ()):
            match change:
                case Setting() if identity(change) in held:
                    pass
                case Cleared() if pooled:
                    pass
                case Deleted(key) if known == FROM_BACKUP and ("Score", key) in held:
                    pass  # putting a backup in place is the one way to ask for entries back
                case _:
                    apply(db, change)
        for progress in list(keyed(db, Progress)):  # one that lost a move goes back to before it
            put(db, progress._replace(length=len(moves_of(db, progress))))
    return Wholeness(main_whole, copy_whole)


def _wreck(path: Path) -> Connection:
    path.stat()  # connecting would make a missing file
    db = schema.connect(path)
    # The second lets SQLite read a file that has been cut off.
    db.executescript("PRAGMA query_only = ON; PRAGMA writable_schema = ON")
    return db


def _version(path: Path) -> int | None:
    with suppress(*DISK_ERRORS), closing(_wreck(path)) as wreck:
        return schema.version_of(wreck)
    return None


def _salvage(path: Path) -> Iterator[Change | None]:
    """All that can be read of the main file, with None for each row that is spoilt."""
    if _version(path) == 1:
        for row in (row for query in legacy.QUERIES for row in _rows(path, query)):
            yield from legacy.changes_from(row) or list[Change | None]([None])
        return
    every, last = f"SELECT seq, {COLUMNS} FROM changes", 0
    for row in _rows(path, f"{every} ORDER BY seq"):
        last = row[0] if row else last
        yield checked(row[1:]) if row else None
    beyond_the_damage = list(_rows(path, f"{every} WHERE seq > {last} ORDER BY seq DESC"))
    yield from (checked(row[1:]) for row in reversed(beyond_the_damage) if row)


def _rows(path: Path, query: str) -> Iterator[tuple[Any, ...]]:
    """They end in an empty one if the rest cannot be read."""
    try:
        with closing(_wreck(path)) as wreck:
            yield from wreck.execute(query)
    except DISK_ERRORS:
        yield ()


def _keep_old_files(disk: Disk) -> None:
    """For going back to the release that wrote them."""
    for path in (disk.copy.path, disk.main):
        kept = disk.backups() / f"format-1-{path.name}"
        if path.exists() and not kept.exists():
            with files.draft_of(kept) as draft:
                draft.write_bytes(path.read_bytes())
                files.install(draft, kept)
