"""Ranks and pages of one table, at a cost that does not grow with its length."""

from datetime import date
from heapq import merge
from itertools import islice
from sqlite3 import Connection

from game.storage.changes import millis_of, score_from, sound, table_fields
from game.storage.ledger import SCORES, table_number
from game.storage.records import Result, Score, ScorePage, Standing, Table
from game.storage.schema import ALL_DAYS, ASSISTED, GRAINS
from game.storage.trouble import Damaged

_BEYOND = 2 * ASSISTED  # above every merit


class Ranking:
    """The entries of a table that were finished from `since` to `until`, both included."""

    def __init__(
        self, db: Connection, table: Table, since: date | None = None, until: date | None = None
    ) -> None:
        self._db = db
        self._tab = table_number(db, table_fields(table))
        self._days = [ALL_DAYS]
        if since or until:
            span = (since or date.min).toordinal(), (until or date.max).toordinal()
            played = """SELECT DISTINCT day FROM tallies
                WHERE tab = ? AND grain = ? AND day BETWEEN ? AND ?"""
            self._days = [day for (day,) in self._numbers(played, self._tab, GRAINS[0], *span)]

    def standing(self, result: Result) -> Standing:
        """Where the result would stand if it were saved now, and so after any that it ties with."""
        merit = millis_of(result) + (ASSISTED if result.assisted else 0)
        return Standing(self._ahead_of(merit + 1, 0) + 1, self.total() + 1)

    def rank_of(self, score: Score) -> int | None:
        find = "SELECT day, merit, seq FROM scores WHERE id = ?"
        for day, merit, seq in self._numbers(find, score.id):
            if day in self._days or self._days == [ALL_DAYS]:
                return self._ahead_of(merit, seq) + 1
        return None

    def page(self, offset: int, limit: int) -> ScorePage:
        total, offset = self.total(), max(offset, 0)
        wanted = min(limit, total - offset)
        if wanted <= 0:
            return ScorePage((), offset + 1, total)
        floor, skip = self._locate(offset)
        onward = "SELECT merit, seq FROM scores WHERE {} AND merit >= ? ORDER BY merit, seq LIMIT ?"
        runs = [
            self._numbers(onward.format(_on(day)), self._tab, floor, skip + wanted)
            for day in self._days
        ]
        scores = tuple(self._score(seq) for _, seq in islice(merge(*runs), skip, skip + wanted))
        if len(scores) != wanted:
            raise Damaged("the tallies count scores that are not there")
        return ScorePage(scores, offset + 1, total)

    def total(self) -> int:
        return sum(count for _, count in self._buckets(GRAINS[0], 0, _BEYOND))

    def _ahead_of(self, merit: int, seq: int) -> int:
        """Whole buckets of each grain in turn, then the few entries in the last one."""
        ahead = floor = 0
        for grain in GRAINS:
            ahead += sum(count for _, count in self._buckets(grain, floor, merit))
            floor = merit >> grain << grain
        rest = """SELECT count(*) FROM scores
            WHERE {} AND merit BETWEEN ? AND ? AND (merit < ? OR seq < ?)"""
        for day in self._days:
            ahead += self._numbers(rest.format(_on(day)), self._tab, floor, merit, merit, seq)[0][0]
        return ahead

    def _locate(self, offset: int) -> tuple[int, int]:
        """The merit at which an entry's finest bucket begins, and its place in that bucket."""
        floor, ceiling = 0, _BEYOND
        for grain in GRAINS:
            for bucket, count in self._buckets(grain, floor, ceiling):
                if offset < count:
                    floor, ceiling = bucket << grain, bucket + 1 << grain
                    break
                offset -= count
            else:
                raise Damaged("the tallies disagree")
        return floor, offset

    def _buckets(self, grain: int, floor: int, ceiling: int) -> list[tuple[int, ...]]:
        """Each bucket that lies between two merits, with its count."""
        days = ", ".join(map(str, self._days))
        counts = f"""SELECT bucket, sum(count) FROM tallies
            WHERE tab = ? AND grain = ? AND day IN ({days}) AND bucket >= ? AND bucket < ?
            GROUP BY bucket ORDER BY bucket"""
        return self._numbers(counts, self._tab, grain, floor >> grain, ceiling >> grain)

    def _score(self, seq: int) -> Score:
        row = self._db.execute(f"{SCORES} WHERE seq = ?", (seq,)).fetchone()
        return score_from(sound(row or ("score",)))

    def _numbers(self, query: str, *values: object) -> list[tuple[int, ...]]:
        return whole_numbers(self._db, query, *values)


def whole_numbers(db: Connection, query: str, *values: object) -> list[tuple[int, ...]]:
    rows = db.execute(query, values).fetchall()
    if not all(type(value) is int and value >= 0 for row in rows for value in row):
        raise Damaged("something else stands where a number belongs")
    return rows


def _on(day: int) -> str:
    return "tab = ?" if day == ALL_DAYS else f"tab = ? AND day = {day}"
