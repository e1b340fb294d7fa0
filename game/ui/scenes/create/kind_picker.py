"""Choosing the kind of board to set or to generate."""

from functools import partial

from game.engine.dealing import BoardKind
from game.puzzles import puzzle_named
from game.ui import labels
from game.ui.context import Context
from game.ui.scenes.common.kinds import puzzle_switch
from game.ui.scenes.common.parts import choice_keys, choices
from game.ui.toolkit.box import Box
from game.ui.toolkit.layout import Row


class KindPicker:
    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self.puzzle, self.size, self.level = ctx.core.chosen_kind()

    @property
    def kind(self) -> BoardKind:
        levels = puzzle_named(self.puzzle).levels(self.size)
        return BoardKind(self.puzzle, self.size, self.level if self.level in levels else levels[0])

    @property
    def can_generate(self) -> bool:
        """A larger board can only be set."""
        return self.size in puzzle_named(self.puzzle).sizes

    def _choose_puzzle(self, key: str) -> None:
        """As on the title, so that it is still chosen the next time."""
        self._ctx.player.change(puzzle=key)
        self.puzzle = key
        self.size = puzzle_named(key).default_size

    def puzzles(self) -> Box:
        return puzzle_switch(self._ctx.core.offer, self.puzzle, self._choose_puzzle)

    def sizes(self) -> Box | None:
        sizes = {size: labels.size_name(size) for size in puzzle_named(self.puzzle).settable}
        if len(sizes) == 1:
            return None
        return choices("size", sizes, self.size, partial(setattr, self, "size"))

    def levels(self) -> Box:
        levels = puzzle_named(self.puzzle).levels(self.size)
        names = {level: labels.KINDS[level] for level in levels}
        keys = choice_keys("level", names, self.kind.level, partial(setattr, self, "level"))
        for key in keys:
            key.enabled = self.can_generate
        return Row(*keys)
