"""Whoever is playing: their settings, the boards they have seen and their unfinished round."""

from contextlib import suppress
from dataclasses import dataclass, field, fields, replace
from datetime import date, datetime
from typing import Any, NamedTuple

from game.engine.dealing import digest
from game.play.clock import Now
from game.play.round import Round
from game.play.saving import round_from, round_record
from game.puzzles.records import MALFORMED
from game.storage.records import OWNER, Result, Table
from game.storage.store import Store
from game.ui.labels import table_of

MOST_SEEN = 100  # boards, for one visitor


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
    def sets_best(self) -> bool:
        result = self.result
        return result.may_set_best and (self.old_best is None or result.millis < self.old_best)

    @property
    def is_new_best(self) -> bool:
        """Each day's table starts empty, so being its first is nothing to cheer."""
        return self.sets_best and not (self.round.daily and self.old_best is None)


class Visitor:
    """A kiosk's player. Only the boards that they have seen are stored, and only until they go."""

    personal = False

    def __init__(self, store: Store) -> None:
        self._store = store
        self.settings = Settings(level="easy")
        self.round: Round | None = None  # started and unfinished
        self.unnamed: Finish | None = None  # left at the name field when the game last closed

    def change(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)

    def stop_offering_lesson(self, puzzle: str) -> None:
        if puzzle not in self.settings.taught:
            self.change(taught=[*self.settings.taught, puzzle])

    def best(self, table: Table) -> int | None:
        return self._store.best(table, OWNER if self.personal else None)

    def has_seen(self, link: str) -> bool:
        return link in self._store.kept("seen", list[str]())

    def seen(self) -> set[int]:
        return set(map(digest, self._store.kept("seen", list[str]())))

    def show(self, link: str) -> None:
        self._store.keep("seen", [*self._store.kept("seen", list[str]()), link][-MOST_SEEN:])

    def forget_boards(self) -> None:
        if self._store.kept("seen", list[str]()):
            self._store.keep("seen", [])

    def keep(self, round_: Round, now: Now) -> None:
        """This is the unfinished round, and it has changed."""
        self.round = round_

    def keep_finish(self, finish: Finish, now: Now) -> None:
        self.round = None
        self._store.record_result(finish.result, self.personal and not finish.round.guest)

    def drop_round(self) -> None:
        """It was given up, or it is finished and its name is settled."""
        self.round = None

    def dailies(self, puzzle: str) -> list[date]:
        return []


class Owner(Visitor):
    """The player of a personal device, who finds everything as they left it."""

    personal = True

    def __init__(self, store: Store, now: Now) -> None:
        super().__init__(store)
        default = Settings()
        names = [setting.name for setting in fields(Settings)]
        self.settings = Settings(**{n: store.setting(n, getattr(default, n)) for n in names})
        if not ((stored := store.round()) and stored.record):
            return
        round_ = round_from(stored.record, stored.moves, now)
        if round_ and round_.finished:
            with suppress(*MALFORMED):
                at, old_best = stored.record["finish"]
                self.unnamed = Finish(
                    round_, datetime.fromisoformat(at), old_best and int(old_best)
                )
        else:
            self.round = round_

    def change(self, **changes: Any) -> None:
        super().change(**changes)
        for name, value in changes.items():
            self._store.set_setting(name, value)

    def has_seen(self, link: str) -> bool:
        return self._store.was_shown(link)

    def seen(self) -> set[int]:
        return self._store.shown()

    def show(self, link: str) -> None:
        self._store.mark_shown(link)

    def keep(self, round_: Round, now: Now) -> None:
        super().keep(round_, now)
        self._store.save_round(round_record(round_, now), round_.moves)

    def keep_finish(self, finish: Finish, now: Now) -> None:
        super().keep_finish(finish, now)
        ending = {"finish": (finish.at.isoformat(), finish.old_best)}
        self._store.save_round(round_record(finish.round, now) | ending, finish.round.moves)

    def drop_round(self) -> None:
        super().drop_round()
        self._store.save_round(None)

    def dailies(self, puzzle: str) -> list[date]:
        return [date.fromisoformat(day) for day in self._store.daily_dates(puzzle)]
