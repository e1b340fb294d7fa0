"""Where the modes get their boards: the stock, the runner, and each day's own board."""

from collections.abc import Callable
from datetime import date
from sqlite3 import Connection
from typing import Any, TypeVar

from game.app.lookups import Lookups
from game.app.offer import Offer
from game.engine.board import LEVELS, Deal, Level
from game.engine.dealing import BoardKind
from game.jobs.supply import BoardRequest, Supply
from game.jobs.tasks import reopen
from game.jobs.work import Chained, Job, Runner, mapped
from game.play.modes.daily import Daily
from game.play.results import Table
from game.storage import rows
from game.storage.records import DailyBoard, Stock
from game.storage.store import Store

T = TypeVar("T")


class Dealer:
    def __init__(
        self,
        store: Store,
        runner: Runner,
        offer: Offer,
        lookups: Lookups,
        seen: Callable[[], set[int]],
    ) -> None:
        self._store = store
        self._runner = runner
        self._offer = offer
        self._lookups = lookups
        stock = store.get(Stock) or Stock(())
        self._supply = Supply(runner, stock.boards, lambda boards: store.write(Stock(boards)), seen)

    def make_ahead(self, next_kind: BoardKind, today: date) -> None:
        self._supply.want(self._offer.to_make_ahead(next_kind, today))

    def update(self) -> None:
        self._supply.update()

    def take(self, request: BoardRequest) -> Job[Deal]:
        return self._supply.take(request)

    def run(self, function: Callable[..., T], *args: Any) -> Job[T]:
        return self._runner.submit(function, *args, urgent=True)

    def daily(self, puzzle: str, day: date, level: Level | None) -> Job[Deal]:
        request = self._offer.daily(puzzle, day, level)

        def note(deal: Deal) -> Deal:
            self._store.write(DailyBoard(day, request.kind, deal.board.link(), level))
            self._lookups.outdate()
            return deal

        def deal(dealt: DailyBoard | None) -> Job[Deal]:
            if dealt and self._is_on_offer(dealt):
                return self.run(reopen, dealt.link, dealt.kind.level)
            return mapped(self.take(request), note)

        return Chained(self._lookups.current(_dealt, puzzle, day, level), deal)

    def dailies(self, puzzle: str, day: date) -> dict[Daily, Table]:
        """The easiest first."""
        main = self._daily_kind(puzzle, day, None)
        kinds = {Daily(puzzle, day): main}
        for level in self._offer.other_dailies(puzzle, day, main):
            kinds[Daily(puzzle, day, level)] = self._daily_kind(puzzle, day, level)
        in_order = sorted(kinds, key=lambda daily: LEVELS.index(kinds[daily].level))
        return {daily: Table.of(kinds[daily], day) for daily in in_order}

    def daily_at(self, puzzle: str, day: date, level: str | None) -> Daily:
        """The one nearest to that level, or with none, the main one."""
        dailies = self.dailies(puzzle, day)
        if level not in LEVELS:
            return Daily(puzzle, day)
        wanted = LEVELS.index(level)
        return min(dailies, key=lambda one: abs(LEVELS.index(dailies[one].level) - wanted))

    def _daily_kind(self, puzzle: str, day: date, level: Level | None) -> BoardKind:
        dealt = self._lookups.get(_dealt, puzzle, day, level)
        if dealt and self._is_on_offer(dealt):
            return dealt.kind
        return self._offer.daily(puzzle, day, level).kind

    def _is_on_offer(self, dealt: DailyBoard) -> bool:
        kind = dealt.kind
        return self._offer.nearest(kind.puzzle, kind.size, kind.level) == kind


def _dealt(db: Connection, puzzle: str, day: date, level: Level | None) -> DailyBoard | None:
    return rows.find(db, DailyBoard, puzzle, day, *filter(None, [level]))
