"""The game's one door to its data. Once it is open, no call waits for the disk."""

import json
import zlib
from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from datetime import date
from pathlib import Path
from sqlite3 import Connection
from threading import Lock
from typing import Any, TypeVar

from game.storage import changes, queries
from game.storage.changes import Change
from game.storage.folders import default_data_dir
from game.storage.ledger import SHOWN_LIMIT
from game.storage.ranking import Ranking
from game.storage.records import PlayCount, Result, Score, ScorePage, Standing, Statistics, Table
from game.storage.vault import Vault
from game.storage.worker import Worker

__all__ = ["Store", "default_data_dir"]

T = TypeVar("T")


class Store:
    """Small things are answered from memory and written behind; the rest return futures.

    Requests run in order, so a read sees every earlier write. Disk trouble never raises: it
    leaves a warning, and play goes on from memory until the disk recovers.
    """

    def __init__(self, data_dir: Path) -> None:
        self._warnings: deque[str] = deque(maxlen=2)
        self._vault = Vault(data_dir, self._warnings.append)
        self._bests_lock = Lock()  # the one part of `_basics` that both threads write
        is_new = not self._vault.has_data()
        self._basics = queries.Basics() if is_new else self._vault.load()
        self._worker = Worker(self._vault)
        if is_new:
            self._worker.submit(self._vault.save)

    def close(self, timeout: float = 5.0) -> None:
        """Writes what is waiting, giving a stalled disk `timeout` seconds."""
        self._worker.stop(timeout)

    def flush(self) -> bool:
        """Waits for every earlier request. Returns whether all changes are on disk."""
        return self._worker.submit(self._vault.save).result()

    @property
    def trouble(self) -> str | None:
        """Why changes are not reaching the disk, for as long as that lasts."""
        return self._vault.trouble

    def take_warning(self) -> str | None:
        """A sentence for the player, handed out once."""
        return self._warnings.popleft() if self._warnings else None

    # Answered from memory

    def setting(self, key: str, default: T) -> T:
        """A stored value of another type than the default's is passed over."""
        value: T = self._basics.settings.get(key, default)
        numbers = {type(value), type(default)} == {int, float}
        return value if default is None or numbers or type(value) is type(default) else default

    def set_setting(self, key: str, value: object) -> None:
        self._write(("setting", key, json.dumps(value)))
        self._basics.settings[key] = value

    @property
    def round(self) -> dict[str, Any] | None:
        record = self._basics.state.get("round")
        return record if isinstance(record, dict) else None

    def save_round(self, record: dict[str, Any] | None) -> None:
        self._keep("round", record)

    @property
    def stock(self) -> list[dict[str, Any]]:
        records = self._basics.state.get("stock")
        if not isinstance(records, list):
            return []
        return [record for record in records if isinstance(record, dict)]

    def save_stock(self, records: Iterable[dict[str, Any]]) -> None:
        self._keep("stock", list(records))

    def best(self, table: Table) -> int | None:
        return self._basics.bests.get(table)

    def was_shown(self, link: str) -> bool:
        return _digest(link) in self._basics.shown

    def mark_shown(self, link: str) -> None:
        shown = self._basics.shown
        shown[_digest(link)] = None
        if len(shown) > SHOWN_LIMIT:
            del shown[next(iter(shown))]
        self._write(("shown", _digest(link)))

    def daily_dates(self, puzzle: str) -> list[str]:
        """The dailies that were finished personally, in the order of play."""
        return [day for key, day in self._basics.dailies if key == puzzle]

    def count_start(self, puzzle: str, day: date) -> None:
        self._write(("play", puzzle, day.toordinal(), 1, 0))

    def record_result(self, result: Result, personal: bool) -> None:
        """For every finished round, named or not. A kiosk's rounds are not `personal`."""
        self._write(*changes.of_result(result, personal))
        if personal and result.table.daily:
            self._basics.dailies[result.table.puzzle, result.table.daily] = None
        if result.may_set_best:
            self._lower_best(result)
            # Once more in its turn, in case a deletion ahead of it in the queue reloads the Bests.
            self._worker.submit(lambda: self._lower_best(result))

    # Answered by the worker

    def save_score(self, score: Score) -> Future[bool]:
        """True once the score is durable; False if, for now, it is kept in memory only."""
        self._write(changes.of_score(score))
        return self._worker.submit(self._vault.save)

    def standing(self, result: Result) -> Future[Standing]:
        """Where a result that is not yet saved would rank in all time, counting itself."""
        return self._read(lambda db: Ranking(db, result.table).standing(result))

    def page(
        self, table: Table, since: date | None, offset: int, limit: int, until: date | None = None
    ) -> Future[ScorePage]:
        return self._read(lambda db: Ranking(db, table, since, until).page(offset, limit))

    def rank_of(
        self, score: Score, since: date | None, until: date | None = None
    ) -> Future[int | None]:
        return self._read(lambda db: Ranking(db, score.result.table, since, until).rank_of(score))

    def tables(self) -> Future[list[Table]]:
        """Those with entries; of the dailies, only the latest few."""
        return self._read(queries.current_tables)

    def statistics(self, table: Table) -> Future[Statistics]:
        return self._read(lambda db: queries.statistics(db, table))

    def play_counts(self, today: date) -> Future[list[PlayCount]]:
        return self._read(lambda db: queries.play_counts(db, today))

    def delete_score(self, score_id: str) -> Future[bool]:
        """False if there is no such entry, or if it is only hidden until the disk recovers."""

        def delete() -> bool:
            if not self._vault.read(lambda db: queries.entry(db, score_id)):
                return False
            self._vault.add(("delete", score_id))
            durable = self._vault.save()
            self._reload_bests()
            return durable

        return self._worker.submit(delete)

    def clear_table(self, table: Table) -> Future[Path | None]:
        """Gives the backup that was made first. With no backup, nothing is cleared."""

        def clear() -> Path | None:
            backup = self._vault.clear([table])
            self._reload_bests()
            return backup

        return self._worker.submit(clear)

    def _read(self, query: Callable[[Connection], T]) -> Future[T]:
        return self._worker.submit(lambda: self._vault.read(query))

    def _write(self, *news: Change) -> None:
        if not all(map(changes.is_sound, news)):
            raise ValueError(f"cannot store {news!r}")
        self._worker.submit(lambda: self._vault.add(*news))

    def _keep(self, key: str, value: object) -> None:
        self._write(("state", key, json.dumps(value)))
        self._basics.state[key] = value

    def _lower_best(self, result: Result) -> None:
        millis = changes.millis_of(result)
        with self._bests_lock:
            bests = self._basics.bests
            bests[result.table] = min(millis, bests.get(result.table, millis))

    def _reload_bests(self) -> None:
        bests = self._vault.read(queries.bests)
        with self._bests_lock:
            self._basics.bests = bests


def _digest(link: str) -> int:
    return zlib.crc32(link.encode(errors="replace"))
