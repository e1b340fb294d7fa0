"""The same files as on a desktop, in a folder that the shell copies to IndexedDB.

That takes a moment, in which a tab can be killed. So each change also goes at once to a journal
in localStorage, and leaves it only when the folder that holds it has been copied.
"""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, TypeVar

from game.jobs.work import Job, Promise
from game.platforms.web.host import Host
from game.storage.changes import (
    Change,
    Plays,
    Progress,
    change_from,
    identity,
    line_of,
    unsealed,
)
from game.text.messages import _

T = TypeVar("T")

NOT_KEPT = _(
    "This browser is not keeping data, or has no room, so new scores last only until it closes."
)


def changes_in(journal: str) -> list[Change]:
    lines = (f"{line}\n".encode() for line in journal.splitlines())
    return [change for line in lines if (change := change_from(unsealed(line)))]


class SyncingWorker:
    """Jobs run between frames, and count as done once what they wrote has been copied."""

    def __init__(self, host: Host, journal: str, kept: bool) -> None:
        self.trouble = None if kept else NOT_KEPT
        self._host = host
        self._queue: list[tuple[Callable[[], object], Promise[Any]]] = []
        self._syncing: list[tuple[Promise[Any], object, bool]] = []
        self._journal: dict[Hashable, bytes] = {
            n: f"{line}\n".encode() for n, line in enumerate(journal.splitlines())
        }
        self._covered: dict[Hashable, bytes] = {}
        self._moves: dict[Hashable, tuple[Sequence[Any], int]] = {}  # how many are accounted for
        self._journal_changed = False

    @property
    def ready(self) -> bool:
        return bool(self._queue) and not self._syncing

    def submit(self, job: Callable[[], T]) -> Job[T]:
        self._queue.append((job, promise := Promise[T]()))
        return promise

    def note(self, change: Change) -> None:
        """For the journal. Only a round's new moves go in, so that each costs the same."""
        changes = [change]
        if isinstance(change, Progress):
            moves, known = self._moves.get(identity(change), ((), 0))
            self._moves[identity(change)] = change.moves, change.length
            fresh = range(known if moves is change.moves else 0, change.length)
            changes = [*map(change.played, fresh), change._replace(moves=())]
        for one in changes:
            key = object() if isinstance(one, Plays) else identity(one)
            self._journal.pop(key, None)
            self._journal[key] = line_of(one)
        self._journal_changed = True

    def keep_journal(self) -> None:
        if self._journal_changed:
            self._journal_changed = False
            self._host.keep_journal(b"".join(self._journal.values()).decode())

    def run(self, save: Callable[[], Job[bool]]) -> None:
        """`save` queues the writing of every change so far."""
        saving = save()
        covered = dict(self._journal)
        queue = self._queue
        self._queue = []
        for job, promise in queue:
            try:
                self._syncing.append((promise, job(), False))
            except Exception as error:  # a caller's mistake must not end all saving
                self._syncing.append((promise, error, True))
        written = any(
            promise is saving and value is True for promise, value, _raised in self._syncing
        )
        self._covered = covered if written else {}
        self._host.sync()

    def synced(self, kept: bool) -> None:
        self.trouble = None if kept else NOT_KEPT
        if kept and self._covered:
            left = self._journal.items()
            self._journal = {key: line for key, line in left if self._covered.get(key) is not line}
            self._journal_changed = True
        for promise, value, raised in self._syncing:
            promise.settle(value, raised)
        self._syncing = []
