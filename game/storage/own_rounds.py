"""Queries on a player's own rounds, in the order of playing."""

from collections.abc import Sequence
from datetime import date
from sqlite3 import Connection
from typing import NamedTuple

from game.engine.board import CUSTOM, LEVELS
from game.play.rating import RatedRound
from game.play.results import PRACTICE, Result
from game.storage.own_results import owned_by, tabs_under
from game.storage.rows import ASSISTED, GIVEN_UP, select

# Older rounds have all but faded from a rating. Easy ones cannot crowd the hard ones out.
RATED_A_LEVEL = 50
_MOST_PRACTICE = 60
# Of the rounds that show a pace. Each change takes about a millisecond to retrace.
_MOST_TELLING = 24
_MOST_CHANGES = 1200
_MOST_LOOKED_AT = 120
_NEWEST_FIRST = "ORDER BY moment DESC, key DESC"


class RoundPage(NamedTuple):
    rounds: tuple[Result, ...]
    total: int


def page(db: Connection, ids: Sequence[str], puzzle: str, offset: int, limit: int) -> RoundPage:
    """The newest first."""
    own = f"{owned_by(ids)} AND puzzle = ?"
    chosen = f"SELECT seq FROM records WHERE {own} {_NEWEST_FIRST} LIMIT ? OFFSET ?"
    rounds = select(db, Result, f"seq IN ({chosen}) {_NEWEST_FIRST}", *ids, puzzle, limit, offset)
    (total,) = db.execute(f"SELECT count(*) FROM records WHERE {own}", (*ids, puzzle)).fetchone()
    return RoundPage(tuple(rounds), total)


def telling(db: Connection, ids: Sequence[str], puzzle: str) -> list[Result]:
    """The newest whose moves show how the player reasons: first goes that were solved."""
    newest = f"{owned_by(ids)} AND puzzle = ? {_NEWEST_FIRST} LIMIT {_MOST_LOOKED_AT}"
    found: list[Result] = []
    changes = 0
    for result in select(db, Result, newest, *ids, puzzle):
        if len(found) == _MOST_TELLING or changes >= _MOST_CHANGES:
            break
        if result.trace and not (result.repeat or result.gave_up):
            found.append(result)
            changes += len(result.trace.millis)
    return found


def first_go(db: Connection, ids: Sequence[str], puzzle: str, link: str) -> Result | None:
    """At that board."""
    where = f"{owned_by(ids)} AND puzzle = ? AND instr(line, ?) ORDER BY moment"
    rounds = select(db, Result, where, *ids, puzzle, link.encode())
    return next((one for one in rounds if one.link == link and not one.repeat), None)


def practised(db: Connection, ids: Sequence[str], puzzle: str) -> dict[str, list[date]]:
    """For each technique, the day of each recent practice board."""
    own = f"{owned_by(ids)} AND tab BETWEEN ? AND ?"
    recent = f"SELECT seq FROM records WHERE {own} {_NEWEST_FIRST} LIMIT {_MOST_PRACTICE}"
    days: dict[str, list[date]] = {}
    for result in select(db, Result, f"seq IN ({recent})", *ids, *tabs_under(puzzle, PRACTICE)):
        days.setdefault(result.technique, []).append(result.finished.date())
    return days


def _is_first_go(ids: Sequence[str]) -> str:
    """Two devices may each have taken a go at one daily for the first."""
    earlier = f"""SELECT 1 FROM records AS other
        WHERE {owned_by(ids)} AND tab = records.tab AND daily = records.daily
        AND rated_as IS NOT NULL AND (moment, key) < (records.moment, records.key)"""
    return f"(daily = 0 OR NOT EXISTS ({earlier}))"


def rated_moments(db: Connection, ids: Sequence[str], puzzle: str) -> list[int]:
    """When each rated round ended, the oldest first."""
    own = f"{owned_by(ids)} AND puzzle = ? AND rated_as IS NOT NULL AND {_is_first_go(ids)}"
    moments = db.execute(
        f"SELECT moment FROM records INDEXED BY rated_in_order WHERE {own}", (*ids, puzzle, *ids)
    )
    return sorted(moment for (moment,) in moments)


def rated(db: Connection, ids: Sequence[str], puzzle: str, until: int) -> list[RatedRound]:
    """Those that make the rating at that moment, the oldest first."""
    latest = f"""SELECT moment, key, tab, rated_as, par, number % {ASSISTED}, hints FROM records
        WHERE {owned_by(ids)} AND puzzle = ? AND rated_as = ? AND moment <= ?
        AND {_is_first_go(ids)} {_NEWEST_FIRST} LIMIT {RATED_A_LEVEL}"""
    found = (
        row
        for level in (*LEVELS, CUSTOM)
        for row in db.execute(latest, (*ids, puzzle, level, until, *ids))
    )
    rounds = []
    for moment, _id, tab, level, par, millis, hints in sorted(found):
        _puzzle, mode, size, *_kind = tab.split("/")
        rounds.append(RatedRound(moment, int(size), level, par, millis, hints, mode == GIVEN_UP))
    return rounds
