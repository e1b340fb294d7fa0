"""Whoever is playing: their settings, the boards they have seen and their unfinished rounds."""

from collections.abc import Sized
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from typing import Any, NamedTuple

from game.engine.dealing import digest
from game.play import RUSH
from game.play.clock import Now
from game.play.round import Round
from game.play.rush import Rush
from game.play.saving import round_record, rush_from, rush_record
from game.puzzles import KEYS
from game.puzzles.records import MALFORMED, Record
from game.storage.records import OWNER, Result, Table, rush_table
from game.storage.store import Store
from game.text.languages import SOURCE
from game.ui.labels import table_of
from game.ui.shelf import Shelf

MOST_SEEN = 100  # boards, for one visitor
MOST_CAUGHT_UP = 1000


@dataclass(frozen=True)
class Settings:
    sound: bool = True
    music: bool = True
    classic_music: bool = False
    motion: bool = True
    number_first: bool = False
    left_handed: bool = False
    hide_clock: bool = False
    combinations: bool = False
    language: str = SOURCE
    theme: str = "night"
    large_text: bool = False
    low_reach: bool = False
    name: str = ""
    avatar: int = 0
    puzzle: str = "doppelblock"
    size: int = 6
    level: str = "medium"
    company: str = ""  # in the last Duel
    strength: int = 0  # of the computer, likewise
    taught: list[str] = field(default_factory=list)  # puzzles whose lesson is no longer offered
    table: list[Any] = field(default_factory=list)  # the last that a round was finished in
    stars: list[str] = field(default_factory=list)  # won on the path, as "puzzle stop deed"
    caught_up: list[str] = field(default_factory=list)  # past dailies solved, as "puzzle date"


class Finish(NamedTuple):
    """A solved round or an ended Rush, waiting for its name."""

    result: Result
    old_best: int | None
    played: Round | Rush
    first: bool = False  # of this player

    @property
    def guest(self) -> bool:
        return isinstance(self.played, Round) and self.played.guest

    @property
    def ranked(self) -> bool:
        return isinstance(self.played, Rush) or self.played.ranked

    @property
    def is_new_best(self) -> bool:
        """Each day's table starts empty, so being its first is nothing to cheer."""
        result = self.result
        old = self.old_best
        if not (result.may_set_best and self.ranked):
            return False
        if result.table.by_points:
            return result.points > (old or 0)
        return not result.table.daily if old is None else result.millis < old


def _result(played: Round | Rush, at: datetime, player: str) -> Result:
    if isinstance(played, Round):
        facts = played.moves[-1].millis, played.hints, played.repeat, at, played.board.link()
        return Result(table_of(played), *facts, played.bridged, player=player)
    tally = played.tally
    facts = (max(0, played.length), 0, played.repeat, at, played.link)
    counts = tally.points, player, tally.squares, tally.boards
    return Result(rush_table(played.puzzle), *facts, played.bridged, *counts)


