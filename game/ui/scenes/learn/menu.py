"""Learn: the first lesson, the rules, and every technique."""

from collections.abc import Callable
from functools import partial

from game.engine.messages import _
from game.puzzles import puzzle_named
from game.ui.context import Context
from game.ui.scene import Scene
from game.ui.scenes.common.parts import choices, header_with
from game.ui.scenes.learn.guide import GuideScene, how_to_play
from game.ui.scenes.learn.lesson import LessonScene
from game.ui.toolkit import styles
from game.ui.toolkit.layout import Metrics
from game.ui.toolkit.widgets import Button, Text, Widget


class LearnScene(Scene):
    first_focus = "how-to"

    def __init__(self, ctx: Context, puzzle: str, play: Callable[[], object]) -> None:
        super().__init__(ctx)
        self.puzzle, self._play = puzzle, play

    def _choose(self, puzzle: str) -> None:
        self.puzzle = puzzle

    def _read(self, index: int) -> None:
        pages = puzzle_named(self.puzzle).guide().techniques
        self.ctx.stage.push(GuideScene(self.ctx, self.puzzle, pages, index))

    def compose(self, m: Metrics) -> list[Widget]:
        ctx, space = self.ctx, m.space()
        widgets, place = header_with(m, self, space, _("Learn"))
        puzzles = {key: puzzle_named(key).title for key in ctx.config.puzzles}
        widgets += choices(m, place, "puzzle", puzzles, self.puzzle, self._choose)
        lesson, rules = m.columns(space.top(m.touch if m.compact else m.px(68)), 2)
        widgets += [
            Button(
                "lesson",
                lesson,
                lambda: ctx.stage.push(LessonScene(ctx, self.puzzle, self._play)),
                _("First lesson"),
                "sparkle",
                styles.HELPFUL,
                23,
            ),
            Button(
                "how-to",
                rules,
                partial(how_to_play, ctx, self.puzzle),
                _("How to play"),
                "book",
                styles.PRIMARY,
                23,
            ),
            Text(
                space.top(m.type(22)),
                _("TECHNIQUES, EACH WITH A DRILL"),
                15,
                "muted",
                "Bold",
                "left",
            ),
        ]
        pages = puzzle_named(self.puzzle).guide().techniques
        most_rows = (space.rest.height + m.gap) // (m.touch + m.gap)
        columns = max(3 if m.landscape else 2, -(-len(pages) // most_rows))
        grid = space.top(min(space.rest.height, m.stack(-(-len(pages) // columns), m.px(90))))
        for index, place in enumerate(m.grid(grid, columns, len(pages))):
            page = pages[index]
            widgets.append(
                Button(f"technique-{page.technique}", place, partial(self._read, index), page.title)
            )
        return widgets
