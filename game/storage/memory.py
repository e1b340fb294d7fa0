"""The few records that a running game keeps at hand, so that no frame waits for them."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from sqlite3 import Connection
from typing import Any, Protocol, TypeVar

from game.play.match import Match
from game.play.results import Result
from game.storage import rows
from game.storage.journal.disk import check_integrity
from game.storage.kinds import KINDS, Key, kind_of
from game.storage.records import BoardSeen, Deletion, Draft, Player, Record

R = TypeVar("R", bound=Record)

MOST_SEEN = 5000  # the latest boards, which are all that count as already seen
CHECKED_PAGES = 500  # 2 MB; checking a larger file would slow the launch


class Records(Protocol):
    """A `Store`, or for somebody who is not to be remembered, just a `Memory`."""

    def all(self, type_: type[R]) -> list[R]:
        """The one written last comes last."""

    def get(self, type_: type[R], *key: Hashable) -> R | None: ...

    def write(self, *records: Record) -> None: ...


class Memory:
    def __init__(self) -> None:
        self._records: defaultdict[type, dict[Key, Any]] = defaultdict(dict)
        self.have_results: set[str] = set()  # the players who do

    def all(self, type_: type[R]) -> list[R]:
        return list(self._records[type_].values())

    def get(self, type_: type[R], *key: Hashable) -> R | None:
        return self._records[type_].get(key)

    def write(self, *records: Record) -> None:
        for record in records:
            kind = kind_of(record)
            if kind.resident:
                held = self._records[type(record)]
                held.pop(kind.key(record), None)
                held[kind.key(record)] = record
                if isinstance(record, BoardSeen) and len(held) > MOST_SEEN:
                    del held[next(iter(held))]
            elif isinstance(record, Result):
                self._records[Match].pop((record.id,), None)
                self.have_results |= {record.player} if record.player else set()
            elif isinstance(record, Deletion):
                self._delete(record)

    def uncopied(self) -> Iterator[Record]:
        """Those that a rebuild from the second copy would lose."""
        for type_, kind in KINDS.items():
            if not kind.copied:
                yield from self.all(type_)

    def _delete(self, deletion: Deletion) -> None:
        if deletion.what in ("match", "draft"):
            self._records[Match if deletion.what == "match" else Draft].pop((deletion.id,), None)
        elif deletion.what in ("player", "player here"):
            for type_, held in self._records.items():
                owner = KINDS[type_].owner
                for key in [key for key, record in held.items() if owner(record) == deletion.id]:
                    del held[key]

    @classmethod
    def of(cls, db: Connection) -> "Memory":
        if db.execute("PRAGMA page_count").fetchone()[0] <= CHECKED_PAGES:
            check_integrity(db)  # a spoilt index hides rows that no checksum would miss
        memory = cls()
        for type_, kind in KINDS.items():
            if kind.resident and type_ not in (Match, BoardSeen):
                memory.write(*rows.every(db, type_))
        memory.write(*sorted(rows.matches(db), key=_last_touched))
        seen = """SELECT owner, number FROM records INDEXED BY seen_in_order
            WHERE kind = 'seen' ORDER BY seq DESC LIMIT ?"""
        latest = db.execute(seen, (MOST_SEEN,)).fetchall()
        memory._records[BoardSeen] = {key: BoardSeen(*key) for key in reversed(latest)}
        any_result = "SELECT 1 FROM records WHERE owner = ? AND tab IS NOT NULL LIMIT 1"
        for player in memory.all(Player):
            if db.execute(any_result, (player.id,)).fetchone():
                memory.have_results.add(player.id)
        return memory


def _last_touched(match: Match) -> float:
    return match.clock.read_at.wall if match.clock else 0