class Visitor:
    """A kiosk's player. Only the boards that they have seen are stored, and only until they go."""

    personal = False
    id = OWNER
    shelf: Sized = ()

    def __init__(self, store: Store) -> None:
        self._store = store
        self.settings = Settings(level="easy")
        self.chosen: set[str] = set()  # the settings that they have set themselves
        self.round: Round | None = None  # the one in hand, started and unfinished
        self.rush: Rush | None = None  # likewise
        self.unnamed: Finish | None = None  # left at the name field when the game last closed

    def change(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        self.chosen |= changes.keys()

    def follow(self, **usual: Any) -> None:
        """The device's settings, wherever they have not chosen their own."""
        self.settings = replace(self.settings, **{n: usual[n] for n in usual.keys() - self.chosen})

    def stop_offering_lesson(self, puzzle: str) -> None:
        if puzzle not in self.settings.taught:
            self.change(taught=[*self.settings.taught, puzzle])

    def best(self, table: Table) -> int | None:
        return self._store.best(table, self.id if self.personal else None)

    def has_seen(self, link: str) -> bool:
        return link in self._store.kept("seen", list[str]())

    def seen(self) -> set[int]:
        return set(map(digest, self._store.kept("seen", list[str]())))

    def show(self, link: str) -> None:
        self._store.keep("seen", [*self._store.kept("seen", list[str]()), link][-MOST_SEEN:])

    def forget_boards(self) -> None:
        if self._store.kept("seen", list[str]()):
            self._store.keep("seen", [])

    @property
    def last_table(self) -> Table | None:
        match self.settings.table:
            case [str(puzzle), int(), str(), None | str(), str(), bool()] if puzzle in KEYS:
                with suppress(ValueError):
                    date.fromisoformat((table := Table(*self.settings.table)).daily or "2000-01-01")
                    return table
        return None

    def unfinished(self) -> list[Round]:
        """The newest first."""
        return [self.round] if self.round else []

    def at_risk(self) -> Round | None:
        """The round that starting another would cost."""
        return self.round

    def keep(self, played: Round | Rush, now: Now) -> None:
        """It is unfinished, and has changed."""
        if isinstance(played, Rush):
            self.rush = played
        else:
            self.round = played
        self._save(played, now, {})

    def keep_all(self, now: Now) -> None:
        """Notes the time, as the game may be about to close."""
        for played in (self.round, self.rush):
            if played:
                self.keep(played, now)

    def finish(self, played: Round | Rush, now: Now) -> Finish:
        result = _result(played, now.local, self.id)
        table = result.table
        finish = Finish(result, self.best(table), played, not self.settings.table)
        self.drop(played)
        if finish.ranked:
            self._store.record_result(result, self.personal and not finish.guest)
            self._save(played, now, {"finish": (now.local.isoformat(), finish.old_best)})
            self.change(table=list(table))
        elif (
            table.daily and (day := f"{table.puzzle} {table.daily}") not in self.settings.caught_up
        ):
            self.change(caught_up=[*self.settings.caught_up, day][-MOST_CAUGHT_UP:])
        return finish

    def drop(self, played: Round | Rush) -> None:
        """It was given up, or it is finished and its name is settled."""
        if isinstance(played, Rush):
            self.rush = None
        elif played is self.round or not self.personal:
            self.round = None

    def _save(self, played: Round | Rush, now: Now, more: Record) -> None:
        """A visitor's game is not worth the wear on the card."""

    def dailies(self, puzzle: str) -> list[date]:
        return []


class Owner(Visitor):
    """The player of a personal device, who finds everything as they left it."""

    personal = True
    shelf: Shelf

    def __init__(self, store: Store, now: Now, player: str = OWNER) -> None:
        super().__init__(store)
        self.id = player
        default = vars(Settings())
        self.settings = Settings(**{n: store.setting(n, default[n], player) for n in default})
        self.chosen = set(store.settings_from("", player))
        self.shelf = Shelf(store, player, now, self._await_name)
        self.round = next(iter(self.shelf.rounds(1)), None)
        if (stored := store.round(RUSH, player)) and stored.record:
            rush = rush_from(stored.record, stored.moves, now)
            if rush and "finish" in stored.record:
                self._await_name(rush, stored.record)
            else:
                self.rush = rush

    def _await_name(self, played: Round | Rush, record: Record) -> None:
        with suppress(*MALFORMED):
            at, old_best = record["finish"]
            result = _result(played, datetime.fromisoformat(at), self.id)
            self.unnamed = Finish(result, old_best and int(old_best), played)

    def change(self, **changes: Any) -> None:
        super().change(**changes)
        for name, value in changes.items():
            self._store.set_setting(name, value, self.id)

    def unfinished(self) -> list[Round]:
        return self.shelf.rounds()

    def at_risk(self) -> Round | None:
        return self.shelf.at_risk()

    def keep(self, played: Round | Rush, now: Now) -> None:
        if isinstance(played, Round):
            self.shelf.put(played)
        super().keep(played, now)

    def has_seen(self, link: str) -> bool:
        return self._store.was_shown(link, self.id)

    def seen(self) -> set[int]:
        return self._store.shown(self.id)

    def show(self, link: str) -> None:
        self._store.mark_shown(link, self.id)

    def _save(self, played: Round | Rush, now: Now, more: Record) -> None:
        if isinstance(played, Round):
            self._store.save_round(
                round_record(played, now) | more, played.moves, played.slot, self.id
            )
        elif played.round:
            record = rush_record(played, now) | more
            moves = played.round.moves
            self._store.save_round(record, moves, RUSH, self.id)

    def drop(self, played: Round | Rush) -> None:
        super().drop(played)
        if isinstance(played, Round):
            self.shelf.take(played)
        self._store.save_round(None, (), RUSH if isinstance(played, Rush) else played.slot, self.id)

    def dailies(self, puzzle: str) -> list[date]:
        return [date.fromisoformat(day) for day in self._store.daily_dates(puzzle, self.id)]
