"""The Hall of Fame: reading its tables, deleting from them, and keeping names out of them."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import Literal, TypeAlias

from game.app.lookups import Lookups
from game.jobs.work import Job, mapped
from game.names.cleaning import name_key
from game.names.screening import NameFilter
from game.play.clock import Now
from game.play.results import Result, Table
from game.storage import entries, own_results, rows
from game.storage.entries import ALL_TIME, EntryPage, Period, Standing
from game.storage.journal.disk import Disk
from game.storage.kinds import later_edit
from game.storage.records import Deletion, Memo, NameVerdict, Record, RefusedName, edit_time
from game.storage.store import Store

Span: TypeAlias = Literal["today", "week", "all"]

_SCREENED_BY = "screened by"
_REFUSES_SWEARING = "refuses swearing"


def period_of(span: Span, today: date) -> Period:
    """A week begins on Monday."""
    if span == "all":
        return ALL_TIME
    return Period(today - timedelta(today.weekday() if span == "week" else 0), today)


def last_filter(store: Store, words: tuple[str, ...]) -> NameFilter:
    """For the command line, which learns from the folder whether it is a kiosk's."""
    memo = store.get(Memo, _REFUSES_SWEARING)
    return NameFilter(swearing=bool(memo and memo.value), words=words)


class Hall:
    def __init__(self, store: Store, lookups: Lookups, names: NameFilter) -> None:
        self.names = names
        self.revision = 0  # rises when a host changes the tables, so that a screen reads them again
        self._store = store
        self._lookups = lookups

    # Reading

    def page(
        self, table: Table, period: Period = ALL_TIME, offset: int = 0, limit: int = -1
    ) -> Job[EntryPage]:
        return self._store.ask(entries.page, table, period, offset, limit)

    def rank_of(self, entry: Result, period: Period = ALL_TIME) -> Job[int | None]:
        return self._store.ask(entries.rank_of, entry, period)

    def standing(self, result: Result) -> Job[Standing]:
        """Among the entries of its day, which for a daily are all of its table's."""
        period = ALL_TIME if result.table.daily else period_of("today", result.finished.date())
        return self._store.ask(entries.standing, result, period)

    def tables(self) -> Job[list[Table]]:
        """Those with entries; of the dailies, only the latest few."""
        return self._store.ask(entries.current_tables)

    def leaders(self, period: Period = ALL_TIME) -> Job[dict[Table, int | None]]:
        return self._store.ask(entries.leaders, period)

    def every_table(self, with_bests: bool = False) -> Job[list[Table]]:
        """A result whose name was skipped can leave a table with a Best, and no entry."""

        def find(db: Connection) -> list[Table]:
            more = own_results.tables_with_results(db) if with_bests else []
            return list(dict.fromkeys([*entries.tables(db), *more]))

        return self._store.ask(find)

    def entry(self, id_: str) -> Job[Result | None]:
        job = self._store.ask(rows.find, Result, id_)
        return mapped(job, lambda result: result if result and result.name else None)

    def hidden(self) -> Job[list[Result]]:
        return self._store.ask(entries.hidden)

    def newest_names(self) -> Job[list[Result]]:
        return self._store.ask(entries.newest_names)

    def has_had_a_go(self, name: str, table: Table, but: str) -> bool:
        """Whether a name is on a daily's table, other than on the result with the id `but`."""
        names = self._lookups.get(entries.names_in, table, but) if table.daily else None
        return name_key(name) in (names or ())

    def take(self, records: Sequence[Record]) -> None:
        """From a host. The store merges all else, but holds a verdict in memory as it is given."""
        for record in records:
            held = (
                self._store.get(NameVerdict, record.name)
                if isinstance(record, NameVerdict)
                else None
            )
            self._store.write(later_edit(held, record) if held else record)
        if records:
            self.revision += 1
            self._lookups.outdate()

    # Deleting

    def delete(self, id_: str) -> Job[bool]:
        """False if the entry is only out of sight until the disk recovers."""
        self._store.write(Deletion("entry", id_))
        self._lookups.outdate()
        return self._store.save()

    def clear(self, *tables: Table) -> Job[Path]:
        """Gives the backup that was made first. With none, it clears nothing and raises Unsaved."""

        def cleared(backup: Path) -> Path:
            self._lookups.outdate()
            return backup

        return mapped(self._store.rework(partial(_clear, tables)), cleared)

    # Names

    def refuses(self, name: str) -> bool:
        return self.is_hidden(name) or self.names.refuses(name)

    def is_hidden(self, name: str) -> bool:
        """By the operator."""
        verdict = self._store.get(NameVerdict, name_key(name))
        return bool(verdict and verdict.hidden)

    def hide(self, name: str, hidden: bool, now: Now) -> None:
        earlier = self._store.get(NameVerdict, name_key(name))
        edited = edit_time(now, earlier.edited if earlier else 0)
        self._store.write(NameVerdict(name_key(name), hidden, edited))
        self._lookups.outdate()

    def screen(self) -> None:
        """Hides what the filter refuses, and brings back the rest. Only a new filter needs to."""
        if self._screened_by != self.names.stamp:
            self._store.write_found(partial(_screening, self.names))
            self._store.write(
                Memo(_SCREENED_BY, self.names.stamp),
                Memo(_REFUSES_SWEARING, self.names.swearing),
            )
            self._lookups.outdate()

    def note_new_names(self) -> None:
        """An import has screened them. If that was by another filter, the next launch does too."""
        if self._screened_by != self.names.stamp:
            self._store.write(Memo(_SCREENED_BY, "several filters"))

    @property
    def _screened_by(self) -> object:
        memo = self._store.get(Memo, _SCREENED_BY)
        return memo.value if memo else ""


def _clear(tables: Sequence[Table], disk: Disk, db: Connection) -> Path:
    disk.verify(db)
    backup = disk.back_up(db)
    ids = [result.id for result in own_results.standing_in(db, tables)]
    disk.import_(db, (Deletion("entry", id_) for id_ in ids))
    return backup


def _screening(names: NameFilter, db: Connection) -> Iterator[RefusedName]:
    refused = {one.name for one in rows.every(db, RefusedName) if one.hidden}
    for name in entries.stored_names(db):
        if (hidden := names.refuses(name)) != (name in refused):
            yield RefusedName(name, hidden)
