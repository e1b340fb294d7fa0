"""Every write is a change. Both files hold a change as the same line, with its checksum."""

import json
import zlib
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from typing import Any, NamedTuple, TypeAlias, get_args

from game.storage.records import Result, Score, Table


class Solve(NamedTuple):
    """A player's own finished round, for their statistics and their Best."""

    id: str
    sets_best: bool  # no longer, once its entry is deleted or its table cleared
    result: Result


class Deleted(NamedTuple):
    """Kept for good, so that no replay or salvage can bring the entry back."""

    id: str


class Cleared(NamedTuple):
    table: Table


class Departed(NamedTuple):
    """A player was deleted, with all that was their own. Their entries stay."""

    player: str


class HiddenName(NamedTuple):
    """The operator's verdict on a name, in every table."""

    name: str
    hidden: bool


class Setting(NamedTuple):
    player: str
    name: str
    value: Any


class Kept(NamedTuple):
    """Something that could be done without, such as the boards made ahead."""

    name: str
    value: Any


class Shown(NamedTuple):
    player: str
    digest: int  # of a board's link


class Plays(NamedTuple):
    """Adds to a day's counts."""

    puzzle: str
    day: int
    started: int
    finished: int


class Progress(NamedTuple):
    """A round as it stands. Only those of its moves that are not yet stored are written."""

    player: str
    slot: str
    record: dict[str, Any] | None  # None empties the slot
    length: int = 0
    moves: Sequence[Any] = ()  # the round's own list, which may since have grown past `length`

    def played(self, number: int) -> "Played":
        return Played(self.player, self.slot, f"{number:09}", self.moves[number])


class Played(NamedTuple):
    """One move of a `Progress`, as it is stored."""

    player: str
    slot: str
    number: str  # padded, so that moves sort in order
    move: Sequence[Any]


Copied: TypeAlias = Score | Solve | Deleted | Cleared | Departed | HiddenName | Setting
Change: TypeAlias = Copied | Kept | Shown | Plays | Progress | Played
COPIED = get_args(Copied)  # those that the second copy holds

KINDS = {kind.__name__: kind for kind in get_args(Change)}
_KEY_FIELDS = {Setting: 2, Shown: 2, Plays: 2, Progress: 2, Played: 3}


def key_of(change: Change) -> str:
    """Its leading fields, which tell it from the others of its kind."""
    return "|".join(map(str, change[: _KEY_FIELDS.get(type(change), 1)]))


def identity(change: Change) -> tuple[str, str]:
    return type(change).__name__, key_of(change)


def line_of(change: Change) -> bytes:
    return sealed([type(change).__name__, *change])


def change_from(fields: Sequence[Any]) -> Change | None:
    with suppress(LookupError, TypeError, ValueError):
        kind, values = KINDS[fields[0]], list(fields[1:])
        if kind is Cleared:
            values[0] = Table(*values[0])
        elif kind in (Score, Solve):
            table, millis, hints, repeat, finished, *rest = values[2]
            when = datetime.fromisoformat(finished)
            values[2] = Result(Table(*table), millis, hints, repeat, when, *rest)
        change: Change = kind(*values)
        return change
    return None


def sealed(fields: Sequence[object]) -> bytes:
    text = json.dumps(fields, separators=(",", ":"), default=datetime.isoformat).encode()
    return b"%08x %b\n" % (zlib.crc32(text), text)


def unsealed(line: object) -> list[Any]:
    """Empty for a line that fails its checksum."""
    if isinstance(line, bytes) and line[:9] + line[-1:] == b"%08x \n" % zlib.crc32(line[9:-1]):
        with suppress(ValueError, TypeError, RecursionError):
            return list(json.loads(line[9:]))
    return []
