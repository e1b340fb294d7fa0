"""Choosing the technique that generated boards must need."""

from collections.abc import Callable

from game.app import labels
from game.puzzles import puzzle_named
from game.text.messages import Wording, _, capitals
from game.ui.context import Context
from game.ui.scene import Scene
from game.ui.scenes.common.parts import header
from game.ui.toolkit import styles
from game.ui.toolkit.box import UNLIMITED, Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.layout import Column
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.pager import Pager, Pages
from game.ui.toolkit.widgets import Text

ANY_TECHNIQUE = _("Any technique")


class TechniqueScene(Scene):
    def __init__(
        self, ctx: Context, puzzle: str, current: str | None, choose: Callable[[str | None], object]
    ) -> None:
        super().__init__(ctx)
        self._puzzle = puzzle_named(puzzle)
        self._current = current
        self._choose = choose
        self._titles: dict[str | None, Wording] = {None: ANY_TECHNIQUE}
        self._titles |= {page.technique: page.title for page in self._puzzle.guide().techniques}
        self._pages = Pages()
        self._pages.show(list(self._titles).index(current))
        self.controls.focus = f"technique-{current or 'any'}"

    def compose(self, m: Metrics) -> Box:
        keys = Pager(self._pages, list(self._titles), self._key, most_columns=4, has_more_key=True)
        return Column(header(self, _("Boards by technique")), keys.grows())

    def _key(self, technique: str | None) -> Box:
        def choose() -> None:
            self.back()
            self._choose(technique)

        is_chosen = technique == self._current
        level = self._puzzle.level_of(technique) if technique else None
        style = styles.LEVELS[level] if level else styles.PAPER
        words = Column(
            Text(self._titles[technique], 24, style.ink, "Black").grows(2),
            level and Text(capitals(labels.KINDS[level]), 14, style.ink, "BlackIt").grows(),
            gap=0,
        )
        key = Button(
            f"technique-{technique or 'any'}",
            choose,
            style=style,
            chosen=is_chosen,
            content=words.padded(6, 3),
            on=is_chosen,
        )
        return key.wide(150, up_to=UNLIMITED, least=140).tall(56, up_to=130, least=52)
