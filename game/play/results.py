"""What a finished match leaves behind, and the table that it ranks in."""

from datetime import date, datetime
from typing import NamedTuple

from game.engine.board import CUSTOM
from game.engine.dealing import BoardKind
from game.play.opponents import Trace

CLASSIC = "classic"
RUSH = "rush"
RELAXED = "relaxed"
PRACTICE = "practice"
ROUNDS = (CLASSIC, RELAXED, PRACTICE)  # the tables' modes whose matches are one board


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
    ranked: bool = True  # a past day's daily is not, nor a round with a break, nor a tableless mode
    hints: int = 0
    repeat: bool = False
    bridged: bool = False  # the wall clock had to bridge a restart
    withdrawn: bool = False  # its entry was deleted, or its table cleared
    points: int = 0
    squares: int = 0  # written correctly, in a mode that counts them
    boards: int = 0  # finished, likewise
    trace: Trace | None = None  # for its ghost and its replay
    par: int | None = None  # in seconds; None where it has none, or it was not recorded
    hinted_at: tuple[int, ...] = ()
    technique: str = ""  # which its board was made to need
    gave_up: bool = False
    took_break: bool = False
    keeps_streak: bool = False  # a daily that would have ranked, but for its break

    @property
    def assisted(self) -> bool:
        """Such a result is marked, and ranks after those that are not."""
        return self.hints > 0 or self.repeat

    @property
    def may_set_best(self) -> bool:
        return self.ranked and not (self.assisted or self.bridged or self.withdrawn)

    @property
    def is_rated(self) -> bool:
        """A player's first timed go at a board whose par is known, or can be told by its kind."""
        has_par = bool(self.par) or self.table.level != CUSTOM
        is_timed = self.table.mode == CLASSIC and (self.millis > 0 or self.gave_up)
        return bool(self.player) and is_timed and has_par and not self.repeat

    @property
    def ghost(self) -> Trace | None:
        """Its trace, if that is fair to race."""
        is_fair = not (self.assisted or self.gave_up or self.took_break)
        return self.trace if is_fair and self.table.mode == CLASSIC else None

    @property
    def figure(self) -> int:
        """What its table shows."""
        return self.points if self.table.by_points else self.millis

    def beats(self, figure: int) -> bool:
        return self.points > figure if self.table.by_points else self.millis < figure
