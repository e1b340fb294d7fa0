"""The same files as on a desktop, in a folder that the shell copies to IndexedDB.

That takes a moment, in which a tab can be killed. So each change also goes at once to a journal
in localStorage, and leaves it only when the folder that holds it has been copied.
"""

from collections.abc import Callable, Hashable
from typing import Any, NamedTuple, TypeVar

from game.jobs.work import WRITE_DELAY, Job, Promise
from game.platforms.web.browser import Browser
from game.play.match import Match
from game.play.results import Result
from game.storage.codec import line_of
from game.storage.kinds import identity
from game.storage.records import MatchMove, Record, head_of
from game.text.messages import _

T = TypeVar("T")

# Copying holds up the page for a frame, so it keeps clear of a move and the taps that follow it.
SYNC_DELAY = 2.0
NOT_KEPT = _(
    "This browser is not keeping data, or has no room, so new scores last only until it closes."
)


class _Outcome(NamedTuple):
    promise: Promise[Any]
    value: object
    raised: bool


def lines_in(journal: str) -> list[bytes]:
    return [f"{line}\n".encode() for line in journal.splitlines()]


class SyncingWorker:
    """Jobs run between frames, and count as done once what they wrote has been copied."""

    def __init__(self, browser: Browser, journal: str, kept: bool) -> None:
        self.trouble = None if kept else NOT_KEPT
        self.write_delay = WRITE_DELAY  # longer only while the journal stands in for the folder
        self._browser = browser
        self._queue: list[tuple[Callable[[], object], Promise[Any]]] = []
        self._syncing: list[_Outcome] = []
        self._journal: dict[Hashable, bytes] = dict(enumerate(lines_in(journal)))
        self._covered: dict[Hashable, bytes] = {}
        self._moves_noted: dict[str, int] = {}  # by match
        self._journal_changed = False

    @property
    def ready(self) -> bool:
        return bool(self._queue) and not self._syncing

    def submit(self, job: Callable[[], T]) -> Job[T]:
        self._queue.append((job, promise := Promise[T]()))
        return promise

    def note(self, record: Record) -> None:
        """For the journal. Only a match's new moves go in, so that each costs the same."""
        records = [record]
        if isinstance(record, Match):
            fresh = range(self._moves_noted.get(record.id, 0), len(record.moves))
            self._moves_noted[record.id] = len(record.moves)
            records = [MatchMove(record.id, number, record.moves[number]) for number in fresh]
            records.append(head_of(record))
        elif isinstance(record, Result):
            self._moves_noted.pop(record.id, None)
        for one in records:
            self._journal.pop(identity(one), None)
            self._journal[identity(one)] = line_of(one)
        self._journal_changed = True

    def keep_journal(self) -> None:
        if self._journal_changed:
            self._journal_changed = False
            is_kept = self._browser.keep_journal(b"".join(self._journal.values()).decode())
            self.write_delay = SYNC_DELAY if is_kept else WRITE_DELAY

    def run(self, save: Callable[[], Job[bool]]) -> None:
        """`save` queues the writing of every change so far."""
        saving = save()
        covered = dict(self._journal)
        queue = self._queue
        self._queue = []
        for job, promise in queue:
            try:
                self._syncing.append(_Outcome(promise, job(), raised=False))
            except Exception as error:  # a caller's mistake must not end all saving
                self._syncing.append(_Outcome(promise, error, raised=True))
        written = any(one.promise is saving and one.value is True for one in self._syncing)
        self._covered = covered if written else {}
        self._browser.sync()

    def synced(self, kept: bool) -> None:
        self.trouble = None if kept else NOT_KEPT
        if kept and self._covered:
            left = self._journal.items()
            self._journal = {key: line for key, line in left if self._covered.get(key) is not line}
            self._journal_changed = True
        for promise, value, raised in self._syncing:
            promise.settle(value, raised)
        self._syncing = []
