"""Format 2: a list of changes, each a JSON array whose fields go by position.

They are replayed into a temporary database, since there may be more than memory holds.
"""

import json
import sqlite3
from collections.abc import Callable, Iterator
from datetime import date, datetime
from hashlib import blake2b
from itertools import accumulate
from typing import Any, NamedTuple

from game.names.cleaning import clean_name, name_key
from game.play.opponents import Trace
from game.play.results import Result, Table
from game.puzzles.stored_deal import MALFORMED
from game.storage.codec import decode, encode
from game.storage.records import Record

FIRST_PLAYER = ""  # the id of every device's first player
DEVICE = "*"  # stood for a player in the settings that were nobody's own

# A finished round left a Solve if it was a player's, and a Score if it was named. The two have
# different ids, and the same `round` and `nth`. `names` has every name that a player was given.
_TABLES = """
    PRAGMA temp_store = FILE;
    PRAGMA journal_mode = OFF;
    CREATE TABLE changes (
        seq INTEGER PRIMARY KEY, kind TEXT, key TEXT, player TEXT, fields TEXT,
        round TEXT, nth INTEGER, day TEXT, name TEXT, UNIQUE (kind, key));
    CREATE INDEX by_round ON changes (round, kind, nth) WHERE round IS NOT NULL;
    CREATE INDEX by_day ON changes (day, seq) WHERE day IS NOT NULL;
    CREATE INDEX by_player ON changes (player, kind, name, seq);
    CREATE TABLE names (player TEXT, name TEXT, after INTEGER, UNIQUE (player, name));
    BEGIN;
"""
_PUT = """
    INSERT INTO changes (kind, key, player, fields, round, nth, day, name)
    VALUES (:kind, :key, :player, :fields, :round,
        (SELECT ifnull(max(nth), 0) + 1 FROM changes WHERE round = :round AND kind = :kind),
        :day, :name)
    ON CONFLICT (kind, key) DO UPDATE SET fields = excluded.fields"""


class OldChange(NamedTuple):
    seq: int
    fields: list[Any]  # without its kind


def made_up_id(*facts: object) -> str:
    """The same on every device that knows the same facts."""
    return blake2b(json.dumps(facts).encode(), digest_size=8).hexdigest()


def table_in(fields: Any) -> Table:
    puzzle, size, level, daily, *mode_and_order = fields
    return Table(puzzle, size, level, daily and date.fromisoformat(daily), *mode_and_order)


def result_in(id_: str, fields: Any) -> Result:
    """Its player is still an id of format 2."""
    table, millis, hints, repeat, finished, link, *later = fields
    names = ("bridged", "points", "player", "squares", "boards")
    result = Result(
        id=id_,
        table=table_in(table),
        millis=millis,
        finished=datetime.fromisoformat(finished),
        link=link,
        player=FIRST_PLAYER,
        hints=hints,
        repeat=repeat,
    )
    return result._replace(**dict(zip(names, later, strict=False)))


def trace_in(text: Any) -> Trace | None:
    """From words of hex numbers: the wait, the square and what it then held."""
    try:
        words = [[int(part, 16) for part in word.split(".")] for word in text.split()]
        waits, cells, masks = zip(*words, strict=True)
    except MALFORMED:
        return None
    trace = Trace(tuple(accumulate(waits)), cells, masks)
    return trace if all(min(column) >= 0 and max(column) < 2**40 for column in trace) else None


