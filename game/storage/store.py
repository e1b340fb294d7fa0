"""The one door to the data, for the game and the command line alike."""

from collections import deque
from collections.abc import Callable, Sequence
from datetime import date
from functools import cache
from pathlib import Path
from sqlite3 import Connection
from typing import Any, TypeVar

from game.engine.dealing import digest
from game.jobs.work import AtOnce, Job, Worker, done
from game.names.cleaning import clean_name
from game.play import CLASSIC
from game.storage import backup, queries
from game.storage.apply import SHOWN_LIMIT, keyed
from game.storage.backup import Merged
from game.storage.changes import (
    Change,
    Deleted,
    Departed,
    HiddenName,
    Kept,
    Plays,
    Progress,
    Setting,
    Shown,
    Solve,
    key_of,
)
from game.storage.database import RETRY_SECONDS, Database
from game.storage.queries import Ranking
from game.storage.records import (
    DEVICE,
    OWNER,
    PlayCount,
    Result,
    Score,
    ScorePage,
    Standing,
    Statistics,
    Table,
    new_id,
)
from game.storage.screening import SCREENED, NameFilter, name_key, screening
from game.text.messages import Message

T = TypeVar("T")

# Long enough to stay out of the frame that shows a move, and to gather a burst into one write.
WRITE_DELAY = 0.1


