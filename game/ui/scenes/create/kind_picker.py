"""Choosing the kind of board to set or to generate."""

from functools import partial

from game.app import labels
from game.engine.dealing import BoardKind, techniques_of
from game.engine.words import technique_title
from game.puzzles import puzzle_named
from game.ui.context import Context
from game.ui.scenes.common.kinds import missing_clues_key, puzzle_switch
from game.ui.scenes.common.parts import choice_keys, choices
from game.ui.scenes.common.techniques import ANY_TECHNIQUE, TechniqueScene
from game.ui.toolkit import styles
from game.ui.toolkit.box import Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.layout import Row


class KindPicker:
    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        usual = ctx.core.chosen_kind()
        self.puzzle = usual.puzzle
        self.size = usual.size
        self.level = usual.level
        self.missing_clues = usual.missing_clues
        self.technique: str | None = None

    @property
    def kind(self) -> BoardKind:
        """A technique counts only while its level is the one chosen."""
        puzzle = puzzle_named(self.puzzle)
        levels = puzzle.levels(self.size)
        level = self.level if self.level in levels else levels[-1]
        technique = (
            self.technique if self.technique in techniques_of(puzzle, self.size, level) else None
        )
        missing_clues = self.missing_clues and puzzle.may_miss_clues
        return BoardKind(self.puzzle, self.size, level, missing_clues, technique)

    @property
    def can_generate(self) -> bool:
        """A larger board can only be set."""
        return self.size in puzzle_named(self.puzzle).sizes

    def _choose_puzzle(self, key: str) -> None:
        """As on the title, so that it is still chosen the next time."""
        self._ctx.player.change(puzzle=key)
        self.puzzle = key
        self.technique = None
        self.size = puzzle_named(key).default_size

    def _choose_technique(self, technique: str | None) -> None:
        puzzle = puzzle_named(self.puzzle)
        self.technique = technique
        if technique:
            self.level = puzzle.level_of(technique)
            if technique not in techniques_of(puzzle, self.size, self.level):
                self.size = puzzle.default_size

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

    def variants(self) -> Box:
        ctx = self._ctx
        kind = self.kind
        puzzle = puzzle_named(self.puzzle)
        scene = partial(TechniqueScene, ctx, self.puzzle, kind.technique, self._choose_technique)
        technique = Button(
            "technique",
            lambda: ctx.stage.push(scene()),
            technique_title(puzzle, kind.technique) if kind.technique else ANY_TECHNIQUE,
            icon="down",
            style=styles.CHOSEN if kind.technique else styles.KEY,
            size=18,
        )
        keys = [technique]
        if puzzle.may_miss_clues:
            keys.append(
                missing_clues_key(kind.missing_clues, partial(setattr, self, "missing_clues"))
            )
        for key in keys:
            key.enabled = self.can_generate
        return Row(*keys)
