"""What a paired device and its host tell each other. Records travel as in a scores file."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import MAXYEAR, MINYEAR
from sqlite3 import Connection
from typing import NamedTuple

from game.engine.board import CUSTOM, LEVELS
from game.names.cleaning import clean_name
from game.play.results import CLASSIC, RUSH, Result
from game.puzzles import KEYS
from game.storage import rows
from game.storage.codec import Unreadable, decode, encode
from game.storage.kinds import Reach, reach_of
from game.storage.records import Record, Usage

PAIRING_LENGTH = 8
MOST_RECORDS = 200  # in one exchange, each way
MOST_BYTES = 500_000  # likewise
_MOST_PLAYS = 100_000  # in an hour


class Health(NamedTuple):
    version: str = ""
    clock: int = 0  # its date, in milliseconds since 1970
    last_round: int | None = None  # milliseconds ago
    free_bytes: int | None = None
    trouble: str = ""  # a message's template, so that the desk can say it in its own language


class Leader(NamedTuple):
    name: str
    solved: int
    millis: int


class EventPoster(NamedTuple):
    """The event that is on, for an attract loop."""

    code: str
    title: str
    join: str = ""
    closes_in: int | None = None
    players: int = 0
    leaders: tuple[Leader, ...] = ()


def for_the_venue(record: Record) -> Record | None:
    """Only the Hall of Fame and the counts of plays leave a device, and nothing of any player."""
    if isinstance(record, Result):
        entry = record._replace(player=None, trace=record.ghost, hinted_at=())
        return entry if entry.name and entry.ranked else None
    return record if reach_of(record) is Reach.EVERYWHERE else None


def sound_records(sent: Iterable[object]) -> Iterator[Record]:
    """From parsed JSON. What makes no sense is passed over: to refuse it would hold up all."""
    for data in sent:
        with suppress(Unreadable):
            if (record := for_the_venue(decode(data))) and _makes_sense(record):
                yield record


def _makes_sense(record: Record) -> bool:
    match record:
        case Result(table=table):
            has_table = table.puzzle in KEYS and table.level in ("", CUSTOM, *LEVELS)
            has_date = MINYEAR < record.finished.year < MAXYEAR
            has_name = record.name == clean_name(record.name) and bool(record.name.strip())
            return has_table and table.mode in (CLASSIC, RUSH) and has_date and has_name
        case Usage():
            return (record.hour or 0) < 24 and max(record.started, record.finished) < _MOST_PLAYS
    return True


class Outgoing(NamedTuple):
    records: list[str]  # as JSON
    until: str


def changes_after(db: Connection, mark: str) -> Outgoing:
    """The outbox is whatever was written after the mark that the host holds.

    A mark names a change by its number and a random nonce. In a folder that has been rebuilt or put
    back they do not match, and all is sent again, which merging makes harmless.
    """
    number, _space, nonce = mark.partition(" ")
    known = "SELECT number FROM changes WHERE number = ? AND nonce = ?"
    (since,) = db.execute(known, (number, nonce)).fetchone() or (0,)
    later = "SELECT number, nonce, seq FROM changes WHERE number > ? ORDER BY number LIMIT ?"
    found: dict[str, None] = {}
    size = 0
    for number, nonce, seq in db.execute(later, (since, MOST_RECORDS)).fetchall():
        if (record := rows.at(db, seq)) and (shared := for_the_venue(record)):
            found[text := encode(shared)] = None
            size += len(text)
        mark = f"{number} {nonce}"
        if size > MOST_BYTES:
            break
    return Outgoing(list(found), mark)
