"""Doppelblock: two shaded squares a line, and clues that add up the numbers between them."""

from collections.abc import Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import Any

from game.engine.board import LEVELS, Board, Deal, ImportedBoard, Level
from game.engine.guide import Guide
from game.engine.marks import SHADED, UNSHADED
from game.engine.pad import Pad
from game.engine.puzzle import Puzzle
from game.engine.seeded_random import SeededRandom
from game.puzzles.doppelblock.geometry import COUNTS, KEY, SIZES, SMALLEST_MASTER, WARM_UP
from game.text.messages import _

_PARS = {
    4: (44,),
    5: (64, 83, 128, 240),
    6: (90, 125, 215, 375, 550),
    7: (108, 160, 255, 460, 700),
    8: (125, 205, 320, 545, 800),
}


class Doppelblock:
    """Its methods import what they need, since the title screen needs none of it."""

    key = KEY
    title = "Doppelblock"
    tagline = _("Shading and sums")
    sizes: tuple[int, ...] = SIZES
    default_size = 6
    may_miss_clues = True
    settable: Sequence[int] = range(4, 10)
    aliases = r"doppel.?block|double.?block|between.?sums"
    clue_words = r"sum|total|result|addition"
    rules = _(
        "Shade two squares in every row and every column. Fill the rest of each line with 1, 2, 3 "
        "and so on, every number once, up to two less than the board's size. A clue is the sum of "
        "the numbers between the two shaded squares of its line."
    )
    # In a race Shade also writes the dot, which says that a square is a number.
    pad = Pad(race_keys=(SHADED,), notes={SHADED: UNSHADED, UNSHADED: UNSHADED})
    week: Sequence[tuple[int, Level, range]] = (
        (5, "easy", range(85)),
        (6, "easy", range(85, 120)),
        (6, "medium", range(120, 170)),
        (7, "medium", range(170, 230)),
        (6, "hard", range(230, 310)),
        (7, "hard", range(310, 425)),
        (7, "expert", range(425, 900)),
    )
    other_dailies: Mapping[Level, int] = MappingProxyType({"easy": 5, "medium": 6, "hard": 6})
    pars: Mapping[tuple[int, str], int] = MappingProxyType(
        {
            (size, level): seconds
            for size, by_level in _PARS.items()
            for level, seconds in zip(LEVELS, by_level, strict=False)
        }
    )
    rush: Sequence[tuple[int, int]] = (
        *((4, effort) for effort in (18, 21, 24)),
        *((5, effort) for effort in range(26, 36, 2)),
        *((6, effort) for effort in range(35, 41)),
        *((7, effort) for effort in range(41, 45)),
    )

    def levels(self, size: int) -> Sequence[Level]:
        if size == WARM_UP:
            return LEVELS[:1]
        return LEVELS if size >= SMALLEST_MASTER else LEVELS[:-1]

    def board_count(self, size: int, level: Level) -> int | None:
        return COUNTS.get((size, level))

    def attempts(
        self,
        size: int,
        level: Level,
        rng: SeededRandom,
        missing_clues: bool = False,
        technique: str | None = None,
    ) -> Iterator[Deal | None]:
        from game.puzzles.doppelblock.generator import attempts

        return attempts(size, level, rng, missing_clues)

    def clue_keys(self, size: int) -> Sequence[str]:
        largest_sum = sum(range(size - 1))
        return [str(total) for total in range(largest_sum + 1)]

    def blank(self, size: int) -> Board:
        from game.puzzles.doppelblock.board import DoppelblockBoard

        return DoppelblockBoard(size, (None,) * size, (None,) * size, (0,) * size**2)

    def from_json(self, data: Mapping[str, Any]) -> ImportedBoard:
        from game.puzzles.doppelblock.board import imported
        from game.puzzles.doppelblock.formats import from_json

        return imported(from_json(data))

    def from_text(self, text: str) -> ImportedBoard | None:
        from game.puzzles.doppelblock.board import imported
        from game.puzzles.doppelblock.formats import from_text

        return imported(sheet) if (sheet := from_text(text)) else None

    def text_board_end(self, text: str, start: int) -> int:
        from game.puzzles.doppelblock.formats import labelled, plain, pzprv3

        return max(end_of(text, start) for end_of in (plain.end_of, labelled.end_of, pzprv3.end_of))

    def level_of(self, technique: str) -> Level:
        from game.puzzles.doppelblock.techniques import TECHNIQUE_LEVELS

        return TECHNIQUE_LEVELS[technique]

    def guide(self) -> Guide:
        from game.puzzles.doppelblock.guide import guide

        return guide()


PUZZLE: Puzzle = Doppelblock()
