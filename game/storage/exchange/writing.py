"""Writing a scores file. A new kind of record travels with no work here."""

from collections.abc import Iterator
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from game.play.results import Result
from game.storage import rows
from game.storage.codec import encode
from game.storage.exchange import TITLE, limits
from game.storage.journal import files
from game.storage.journal.schema import VERSION
from game.storage.kinds import Reach, reach_of
from game.storage.records import MatchHead, MatchMove, Record, head_of
from game.storage.trouble import Damaged, Unsaved
from game.text.messages import _


class Exported(NamedTuple):
    file: Path
    entries: int


def export(db: Connection, path: Path, numbered: bool = False) -> Exported:
    """Whole or not at all. A `numbered` path only begins a name that no file has yet.

    Raises BadFile.
    """
    meter = limits.Meter()
    entries = 0
    comma = ""
    try:
        path = files.unused_name(path, ".json") if numbered else path
        with files.writing_whole(path) as file:
            file.write(f'{{"format": "{TITLE}", "version": {VERSION}, "records": ['.encode())
            for record in _travelling(db):
                text = encode(record)
                meter.count(record, len(text))
                file.write(f"{comma}\n{text}".encode())
                comma = ","
                entries += isinstance(record, Result) and bool(record.name)
            file.write(b"\n]}\n")
            if file.tell() > limits.MOST_BYTES:
                raise limits.too_long()
    except OSError as error:
        raise Unsaved(_("it cannot be written: {reason}", reason=error.strerror)) from None
    return Exported(path, entries)


def _travelling(db: Connection) -> Iterator[Record]:
    """Each unfinished match is followed by its moves."""
    for row in db.execute(f"SELECT {rows.COLUMNS} FROM records ORDER BY seq"):
        record = rows.checked(row)
        if record is None:
            raise Damaged("a row fails its checksum")
        if reach_of(record) is not Reach.DEVICE and not isinstance(record, MatchHead | MatchMove):
            yield record
    for match in rows.matches(db):
        yield head_of(match)
        yield from (MatchMove(match.id, *numbered) for numbered in enumerate(match.moves))
