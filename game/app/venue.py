"""What is the device's own rather than any player's: volume, paper, hours and small reminders."""

from datetime import date
from typing import TypeVar

from game.config import Config
from game.config.hours import is_open
from game.play.clock import Now
from game.storage.records import DEVICE, Memo, Preference
from game.storage.store import Store

T = TypeVar("T", bool, int, str)

_SANE_YEARS = range(2026, 2060)


class Venue:
    def __init__(self, store: Store, config: Config) -> None:
        self._store = store
        self._config = config

    def preference(self, name: str, default: T) -> T:
        found = self._store.get(Preference, DEVICE, name)
        return found.value if found and isinstance(found.value, type(default)) else default

    def prefer(self, name: str, value: bool | int | str) -> None:
        self._store.write(Preference(DEVICE, name, value))

    def memo(self, name: str, default: T) -> T:
        """Unlike a preference, it is in no export."""
        found = self._store.get(Memo, name)
        return found.value if found and isinstance(found.value, type(default)) else default

    def note(self, name: str, value: bool | int | str) -> None:
        if self._store.get(Memo, name) != Memo(name, value):
            self._store.write(Memo(name, value))

    @property
    def volume(self) -> int:
        """The operator's menu overrides the file's volume, until the file's is changed."""
        if self.preference("volume_in_file", -1) != self._config.volume:
            return self._config.volume
        return min(100, self.preference("volume", self._config.volume))

    @volume.setter
    def volume(self, volume: int) -> None:
        self.prefer("volume", min(100, max(0, volume)))
        self.prefer("volume_in_file", self._config.volume)

    def is_closed(self, now: Now, clock_is_right: bool | None) -> bool:
        """Only by a clock that can be believed. `clock_is_right` is None if there is no telling."""
        latest = date.fromordinal(self.memo("latest date", 1))
        if now.today.year not in _SANE_YEARS:
            return False
        if now.today > latest:
            self.note("latest date", now.today.toordinal())
        gone_back = (latest - now.today).days > 1  # a day may be a change of time zone
        believable = not gone_back if clock_is_right is None else clock_is_right
        return believable and not is_open(self._config.hours, now.local)
