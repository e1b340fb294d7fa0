"""A backup is an SQLite file, whichever database it came from or goes back to."""

import shutil
import tempfile
from contextlib import closing
from pathlib import Path

from sqlalchemy import Connection, inspect, select

from game.host.database import tables
from game.host.database.connection import FAILURES, Database, Sqlite
from game.storage.journal import files

_BATCH = 1000
_KEPT = [table for table in tables.metadata.sorted_tables if table is not tables.sessions]


class NotABackup(Exception):
    pass


class NotEmpty(Exception):
    pass


def back_up(database: Database, path: Path) -> None:
    """Of one moment, while the host runs. The file is whole or not there."""
    with files.draft_of(path) as draft:
        with closing(Sqlite(draft)) as copy:
            copy.upgrade()
            with database.snapshot() as source, copy.writing() as target:
                _copy(source, target)
        draft.chmod(0o600)
        files.install(draft, path)


def restore(path: Path, database: Database) -> None:
    """Never over anything. An older version's backup is migrated, in a copy."""
    with tempfile.TemporaryDirectory() as scratch:
        copy = shutil.copyfile(path, Path(scratch, "backup.db"))
        with closing(Sqlite(copy)) as backup:
            if not _is_sound(backup):
                raise NotABackup
            backup.upgrade()
            with backup.snapshot() as source, database.writing() as target:
                _require_empty(target)
                _copy(source, target)


def _is_sound(backup: Sqlite) -> bool:
    try:
        with backup.reading() as connection:
            is_whole = connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar() == "ok"
            return is_whole and inspect(connection).has_table("alembic_version")
    except FAILURES:
        return False


def _require_empty(connection: Connection) -> None:
    for table in _KEPT:
        if table is tables.numbers:
            connection.execute(table.delete())
        elif connection.execute(select(table).limit(1)).first():
            raise NotEmpty


def _copy(source: Connection, target: Connection) -> None:
    for table in _KEPT:
        rows = source.execute(select(table), execution_options={"yield_per": _BATCH})
        for batch in rows.mappings().partitions():
            target.execute(table.insert(), [dict(row) for row in batch])
