"""Whoever is playing: their settings, the boards they have seen and their unfinished round."""

from dataclasses import dataclass, field, fields, replace
from datetime import date
from typing import Any

from game.play.clock import Now
from game.play.round import Round
from game.play.saving import round_from, round_record
from game.storage.store import Store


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


class Visitor:
    """A kiosk's player, of whom nothing is stored."""

    personal = False

    def __init__(self) -> None:
        self.settings = Settings(level="easy")
        self.round: Round | None = None  # started and unfinished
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

    def keep(self, round_: Round, now: Now) -> None:
        self.round = None if round_.finished else round_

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
        self.round = round_from(store.round, now) if store.round else None

    def change(self, **changes: Any) -> None:
        super().change(**changes)
        for name, value in changes.items():
            self._store.set_setting(name, value)

    def show(self, link: str) -> bool:
        seen = self._store.was_shown(link)
        self._store.mark_shown(link)
        return seen

    def keep(self, round_: Round, now: Now) -> None:
        super().keep(round_, now)
        self._store.save_round(round_record(self.round, now) if self.round else None)

    def dailies(self, puzzle: str) -> list[date]:
        return [date.fromisoformat(day) for day in self._store.daily_dates(puzzle)]