class Store:
    """Small things are answered from memory and written behind; the rest are the worker's jobs.

    Requests run in order, so a read sees every earlier write. Disk trouble never raises: it
    leaves a warning, and play goes on from memory until the disk recovers.
    """

    def __init__(
        self, data_dir: Path, worker: Worker | None = None, unsaved: Sequence[Change] = ()
    ) -> None:
        """`unsaved` are changes that a platform heard from `on_change`, and kept by itself."""
        self.on_change: Callable[[Change], None] = lambda change: None
        self._warnings: deque[Message] = deque(maxlen=2)
        self._database = database = Database(data_dir, self._warnings.append)
        self._worker = worker or AtOnce()
        database.add(*unsaved)
        self.is_new = not (unsaved or database.has_data())
        self._basics = basics = queries.Basics() if self.is_new else database.read(queries.basics)
        database.remember(*basics.rounds.values(), *(Kept(*one) for one in basics.kept.items()))
        database.check_due = not self.is_new
        self._behind = True
        self._unsent: list[Change] = []
        self._save_at: float | None = None
        self._saving: Job[bool] | None = None

    def update(self, now: float) -> None:
        """Starts a write when one is due, and another some time after one fails."""
        if self._worker.trouble:
            self._database.warn_once(self._worker.trouble)
        if self._saving and self._saving.done():
            self._behind |= not self._saving.result()
            self._saving = None
        if self._behind and self._save_at is None:
            self._save_at = now + (RETRY_SECONDS if self.trouble else WRITE_DELAY)
        if self._save_at is not None and now >= self._save_at and not self._saving:
            self._behind, self._save_at, self._saving = False, None, self.save()

    def save(self) -> Job[bool]:
        """Whether every earlier change is then on disk."""
        return self._submit(self._database.save)

    def close(self) -> None:
        self._submit(self._database.close)

    @property
    def trouble(self) -> Message | None:
        """Why changes are not reaching the disk, for as long as that lasts."""
        return self._database.trouble or self._worker.trouble

    def take_warning(self) -> Message | None:
        """A sentence for the player, handed out once."""
        return self._warnings.popleft() if self._warnings else None

    # Answered from memory

    def setting(self, name: str, default: T, player: str = OWNER) -> T:
        return _like(default, self._basics.settings.get((player, name)))

    def settings_from(self, prefix: str, player: str) -> dict[str, object]:
        every = self._basics.settings.items()
        return {
            name: x for (whose, name), x in every if whose == player and name.startswith(prefix)
        }

    def set_setting(self, name: str, value: object, player: str = OWNER) -> None:
        self._basics.settings[player, name] = value
        self._write(Setting(player, name, value))

    def kept(self, name: str, default: T) -> T:
        return _like(default, self._basics.kept.get(name))

    def keep(self, name: str, value: object) -> None:
        self._basics.kept[name] = value
        self._write(Kept(name, value))

    def round(self, slot: str = CLASSIC, player: str = OWNER) -> Progress | None:
        progress = self._basics.rounds.get((player, slot))
        return progress if progress and progress.record else None

    def save_round(
        self,
        record: dict[str, Any] | None,
        moves: Sequence[Any] = (),
        slot: str = CLASSIC,
        player: str = OWNER,
    ) -> None:
        """`moves` may go on growing, but what it holds must not change."""
        self._basics.rounds[player, slot] = progress = Progress(
            player, slot, record, len(moves), moves
        )
        self._write(progress)

    def best(self, table: Table, player: str | None = OWNER) -> int | None:
        """Of the player's own rounds, named or not; with no player, of the table's entries."""
        found = filter(None, (self._basics.bests.get((table, one)) for one in (None, player)))
        own = (result for result in found if player in (None, result.player))
        best = min(own, key=lambda result: result.merit, default=None)
        return best.figure if best else None

    def was_shown(self, link: str, player: str = OWNER) -> bool:
        return key_of(Shown(player, digest(link))) in self._basics.shown

    def shown(self, player: str = OWNER) -> set[int]:
        """The digests of those boards."""
        keys = (key.rpartition("|") for key in self._basics.shown)
        return {int(number) for who, _, number in keys if who == player}

    def mark_shown(self, link: str, player: str = OWNER) -> None:
        shown, change = self._basics.shown, Shown(player, digest(link))
        shown[key_of(change)] = None
        if len(shown) > SHOWN_LIMIT:
            del shown[next(iter(shown))]
        self._write(change)

    def daily_dates(self, puzzle: str, player: str = OWNER) -> list[str]:
        """The dailies that were finished personally, in the order of play."""
        played = (table for who, table in self._basics.dailies if who == player)
        return [table.daily for table in played if table.puzzle == puzzle and table.daily]

    def count_start(self, puzzle: str, day: date) -> None:
        self._write(Plays(puzzle, day.toordinal(), 1, 0))

    def record_result(self, result: Result, personal: bool) -> None:
        """For every finished round, named or not. A visitor's rounds are not `personal`."""
        self._write(Plays(result.table.puzzle, result.finished.toordinal(), 0, 1))
        if personal:
            self._write(Solve(new_id(), result.may_set_best, result))
            self._offer_best(result, result.player)
            if result.table.daily:
                self._basics.dailies[result.player, result.table] = None

    def daily_result(self, puzzle: str, day: str) -> Result | None:
        """One that names that day's board."""
        results = (one for (table, _), one in self._basics.bests.items() if table.daily == day)
        return next((one for one in results if one.table.puzzle == puzzle and one.link), None)

    def players(self) -> list[str]:
        """Those with any setting, oldest first."""
        known = {OWNER, *(player for player, _ in self._basics.settings)}
        return sorted(known - {DEVICE, *self._basics.departed})

    def delete_player(self, player: str) -> None:
        self._basics.departed[player] = None
        self._write(Departed(player))

    # Answered by the worker

    def save_score(self, score: Score) -> Job[bool]:
        """True once the score is durable; False if, for now, it is kept in memory only."""
        self._write(score._replace(name=clean_name(score.name)))
        self._offer_best(score.result, None)
        return self.save()

    def standing(self, result: Result, day: date | None = None) -> Job[Standing]:
        """Where a result that is not yet saved would rank, counting itself: that day, or ever."""
        return self._read(lambda db: Ranking(db, result.table, day, day).standing(result))

    def page(
        self,
        table: Table,
        since: date | None = None,
        offset: int = 0,
        limit: int = -1,
        until: date | None = None,
    ) -> Job[ScorePage]:
        return self._read(lambda db: Ranking(db, table, since, until).page(offset, limit))

    def rank_of(
        self, score: Score, since: date | None, until: date | None = None
    ) -> Job[int | None]:
        return self._read(lambda db: Ranking(db, score.result.table, since, until).rank_of(score))

    def tables(self, every_daily: bool = False) -> Job[list[Table]]:
        """Those with entries; of the dailies, only the latest few."""
        return self._read(queries.tables if every_daily else queries.current_tables)

    def tables_with_a_best(self) -> list[Table]:
        return list(dict.fromkeys(table for table, _ in self._basics.bests))

    def statistics(self, table: Table, player: str = OWNER) -> Job[Statistics]:
        return self._read(lambda db: queries.statistics(db, table, player))

    def play_counts(self, today: date) -> Job[list[PlayCount]]:
        return self._read(lambda db: queries.play_counts(db, today))

    def entry(self, score_id: str) -> Job[Score | None]:
        return self._read(lambda db: next(keyed(db, Score, score_id, score_id), None))

    def verify(self) -> Job[None]:
        """Compares the files whole, and mends them if they differ."""
        return self._submit(self._database.verify)

    def delete_score(self, score_id: str) -> Job[bool]:
        """False if the entry is only hidden until the disk recovers."""
        self._write(Deleted(score_id))
        return self._changing_bests(self._database.save)

    def clear(self, *tables: Table) -> Job[Path | None]:
        """Gives the backup that was made first. With no backup, nothing is cleared."""
        return self._changing_bests(lambda: self._database.clear(tables))

    def newest_names(self) -> Job[list[Score]]:
        return self._read(queries.newest_names)

    def hidden(self) -> Job[list[Score]]:
        return self._read(queries.hidden)

    @property
    def hidden_names(self) -> tuple[str, ...]:
        return tuple(sorted(name for name, on in self._basics.hidden_names.items() if on))

    def hide_name(self, name: str, hidden: bool) -> None:
        """It takes effect at the next `screen`."""
        self._basics.hidden_names[name_key(name)] = hidden
        self._write(HiddenName(name_key(name), hidden))

    def screen(self, names: NameFilter) -> Job[bool]:
        """Hides the entries that it refuses. That reads them all, so only a new filter does it."""
        if self.kept(SCREENED, "") == names.stamp:
            return done(True)
        self._basics.kept[SCREENED] = names.stamp

        def sift() -> bool:
            self._database.add(*self._database.read(lambda db: screening(db, names)))
            return self._database.save()

        return self._changing_bests(sift)

    def export(self, path: Path, numbered: bool = False) -> Job[tuple[Path, int]]:
        """A `numbered` path is only the start of a name that no file has yet."""
        return self._read(lambda db: backup.export(db, path, numbered))

    def merge(self, source: Path | bytes, words: tuple[str, ...], own: bool) -> Job[Merged]:
        """Swearing is hidden, but for the name of the player whose `own` backup it is."""

        def read_and_merge() -> Merged:
            changes = backup.read(source)
            settings = (one for one in changes if own and isinstance(one, Setting))
            spared = [one.value for one in settings if one.name == "name"]
            theirs = (one.name for one in changes if isinstance(one, HiddenName) and one.hidden)
            verdicts = dict.fromkeys(theirs, True) | self._basics.hidden_names
            refuses = cache(NameFilter(True, words, (*filter(verdicts.get, verdicts),)).refuses)
            for index, one in enumerate(changes):
                if isinstance(one, Score):
                    changes[index] = one._replace(
                        hidden=one.name not in spared and refuses(one.name)
                    )
            merged = self._database.merge(changes)
            if merged.added and self.kept(SCREENED, ""):  # a kiosk may have more words than these
                self._basics.kept[SCREENED] = "another filter"
                self._database.add(Kept(SCREENED, "another filter"))
            self._basics.take_in(self._database.read(queries.basics))
            return merged

        return self._submit(read_and_merge)

    def _read(self, query: Callable[[Connection], T]) -> Job[T]:
        return self._submit(lambda: self._database.read(query))

    def _write(self, change: Change) -> None:
        """It stays here for now, since even waking the worker would slow the frame."""
        self._behind = True
        self._unsent.append(change)
        self.on_change(change)

    def _submit(self, job: Callable[[], T]) -> Job[T]:
        changes, self._unsent = self._unsent, []

        def after_the_changes() -> T:
            self._database.add(*changes)
            return job()

        return self._worker.submit(after_the_changes)

    def _changing_bests(self, job: Callable[[], T]) -> Job[T]:
        def then_reload() -> T:
            answer = job()
            self._basics.bests = self._database.read(queries.bests)
            return answer

        return self._submit(then_reload)

    def _offer_best(self, result: Result, player: str | None) -> None:
        def offer() -> None:
            bests, key = self._basics.bests, (result.table, player)
            bests[key] = min(bests.get(key, result), result, key=lambda one: one.merit)

        if result.may_set_best:
            offer()
            self._submit(offer)  # again in its turn, as a job ahead may reload the Bests


def _like(default: T, value: Any) -> T:
    """A stored value of another type than the default's is passed over."""
    fits = default is None or type(value) is type(default)
    return value if fits else default
