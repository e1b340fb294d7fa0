"""What is asked of the database."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from itertools import islice, takewhile
from operator import attrgetter
from sqlite3 import Connection
from typing import Any, TypeAlias

from game.engine.board import LEVELS
from game.puzzles import KEYS
from game.storage.apply import HIDDEN, LAST, keyed, rows, tab_of
from game.storage.changes import (
    Departed,
    HiddenName,
    Kept,
    Played,
    Plays,
    Progress,
    Setting,
    Solve,
    key_of,
)
from game.storage.disk import check_integrity
from game.storage.records import PlayCount, Result, Score, ScorePage, Standing, Statistics, Table
from game.storage.screening import name_key
from game.storage.trouble import Damaged

RECENT_DAILIES = 3  # for each puzzle
RECENT_TIMES = 20
NEWEST_NAMES = 500
CHECKED_PAGES = 500  # 2 MB; checking a larger file would slow the launch

_merit = attrgetter("merit")
_IN_ORDER = "tab = ? ORDER BY merit, seq"

Bests: TypeAlias = dict[tuple[Table, str | None], Result]  # by player; None for the table's entries


@dataclass
class Basics:
    """The small things, which are read once and then answered from memory."""

    settings: dict[tuple[str, str], Any] = field(default_factory=dict)  # by player and name
    kept: dict[str, Any] = field(default_factory=dict)
    rounds: dict[tuple[str, str], Progress] = field(default_factory=dict)  # by player and slot
    bests: Bests = field(default_factory=dict)
    shown: dict[str, None] = field(default_factory=dict)  # their keys, oldest first
    dailies: dict[tuple[str, Table], None] = field(default_factory=dict)  # by player, as played
    hidden_names: dict[str, bool] = field(default_factory=dict)
    departed: dict[str, None] = field(default_factory=dict)

    def take_in(self, stored: "Basics") -> None:
        """What is here may be newer than what was read, and so stays."""
        for name, table in vars(stored).items():
            setattr(self, name, table if name == "bests" else table | getattr(self, name))


def basics(db: Connection) -> Basics:
    if db.execute("PRAGMA page_count").fetchone()[0] <= CHECKED_PAGES:
        check_integrity(db)  # a spoilt index hides rows that no checksum would miss
    shown = db.execute("SELECT key FROM changes WHERE kind = 'Shown' ORDER BY seq")
    rounds = keyed(db, Progress)
    dailies = rows(
        db, Solve, "tab BETWEEN 'Solve' AND ? AND tab NOT LIKE '%|' ORDER BY +seq", f"Solve{LAST}"
    )
    return Basics(
        {(one.player, one.name): one.value for one in keyed(db, Setting)},
        dict(keyed(db, Kept)),
        {(one.player, one.slot): with_moves(db, one) for one in list(rounds)},
        bests(db),
        dict.fromkeys(key for (key,) in shown),
        dict.fromkeys((one.result.player, one.result.table) for one in dailies),
        dict(keyed(db, HiddenName)),
        dict.fromkeys(one.player for one in keyed(db, Departed)),
    )


def moves_of(db: Connection, progress: Progress) -> list[Any]:
    """As far as the first that is missing."""
    start = f"{key_of(progress)}|"
    found = enumerate(islice(keyed(db, Played, start, start + LAST), progress.length))
    return [one.move for _, one in takewhile(lambda at: at[0] == int(at[1].number), found)]


def with_moves(db: Connection, progress: Progress) -> Progress:
    if len(moves := moves_of(db, progress)) != progress.length:
        raise Damaged("a move is missing")
    return progress._replace(moves=moves)


def _tabs(db: Connection, kind: type[Score | Solve]) -> Iterator[str]:
    """One step along the index for each table, however long."""
    onward = "SELECT min(tab) FROM changes WHERE tab > ? AND tab < ?"
    tab = kind.__name__
    while (found := db.execute(onward, (tab, kind.__name__ + LAST)).fetchone()[0]) and str(
        found
    ) > tab:
        yield (tab := str(found))


def bests(db: Connection) -> Bests:
    """Worked out from the rows, so that no Best can be shown that none of them has."""
    found: Bests = {}
    for tab in _tabs(db, Score):
        plain = (one.result for one in rows(db, Score, _IN_ORDER, tab) if not one.result.bridged)
        found |= {(one.table, None): one for one in islice(plain, 1) if one.may_set_best}
    for tab in _tabs(db, Solve):
        own = (one.result for one in rows(db, Solve, _IN_ORDER, tab) if one.sets_best)
        found |= {(one.table, one.player): one for one in islice(own, 1)}
    return found


def tables(db: Connection) -> list[Table]:
    """Every table with an entry: by puzzle, size and level, then the dailies, latest first."""
    firsts = [one for tab in _tabs(db, Score) for one in rows(db, Score, "tab = ? LIMIT 1", tab)]
    found = sorted((one.result.table for one in firsts), key=lambda t: t.daily or "", reverse=True)
    return sorted(found, key=_listing_order)


def _listing_order(table: Table) -> tuple[object, ...]:
    if table.daily:
        return table.puzzle, True
    level = LEVELS.index(table.level) if table.level in LEVELS else len(LEVELS)
    return table.puzzle, False, table.size, level


def current_tables(db: Connection) -> list[Table]:
    """Those worth a place on screen."""
    dailies: Counter[str] = Counter()
    current = []
    for table in tables(db):
        dailies[table.puzzle] += bool(table.daily)
        if table.puzzle in KEYS and dailies[table.puzzle] <= RECENT_DAILIES:
            current.append(table)
    return current


def hidden(db: Connection) -> list[Score]:
    return list(rows(db, Score, "tab BETWEEN ? AND ? ORDER BY +seq", HIDDEN, HIDDEN + LAST))


def newest_names(db: Connection) -> list[Score]:
    """The entry that was saved last under each name, hidden or not, newest first."""
    found: dict[str, Score] = {}
    for score in rows(db, Score, "+kind = 'Score' ORDER BY seq DESC"):
        found.setdefault(name_key(score.name), score)
        if len(found) == NEWEST_NAMES:
            break
    return list(found.values())


def statistics(db: Connection, table: Table, player: str) -> Statistics:
    """Dailies count with the ordinary boards of their size and level. A Rush's are in points."""
    tab = tab_of(table, player)
    solves = list(rows(db, Solve, "tab BETWEEN ? AND ? ORDER BY +seq", tab, tab + LAST))
    times = [solve.result.figure for solve in solves]
    ordered, middle = sorted(times), len(times) // 2
    median = (ordered[middle] + ordered[~middle]) // 2 if times else None
    best = min((one.result for one in solves if one.sets_best), key=_merit, default=None)
    return Statistics(len(times), median, tuple(times[-RECENT_TIMES:]), best and best.figure)


