"""Four By Four: sudoku with tetrominoes, to rules by IcyFruit."""

from collections.abc import Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import Any

from game.engine.board import LEVELS, Board, Deal, ImportedBoard, Level
from game.engine.guide import Guide
from game.engine.marks import SHADED, UNSHADED
from game.engine.pad import Pad
from game.engine.puzzle import Puzzle
from game.engine.seeded_random import SeededRandom
from game.puzzles.four_by_four.geometry.grid import KEY, SIZE
from game.text.messages import _


class FourByFour:
    """Its methods import what they need, since the title screen needs none of it."""

    key = KEY
    title = "Four By Four"
    tagline = _("Sudoku with tetrominoes")
    sizes: tuple[int, ...] = (SIZE,)
    default_size = SIZE
    may_miss_clues = False
    settable: Sequence[int] = (SIZE,)
    aliases = r"four.?by.?four|icyfruit"
    clue_words = r"digit|number|value|list|content"
    rules = _(
        "Write 1 to 9 once in every row, column and box. Shade groups of four squares that never "
        "touch, even at a corner, so that all unshaded squares connect and every 2×2 has a shaded "
        "one. Unshaded neighbours differ by 4 or more. A circle lists all the shaded digits round "
        "it, which differ; each ? hides one. Rules by IcyFruit."
    )
    pad = Pad(race_keys=(SHADED, UNSHADED), notes={}, drag_shades=True)
    week: Sequence[tuple[int, Level, range]] = (
        (SIZE, "easy", range(130)),
        (SIZE, "easy", range(130, 200)),
        (SIZE, "medium", range(200, 340)),
        (SIZE, "medium", range(340, 420)),
        (SIZE, "hard", range(420, 690)),
        (SIZE, "hard", range(690, 750)),
        (SIZE, "expert", range(750, 1300)),
    )
    other_dailies: Mapping[Level, int] = MappingProxyType(dict.fromkeys(LEVELS, SIZE))
    pars: Mapping[tuple[int, str], int] = MappingProxyType(
        {(SIZE, "easy"): 135, (SIZE, "medium"): 325, (SIZE, "hard"): 480, (SIZE, "expert"): 700}
    )
    rush: Sequence[tuple[int, int]] = tuple((SIZE, effort) for effort in range(14, 34))

    def levels(self, size: int) -> Sequence[Level]:
        return LEVELS[: LEVELS.index("master")]

    def board_count(self, size: int, level: Level) -> int | None:
        return None

    def attempts(
        self,
        size: int,
        level: Level,
        rng: SeededRandom,
        missing_clues: bool = False,
        technique: str | None = None,
    ) -> Iterator[Deal | None]:
        from game.puzzles.four_by_four.generator import attempts
        from game.puzzles.four_by_four.generator.recipes import RECIPES

        aim = None if level == "easy" else technique  # the first techniques need more givens
        return attempts(RECIPES[level]._replace(technique=aim), rng)

    def clue_keys(self, size: int) -> Sequence[str]:
        return "123456789?"

    def blank(self, size: int) -> Board:
        from game.puzzles.four_by_four.board import FourByFourBoard

        return FourByFourBoard(())

    def from_json(self, data: Mapping[str, Any]) -> ImportedBoard:
        from game.puzzles.four_by_four.board import FourByFourBoard
        from game.puzzles.four_by_four.formats import read_json

        circles, givens, written = read_json(data)
        return ImportedBoard(FourByFourBoard(circles, givens), written)

    def from_text(self, text: str) -> ImportedBoard | None:
        from game.puzzles.four_by_four.board import FourByFourBoard
        from game.puzzles.four_by_four.formats import read_link

        if not (found := read_link(text)):
            return None
        board = FourByFourBoard(*found)
        return ImportedBoard(board, board.givens)

    def text_board_end(self, text: str, start: int) -> int:
        return 0

    def level_of(self, technique: str) -> Level:
        from game.puzzles.four_by_four.techniques import TECHNIQUE_LEVELS

        return TECHNIQUE_LEVELS.get(technique, "easy")

    def guide(self) -> Guide:
        from game.puzzles.four_by_four.guide import guide

        return guide()


PUZZLE: Puzzle = FourByFour()
