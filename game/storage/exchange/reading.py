"""Reading a scores file, which may be anything, in little memory."""

import io
import pickle
import re
import tempfile
import weakref
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import Error as DatabaseError
from typing import IO, Any

from game.engine.board import CUSTOM, LEVELS, TITLE_LIMIT, one_line
from game.names.cleaning import clean_name
from game.play.match import Match, Mode
from game.play.moves import TimedMove
from game.play.results import Result, Table
from game.puzzles import is_puzzle, puzzle_named
from game.storage.codec import decode, encode
from game.storage.exchange import TITLE, json_stream, limits
from game.storage.journal.schema import VERSION
from game.storage.kinds import Reach, kind_of, reach_of
from game.storage.records import (
    DailyBoard,
    Deletion,
    Draft,
    KeptSet,
    MatchHead,
    MatchMove,
    Player,
    Preference,
    Record,
    Usage,
)
from game.storage.rows import key_text
from game.storage.trouble import BadFile, Unsaved
from game.text.messages import _

_FOREIGN = _("it is not a scores file of this game, or it is cut off")
_ID = re.compile(r"\w{1,40}")
_LONGEST_TEXT = 5000
_YEARS = range(1901, 9999)


class Incoming:
    """The checked records of a file, kept in a temporary one so that they can be read again."""

    def __init__(self, records: Iterable[Record]) -> None:
        with _unpacking():
            self._file = tempfile.TemporaryFile()  # noqa: SIM115 (it lives as long as this does)
        self.close = weakref.finalize(self, _discard, self._file)
        for record in records:
            with _unpacking():
                pickle.dump(record, self._file)
        with _unpacking():
            self._file.flush()

    def __iter__(self) -> Iterator[Record]:
        self._file.seek(0)
        with suppress(EOFError):
            while True:
                yield pickle.load(self._file)


@contextmanager
def _unpacking() -> Iterator[None]:
    """What goes wrong here is this device's trouble, and not the file's."""
    try:
        yield
    except OSError as error:
        raise _no_room(error.strerror) from None


def _no_room(reason: str | None) -> Unsaved:
    return Unsaved(_("it cannot be unpacked on this device: {reason}", reason=reason))


def _discard(file: IO[bytes]) -> None:
    with suppress(OSError):  # closing tries once more to write what a full disk refused
        file.close()


def read(path: Path) -> Incoming:
    """Believes nothing that the file says. Raises BadFile."""
    try:
        with path.open("rb") as file:
            if path.stat().st_size > limits.MOST_BYTES:
                raise limits.too_long()
            return Incoming(_with_whole_matches(_records(file)))
    except json_stream.TooLong:
        raise limits.too_long() from None
    except ValueError:
        raise BadFile(_FOREIGN) from None
    except OSError as error:
        raise BadFile(_("it cannot be read: {reason}", reason=error.strerror)) from None
    except DatabaseError as error:  # an older format is sorted in a temporary database
        raise _no_room(str(error)) from None


def _records(file: io.BufferedReader) -> Iterator[Record]:
    """An editor may have put the members in any order, so the heading is checked as it comes."""
    from game.storage import migrations  # costs 4 MB, and so waits for a file to read

    heading: dict[str, Any] = {}
    meter = limits.Meter()
    number = 0
    with closing(migrations.OldExport(makes_sense)) as old:
        for member in json_stream.members(file, limits.MOST_BYTES):
            if not member.is_item:
                _note_heading(heading, member)
                continue
            if member.name not in ("records", migrations.LIST_NAME):
                raise BadFile(_FOREIGN)
            number += 1
            try:
                if member.name == migrations.LIST_NAME:
                    old.add(member.value)
                    continue
                record = _checked(decode(member.value))
            except ValueError:
                damaged = _("its item {number:,} is damaged", number=number)
                raise BadFile(damaged if heading else _FOREIGN) from None
            meter.count(record, member.length)
            yield record
        if len(heading) < 2:
            raise BadFile(_FOREIGN)
        for record in old.records():
            with suppress(ValueError):  # the older game passed over such things too
                checked = _checked(record)
                meter.count(checked, 0 if isinstance(checked, Result) else len(encode(checked)))
                yield checked