def play_counts(db: Connection, today: date) -> list[PlayCount]:
    """One for each puzzle, played or not."""

    def sums(plays: list[Plays]) -> tuple[int, int]:
        return sum(one.started for one in plays), sum(one.finished for one in plays)

    days = {key: list(keyed(db, Plays, f"{key}|", f"{key}|{LAST}")) for key in KEYS}
    return [
        PlayCount(key, *sums(plays), *sums([one for one in plays if one.day == today.toordinal()]))
        for key, plays in days.items()
    ]


class Ranking:
    """The entries of a table that were finished from `since` to `until`, both included."""

    def __init__(
        self, db: Connection, table: Table, since: date | None = None, until: date | None = None
    ) -> None:
        self._db, self._tab, self._where = db, tab_of(table), "tab = ?"
        self._dated = bool(since or until)
        if self._dated:
            first, last = (since or date.min).toordinal(), (until or date.max).toordinal()
            self._where += f" AND day BETWEEN {first} AND {last}"

    def standing(self, result: Result) -> Standing:
        """Where the result would stand if it were saved now, and so after any that it ties with."""
        return Standing(self._count("merit <= ?", result.merit) + 1, self._total() + 1)

    def rank_of(self, score: Score) -> int | None:
        find = f"SELECT merit, seq FROM changes WHERE kind = 'Score' AND key = ? AND {self._where}"
        found = self._db.execute(find, (score.id, self._tab)).fetchone()
        return self._count("(merit, seq) <= (?, ?)", *found) if found else None

    def page(self, offset: int, limit: int) -> ScorePage:
        """A `limit` of -1 is none."""
        chosen = f"SELECT seq FROM changes WHERE {self._where} ORDER BY merit, seq LIMIT ? OFFSET ?"
        where, offset = f"seq IN ({chosen}) ORDER BY merit, seq", max(offset, 0)
        scores = tuple(rows(self._db, Score, where, self._tab, limit, offset))
        left = max(0, (total := self._total()) - offset)
        if len(scores) != (left if limit < 0 else min(left, limit)):
            raise Damaged("a table is not of its stated size")
        return ScorePage(scores, offset + 1, total)

    def _total(self) -> int:
        if self._dated:
            return self._count("1")
        size = "SELECT CAST(total(size) AS INTEGER) FROM sizes WHERE tab = ?"
        return int(self._db.execute(size, (self._tab,)).fetchone()[0])

    def _count(self, also: str, *values: object) -> int:
        count = f"SELECT count(*) FROM changes WHERE {self._where} AND {also}"
        return int(self._db.execute(count, (self._tab, *values)).fetchone()[0])
