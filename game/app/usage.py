"""How much is played: counted by the hour, and added up over the devices that this one knows."""

from collections import Counter
from datetime import date
from sqlite3 import Connection
from typing import NamedTuple

from game.jobs.work import Job
from game.play.clock import Now
from game.play.match import BoardCount
from game.storage import rows
from game.storage.records import Device, Usage, new_id
from game.storage.store import Store


class DayOfUsage(NamedTuple):
    day: date
    puzzle: str
    mode: str | None  # None where it was not recorded
    started: int
    finished: int


class UsageCounter:
    """It counts from nought under an id of its own, so two windows or cloned cards all add up."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._id = new_id()
        self._counts: dict[Usage, BoardCount] = {}
        device = store.get(Device)
        if device is None:
            store.write(device := Device(new_id()))
        self._device = device.id

    def add(self, puzzle: str, mode: str, more: BoardCount, now: Now) -> None:
        hour = Usage(self._device, self._id, now.today, now.local.hour, puzzle, mode)
        so_far = self._counts.get(hour, BoardCount())
        count = BoardCount(so_far.started + more.started, so_far.finished + more.finished)
        self._counts[hour] = count
        self._store.write(hour._replace(started=count.started, finished=count.finished))

    def by_day(self) -> Job[list[DayOfUsage]]:
        return self._store.ask(usage_by_day)


def usage_by_day(db: Connection) -> list[DayOfUsage]:
    started: Counter[tuple[date, str, str]] = Counter()
    finished: Counter[tuple[date, str, str]] = Counter()
    for usage in rows.every(db, Usage):
        key = (usage.day, usage.puzzle, usage.mode or "")
        started[key] += usage.started
        finished[key] += usage.finished
    return [
        DayOfUsage(day, puzzle, mode or None, count, finished[day, puzzle, mode])
        for (day, puzzle, mode), count in sorted(started.items())
    ]
