"""How much is played: counted by the hour, and added up over the devices that this one knows."""

from collections import Counter
from collections.abc import Iterable
from datetime import date, timedelta
from io import StringIO
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from game.jobs.work import Job
from game.play.clock import Now
from game.play.match import BoardCount
from game.puzzles import KEYS
from game.storage import own_results, rows
from game.storage.entries import Period
from game.storage.records import Device, Usage, new_id
from game.storage.store import Store
from game.storage.trouble import Unsaved
from game.text.messages import _

_STEM = "doppelblock-usage"


class DayOfUsage(NamedTuple):
    day: date
    puzzle: str
    mode: str | None  # None where it was not recorded
    started: int
    finished: int


class UsageReport(NamedTuple):
    by_day: dict[date, BoardCount]  # every day of the period, the earliest first
    by_hour: list[BoardCount]  # from midnight
    total: BoardCount
    medians: dict[str, int | None]  # of each puzzle's Classic and daily times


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

    def report(self, today: date, days: int) -> Job[UsageReport]:
        return self._store.ask(_report, [today - timedelta(ago) for ago in reversed(range(days))])

    def export(self, folder: Path, today: date) -> Job[Path]:
        """The CSV of the `usage` command. Its job raises Unsaved."""
        return self._store.ask(_export, folder / f"{_STEM}-{today}")


def _added(counts: Iterable[Usage]) -> BoardCount:
    counts = list(counts)
    return BoardCount(sum(one.started for one in counts), sum(one.finished for one in counts))


def _report(db: Connection, days: list[date]) -> UsageReport:
    counts = [one for one in rows.every(db, Usage) if days[0] <= one.day <= days[-1]]
    period = Period(days[0], days[-1])
    return UsageReport(
        by_day={day: _added(one for one in counts if one.day == day) for day in days},
        by_hour=[_added(one for one in counts if one.hour == hour) for hour in range(24)],
        total=_added(counts),
        medians={puzzle: own_results.median_time(db, puzzle, period) for puzzle in KEYS},
    )


def _export(db: Connection, stem: Path) -> Path:
    import csv

    from game.storage.journal import files

    text = StringIO()
    csv.writer(text).writerows([DayOfUsage._fields, *usage_by_day(db)])
    try:
        files.write_whole(file := files.unused_name(stem, ".csv"), text.getvalue().encode())
    except OSError as error:
        raise Unsaved(_("it cannot be written: {reason}", reason=error.strerror)) from None
    return file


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
