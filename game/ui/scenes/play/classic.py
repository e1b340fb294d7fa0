"""Choosing a Classic board."""

from functools import partial

from game.engine.messages import _
from game.jobs.supply import Request
from game.ui.scene import Scene
from game.ui.scenes.common.kinds import kinds, kinds_height
from game.ui.scenes.common.parts import header
from game.ui.scenes.common.puzzle_card import paint_puzzle_card
from game.ui.scenes.play.round import deal_and_play
from game.ui.toolkit import styles
from game.ui.toolkit.layout import Metrics
from game.ui.toolkit.widgets import Button, Widget


class ClassicScene(Scene):
    first_focus = "play"

    def compose(self, m: Metrics) -> list[Widget]:
        ctx, space = self.ctx, m.space()
        widgets = header(m, self, space.top(m.touch), _("Classic"))
        play = partial(deal_and_play, ctx, Request(ctx.order))
        place = space.bottom(max(52, m.px(80)))
        tall = m.touch if m.compact else m.px(66)
        widgets += kinds(
            m, space.bottom(kinds_height(m, tall)), ctx.config, ctx.order, self._choose
        )
        keys = ctx.config.puzzles
        for key, card in zip(keys, m.along(space.rest, len(keys)), strict=True):
            button = Button(
                f"puzzle-{key}", card, partial(self._choose, "puzzle", key), shape="flat"
            )
            button.on = button.chosen = key == ctx.order.puzzle
            button.style, button.paint = styles.PANEL, partial(paint_puzzle_card, ctx, m, key)
            widgets.append(button)
        return [*widgets, Button("play", place, play, _("PLAY"), "", styles.PRIMARY, 42)]

    def _choose(self, setting: str, value: object) -> None:
        self.ctx.player.change(**{setting: value})
        self.ctx.make_ahead()
