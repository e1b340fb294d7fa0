"""Transactions on either database. They block, so a route calls them from a thread."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from threading import Lock
from typing import Any

from alembic import command
from alembic.config import Config
from sqlalchemy import Connection, Engine, QueuePool, Table, create_engine, exc, func, select
from sqlalchemy.dialects import postgresql, sqlite

from game.host.tokens import new_token

# The database is away, full, locked or damaged. Whatever was being written is not written.
FAILURES = (exc.DBAPIError, exc.TimeoutError, sqlite3.Error)
CHANNEL = "doppelblock"

_PATIENCE_SECONDS = 5
_CONNECTIONS = 10
_MIGRATIONS = Path(__file__).parent / "migrations"
_MIGRATION_LOCK = 0xD0BB


class Database:
    engine: Engine

    def reading(self) -> AbstractContextManager[Connection]:
        """Each statement sees all that has been committed."""
        return self.engine.connect()

    def writing(self) -> AbstractContextManager[Connection]:
        """It is on the disk when the block ends. A row read `with_for_update` is held till then."""
        raise NotImplementedError

    def snapshot(self) -> AbstractContextManager[Connection]:
        """Every statement sees the same moment."""
        raise NotImplementedError

    def upsert(self, table: Table) -> sqlite.Insert | postgresql.Insert:
        raise NotImplementedError

    def nudge(self, connection: Connection, code: str) -> None:
        """Tells other processes, on commit, to look at a room."""

    def scrub(self) -> None:
        """After a deletion: leaves as little of it in the files as can be."""

    def upgrade(self) -> None:
        """Raises alembic's CommandError for a database from a later version."""
        config = Config()
        config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
        with self.writing() as connection:
            self._keep_others_waiting(connection)
            config.attributes["connection"] = connection
            command.upgrade(config, "head")

    def _keep_others_waiting(self, connection: Connection) -> None:
        pass

    def close(self) -> None:
        self.engine.dispose()


class Sqlite(Database):
    def __init__(self, path: Path) -> None:
        os.close(os.open(path, os.O_CREAT | os.O_RDWR, 0o600))  # it holds names
        self._path = path
        self._turn = Lock()  # SQLite's own wait is by sleeping, which wastes most of each turn
        self.engine = _engine("sqlite://", self._connect)

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(
            self._path, timeout=_PATIENCE_SECONDS, isolation_level=None, check_same_thread=False
        )
        try:
            connection.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON"
            )
        except sqlite3.Error:
            connection.close()
            raise
        return connection

    def writing(self) -> AbstractContextManager[Connection]:
        return self._transaction("BEGIN IMMEDIATE", self._turn)

    def snapshot(self) -> AbstractContextManager[Connection]:
        return self._transaction("BEGIN", nullcontext())

    @contextmanager
    def _transaction(self, begin: str, turn: AbstractContextManager[Any]) -> Iterator[Connection]:
        with turn, self.engine.begin() as connection:
            connection.exec_driver_sql(begin)
            yield connection

    def upsert(self, table: Table) -> sqlite.Insert:
        return sqlite.insert(table)

    def scrub(self) -> None:
        with self._turn, self.reading() as connection:
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")


class Postgres(Database):
    def __init__(self, url: str) -> None:
        self.id = new_token()  # by which it knows its own nudges
        self._url = url
        self.engine = _engine("postgresql+psycopg://", self.connect)

    def connect(self) -> Any:
        import psycopg
        from psycopg.conninfo import conninfo_to_dict, make_conninfo

        # Without these, a server that has gone silent would hold each request for minutes.
        patience = {
            "connect_timeout": _PATIENCE_SECONDS,
            "tcp_user_timeout": 2000 * _PATIENCE_SECONDS,
            "keepalives_idle": _PATIENCE_SECONDS,
            "keepalives_interval": 1,
        }
        return psycopg.connect(make_conninfo("", **patience | conninfo_to_dict(self._url)))

    def writing(self) -> AbstractContextManager[Connection]:
        return self.engine.begin()

    def snapshot(self) -> AbstractContextManager[Connection]:
        return self.engine.execution_options(isolation_level="REPEATABLE READ").begin()

    def upsert(self, table: Table) -> postgresql.Insert:
        return postgresql.insert(table)

    def nudge(self, connection: Connection, code: str) -> None:
        connection.execute(select(func.pg_notify(CHANNEL, f"{self.id} {code}")))

    def _keep_others_waiting(self, connection: Connection) -> None:
        connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))


def _engine(dialect: str, connect: Any) -> Engine:
    return create_engine(
        dialect,
        creator=connect,
        poolclass=QueuePool,
        pool_size=_CONNECTIONS,
        max_overflow=0,
        pool_timeout=_PATIENCE_SECONDS,
        hide_parameters=True,  # no name or hash reaches a log
    )


def cause_of(error: Exception) -> str:
    """One line, in the database's own words."""
    return str(getattr(error, "orig", None) or error).strip().partition("\n")[0]
