"""Whoever is at the controls: their name, their settings, and what they have been shown."""

from collections.abc import Iterable
from typing import Any, NamedTuple, Protocol

from game.engine.dealing import digest
from game.play.clock import Now
from game.play.results import Table
from game.puzzles import KEYS
from game.storage.memory import Memory, Records
from game.storage.records import (
    BoardSeen,
    LessonTaken,
    Player,
    Preference,
    VisitorBoards,
    edit_time,
)
from game.storage.store import Store
from game.text.languages import SOURCE

MOST_SEEN_BY_VISITOR = 100
_VISITOR = "visitor"


class Settings(NamedTuple):
    sound: bool = True
    music: bool = True
    classic_music: bool = False
    motion: bool = True
    number_first: bool = False
    left_handed: bool = False
    hide_clock: bool = False
    hide_rating: bool = False
    late_errors: bool = False  # none shows until the board is full, or Check is pressed
    sudokupad_keys: bool = False
    combinations: bool = False
    language: str = SOURCE
    theme: str = "night"
    large_text: bool = False
    low_reach: bool = False
    puzzle: str = KEYS[0]
    size: int = 6
    level: str = "medium"
    missing_clues: bool = False
    daily_level: str = ""  # the one chosen last; none stands for the main daily
    climbing: str = ""  # the puzzle in which they are a newcomer, whose boards grow one by one
    rung: int = 0  # how far they have come
    company: str = ""  # in the last Duel
    strength: int = 0  # of the computer, likewise
    duel_guest: str = ""  # the name of the other side, likewise


class SeenBoards(Protocol):
    def digests(self) -> set[int]: ...

    def has(self, link: str) -> bool: ...

    def add(self, links: Iterable[str]) -> None: ...

    def pass_on(self, links: Iterable[str] | None = None) -> None:
        """Whoever comes next may be somebody else, who has not seen these, or any."""


class CurrentPlayer:
    """A device's player has their records in the store, and a visitor only in memory."""

    def __init__(
        self, records: Records, id_: str, ids: tuple[str, ...], seen: SeenBoards, remembered: bool
    ) -> None:
        self.records = records
        self.id = id_  # under which they write
        self.ids = ids  # under which they may have written
        self.seen = seen
        self.credit = id_ if remembered else None  # whose their results are
        self.chosen = self._preferences()
        self.overrides: dict[str, Any] = {}
        self.settings = Settings(**self.chosen)

    @classmethod
    def of(cls, store: Store, id_: str, ids: tuple[str, ...]) -> "CurrentPlayer":
        return cls(store, id_, ids, _SeenByPlayer(store, id_, ids), remembered=True)

    @classmethod
    def visitor(cls, store: Store) -> "CurrentPlayer":
        memory = Memory()
        memory.write(Player(_VISITOR))
        visitor = cls(memory, _VISITOR, (_VISITOR,), _SeenByVisitor(store), remembered=False)
        visitor.follow(level="easy")
        return visitor

    # Name and avatar

    @property
    def name(self) -> str:
        return self._latest().name

    @property
    def avatar(self) -> int:
        return self._latest().avatar

    def rename(self, name: str, now: Now) -> None:
        self._edit(self._latest()._replace(name=name), now)

    def choose_avatar(self, avatar: int, now: Now) -> None:
        self._edit(self._latest()._replace(avatar=avatar), now)

    def _latest(self) -> Player:
        players = [self.records.get(Player, id_) or Player(id_) for id_ in self.ids]
        return latest_of(players)

    def _edit(self, player: Player, now: Now) -> None:
        self.records.write(player._replace(edited=edit_time(now, player.edited)))

    # Settings

    def change(self, **changes: Any) -> None:
        self.settings = self.settings._replace(**changes)
        self.chosen |= changes
        self.overrides = {name: x for name, x in self.overrides.items() if name not in changes}
        self.records.write(*(Preference(self.id, name, value) for name, value in changes.items()))

    def follow(self, **usual: Any) -> None:
        """Takes the device's settings, wherever they have not chosen their own."""
        self.settings = self.settings._replace(**(usual | self.chosen | self.overrides))

    def override(self, **asked: Any) -> None:
        """For this sitting only."""
        self.settings = self.settings._replace(**asked)
        self.overrides |= asked

    @property
    def last_table(self) -> Table | None:
        """The last that they finished a round in."""
        values = (self._preference(id_, "last_table") for id_ in (self.id, *self.ids))
        return next((one for one in values if isinstance(one, Table) and one.puzzle in KEYS), None)

    @last_table.setter
    def last_table(self, table: Table) -> None:
        self.records.write(Preference(self.id, "last_table", table))

    def _preferences(self) -> dict[str, Any]:
        """Those made under this device's id for them come last, and so count."""
        return {
            name: value
            for id_ in (*self.ids, self.id)
            for name, default in Settings._field_defaults.items()
            if type(value := self._preference(id_, name)) is type(default)
        }

    def _preference(self, id_: str, name: str) -> object:
        preference = self.records.get(Preference, id_, name)
        return preference.value if preference else None

    # Lessons

    def needs_lesson(self, puzzle: str) -> bool:
        return not any(self.records.get(LessonTaken, id_, puzzle) for id_ in self.ids)

    def stop_offering_lesson(self, puzzle: str) -> None:
        if self.needs_lesson(puzzle):
            self.records.write(LessonTaken(self.id, puzzle))


def latest_of(players: Iterable[Player]) -> Player:
    """Among one person's records, the one whose name and avatar count."""
    return max(players, key=lambda player: (bool(player.name), player.edited, player.id))


class _SeenByPlayer:
    def __init__(self, store: Store, id_: str, ids: tuple[str, ...]) -> None:
        self._store = store
        self._id = id_
        self._ids = ids

    def digests(self) -> set[int]:
        return {seen.digest for seen in self._store.all(BoardSeen) if seen.player in self._ids}

    def has(self, link: str) -> bool:
        return any(self._store.get(BoardSeen, id_, digest(link)) for id_ in self._ids)

    def add(self, links: Iterable[str]) -> None:
        self._store.write(*(BoardSeen(self._id, digest(one)) for one in links if not self.has(one)))

    def pass_on(self, links: Iterable[str] | None = None) -> None:
        """A player's are theirs for good."""


class _SeenByVisitor:
    def __init__(self, store: Store) -> None:
        self._store = store

    def digests(self) -> set[int]:
        return set(self._in_order())

    def has(self, link: str) -> bool:
        return digest(link) in self._in_order()

    def add(self, links: Iterable[str]) -> None:
        self._keep([*self._in_order(), *(digest(link) for link in links if not self.has(link))])

    def pass_on(self, links: Iterable[str] | None = None) -> None:
        passed = self.digests() if links is None else set(map(digest, links))
        self._keep([one for one in self._in_order() if one not in passed])

    def _in_order(self) -> tuple[int, ...]:
        boards = self._store.get(VisitorBoards)
        return boards.digests if boards else ()

    def _keep(self, digests: list[int]) -> None:
        if tuple(digests) != self._in_order():
            self._store.write(VisitorBoards(tuple(digests[-MOST_SEEN_BY_VISITOR:])))
