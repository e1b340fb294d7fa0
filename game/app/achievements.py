"""What a player's own results add up to. None of it is stored, so no merge can make it wrong."""

from datetime import date

from game.app.lookups import Lookups
from game.app.player import CurrentPlayer
from game.engine.board import CUSTOM, Board
from game.jobs.work import Job
from game.play.results import Result, Table
from game.play.streaks import Streak, streak_of
from game.storage import entries, own_results, own_rounds
from game.storage.own_results import BoardTimes, SolvedDays, Statistics
from game.storage.own_rounds import RoundPage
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

    def streak(self, puzzle: str, today: date) -> Streak:
        return streak_of(self.solved_days(puzzle).on_time, today)

    def outside_times(self) -> BoardTimes:
        if not self._ids:
            return self._visitors_times
        return self._lookups.get(own_results.outside_times, self._ids) or {}

    def note(self, result: Result) -> None:
        """A visitor's results are stored as nobody's, and are theirs only while they stay."""
        if not self._ids and result.table.level == CUSTOM:
            own_results.note_time(self._visitors_times, result)

    def statistics(self, puzzle: str) -> Job[dict[Table, Statistics]]:
        return self._store.ask(own_results.statistics, self._ids, puzzle)

    def past_rounds(self, puzzle: str, offset: int, limit: int) -> Job[RoundPage]:
        return self._store.ask(own_rounds.page, self._ids, puzzle, offset, limit)

    def first_go(self, board: Board) -> Job[Result | None]:
        return self._store.ask(own_rounds.first_go, self._ids, board.puzzle, board.link())
