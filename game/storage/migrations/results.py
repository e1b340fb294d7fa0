"""Format 2's scores and solves as results, each credited only where it shows whose it was."""

import json
from collections.abc import Iterator
from datetime import date
from functools import lru_cache

from game.names.cleaning import clean_name, fitted, name_key
from game.play.results import Result
from game.storage.migrations.format2 import (
    FIRST_PLAYER,
    Changes,
    OldChange,
    made_up_id,
    result_in,
    trace_in,
)
from game.storage.migrations.players import Owners, daily_board
from game.storage.records import Deletion, Record, Usage

# What the name field offered to a player with no name, in each language.
_PLACEHOLDERS = {"player", "spieler", "jugador", "joueur", "ゲスト", "---"}

_ROUNDS = """
    SELECT one.kind, one.seq, one.fields, other.seq, other.fields
    FROM changes AS one LEFT JOIN changes AS other
        ON other.round = one.round AND other.nth = one.nth AND other.kind != one.kind
    WHERE one.round IS NOT NULL ORDER BY one.seq"""


def result_records(changes: Changes, owners: Owners) -> Iterator[Record]:
    for deleted in changes.every("Deleted"):
        yield Deletion("entry", deleted.fields[0])
    names = _OwnNames(changes, owners)
    for kind, seq, fields, other_seq, other_fields in changes.db.execute(_ROUNDS):
        one = OldChange(seq, json.loads(fields))
        other = OldChange(other_seq, json.loads(other_fields)) if other_fields else None
        if kind == "Score":
            entry = _entry(one)
            yield from daily_board(changes, entry.table, entry.link)
            yield from _named(entry, one, other, owners, names)
        elif other is None:
            yield from _unnamed(one, owners)


def _entry(score: OldChange) -> Result:
    id_, name, fields, *later = score.fields
    trace = trace_in(later[1]) if len(later) > 1 else None
    return result_in(id_, fields)._replace(name=clean_name(name) or "?", named_at=1, trace=trace)


def _named(
    entry: Result, score: OldChange, solve: OldChange | None, owners: Owners, names: "_OwnNames"
) -> Iterator[Record]:
    """A score with no solve was a guest's, or came from a kiosk."""
    old = entry.player or FIRST_PLAYER
    is_own = solve is not None and names.holds(old, name_key(entry.name), score, solve)
    yield entry._replace(player=owners.id_of(old) if is_own else None)
    if solve:
        # Another copy of this data may have the solve without its score, and must not count twice.
        yield Deletion("credit", solve.fields[0])


def _unnamed(solve: OldChange, owners: Owners) -> Iterator[Record]:
    id_, sets_best, fields = solve.fields
    result = result_in(id_, fields)
    if player := owners.id_of(result.player or FIRST_PLAYER):
        withdrawn = result.may_set_best and not sets_best
        if withdrawn:
            yield Deletion("entry", id_)
        yield result._replace(player=player, withdrawn=withdrawn)


class _OwnNames:
    """Format 2 counted a friend's time, saved under Other name, as the player's own."""

    def __init__(self, changes: Changes, owners: Owners) -> None:
        self._db = changes.db
        self._has_history = owners.has_history
        self._known = lru_cache(maxsize=16)(self._known_names)

    def holds(self, player: str, name: str, score: OldChange, solve: OldChange) -> bool:
        if not solve.fields[2][5]:
            return True  # it has no link, so is of format 1, which had one player and any name
        known, first_named = self._known(player)
        if name in known or name in _PLACEHOLDERS:
            return True
        if first_named is None or score.seq < first_named:  # they had no name to differ from
            return not self._db.execute("SELECT 1 FROM names WHERE name = ?", (name,)).fetchone()
        return False

    def _known_names(self, player: str) -> tuple[set[str], int | None]:
        """With the place among the changes at which they first had one."""
        given = self._db.execute("SELECT name, after FROM names WHERE player = ?", (player,))
        places = dict(given.fetchmany(1000))
        known = {*places, *(name_key(fitted(name, initials=True)) for name in places)}
        first_named = min(places.values(), default=None)
        if first_named is not None and not self._has_history:
            known |= self._former_name(player, known, first_named)
        return known, first_named

    def _former_name(self, player: str, known: set[str], first_named: int) -> set[str]:
        """The name on their first entry, if that entry named them, or all its like came first."""
        own = """SELECT score.name, score.seq, solve.seq FROM changes AS score
            JOIN changes AS solve ON solve.round = score.round AND solve.kind = 'Solve'
            WHERE score.player = ? AND score.kind = 'Score' AND score.seq > ? ORDER BY score.seq"""
        entries = self._db.execute(own, (player, first_named))
        first = entries.fetchone()
        if first is None:
            return set()
        name, _score_seq, solve_seq = first
        if solve_seq < first_named:
            return {name}
        count = 1
        renamed = False
        for later, _score_seq, _solve_seq in entries:
            if later == name and renamed:
                return set()
            count += later == name
            renamed |= later in known
        return {name} if count > 1 else set()


def usage_records(changes: Changes) -> Iterator[Usage]:
    """Counts named no device, so a day's first result stands for the one that counted it."""
    first_of_day = "SELECT key FROM changes WHERE day = ? ORDER BY seq LIMIT 1"
    first_ever = "SELECT key FROM changes WHERE day IS NOT NULL ORDER BY seq LIMIT 1"
    earliest = changes.db.execute(first_ever).fetchone()
    for change in changes.every("Plays"):
        puzzle, day, started, finished = change.fields
        first = changes.db.execute(first_of_day, (f"{puzzle} {day}",)).fetchone()
        yield Usage(
            device=made_up_id("device", first or earliest or change.fields),
            counter="",
            day=date.fromordinal(day),
            hour=None,
            puzzle=puzzle,
            mode=None,
            started=started,
            finished=finished,
        )
