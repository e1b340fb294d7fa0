"""What a generated board of each level must be like."""

from typing import NamedTuple

from game.engine.board import Level
from game.engine.ladder import Ascent, Technique, as_far_as, up_to
from game.puzzles.four_by_four.generator.interlock import turns
from game.puzzles.four_by_four.geometry.circle import Circles
from game.puzzles.four_by_four.techniques import BASIC, EXPERT, HARD, ladder


class Recipe(NamedTuple):
    level: Level
    rung: int
    efforts: range
    first: int  # the circles that it starts with
    most: int  # that it may end with
    blanks: int = 0  # the percentage of digits hidden by a question mark
    open_squares: int = 0  # at least so many have a shading that only the difference rule decides
    turns: int = 0  # from digits to shading and back, at least
    technique: str | None = None  # which it must need, and none later

    def ladder(self, circles: Circles) -> list[Technique]:
        if self.technique:
            return as_far_as(ladder(circles), self.technique)
        return up_to(ladder(circles), self.rung)

    def is_met_by(self, circles: Circles, found: Ascent) -> bool:
        if self.blanks and not any(circle.blanks for circle in circles):
            return False
        if found.rung != self.rung or turns(found.path) < self.turns:
            return False
        if self.technique:  # with fewer techniques it takes more circles, and less work
            return found.uses(self.technique)
        return found.effort in self.efforts and len(circles) <= self.most


RECIPES = {
    recipe.level: recipe
    for recipe in (
        Recipe("easy", BASIC, range(200), first=28, most=36),
        Recipe(
            "medium", BASIC, range(200, 420), first=18, most=27, blanks=8, open_squares=2, turns=1
        ),
        Recipe("hard", HARD, range(420, 750), first=12, most=24, blanks=8, open_squares=8, turns=2),
        Recipe(
            "expert", EXPERT, range(750, 1300), first=10, most=22, blanks=8, open_squares=8, turns=2
        ),
    )
}
