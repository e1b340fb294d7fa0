"""The first tables."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Index, Integer, Text

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "rooms",
        Column("code", Text, primary_key=True),
        Column("last_event", Integer, nullable=False),
        Column("pulse", BigInteger, nullable=False),
        Column("created_at", BigInteger, nullable=False),
        Column("changed_at", BigInteger, nullable=False),
        Column("due_at", BigInteger),
        Column("wall_from", BigInteger, nullable=False),
        Column("wall_until", BigInteger, nullable=False),
    )
    op.create_table(
        "events",
        Column("room", Text, primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("at", BigInteger, nullable=False),
        Column("player", Integer),
        Column("name", Text),
        Column("data", Text, nullable=False),
        Index("events_by_name", "name"),
    )
    op.create_table(
        "positions",
        Column("room", Text, primary_key=True),
        Column("player", Integer, primary_key=True),
        Column("pulse", BigInteger, nullable=False),
        Column("data", Text, nullable=False),
    )
    op.create_table(
        "records",
        Column("key", Text, primary_key=True),
        Column("line", Text, nullable=False),
        Column("change", BigInteger),
        Column("name", Text),
        Column("shown", Boolean),
        Column("tab", Text),
        Column("daily", Integer),
        Column("day", Integer),
        Column("merit", BigInteger),
        Column("arrived_at", BigInteger),
        Index("records_by_change", "change"),
        Index("records_by_name", "name"),
        Index("records_by_arrival", "arrived_at"),
        Index("records_by_merit", "shown", "daily", "tab", "merit", "arrived_at"),
        Index("records_by_day", "shown", "daily", "tab", "day", "merit", "arrived_at"),
    )
    op.create_table(
        "plays",
        Column("day", Integer, primary_key=True),
        Column("hour", Integer, primary_key=True),
        Column("source", Text, primary_key=True),
        Column("started", BigInteger, nullable=False),
        Column("finished", BigInteger, nullable=False),
    )
    op.create_table(
        "devices",
        Column("id", Text, primary_key=True),
        Column("name", Text, nullable=False),
        Column("created_at", BigInteger, nullable=False),
        Column("pairing_hash", Text),
        Column("token_hash", Text),
        Column("received", Text, nullable=False),
        Column("seen_at", BigInteger),
        Column("health", Text),
    )
    op.create_table(
        "sessions",
        Column("token_hash", Text, primary_key=True),
        Column("expires_at", BigInteger, nullable=False),
    )
    op.create_table(
        "numbers",
        Column("name", Text, primary_key=True),
        Column("value", BigInteger, nullable=False),
    )
