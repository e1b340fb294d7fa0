"""Choosing a Classic board."""

from functools import partial

from game.play.modes.classic import Classic
from game.play.modes.relaxed import Relaxed
from game.text.messages import _
from game.ui.routes import (
    ToNewMatch,
)
from game.ui.scene import Scene
from game.ui.scenes.common.kinds import kinds, kinds_height
from game.ui.scenes.common.parts import header
from game.ui.scenes.common.puzzle_card import paint_puzzle_card
from game.ui.toolkit import styles
from game.ui.toolkit.layout import Metrics
from game.ui.toolkit.widgets import Button, Widget


class ClassicScene(Scene):
    first_focus = "play"

    def compose(self, m: Metrics) -> list[Widget]:
        ctx = self.ctx
        kind = ctx.core.chosen_kind()
        space = m.space()
        widgets = header(m, self, space.top(m.touch), _("Classic"))
        play = partial(ctx.go, ToNewMatch(Classic(kind)))
        foot = m.space(space.bottom(max(52, m.px(80))))
        if ctx.policy.remembers_players:
            relax = partial(ctx.go, ToNewMatch(Relaxed(kind)))
            place = foot.left(foot.rest.width * 36 // 100)
            widgets.append(
                Button(
                    "relaxed",
                    place,
                    relax,
                    _("Relaxed: no clock"),
                    icon="cup",
                    style=styles.HELPFUL,
                    size=22,
                )
            )
        tall = m.touch if m.compact else m.px(66)
        widgets += kinds(m, space.bottom(kinds_height(m, tall)), ctx.core.offer, kind, self._choose)
        keys = ctx.config.puzzles
        for key, card in zip(keys, m.along(space.rest, len(keys)), strict=True):
            button = Button(
                f"puzzle-{key}", card, partial(self._choose, "puzzle", key), shape="flat"
            )
            button.on = button.chosen = key == kind.puzzle
            button.style = styles.PANEL
            button.paint = partial(paint_puzzle_card, ctx, m, key)
            widgets.append(button)
        return [*widgets, Button("play", foot.rest, play, _("PLAY"), style=styles.PRIMARY, size=42)]

    def _choose(self, setting: str, value: object) -> None:
        self.ctx.player.change(**{setting: value})
        self.ctx.core.make_ahead(self.ctx.now)
