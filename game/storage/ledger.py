"""Applying changes to a database, and reading it back out as changes."""

import sqlite3
from collections.abc import Callable, Iterator
from datetime import datetime
from typing import Any

from game.storage.changes import Change
from game.storage.schema import ASSISTED

SHOWN_LIMIT = 5000  # the boards that are remembered as already seen

TABLE = "puzzle, size, level, daily"
SCORES = f"""
    SELECT 'score', {TABLE}, id, name, millis, hints, repeat, bridged, finished, link
    FROM scores LEFT JOIN tables USING (tab)"""

_DUMPS = {
    "delete": "SELECT 'delete', id FROM deleted",
    "score": f"{SCORES} ORDER BY seq",
    "result": f"""SELECT 'result', {TABLE}, id, millis, finished, may_set_best
        FROM results LEFT JOIN tables USING (tab) ORDER BY seq""",
    "best": f"SELECT 'best', {TABLE}, best FROM tables WHERE best IS NOT NULL",
    "setting": "SELECT 'setting', key, json FROM settings",
    "state": "SELECT 'state', key, json FROM state",
    "shown": "SELECT 'shown', digest FROM shown ORDER BY seq",
    "play": "SELECT 'play', puzzle, day, started, finished FROM plays",
}
DUMPED = tuple(_DUMPS)  # in an order that is safe to replay


def dump(db: sqlite3.Connection, kind: str) -> Iterator[Change]:
    """The rows of one kind as they stand, which a damaged file may have left unsound."""
    return db.execute(_DUMPS[kind])


def table_number(db: sqlite3.Connection, fields: tuple[Any, ...]) -> int | None:
    found = db.execute(f"SELECT tab FROM tables WHERE ({TABLE}) = (?, ?, ?, ?)", fields).fetchone()
    return found[0] if found else None


class Ledger:
    """Lasts for one transaction. Replaying a change that the second copy holds does no harm."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._numbers: dict[tuple[Any, ...], int | None] = {}
        self._of_table: dict[str, Callable[..., bool]] = {
            "score": self._score,
            "result": self._result,
            "best": self._best,
            "reset": self._reset,
        }
        self._others: dict[str, Callable[..., bool]] = {
            "delete": self._delete,
            "setting": self._setting,
            "state": self._state,
            "shown": self._shown,
            "play": self._play,
        }

    def apply(self, change: Change) -> bool:
        """Returns whether it made any difference."""
        if handler := self._of_table.get(change[0]):
            return handler(self._number(change[1:5]), *change[5:])
        return self._others[change[0]](*change[1:])

    def _run(self, statement: str, *values: object) -> bool:
        return self._db.execute(statement, values).rowcount > 0

    def _number(self, fields: tuple[Any, ...]) -> int | None:
        if fields not in self._numbers:
            self._run(f"INSERT OR IGNORE INTO tables ({TABLE}) VALUES (?, ?, ?, ?)", *fields)
            self._numbers[fields] = table_number(self._db, fields)
        return self._numbers[fields]

    def _score(self, tab: int, score_id: str, *details: Any) -> bool:
        _, millis, hints, repeat, _, finished, _ = details
        if self._db.execute("SELECT 1 FROM deleted WHERE id = ?", (score_id,)).fetchone():
            return False
        day = datetime.fromisoformat(finished).toordinal()
        merit = millis + (ASSISTED if hints or repeat else 0)
        insert = "INSERT OR IGNORE INTO scores VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
        return self._run(insert, tab, day, merit, score_id, *details)

    def _result(self, *fields: object) -> bool:
        return self._run("INSERT OR IGNORE INTO results VALUES (NULL, ?, ?, ?, ?, ?)", *fields)

    def _best(self, tab: int, millis: int) -> bool:
        lower = "UPDATE tables SET best = ? WHERE tab = ? AND (best IS NULL OR best > ?)"
        return self._run(lower, millis, tab, millis)

    def _reset(self, tab: int) -> bool:
        self._run("UPDATE results SET may_set_best = 0 WHERE tab = ?", tab)
        return self._run("UPDATE tables SET best = NULL WHERE tab = ?", tab)

    def _delete(self, score_id: str) -> bool:
        """The id is kept for good, so that no replay or salvage can bring the entry back."""
        find = "SELECT tab, merit, bridged, finished FROM scores WHERE id = ?"
        if entry := self._db.execute(find, (score_id,)).fetchone():
            tab, merit, bridged, finished = entry
            self._run("DELETE FROM scores WHERE id = ?", score_id)
            if not bridged:
                self._withdraw_time(tab, merit, finished)
        return self._run("INSERT OR IGNORE INTO deleted VALUES (?)", score_id)

    def _withdraw_time(self, tab: int, millis: int, finished: str) -> None:
        """If this was the Best, that passes to the fastest round that is still on record."""
        strike = "UPDATE results SET may_set_best = 0 WHERE (tab, millis, finished) = (?, ?, ?)"
        self._run(strike, tab, millis, finished)
        self._db.execute(
            f"""UPDATE tables SET best = (SELECT min(time) FROM (
                SELECT min(merit) AS time FROM scores
                    WHERE tab = :tab AND merit < {ASSISTED} AND NOT bridged
                UNION ALL SELECT min(millis) FROM results WHERE tab = :tab AND may_set_best))
            WHERE tab = :tab AND best = :millis""",
            {"tab": tab, "millis": millis},
        )

    def _setting(self, key: str, text: str) -> bool:
        return self._put("settings", key, text)

    def _state(self, key: str, text: str) -> bool:
        return self._put("state", key, text)

    def _put(self, shelf: str, key: str, text: str) -> bool:
        upsert = f"""INSERT INTO {shelf} VALUES (?, ?)
            ON CONFLICT (key) DO UPDATE SET json = excluded.json WHERE json IS NOT excluded.json"""
        return self._run(upsert, key, text)

    def _shown(self, digest: int) -> bool:
        added = self._run("INSERT OR IGNORE INTO shown VALUES (NULL, ?)", digest)
        self._run("DELETE FROM shown WHERE seq <= (SELECT max(seq) FROM shown) - ?", SHOWN_LIMIT)
        return added

    def _play(self, *fields: object) -> bool:
        upsert = """INSERT INTO plays VALUES (?, ?, ?, ?) ON CONFLICT (puzzle, day) DO UPDATE
            SET started = started + excluded.started, finished = finished + excluded.finished"""
        return self._run(upsert, *fields)
