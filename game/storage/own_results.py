"""Queries on a player's own results, named or not. A player may have several ids."""

from collections.abc import Iterator, Sequence
from datetime import date
from itertools import chain, takewhile
from sqlite3 import Connection
from typing import NamedTuple, TypeAlias

from game.engine.board import CUSTOM
from game.play.results import CLASSIC, Result, Table
from game.storage.entries import Period, distinct, listing_order
from game.storage.rows import (
    ASSISTED,
    GIVEN_UP,
    LAST,
    LATE,
    UNRANKED,
    WITHDRAWN,
    key_text,
    ordinal,
    select,
    tab_of,
)

_MOST_BRIDGED = 20  # results that are looked through for one that may set a Best
# Points count against a merit, so it takes half of a mark to tell whether a merit has that mark.
_IS_RANKED = f"number < {UNRANKED // 2}"
_IS_ON_TIME = f"number < {LATE // 2}"
_FIGURE = f"abs((number + {ASSISTED // 2}) % {ASSISTED} - {ASSISTED // 2})"
_IS_UNAIDED = f"number < {ASSISTED // 2}"
_STANDS = f"number < {WITHDRAWN // 2}"

# By the link of each board that was solved: its best time with no help, if there is one.
BoardTimes: TypeAlias = dict[str, int | None]


class Statistics(NamedTuple):
    """Its figures are times, or a Rush's points."""

    solved: int
    median: int | None  # this and the best are of the results that ranked, with no help
    best: int | None


class SolvedDays(NamedTuple):
    on_time: frozenset[date] = frozenset()  # these make the streak
    caught_up: frozenset[date] = frozenset()
    boards: frozenset[tuple[date, str]] = frozenset()  # the day and level of each that is solved


def bests(db: Connection, ids: Sequence[str], daily: date | None) -> dict[Table, int]:
    """The best figure in each table of that day, or in each that is no day's."""
    found: dict[Table, int] = {}
    for id_ in ids:
        for tab in distinct(db, "SELECT min(tab) FROM records WHERE owner = ? AND tab > ?", id_):
            where = f"owner = ? AND tab = ? AND daily = ? AND {_STANDS} ORDER BY number"
            results = select(db, Result, where, id_, tab, ordinal(daily))
            unaided = takewhile(lambda result: not result.assisted, results)
            best = next((result for result in unaided if result.may_set_best), None)
            if best and (best.table not in found or best.beats(found[best.table])):
                found[best.table] = best.figure
    return found


def statistics(db: Connection, ids: Sequence[str], puzzle: str) -> dict[Table, Statistics]:
    """Of each table that ranks. Dailies count with the boards of their kind."""
    tabs = "SELECT min(tab) FROM records WHERE owner = ? AND tab BETWEEN ? AND ? AND tab > ?"
    timed, _last = tabs_under(puzzle, CLASSIC)
    found = {}
    for tab in {tab for id_ in ids for tab in distinct(db, tabs, id_, *tabs_under(puzzle))}:
        # A timed round with a break, or on a past day's daily, is solved though it is not ranked.
        is_solved = f"({_IS_RANKED} OR {_FIGURE} > 0)" if tab.startswith(timed) else _IS_RANKED
        where = f"{owned_by(ids)} AND tab = ? AND {is_solved}"
        listed = f"SELECT {_FIGURE}, {_IS_UNAIDED} FROM records WHERE {where}"
        if figures := db.execute(listed, (*ids, tab)).fetchall():
            median = _median(sorted(figure for figure, is_unaided in figures if is_unaided))
            first = f"SELECT seq FROM records WHERE {where} ORDER BY number LIMIT {_MOST_BRIDGED}"
            leading = select(db, Result, f"seq IN ({first}) ORDER BY number", *ids, tab)
            leader = next(leading)
            best = next((one.figure for one in chain([leader], leading) if one.may_set_best), None)
            found[leader.table._replace(daily=None)] = Statistics(len(figures), median, best)
    return dict(sorted(found.items(), key=lambda item: listing_order(item[0])))


