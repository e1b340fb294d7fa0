"""Four By Four: sudoku with tetrominoes, to rules by IcyFruit."""

from collections.abc import Mapping, Sequence
from typing import Any

from game.engine.dice import Dice
from game.engine.guide import Guide
from game.engine.puzzle import Deal, Level, Puzzle, Reading
from game.puzzles.four_by_four import formats, generator, reasons
from game.puzzles.four_by_four.board import FourByFourBoard
from game.puzzles.four_by_four.geometry import KEY, SIZE

# The other techniques turn up on most medium boards.
DRILL_LEVELS: dict[str, Level] = {
    reasons.FITS: "hard",
    reasons.POINTING: "hard",
    reasons.FAR_DIGITS: "expert",
    reasons.SUBSETS: "expert",
    reasons.EITHER_WAY: "expert",
}


class FourByFour:
    key = KEY
    title = "Four By Four"
    tagline = "Sudoku with tetrominoes"
    sizes: tuple[int, ...] = (SIZE,)
    default_size = SIZE
    daily_level: Level = "easy"

    def attempt(self, size: int, level: Level, dice: Dice) -> Deal | None:
        return generator.attempt(level, dice)

    def from_json(self, data: Mapping[str, Any]) -> Reading:
        circles, givens, written = formats.read_json(data)
        return Reading(FourByFourBoard(circles, givens), written)

    def from_text(self, text: str) -> Reading | None:
        if not (found := formats.read_link(text)):
            return None
        board = FourByFourBoard(*found)
        return Reading(board, board.givens)

    def drill_levels(self, technique: str) -> Sequence[Level]:
        return (DRILL_LEVELS.get(technique, "medium"),)

    def guide(self) -> Guide:
        from game.puzzles.four_by_four.guide import guide  # only those who read it pay to load it

        return guide()


PUZZLE: Puzzle = FourByFour()
