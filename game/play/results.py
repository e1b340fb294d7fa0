"""What a finished match leaves behind, and the table that it ranks in."""

from datetime import date, datetime
from typing import NamedTuple

from game.engine.dealing import BoardKind
from game.play.opponents import Trace

CLASSIC = "classic"
RUSH = "rush"
RELAXED = "relaxed"


class Table(NamedTuple):
    """One ranking. Best and the Hall of Fame are kept for each."""

    puzzle: str
    size: int = 0  # neither this nor a level, where its boards vary
    level: str = ""
    daily: date | None = None
    mode: str = CLASSIC
    by_points: bool = False  # the most points rank first, rather than the shortest time
    missing_clues: bool = False

    @classmethod
    def of(cls, kind: BoardKind, daily: date | None = None) -> "Table":
        return cls(kind.puzzle, kind.size, kind.level, daily, missing_clues=kind.missing_clues)


def rush_table(puzzle: str) -> Table:
    return Table(puzzle, mode=RUSH, by_points=True)


class Result(NamedTuple):
    """It is stored at the finish. With a name, it is an entry in the Hall of Fame."""

    id: str  # its match's
    table: Table
    millis: int
    finished: datetime  # local time, with its offset
    link: str  # of its first board
    player: str | None = None  # a guest's and a visitor's are nobody's
    name: str = ""
    named_at: int = 0  # milliseconds since 1970
    ranked: bool = True  # a past day's daily is not, nor a mode that has no table
    hints: int = 0
    repeat: bool = False
    bridged: bool = False  # the wall clock had to bridge a restart
    withdrawn: bool = False  # its entry was deleted, or its table cleared
    points: int = 0
    squares: int = 0  # written correctly, in a mode that counts them
    boards: int = 0  # finished, likewise
    trace: Trace | None = None  # for its ghost

    @property
    def assisted(self) -> bool:
        """Such a result is marked, and ranks after those that are not."""
        return self.hints > 0 or self.repeat

    @property
    def may_set_best(self) -> bool:
        return self.ranked and not (self.assisted or self.bridged or self.withdrawn)

    @property
    def figure(self) -> int:
        """What its table shows."""
        return self.points if self.table.by_points else self.millis

    def beats(self, figure: int) -> bool:
        return self.points > figure if self.table.by_points else self.millis < figure
