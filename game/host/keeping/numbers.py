"""The few numbers that are the whole host's."""

from sqlalchemy import Connection, select

from game.host.database import tables
from game.host.database.connection import Database

LAST_CHANGE = "last change"  # to the venue's records
KEEP_DAYS = "keep days"  # for which an unused room is kept; 0 is for ever

_NUMBERS = tables.numbers.c


def read(connection: Connection, name: str) -> int:
    return connection.scalar(select(_NUMBERS.value).where(_NUMBERS.name == name)) or 0


def write(database: Database, connection: Connection, name: str, value: int) -> None:
    insert = database.upsert(tables.numbers).values(name=name, value=value)
    connection.execute(insert.on_conflict_do_update(index_elements=["name"], set_={"value": value}))


def hold(database: Database, connection: Connection, name: str) -> int:
    """Reads it, and keeps every other holder waiting until the transaction ends."""
    insert = database.upsert(tables.numbers).values(name=name, value=0)
    same = insert.on_conflict_do_update(index_elements=["name"], set_={"value": _NUMBERS.value})
    return connection.scalar(same.returning(_NUMBERS.value)) or 0
