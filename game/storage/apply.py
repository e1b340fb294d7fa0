"""The one function that changes a database, and the checked reading of its rows."""

from collections.abc import Iterable, Iterator
from sqlite3 import Connection
from typing import Any, TypeVar

from game.storage.changes import (
    Change,
    Cleared,
    Deleted,
    Departed,
    Plays,
    Progress,
    Setting,
    Shown,
    Solve,
    change_from,
    identity,
    key_of,
    line_of,
    unsealed,
)
from game.storage.records import Score, Table
from game.storage.trouble import Damaged

C = TypeVar("C", bound=Change)

SHOWN_LIMIT = 5000  # the boards that are remembered as already seen
COLUMNS = "kind, key, tab, merit, day, line"
HIDDEN = "Hidden "  # goes before the `tab` of an entry that is hidden
LAST = "\U0010ffff"  # sorts after any text that could follow a prefix


def apply(db: Connection, change: Change) -> bool:
    """Returns whether it made any difference. Replaying one that the copy holds does no harm."""
    match change:
        case Score() if stored(db, Deleted(change.id)):
            return False
        case Solve() if stored(db, change) or stored(db, Departed(change.result.player)):
            return False
        case Setting() | Shown() | Progress() if stored(db, Departed(change.player)):
            return False
        case Departed(player):
            own = "kind IN ('Setting', 'Shown', 'Progress', 'Played') AND key BETWEEN ? AND ?"
            db.execute(f"DELETE FROM changes WHERE {own}", (f"{player}|", f"{player}|{LAST}"))
            tab = f"Solve {player}|"
            db.execute("DELETE FROM changes WHERE tab BETWEEN ? AND ?", (tab, tab + LAST))
        case Deleted(key):
            for result in [score.result for score in keyed(db, Score, key, key)]:
                db.execute("DELETE FROM changes WHERE kind = 'Score' AND key = ?", (key,))
                tab = tab_of(result.table, result.player)
                alike = rows(db, Solve, "tab = ? AND merit = ?", tab, result.merit)
                _withdraw(db, (one for one in alike if one.result.finished == result.finished))
        case Cleared(table):
            _withdraw(db, (one for one in keyed(db, Solve) if one.result.table == table))
            return True
        case Shown() if not stored(db, change):
            shown = "SELECT seq FROM changes WHERE kind = 'Shown' ORDER BY seq DESC"
            oldest = f"DELETE FROM changes WHERE seq IN ({shown} LIMIT -1 OFFSET ?)"
            db.execute(oldest, (SHOWN_LIMIT - 1,))
        case Plays() if old := stored(db, change):
            change = Plays(*old[:2], old.started + change.started, old.finished + change.finished)
        case Progress() if change.moves or not change.length:  # or they come as changes themselves
            _add_moves(db, change)
            change = change._replace(moves=())
    return put(db, change)


def _withdraw(db: Connection, solves: Iterable[Solve]) -> None:
    for solve in list(solves):
        put(db, solve._replace(sets_best=False))


def _add_moves(db: Connection, progress: Progress) -> None:
    """What is stored is taken for the start of this round if it ends on the same timed move."""
    old = stored(db, progress)
    same_board = (
        old
        and old.record
        and progress.record
        and old.record.get("board") == progress.record.get("board")
    )
    kept = old.length if old and same_board and old.length <= progress.length else 0
    if not (
        kept
        and (last := stored(db, progress.played(kept - 1)))
        and line_of(last) == line_of(progress.played(kept - 1))
    ):
        kept, start = 0, f"{key_of(progress)}|"
        drop = "DELETE FROM changes WHERE kind = 'Played' AND key BETWEEN ? AND ?"
        db.execute(drop, (start, start + LAST))
    for number in range(kept, progress.length):
        put(db, progress.played(number))


def put(db: Connection, change: Change) -> bool:
    upsert = f"""INSERT INTO changes ({COLUMNS}) VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (kind, key)
        DO UPDATE SET tab = excluded.tab, merit = excluded.merit, day = excluded.day,
            line = excluded.line WHERE line IS NOT excluded.line"""
    return db.execute(upsert, (*_index_of(change), line_of(change))).rowcount > 0


def tab_of(table: Table, player: str | None = None) -> str:
    """Where a table's entries are filed, or a player's solves. Its dailies' begin with it."""
    owner = "Score" if player is None else f"Solve {player}"
    return "|".join(map(str, (owner, table.mode, *table[:3], table.daily or "")))


def _index_of(change: Change) -> tuple[object, ...]:
    if not isinstance(change, Score | Solve):
        return *identity(change), None, None, None
    result = change.result
    tab = tab_of(result.table, result.player if isinstance(change, Solve) else None)
    if isinstance(change, Score) and change.hidden:
        tab = HIDDEN + tab
    return *identity(change), tab, result.merit, result.finished.toordinal()


def checked(row: tuple[Any, ...]) -> Change | None:
    """None for a row of COLUMNS that is not as it was written."""
    change = change_from(unsealed(row[-1]))
    return change if change and _index_of(change) == row[:-1] else None


def any_rows(db: Connection, where: str, *values: object) -> Iterator[Change]:
    for row in db.execute(f"SELECT {COLUMNS} FROM changes WHERE {where}", values):
        if (change := checked(row)) is None:
            raise Damaged("a row fails its checksum")
        yield change


def rows(db: Connection, kind: type[C], where: str, *values: object) -> Iterator[C]:
    return (change for change in any_rows(db, where, *values) if isinstance(change, kind))


def keyed(db: Connection, kind: type[C], first: str = "", last: str = LAST) -> Iterator[C]:
    return rows(
        db, kind, "kind = ? AND key BETWEEN ? AND ? ORDER BY key", kind.__name__, first, last
    )


def stored(db: Connection, like: C) -> C | None:
    return next(rows(db, type(like), "kind = ? AND key = ?", *identity(like)), None)
