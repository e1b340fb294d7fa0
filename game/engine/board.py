"""The protocols that a board fulfils. Everything above the puzzles knows boards only by them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple, Protocol, TypeAlias

from game.engine.cases import Combination, Figure, Place
from game.engine.errors import BadBoard
from game.engine.grid import Grid
from game.engine.ladder import Technique
from game.engine.marks import Cell, Clue, Marks, Mask, Shape
from game.engine.steps import Fault, Review, Step
from game.engine.symmetry import turned_marks
from game.text.messages import Message, Wording, _

Level: TypeAlias = Literal["easy", "medium", "hard", "expert", "master"]
LEVELS: tuple[Level, ...] = ("easy", "medium", "hard", "expert", "master")
CUSTOM = "custom"  # where times on boards from outside rank
BYLINE_LIMIT = 40
TITLE_LIMIT = 60  # of several boards: a worksheet or a set


class Grade(NamedTuple):
    level: Level
    effort: int


class Byline(NamedTuple):
    """A board's title and its setter's name. Make one from outside text with `byline_of`."""

    title: str = ""
    setter: str = ""


def byline_of(title: object, setter: object) -> Byline:
    return Byline(one_line(title, BYLINE_LIMIT), one_line(setter, BYLINE_LIMIT))


def one_line(text: object, limit: int) -> str:
    """Outside text as one short, printable line."""
    words = " ".join(text.split()) if isinstance(text, str) else ""
    return "".join(filter(str.isprintable, words))[:limit].strip()


class Slot(NamedTuple):
    """A place for a clue, in squares from the board's upper left corner."""

    down: float
    across: float
    text: str | None  # as it is printed
    circled: bool = False  # it is where four squares meet, and otherwise beside a line


class BoardWords(Protocol):
    """One board's sentences."""

    def fault(self, fault: Fault) -> Message:
        """Which rule is broken, and how."""

    def where(self, step: Step) -> Place: ...

    def why(self, step: Step, grid: Grid) -> Figure:
        """A step's reason or a dead end, on the grid that it was found on."""

    def brief(self, step: Step) -> Wording:
        """A plain step's reason, in a few words."""

    def clue(self, clue: Clue) -> Message:
        """A clue read out. It says nothing of the position, so it is no hint."""

    def combinations(self, clue: Clue, written: Marks) -> tuple[Message, Sequence[Combination]]:
        """A caption, and the ways to make a sum, judged by that clue's own squares alone."""

    def nudge(self, written: Marks) -> Message | None:
        """What is left to do, where a board with no fault looks finished and is not."""

    def finish(self, written: Marks) -> Message | None:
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
    def words(self) -> BoardWords: ...

    @property
    def clue_cells(self) -> Mapping[Clue, tuple[Cell, ...]]:
        """For each clue that the board shows, the cells that it speaks of."""

    @property
    def misses_clues(self) -> bool:
        """Whether it lacks some that its puzzle's boards usually have."""

    @property
    def slots(self) -> Mapping[int, Slot]:
        """Every place that a clue can have, in the order in which one copies them."""

    def clue_for(self, place: int, solution: Marks) -> str | None:
        """The fullest clue that is true of a solution; None if there can be none."""

    def __hash__(self) -> int: ...

    def with_given(self, cell: Cell, given: Mask) -> "Board":
        """With 0, the square has no given. Raises BadBoard for what it cannot hold."""

    def with_clue(self, place: int, clue: str | None) -> "Board":
        """`clue` is as it is printed, and None takes it away. Raises BadBoard."""

    def turned(self, way: int) -> "Board":
        """In one of `symmetry.WAYS`."""

    def review(self, written: Marks) -> Review:
        """Checks a player's position, givens included, against the rules."""

    def techniques(self) -> Sequence[Technique]:
        """The ladder, simplest first."""

    def dead_end(self, grid: Grid) -> Step | None:
        """Why `grid` plainly cannot be finished, as a step that changes nothing."""

    def grade(self) -> Grade | None:
        """For a board with one solution; None where it is beyond master."""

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
    effort: int | None = None  # None where it is beyond master
    byline: Byline = Byline()

    def turned(self, way: int) -> "Deal":
        return self._replace(
            board=self.board.turned(way), solution=turned_marks(self.solution, way)
        )

    def giving(self, cells: Iterable[Cell]) -> "Deal":
        """With these squares as givens too. Its level and effort are left as they were."""
        board = self.board
        for cell in cells:
            board = board.with_given(cell, self.solution[cell])
        return self._replace(board=board)


class Challenge(NamedTuple):
    """Somebody's round on a board, to be raced. It says when they wrote, and never what."""

    name: str  # empty if they gave none
    millis: int
    moments: tuple[int, ...]  # for each mark that the board needs, in 255ths of that time


class ImportedBoard(NamedTuple):
    """A board from outside, and the position that came with it."""

    board: Board
    written: Marks  # givens and entries
    byline: Byline = Byline()
    own_rules: str = ""  # in its setter's words, which may say more than ours
    set_title: str | None = None  # of the set that it came in, if it came in one
    challenge: Challenge | None = None


def regiven(board: Board, cell: Cell, given: Mask) -> Marks:
    """A board's givens, with one changed. Raises BadBoard."""
    if not board.shape.holds(given):
        raise BadBoard(_("no square of this board can hold that"))
    return tuple(given if at == cell else mask for at, mask in enumerate(board.givens))