class Changes:
    def __init__(self, makes_sense: Callable[[Record], bool] = lambda record: True) -> None:
        self.db = sqlite3.connect("", isolation_level=None, check_same_thread=False)
        self.db.executescript(_TABLES)
        self._makes_sense = makes_sense
        self._last_of_main = 0

    def close(self) -> None:
        self.db.close()

    # Filling it

    def put(self, change: Any, exported: bool = False) -> None:
        """Stores a change as a main file or an export has it. Raises ValueError."""
        try:
            self._put(change, exported)
        except (*MALFORMED, RecursionError) as error:
            raise ValueError("not of format 2") from error

    def end_of_main(self, forget: bool = False) -> None:
        """Marks what came from the main file, for a replay that is pooled with it."""
        self._last_of_main = 0 if forget else self._last_seq()

    def replay(self, change: Any, pooled: bool = False, restoring: bool = False) -> None:
        """Makes a change as the older game did, from its copy or a journal. Raises ValueError."""
        try:
            self._replay(change, pooled, restoring)
        except (*MALFORMED, RecursionError) as error:
            raise ValueError("not of format 2") from error

    def _replay(self, change: Any, pooled: bool, restoring: bool) -> None:
        match change:
            case ["Score", id_, *_] if self.find("Deleted", id_):
                return
            case ["Solve", id_, *_] if self.find("Solve", id_):
                return
            case ["Setting", player, name, value] if self._is_of_main("Setting", player, name):
                self._note_name(player, name, value)
                return
            case ["Deleted", id_] if restoring and self._is_of_main("Score", id_):
                return
            case ["Deleted", id_]:
                same_round = "round = (SELECT round FROM changes WHERE kind = 'Score' AND key = ?)"
                self._withdraw(self.every("Solve", same_round, json.dumps([id_])))
            case ["Cleared", table]:
                solves = () if pooled else self.every("Solve")
                cleared = table_in(table)
                self._withdraw(one for one in solves if table_in(one.fields[2][0]) == cleared)
                return
            case ["Plays", puzzle, day, started, finished] if old := self.find(
                "Plays", puzzle, day
            ):
                change = ["Plays", puzzle, day, old.fields[2] + started, old.fields[3] + finished]
        self._put(change, exported=False)

    def _put(self, change: Any, exported: bool) -> None:
        match change:
            case ["Score", str(id_), str(name), result, *_]:
                name = name_key(clean_name(name))
                self._store(change, [id_], name=name, **self._about_round(id_, result))
            case ["Solve", str(id_), bool(), result]:
                self._store(change, [id_], **self._about_round(id_, result))
            case ["Deleted", str(id_)]:
                remove = "DELETE FROM changes WHERE kind = 'Score' AND key = ?"
                self.db.execute(remove, (json.dumps([id_]),))
                self._store(change, [id_])
            case ["HiddenName", str(name), bool()]:
                self._store(change, [name])
            case ["Setting", str(player), str(name), value]:
                self._store(change, [player, name], player=player)
                self._note_name(player, name, value)
            case ["Shown", str(player), int(digest)]:
                self._store(change, [player, digest], player=player)
            case ["Plays", str(puzzle), int(day), int(started), int(finished)] if (
                min(started, finished) >= 0
            ):
                date.fromordinal(day)
                self._store(change, [puzzle, day])
            case ["Progress", str(player), str(slot), dict() | None as record, *rest]:
                length, moves = rest or [0, []]
                for number, move in enumerate(moves):
                    self._put(["Played", player, slot, f"{number:09}", move], exported=False)
                self._store(
                    ["Progress", player, slot, record, length], [player, slot], player=player
                )
            case ["Played", str(player), str(slot), str(number), _] if not exported:
                self._store(change, [player, slot, number])
            case ["Departed", str(key)] | ["Kept", str(key), _] if not exported:
                self._store(change, [key])
            case _:
                raise ValueError("no such change")

    def _about_round(self, id_: str, fields: Any) -> dict[str, str]:
        result = result_in(id_, fields)
        decode(json.loads(encode(result)))  # raises for a field of the wrong type
        if not self._makes_sense(result._replace(player=None)):
            raise ValueError("it cannot have been played")
        return {
            "player": result.player or FIRST_PLAYER,
            "round": made_up_id(repr(result.table), result.millis, fields[4], result.player),
            "day": f"{result.table.puzzle} {result.finished.toordinal()}",
        }

    def _store(self, change: list[Any], key: list[Any], **about: str) -> None:
        columns = dict.fromkeys(("player", "round", "day", "name")) | about
        row = {"kind": change[0], "key": json.dumps(key), "fields": json.dumps(change[1:])}
        self.db.execute(_PUT, columns | row)

    def _note_name(self, player: str, setting: str, value: object) -> None:
        if setting == "name" and isinstance(value, str) and clean_name(value):
            note = "INSERT OR IGNORE INTO names VALUES (?, ?, ?)"
            self.db.execute(note, (player, name_key(clean_name(value)), self._last_seq()))

    def _withdraw(self, solves: Iterator[OldChange]) -> None:
        for id_, _sets_best, result in [solve.fields for solve in solves]:
            self._put(["Solve", id_, False, result], exported=False)

    def _is_of_main(self, kind: str, *key: object) -> bool:
        found = self.find(kind, *key)
        return found is not None and found.seq <= self._last_of_main

    def _last_seq(self) -> int:
        return int(self.db.execute("SELECT ifnull(max(seq), 0) FROM changes").fetchone()[0])

    # Reading it

    @property
    def is_empty(self) -> bool:
        return not self._last_seq()

    def every(self, kind: str, where: str = "1", *values: object) -> Iterator[OldChange]:
        query = f"SELECT seq, fields FROM changes WHERE kind = ? AND {where} ORDER BY seq"
        for seq, fields in self.db.execute(query, (kind, *values)):
            yield OldChange(seq, json.loads(fields))

    def find(self, kind: str, *key: object) -> OldChange | None:
        return next(self.every(kind, "key = ?", json.dumps(key)), None)

    def setting(self, player: str, name: str) -> Any:
        found = self.find("Setting", player, name)
        return found.fields[2] if found else None

    def first_player_id(self, device: str | None = None) -> str:
        """By their first result, which a folder and all its exports share.

        Failing that, by the folder's `device`, or by all that an export holds.
        """
        if first := next(self.every("Solve", "player = ?", FIRST_PLAYER), None):
            return made_up_id("first player", first.fields[0])
        if device:
            return made_up_id("first player", device)
        digest = blake2b(digest_size=8)
        for (fields,) in self.db.execute("SELECT fields FROM changes ORDER BY seq"):
            digest.update(fields.encode())
        return digest.hexdigest()
