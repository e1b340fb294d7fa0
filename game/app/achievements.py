"""What a player's own results add up to. None of it is stored, so no merge can make it wrong."""

from datetime import date
from typing import NamedTuple

from game.app.lookups import Lookups
from game.app.player import CurrentPlayer
from game.app.roster import Profile
from game.engine.board import CUSTOM
from game.jobs.work import Job
from game.play.match import Match
from game.play.modes.daily import longest_streak, streak
from game.play.results import CLASSIC, RELAXED, Result, Table
from game.puzzles import KEYS
from game.storage import entries, own_results
from game.storage.own_results import BoardTimes, SolvedDays, Statistics
from game.storage.records import Star
from game.storage.store import Store


class Achievements:
    """For the screen: each answer is the latest that has come, and never waited for."""

    def __init__(self, store: Store, lookups: Lookups, player: CurrentPlayer) -> None:
        self._store = store
        self._lookups = lookups
        self._ids = player.ids if player.credit else ()
        self._visitors_times: BoardTimes = {}

    def bests(self, daily: date | None) -> dict[Table, int] | None:
        """A visitor has no results of their own, and so has the tables' to beat."""
        if not self._ids:
            return self.everybodys_bests(daily)
        return self._lookups.get(own_results.bests, self._ids, daily)

    def everybodys_bests(self, daily: date | None) -> dict[Table, int] | None:
        return self._lookups.get(entries.bests, daily)

    def best(self, table: Table) -> int | None:
        return (self.bests(table.daily) or {}).get(table)

    def solved_days(self, puzzle: str) -> SolvedDays:
        days = self._lookups.get(own_results.solved_days, self._ids, puzzle) if self._ids else None
        return days or SolvedDays()

    def streak(self, puzzle: str, today: date) -> int:
        return streak(self.solved_days(puzzle).on_time, today)

    def outside_times(self) -> BoardTimes:
        if not self._ids:
            return self._visitors_times
        return self._lookups.get(own_results.outside_times, self._ids) or {}

    def note(self, result: Result) -> None:
        """A visitor's results are stored as nobody's, and are theirs only while they stay."""
        if not self._ids and result.table.level == CUSTOM:
            own_results.note_time(self._visitors_times, result)

    def statistics(self, table: Table) -> Job[Statistics]:
        return self._store.ask(own_results.statistics, self._ids, table)


class PlayerSummary(NamedTuple):
    profile: Profile
    solved: int  # timed and relaxed rounds
    stars: int
    streak: int  # of whichever puzzle has the longer
    longest_streak: int
    unfinished: int
    drafts: int
    bests: dict[Table, int]  # of the timed tables that are no day's


def summary_of(store: Store, profile: Profile, today: date) -> PlayerSummary:
    """For a program that can wait for the store."""
    from game.app.drafts import drafts_of

    ids = profile.ids
    days = [store.ask(own_results.solved_days, ids, key).result().on_time for key in KEYS]
    bests = store.ask(own_results.bests, ids, None).result()
    stars = {(one.puzzle, one.stop, one.feat) for one in store.all(Star) if one.player in ids}
    return PlayerSummary(
        profile=profile,
        solved=sum(
            store.ask(own_results.count, ids, key, mode).result()
            for key in KEYS
            for mode in (CLASSIC, RELAXED)
        ),
        stars=len(stars),
        streak=max(streak(solved, today) for solved in days),
        longest_streak=max(map(longest_streak, days)),
        unfinished=sum(match.player in ids for match in store.all(Match)),
        drafts=len(drafts_of(store, ids)),
        bests={table: millis for table, millis in bests.items() if table.mode == CLASSIC},
    )
