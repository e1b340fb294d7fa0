"""Doppelblock: two shaded squares a line, and clues that add up the numbers between them."""

from collections.abc import Mapping, Sequence
from typing import Any

from game.engine.dice import Dice
from game.engine.guide import Guide
from game.engine.puzzle import Deal, Level, Puzzle, Reading
from game.puzzles.doppelblock import formats, generator
from game.puzzles.doppelblock.board import KEY
from game.puzzles.doppelblock.ladder import DRILL_LEVELS


class Doppelblock:
    key = KEY
    title = "Doppelblock"
    tagline = "Shading and sums"
    sizes = tuple(generator.GIVENS)
    default_size = 6
    daily_level: Level = "medium"

    def attempt(self, size: int, level: Level, dice: Dice) -> Deal | None:
        return generator.attempt(size, level, dice)

    def from_json(self, data: Mapping[str, Any]) -> Reading:
        return formats.from_json(data)

    def from_text(self, text: str) -> Reading | None:
        return formats.from_text(text)

    def drill_levels(self, technique: str) -> Sequence[Level]:
        return (DRILL_LEVELS[technique],)

    def guide(self) -> Guide:
        from game.puzzles.doppelblock.guide import guide  # only Learn needs it

        return guide()


PUZZLE: Puzzle = Doppelblock()
