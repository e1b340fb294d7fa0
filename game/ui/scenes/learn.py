"""Learn: the first lesson, the rules, and every technique."""

from functools import partial

from game.puzzles import puzzle_named
from game.ui.context import Context
from game.ui.drawing import palette
from game.ui.layout import Metrics
from game.ui.scene import Scene
from game.ui.scenes.guide import GuideScene, how_to_play
from game.ui.scenes.lesson import LessonScene
from game.ui.scenes.parts import choices, header_with
from game.ui.widgets import Button, Text, Widget


class LearnScene(Scene):
    first_focus = "how-to"

    def __init__(self, ctx: Context, puzzle: str) -> None:
        super().__init__(ctx)
        self.puzzle = puzzle

    def _choose(self, puzzle: str) -> None:
        self.puzzle = puzzle

    def _read(self, index: int) -> None:
        pages = puzzle_named(self.puzzle).guide().techniques
        self.ctx.stage.push(GuideScene(self.ctx, self.puzzle, pages, index))

    def compose(self, m: Metrics) -> list[Widget]:
        ctx, space = self.ctx, m.space()
        widgets, place = header_with(m, self, space, "Learn")
        puzzles = {key: puzzle_named(key).title for key in ctx.config.puzzles}
        widgets += choices(m, place, "puzzle", puzzles, self.puzzle, self._choose)
        lesson, rules = m.columns(space.top(m.touch if m.compact else m.px(68)), 2)
        widgets += [
            Button(
                "lesson",
                lesson,
                lambda: ctx.stage.push(LessonScene(ctx, self.puzzle)),
                "First lesson",
                "sparkle",
                palette.MINT,
                23,
            ),
            Button(
                "how-to",
                rules,
                partial(how_to_play, ctx, self.puzzle),
                "How to play",
                "book",
                palette.GOLDEN,
                23,
            ),
            Text(
                space.top(m.type(22)),
                "TECHNIQUES, EACH WITH A DRILL",
                15,
                palette.MUTED,
                "Bold",
                "left",
            ),
        ]
        pages = puzzle_named(self.puzzle).guide().techniques
        most_rows = (space.rest.height + m.gap) // (m.touch + m.gap)
        columns = max(3 if m.landscape else 2, -(-len(pages) // most_rows))
        space.rest.height = min(space.rest.height, m.stack(-(-len(pages) // columns), m.px(90)))
        for index, place in enumerate(m.grid(space.rest, columns, len(pages))):
            page = pages[index]
            widgets.append(
                Button(f"technique-{page.technique}", place, partial(self._read, index), page.title)
            )
        return widgets
