"""Whoever is playing: their settings, the boards they have seen and their unfinished round."""

from contextlib import suppress
from dataclasses import dataclass, field, fields, replace
from datetime import date, datetime
from typing import Any, NamedTuple

from game.play.clock import Now
from game.play.round import Round
from game.play.saving import MALFORMED, round_from, round_record
from game.storage.records import Result
from game.storage.store import Store
from game.ui.labels import table_of


@dataclass(frozen=True)
class Settings:
    sound: bool = True
    motion: bool = True
    number_first: bool = False
    left_handed: bool = False
    hide_clock: bool = False
    name: str = ""
    puzzle: str = "doppelblock"
    size: int = 6
    level: str = "medium"
    taught: list[str] = field(default_factory=list)  # puzzles whose lesson is no longer offered


class Finish(NamedTuple):
    """A solved round, waiting for its name."""

    round: Round
    at: datetime
    old_best: int | None

    @property
    def result(self) -> Result:
        round_, link = self.round, self.round.board.link()
        millis, table = round_.moves[-1].millis, table_of(round_)
        return Result(table, millis, round_.hints, round_.repeat, self.at, link, round_.bridged)

    @property
    def is_new_best(self) -> bool:
        result = self.result
        return result.may_set_best and (self.old_best is None or result.millis < self.old_best)


class Visitor:
    """A kiosk's player, of whom nothing is stored."""

    personal = False

    def __init__(self) -> None:
        self.settings = Settings(level="easy")
        self.round: Round | None = None  # started and unfinished
        self.unnamed: Finish | None = None  # left at the name field when the game last closed
        self._changed = False
        self._shown: set[str] = set()

    def change(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)

    def stop_offering_lesson(self, puzzle: str) -> None:
        if puzzle not in self.settings.taught:
            self.change(taught=[*self.settings.taught, puzzle])

    def show(self, link: str) -> bool:
        """Notes that a board is being shown, and says whether it had been before."""
        seen = link in self._shown
        self._shown.add(link)
        return seen

    def keep(self, round_: Round) -> None:
        """Notes that this is the unfinished round, and that it has changed."""
        self.round, self._changed = round_, True

    def save(self, now: Now) -> None:
        """Writing a long round out takes a while, so it waits for the step after a move's frame."""

    def keep_finish(self, finish: Finish, now: Now) -> None:
        self.round = None

    def drop_round(self) -> None:
        """It was given up, or it is finished and its name is settled."""
        self.round = None

    def dailies(self, puzzle: str) -> list[date]:
        return []


class Owner(Visitor):
    """The player of a personal device, who finds everything as they left it."""

    personal = True

    def __init__(self, store: Store, now: Now) -> None:
        super().__init__()
        self._store = store
        default = Settings()
        names = [setting.name for setting in fields(Settings)]
        self.settings = Settings(**{n: store.setting(n, getattr(default, n)) for n in names})
        record = store.round or {}
        round_ = round_from(record, now)
        if round_ and round_.finished:
            with suppress(*MALFORMED):
                at, old_best = record["finish"]
                self.unnamed = Finish(
                    round_, datetime.fromisoformat(at), old_best and int(old_best)
                )
        else:
            self.round = round_

    def change(self, **changes: Any) -> None:
        super().change(**changes)
        for name, value in changes.items():
            self._store.set_setting(name, value)

    def show(self, link: str) -> bool:
        seen = self._store.was_shown(link)
        self._store.mark_shown(link)
        return seen

    def save(self, now: Now) -> None:
        if self._changed and self.round:
            self._store.save_round(round_record(self.round, now))
        self._changed = False

    def keep_finish(self, finish: Finish, now: Now) -> None:
        super().keep_finish(finish, now)
        ending = finish.at.isoformat(), finish.old_best
        self._store.save_round({**round_record(finish.round, now), "finish": ending})

    def drop_round(self) -> None:
        super().drop_round()
        self._store.save_round(None)

    def dailies(self, puzzle: str) -> list[date]:
        return [date.fromisoformat(day) for day in self._store.daily_dates(puzzle)]
