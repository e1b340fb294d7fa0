"""Records as rows of the main file, and the one function that changes them."""

from collections.abc import Iterator
from datetime import date
from sqlite3 import Connection
from typing import Any, NamedTuple, TypeVar

from game.names.cleaning import name_key
from game.play.match import Match
from game.play.moves import TimedMove
from game.play.results import ROUNDS, Result, Table
from game.storage.codec import line_of, record_in
from game.storage.kinds import KINDS, Key, kind_of, ours_stays
from game.storage.records import (
    BoardSeen,
    Deleted,
    Deletion,
    Draft,
    MatchHead,
    MatchMove,
    NameVerdict,
    Record,
    RefusedName,
    head_of,
)
from game.storage.trouble import Damaged

R = TypeVar("R", bound=Record)

LAST = "\U0010ffff"  # sorts after any text that could follow a prefix

# Added to a result's figure, so that it sorts after all that lack them.
ASSISTED = 1 << 50
WITHDRAWN = 1 << 52
UNRANKED = 1 << 54
LATE = 1 << 56  # it is unranked, and keeps no streak either
GIVEN_UP = "given up"  # in the mode's place, so that no table counts such a round


class Index(NamedTuple):
    """The columns that find a row. They are checked against its line whenever it is read."""

    kind: str
    key: str
    owner: str | None
    number: int | None = None  # a result's merit, a board's digest, or 1 for a hidden name
    tab: str | None = None  # this and the rest are a result's
    daily: int | None = None
    day: int | None = None
    name: str | None = None
    puzzle: str | None = None  # this and the rest are of a player's own round
    moment: int | None = None
    rated_as: str | None = None  # its level, if it is rated
    par: int | None = None
    hints: int | None = None


COLUMNS = ", ".join((*Index._fields, "line"))
_UPSERT = f"""
    INSERT INTO records ({COLUMNS}) VALUES ({"?, " * len(Index._fields)}?)
    ON CONFLICT (kind, key) DO UPDATE
    SET {", ".join(f"{name} = excluded.{name}" for name in (*Index._fields[2:], "line"))}"""


def key_text(key: Key) -> str:
    return "/".join(map(str, key))


def tab_of(table: Table) -> str:
    """Where a table is filed, together with its dailies. It begins with the puzzle."""
    variant = ["missing clues"] if table.missing_clues else []
    return key_text((table.puzzle, table.mode, table.size, table.level, *variant))


def ordinal(daily: date | None) -> int:
    return daily.toordinal() if daily else 0


def merit_of(result: Result) -> int:
    """What its table is sorted by, lowest first."""
    merit = -result.points if result.table.by_points else result.millis
    merit += ASSISTED if result.assisted else 0
    merit += WITHDRAWN if result.withdrawn else 0
    merit += 0 if result.ranked else UNRANKED
    return merit + (0 if result.ranked or result.keeps_streak else LATE)


def moment_of(result: Result) -> int:
    return round(1000 * result.finished.timestamp())


def index_of(record: Record) -> Index:
    kind = kind_of(record)
    index = Index(kind.name, key_text(kind.key(record)), kind.owner(record))
    if isinstance(record, Result):
        return _index_of_result(index, record)
    if isinstance(record, BoardSeen):
        return index._replace(number=record.digest)
    if isinstance(record, NameVerdict | RefusedName):
        return index._replace(number=int(record.hidden))
    return index


def _index_of_result(index: Index, result: Result) -> Index:
    table = result.table._replace(mode=GIVEN_UP, daily=None) if result.gave_up else result.table
    index = index._replace(
        number=merit_of(result),
        tab=tab_of(table),
        daily=ordinal(table.daily),
        day=result.finished.toordinal(),
        name=name_key(result.name) if result.name else None,
    )
    # A day that an older format only ticked off has no time, and so is no round.
    if not (result.player and result.table.mode in ROUNDS and (result.millis or result.link)):
        return index
    return index._replace(
        puzzle=table.puzzle,
        moment=moment_of(result),
        rated_as=table.level if result.is_rated else None,
        par=result.par,
        hints=result.hints,
    )


# Reading


def checked(row: tuple[Any, ...]) -> Record | None:
    """None for a row of COLUMNS that is not as it was written."""
    record = record_in(row[-1])
    return record if record is not None and index_of(record) == row[:-1] else None


def select(db: Connection, type_: type[R], where: str, *values: object) -> Iterator[R]:
    for row in db.execute(f"SELECT {COLUMNS} FROM records WHERE {where}", values):
        record = checked(row)
        if not isinstance(record, type_):
            raise Damaged("a row fails its checksum")
        yield record


def every(db: Connection, type_: type[R], prefix: str = "") -> Iterator[R]:
    """Those whose key begins so, in the order of their keys."""
    where = "kind = ? AND key BETWEEN ? AND ? ORDER BY key"
    return select(db, type_, where, KINDS[type_].name, prefix, prefix + LAST)


def find(db: Connection, type_: type[R], *key: object) -> R | None:
    found = select(db, type_, "kind = ? AND key = ?", KINDS[type_].name, key_text(key))
    return next(found, None)


