"""What a puzzle offers beyond any one board: making, reading and teaching them."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol

from game.engine.board import Deal, ImportedBoard, Level
from game.engine.dice import Dice
from game.engine.guide import Guide
from game.engine.messages import Message


class Puzzle(Protocol):
    key: str  # as the command line spells it
    title: str  # a name, the same in every language
    tagline: Message
    sizes: tuple[int, ...]  # those that it generates
    default_size: int
    daily_level: Level

    def attempt(self, size: int, level: Level, dice: Dice) -> Deal | None:
        """One try at a board of exactly this level."""

    def from_json(self, data: Mapping[str, Any]) -> ImportedBoard:
        """Raises BadBoard."""

    def from_text(self, text: str) -> ImportedBoard | None:
        """A link or a file in one of this puzzle's formats; None for text that is not its own.

        Raises BadBoard for its own formats gone wrong.
        """

    def text_board_end(self, text: str, start: int) -> int:
        """Where a board of several lines ends, if one begins at `start`; otherwise 0."""

    def drill_levels(self, technique: str) -> Sequence[Level]:
        """The levels whose boards are likeliest to need a technique."""

    def guide(self) -> Guide: ...
