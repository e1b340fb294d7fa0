"""The protocols that a puzzle fulfils. Everything above this layer knows puzzles only by them."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple, Protocol, TypeAlias

from game.engine.dice import Dice
from game.engine.grid import Grid
from game.engine.guide import Guide
from game.engine.ladder import Technique
from game.engine.marks import Cell, Clue, Marks, Shape
from game.engine.steps import Fault, Review, Step

Level: TypeAlias = Literal["easy", "medium", "hard", "expert"]
LEVELS: tuple[Level, ...] = ("easy", "medium", "hard", "expert")
CUSTOM = "custom"  # where times on boards from outside rank

SENTENCE_LIMIT = 140  # the characters that the card holds on the smallest screen


class Words(Protocol):
    """One board's sentences, each of at most SENTENCE_LIMIT characters."""

    def fault(self, fault: Fault) -> str:
        """Which rule is broken, and how."""

    def where(self, step: Step) -> str:
        """Where to look, giving nothing else away."""

    def why(self, step: Step) -> str:
        """The reason for a step of the ladder or a dead end, in the board's real numbers."""

    def what(self, step: Step) -> str:
        """What to write for a step that places something."""

    def clue(self, clue: Clue) -> str:
        """A clue read out. It says nothing of the position, so it is no hint."""

    def nudge(self, written: Marks) -> str | None:
        """What is left to do, where a board with no fault looks finished and is not."""

    def finish(self, written: Marks) -> str | None:
        """A remark on the finished board, such as its solution code."""


class Board(Protocol):
    """One puzzle's clues and givens. Immutable, hashable and picklable."""

    @property
    def puzzle(self) -> str:
        """The key of its `Puzzle`."""

    @property
    def shape(self) -> Shape: ...

    @property
    def givens(self) -> Marks: ...

    @property
    def words(self) -> Words: ...

    @property
    def clue_cells(self) -> Mapping[Clue, tuple[Cell, ...]]:
        """For each clue that the board shows, the cells that it speaks of."""

    def review(self, written: Marks) -> Review:
        """Checks a player's position, givens included, against the rules."""

    def techniques(self) -> Sequence[Technique]:
        """The ladder, simplest first."""

    def dead_end(self, grid: Grid) -> Step | None:
        """Why `grid` plainly cannot be finished, as a step that changes nothing."""

    def grade(self) -> Level | None:
        """The level of a board with one solution; None where it is beyond expert."""

    def solutions(self, seconds: float) -> list[Marks]:
        """No solution, the only one, or two of many. Raises Undecided."""

    def link(self) -> str:
        """One line of text that holds the whole board, the same for equal boards."""

    def to_json(self) -> dict[str, Any]: ...

    def solution_json(self, solution: Marks) -> Any: ...

    def picture(self, written: Marks) -> str:
        """The board as plain text for a terminal."""


class Deal(NamedTuple):
    """A board that is ready to play."""

    board: Board
    solution: Marks
    level: str  # a Level, or CUSTOM


class Reading(NamedTuple):
    """A board from outside, and the position that came with it."""

    board: Board
    written: Marks  # givens and entries


class Puzzle(Protocol):
    key: str  # as the command line spells it
    title: str
    tagline: str
    sizes: tuple[int, ...]  # those that it generates
    default_size: int
    daily_level: Level

    def attempt(self, size: int, level: Level, dice: Dice) -> Deal | None:
        """One try at a board of exactly this level."""

    def from_json(self, data: Mapping[str, Any]) -> Reading:
        """Raises BadBoard."""

    def from_text(self, text: str) -> Reading | None:
        """A link or a file in one of this puzzle's formats; None for text that is not its own.

        Raises BadBoard for its own formats gone wrong.
        """

    def drill_levels(self, technique: str) -> Sequence[Level]:
        """The levels whose boards are likeliest to need a technique."""

    def guide(self) -> Guide: ...