def _note_heading(heading: dict[str, Any], member: json_stream.Member) -> None:
    match member.name, member.value:
        case "format", str(title) if title == TITLE:
            heading["format"] = member.value
        case "version", int(version):
            heading["version"] = version
        case _:
            raise BadFile(_FOREIGN)
    if "format" in heading and heading.get("version", VERSION) > VERSION:
        raise BadFile(_("it is from a newer version of the game"))


def _with_whole_matches(records: Iterator[Record]) -> Iterator[Record]:
    for record in records:
        if isinstance(record, MatchMove):
            raise ValueError("a move without its match")
        if not isinstance(record, MatchHead):
            yield record
            continue
        moves: list[TimedMove] = []
        while len(moves) < record.length:
            row = next(records, None)
            if not isinstance(row, MatchMove) or row.match != record.match.id:
                raise ValueError("a move is missing")
            moves.append(row.move)
        yield record.match._replace(moves=tuple(moves))


def _checked(record: Record) -> Record:
    """With its name cleaned. Raises ValueError."""
    if isinstance(record, Result) and record.name:
        record = record._replace(name=clean_name(record.name).strip() or "?")
    if isinstance(record, Player):
        record = record._replace(name=clean_name(record.name).strip())
    if reach_of(record) is Reach.DEVICE or not makes_sense(record):
        raise ValueError("the game cannot have written this")
    return record


def makes_sense(record: Record) -> bool:
    kind = kind_of(record)
    owner = kind.owner(record)
    if not _is_plain(key_text(kind.key(record))) or (owner and not _ID.fullmatch(owner)):
        return False
    match record:
        case Result():
            return bool(_ID.fullmatch(record.id)) and _could_be_played(record)
        case MatchHead(match) | (Match() as match):
            return bool(_ID.fullmatch(match.id) and match.player and match.clock)
        case Deletion(id=id_) | Draft(id=id_) | Player(id=id_):
            return bool(_ID.fullmatch(id_))
        case KeptSet(title=title, boards=boards):
            has_our_boards = all(is_puzzle(board.puzzle) for board in boards)
            return has_our_boards and title == one_line(title, TITLE_LIMIT)
        case Preference(value=Table() as table):
            return _is_table(table)
        case Preference(value=str(text)):
            return _is_plain(text)
        case DailyBoard(day=day, kind=board):
            return _is_plain(record.link) and _is_table(Table.of(board, day))
        case Usage():
            return is_puzzle(record.puzzle) and (record.hour or 0) < 24
    return True


def _is_plain(text: str) -> bool:
    """Short, and with nothing that could upset a database, a font or a terminal."""
    return len(text) <= _LONGEST_TEXT and not re.search("[\0-\x1f\x7f-\x9f\ud800-\udfff]", text)


def _could_be_played(result: Result) -> bool:
    return (
        _is_table(result.table)
        and _is_plain(result.link)
        and (result.ranked or not result.name)
        and not (result.gave_up and result.ranked)
        and result.finished.tzinfo is not None
        and result.finished.year in _YEARS
    )


def _is_table(table: Table) -> bool:
    try:
        puzzle = puzzle_named(table.puzzle)
        Mode.subclass(table.mode)
    except KeyError:
        return False
    if table.daily and table.daily.year not in _YEARS:
        return False
    if table.missing_clues and not (puzzle.may_miss_clues and table.level in LEVELS):
        return False
    if not table.size:  # its boards vary
        return not (table.level or table.daily) and table.mode != Table(table.puzzle).mode
    known_level = table.level in (*LEVELS, CUSTOM)
    return known_level and table.size in puzzle.settable and not table.by_points
