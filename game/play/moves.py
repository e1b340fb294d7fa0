"""What can happen in a match. A mode adds any moves of its own in its file."""

from dataclasses import dataclass
from importlib import import_module
from typing import ClassVar, Literal, NamedTuple, Self, TypeAlias

from game.engine.board import Deal
from game.engine.marks import Mark
from game.puzzles.stored_deal import StoredDeal

Pencil: TypeAlias = Literal["note", "corner", "cross"]  # the kinds of note; the first is centred
Verb: TypeAlias = Literal[
    "write", "erase", "restart", "undo", "redo",
    "note", "corner", "cross", "unnote", "uncorner", "uncross",
    "colour",  # a mark's value is the colour, or 0 for none
    "strike",  # a mark is a clue and a set of numbers, to strike out or bring back
    "bookmark",  # sets it, or takes it away
    "return",  # to the bookmark
    "rewind",  # undoes until no wrong entry is left
]  # fmt: skip


class Keyed:
    """A class that is stored by its `key`, and found again by it. Defining one is enough.

    A key that is not yet known is looked for in the mode's file that its first word names.
    """

    key: ClassVar[str]
    _classes: ClassVar[dict[str, type]] = {}

    def __init_subclass__(cls) -> None:
        if "key" in vars(cls):
            Keyed._classes[cls.key] = cls

    @classmethod
    def subclass(cls, key: str) -> type[Self]:
        """Raises KeyError."""
        if key not in cls._classes and (file := key.partition(" ")[0]).isalpha():
            try:
                import_module(f"game.play.modes.{file}")
            except ModuleNotFoundError:
                raise KeyError(key) from None
        if not issubclass(found := cls._classes[key], cls):
            raise KeyError(key)
        return found


class Move(Keyed):
    """Each kind is a frozen dataclass."""


class TimedMove(NamedTuple):
    millis: int  # on the match's clock
    move: Move
    seat: int = 0  # who made it, where several play


@dataclass(frozen=True)
class Dealt(Move):
    """A board is put up."""

    key = "dealt"
    board: StoredDeal

    @classmethod
    def of(cls, deal: Deal) -> "Dealt":
        return cls(StoredDeal.of(deal))


@dataclass(frozen=True)
class Begin(Move):
    """The match's clock starts."""

    key = "begin"


@dataclass(frozen=True)
class Edit(Move):
    """A change to what is written or noted on a board."""

    key = "edit"
    verb: Verb
    marks: tuple[Mark, ...] = ()
    joined: bool = False  # part of the same stroke as the edit before, and undone with it


@dataclass(frozen=True)
class HintTaken(Move):
    key = "hint"


@dataclass(frozen=True)
class TakeBreak(Move):
    """The board is hidden, and the clock stops."""

    key = "break"


@dataclass(frozen=True)
class EndBreak(Move):
    key = "end of break"


@dataclass(frozen=True)
class Concede(Move):
    """Ends the match as it stands."""

    key = "concede"
