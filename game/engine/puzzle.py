"""What a puzzle offers beyond any one board: making, reading and teaching them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Protocol

from game.engine.board import Board, Deal, ImportedBoard, Level
from game.engine.guide import Guide
from game.engine.pad import Pad
from game.engine.seeded_random import SeededRandom
from game.text.messages import Message


class Puzzle(Protocol):
    key: str  # as the command line spells it
    title: str  # a name, the same in every language
    tagline: Message
    sizes: tuple[int, ...]  # those that it generates
    default_size: int
    may_miss_clues: bool  # it can generate boards that leave some out
    settable: Sequence[int]  # the sizes that it can read
    aliases: str  # a pattern for what another tool's title or rules might call it
    clue_words: str  # likewise, for what they might say that a clue gives
    rules: Message  # in full, for a page or a tool that has no lesson
    pad: Pad
    week: Sequence[tuple[int, Level, range]]  # each daily's size, level and efforts, from Monday
    other_dailies: Mapping[Level, int]  # the size of the dailies that stand beside the week's
    pars: Mapping[tuple[int, str], int]  # the usual par of each size and level, in seconds
    rush: Sequence[tuple[int, int]]  # each board's size and effort; the last goes on for ever

    def levels(self, size: int) -> Sequence[Level]:
        """Those that it generates at this size."""

    def board_count(self, size: int, level: Level) -> int | None:
        """How many different boards it can make; None where they are too many to count."""

    def attempts(
        self,
        size: int,
        level: Level,
        rng: SeededRandom,
        missing_clues: bool = False,
        technique: str | None = None,
    ) -> Iterator[Deal | None]:
        """Tries at a board of exactly this level. They end only after every board there is.

        A generator may aim at the technique. Where it does not, givens are added to suit.
        """

    def clue_keys(self, size: int) -> Sequence[str]:
        """The keys that a setter writes clues with."""

    def blank(self, size: int) -> Board:
        """With no clue and no given."""

    def from_json(self, data: Mapping[str, Any]) -> ImportedBoard:
        """Raises BadBoard."""

    def from_text(self, text: str) -> ImportedBoard | None:
        """A link or a file in one of this puzzle's formats; None for text that is not its own.

        Raises BadBoard for its own formats gone wrong.
        """

    def text_board_end(self, text: str, start: int) -> int:
        """Where a board of several lines ends, if one begins at `start`; otherwise 0."""

    def level_of(self, technique: str) -> Level:
        """That of the boards which first need it."""

    def guide(self) -> Guide: ...
