"""Choosing a Classic board."""

from functools import partial

from game.play.modes.classic import Classic
from game.play.modes.relaxed import Relaxed
from game.text.messages import _
from game.ui.routes import (
    ToNewMatch,
)
from game.ui.scenes.common.kinds import kinds
from game.ui.scenes.common.parts import MenuPage, header
from game.ui.scenes.common.puzzle_card import puzzle_card
from game.ui.toolkit import styles
from game.ui.toolkit.box import UNLIMITED, Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.layout import Grid, HandedRow
from game.ui.toolkit.metrics import Metrics


class ClassicScene(MenuPage):
    first_focus = "play"

    def compose(self, m: Metrics) -> Box:
        ctx = self.ctx
        kind = ctx.core.chosen_kind()
        play = partial(ctx.go, ToNewMatch(Classic(kind)))
        relax = partial(ctx.go, ToNewMatch(Relaxed(kind)))
        relaxed = Button("relaxed", relax, _("Relaxed: no clock"), "cup", styles.HELPFUL, size=22)
        puzzles = [self._card(key, is_chosen=key == kind.puzzle) for key in ctx.config.puzzles]
        return self.menu(
            header(self, _("Classic")),
            Grid(*puzzles, columns=2 if m.is_wide else 1).tall(190, up_to=UNLIMITED),
            kinds(m, ctx.core.offer, kind, self._choose, tall=66),
            HandedRow(
                relaxed if ctx.policy.remembers_players else None,
                Button("play", play, _("PLAY"), style=styles.PRIMARY, size=42).grows(1.8),
            ).tall(82),
        )

    def _card(self, key: str, is_chosen: bool) -> Box:
        return Button(
            f"puzzle-{key}",
            partial(self._choose, "puzzle", key),
            style=styles.GROOVE,
            chosen=is_chosen,
            shape="flat",
            content=puzzle_card(self.ctx, key),
            on=is_chosen,
        )

    def _choose(self, setting: str, value: object) -> None:
        self.ctx.core.choose_kind(**{setting: value})
        self.ctx.core.make_ahead(self.ctx.now)