def at(db: Connection, seq: int) -> Record | None:
    row = db.execute(f"SELECT {COLUMNS} FROM records WHERE seq = ?", (seq,)).fetchone()
    if row and (record := checked(row)) is None:
        raise Damaged("a row fails its checksum")
    return record if row else None


def stored(db: Connection, like: R) -> R | None:
    return find(db, type(like), *kind_of(like).key(like))


def moves_of(db: Connection, head: MatchHead) -> tuple[TimedMove, ...]:
    """As far as the first that is missing."""
    moves: list[TimedMove] = []
    for row in every(db, MatchMove, f"{head.match.id}/"):
        if row.number != len(moves) or row.number == head.length:
            break
        moves.append(row.move)
    return tuple(moves)


def matches(db: Connection) -> Iterator[Match]:
    for head in list(every(db, MatchHead)):
        moves = moves_of(db, head)
        if len(moves) != head.length:
            raise Damaged("a move is missing")
        yield head.match._replace(moves=moves)


def is_deleted(db: Connection, what: Deleted, id_: str) -> bool:
    return find(db, Deletion, what, id_) is not None


# Merging


def surviving(db: Connection, record: R) -> R | None:
    """What the stored deletions leave of a record, and for a match, its result."""
    owner = kind_of(record).owner(record)
    if owner and (is_deleted(db, "player", owner) or is_deleted(db, "player here", owner)):
        if not isinstance(record, Result):
            return None
        record = record._replace(player=None)
    if isinstance(record, Result):
        return _surviving_result(db, record)  # type: ignore[return-value]
    if isinstance(record, Draft):
        return None if is_deleted(db, "draft", record.id) else record
    if isinstance(record, MatchHead | MatchMove):
        id_ = record.match.id if isinstance(record, MatchHead) else record.match
        return None if is_deleted(db, "match", id_) or find(db, Result, id_) else record
    return record


def _surviving_result(db: Connection, result: Result) -> Result:
    """A result itself is never deleted, so that no older version of it can take its place."""
    if result.player and is_deleted(db, "credit", result.id):
        result = result._replace(player=None)
    if is_deleted(db, "entry", result.id):
        return result._replace(name="", trace=None, withdrawn=True)
    return result._replace(withdrawn=False) if result.withdrawn else result


class Change(NamedTuple):
    before: Record | None
    after: Record


def change_by(db: Connection, record: Record, imported: bool) -> Change | None:
    """What `apply` would make of it; None if nothing would change."""
    theirs = surviving(db, head_of(record) if isinstance(record, Match) else record)
    if theirs is None:
        return None
    ours = stored(db, theirs)
    merge = kind_of(theirs).merge
    if ours is not None and (imported or merge is not ours_stays):
        theirs = merge(ours, theirs)
    return None if theirs == ours else Change(ours, theirs)


def apply(db: Connection, record: Record, imported: bool = False) -> list[Record]:
    """Merges a record in, and returns those that it stored. To do it again changes nothing."""
    change = change_by(db, record, imported)
    if change is None:
        return []
    put(db, change.after)
    if isinstance(record, Match):
        _put_moves(db, record, change.before)
    elif isinstance(record, Result):
        _remove_match(db, record.id)
    elif isinstance(record, Deletion):
        return [record, *_carry_out(db, record)]
    return [change.after]


def put(db: Connection, record: Record) -> None:
    db.execute(_UPSERT, (*index_of(record), line_of(record)))


def _put_moves(db: Connection, match: Match, before: Record | None) -> None:
    """What is stored is taken for the start of this match if it ends on the same timed move."""
    kept = before.length if isinstance(before, MatchHead) else 0
    last = MatchMove(match.id, kept - 1, match.moves[kept - 1]) if kept else None
    if last is None or stored(db, last) != last:
        kept = 0
        _remove(db, MatchMove, f"{match.id}/", f"{match.id}/{LAST}")
    for number in range(kept, len(match.moves)):
        put(db, MatchMove(match.id, number, match.moves[number]))


def _carry_out(db: Connection, deletion: Deletion) -> list[Record]:
    """Returns the results that it changed."""
    match deletion.what:
        case "match":
            _remove_match(db, deletion.id)
        case "draft":
            _remove(db, Draft, deletion.id, deletion.id)
        case "entry" | "credit" if result := find(db, Result, deletion.id):
            put(db, result := _surviving_result(db, result))
            return [result]
        case "player" | "player here":
            _remove_player(db, deletion.id)
    return []


def _remove_player(db: Connection, player: str) -> None:
    own = "owner = ? AND +kind = ?"
    for head in list(select(db, MatchHead, own, player, KINDS[MatchHead].name)):
        _remove_match(db, head.match.id)
    while results := list(select(db, Result, "owner = ? AND tab IS NOT NULL LIMIT 500", player)):
        for result in results:
            put(db, result._replace(player=None))
    db.execute("DELETE FROM records WHERE owner = ?", (player,))


def _remove_match(db: Connection, id_: str) -> None:
    _remove(db, MatchHead, id_, id_)
    _remove(db, MatchMove, f"{id_}/", f"{id_}/{LAST}")


def _remove(db: Connection, type_: type, first: str, last: str) -> None:
    remove = "DELETE FROM records WHERE kind = ? AND key BETWEEN ? AND ?"
    db.execute(remove, (KINDS[type_].name, first, last))
