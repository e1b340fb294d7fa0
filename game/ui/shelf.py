"""A player's unfinished rounds, each in a slot of the store. Only those asked for are read."""

from collections.abc import Callable
from contextlib import suppress

from game.play import CLASSIC
from game.play.clock import Now
from game.play.round import Round
from game.play.saving import round_from
from game.puzzles.records import MALFORMED, Record
from game.storage.store import Store

SLOTS = (CLASSIC, *(f"{CLASSIC} {number}" for number in range(2, 9)))


class Shelf:
    def __init__(
        self, store: Store, player: str, now: Now, on_finished: Callable[[Round, Record], None]
    ) -> None:
        """`on_finished` hears of a solved round that was left at the name field."""
        self._store = store
        self._player = player
        self._now = now
        self._on_finished = on_finished
        self._rounds: list[Round] = []  # the newest first
        stored = {
            slot: one.record for slot in SLOTS if (one := store.round(slot, player)) and one.record
        }
        self._unread = sorted(stored, key=lambda slot: _saved_at(stored[slot]))

    def __len__(self) -> int:
        return len(self._rounds) + len(self._unread)

    def rounds(self, most: int = len(SLOTS)) -> list[Round]:
        while self._unread and len(self._rounds) < most:
            stored = self._store.round(slot := self._unread.pop(), self._player)
            if (
                stored
                and stored.record
                and (round_ := round_from(stored.record, stored.moves, self._now))
            ):
                round_.slot = slot
                if round_.finished:
                    self._on_finished(round_, stored.record)
                else:
                    self._rounds.append(round_)
        return self._rounds[:most]

    def at_risk(self) -> Round | None:
        """On a full shelf, a new round replaces the one with the least work in it."""
        rounds = self.rounds() if len(self) == len(SLOTS) else []
        return (
            min(rounds[::-1], key=lambda one: len(one.moves)) if len(rounds) == len(SLOTS) else None
        )

    def put(self, round_: Round) -> None:
        if not round_.slot:
            untouched = [one for one in self._rounds if not (one.moves or one.daily)]
            if old := next(iter(untouched), None) or self.at_risk():
                self.take(old)
            taken = {*self._unread, *(one.slot for one in self._rounds)}
            round_.slot = old.slot if old else next(slot for slot in SLOTS if slot not in taken)
        self._rounds = [round_, *(one for one in self._rounds if one is not round_)]

    def take(self, round_: Round) -> None:
        self._rounds = [one for one in self._rounds if one is not round_]


def _saved_at(record: Record) -> float:
    with suppress(*MALFORMED):
        return float(Now(*record["saved"]).wall)
    return 0