def median_time(db: Connection, puzzle: str, period: Period) -> int | None:
    """Of everybody's ranked results against the clock, named or not."""
    times = f"""SELECT number % {ASSISTED} AS millis FROM records
        WHERE kind = 'result' AND tab BETWEEN ? AND ? AND day BETWEEN ? AND ? AND {_IS_RANKED}
        ORDER BY millis"""
    found = db.execute(times, (*tabs_under(puzzle, CLASSIC), *map(ordinal, period)))
    return _median([millis for (millis,) in found])


def _median(ordered: Sequence[int]) -> int | None:
    middle = len(ordered) // 2
    return (ordered[middle] + ordered[~middle]) // 2 if ordered else None


def solved_days(db: Connection, ids: Sequence[str], puzzle: str) -> SolvedDays:
    days = f"""SELECT daily, tab, max({_IS_ON_TIME}) FROM records
        WHERE {owned_by(ids)} AND tab BETWEEN ? AND ? AND daily > 0 GROUP BY tab, daily"""
    found = db.execute(days, (*ids, *tabs_under(puzzle))).fetchall()
    on_time = frozenset(date.fromordinal(day) for day, _tab, is_on_time in found if is_on_time)
    boards = frozenset((date.fromordinal(day), tab.split("/")[-1]) for day, tab, _ in found)
    return SolvedDays(on_time, frozenset(day for day, _level in boards) - on_time, boards)


def outside_times(db: Connection, ids: Sequence[str]) -> BoardTimes:
    """Of the boards that rank as custom ones, as those of a set do."""
    times: BoardTimes = {}
    for id_ in ids:
        for tab in distinct(db, "SELECT min(tab) FROM records WHERE owner = ? AND tab > ?", id_):
            if tab.endswith(key_text(("", CUSTOM))) and GIVEN_UP not in tab:
                for result in select(db, Result, "owner = ? AND tab = ?", id_, tab):
                    note_time(times, result)
    return times


def note_time(times: BoardTimes, result: Result) -> None:
    best = times.setdefault(result.link, None)
    if not result.assisted and (best is None or result.beats(best)):
        times[result.link] = result.millis


def count(db: Connection, ids: Sequence[str], puzzle: str, mode: str) -> int:
    results = f"SELECT count(*) FROM records WHERE {owned_by(ids)} AND tab BETWEEN ? AND ?"
    return int(db.execute(results, (*ids, *tabs_under(puzzle, mode))).fetchone()[0])


def best_unnamed(db: Connection, ids: Sequence[str], table: Table) -> Result | None:
    """The best of those that could still become an entry."""
    where = f"""{owned_by(ids)} AND tab = ? AND daily = ? AND {_STANDS} AND name IS NULL
        ORDER BY number LIMIT 1"""
    found = select(db, Result, where, *ids, tab_of(table), ordinal(table.daily))
    return next((result for result in found if result.figure), None)


def standing_in(db: Connection, tables: Sequence[Table]) -> Iterator[Result]:
    """Everybody's results that are entries of these tables, or could be a Best there."""
    wanted = {(tab_of(table), ordinal(table.daily)) for table in tables}
    places = f"""SELECT seq, tab, daily FROM records
        WHERE tab IS NOT NULL AND (name IS NOT NULL OR owner IS NOT NULL) AND {_STANDS}"""
    for seq, tab, daily in db.execute(places):
        if (tab, daily) in wanted:
            yield from select(db, Result, "seq = ?", seq)


def tables_with_results(db: Connection) -> list[Table]:
    """Those in which some player has a result that stands."""
    firsts = f"""SELECT min(seq) FROM records
        WHERE owner IS NOT NULL AND tab IS NOT NULL AND {_STANDS} GROUP BY tab, daily"""
    return [result.table for result in select(db, Result, f"seq IN ({firsts})")]


def owned_by(ids: Sequence[str]) -> str:
    return f"owner IN ({', '.join('?' * len(ids))})"


def tabs_under(*start: str) -> tuple[str, str]:
    prefix = key_text((*start, ""))
    return prefix, prefix + LAST
