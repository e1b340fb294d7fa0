"""The tables as they are now. A change here needs a file in migrations/versions."""

from sqlalchemy import BigInteger, Boolean, Column, Index, Integer, MetaData, Table, Text

metadata = MetaData()

# A room is its events. The columns here only find it, and its row is the lock on its log.
rooms = Table(
    "rooms",
    metadata,
    Column("code", Text, primary_key=True),
    Column("last_event", Integer, nullable=False),
    Column("pulse", BigInteger, nullable=False),  # counts the writes of its players' positions
    Column("created_at", BigInteger, nullable=False),
    Column("changed_at", BigInteger, nullable=False),
    Column("due_at", BigInteger),
    Column("wall_from", BigInteger, nullable=False),
    Column("wall_until", BigInteger, nullable=False),
)

events = Table(
    "events",
    metadata,
    Column("room", Text, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("at", BigInteger, nullable=False),
    Column("player", Integer),  # whose it is, so that it goes when they do
    Column("name", Text),  # the key of any name in it
    Column("data", Text, nullable=False),
    Index("events_by_name", "name"),
)

positions = Table(
    "positions",
    metadata,
    Column("room", Text, primary_key=True),
    Column("player", Integer, primary_key=True),
    Column("pulse", BigInteger, nullable=False),
    Column("data", Text, nullable=False),
)

# What paired devices have sent, as in a scores file.
records = Table(
    "records",
    metadata,
    Column("key", Text, primary_key=True),
    Column("line", Text, nullable=False),
    Column("change", BigInteger),  # orders what devices are sent; null for what they are not
    Column("name", Text),  # this and the rest are an entry's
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

# The reports' figures, added up as they come so that no report reads the results.
plays = Table(
    "plays",
    metadata,
    Column("day", Integer, primary_key=True),
    Column("hour", Integer, primary_key=True),  # -1 where a device did not record it
    Column("source", Text, primary_key=True),  # a device's id, or one of the rooms' few
    Column("started", BigInteger, nullable=False),
    Column("finished", BigInteger, nullable=False),
)

devices = Table(
    "devices",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("pairing_hash", Text),
    Column("token_hash", Text),
    Column("received", Text, nullable=False),  # how far its records have come, in its own terms
    Column("seen_at", BigInteger),
    Column("health", Text),
)

sessions = Table(
    "sessions",
    metadata,
    Column("token_hash", Text, primary_key=True),
    Column("expires_at", BigInteger, nullable=False),
)

numbers = Table(
    "numbers",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", BigInteger, nullable=False),
)
