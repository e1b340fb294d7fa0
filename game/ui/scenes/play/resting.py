"""The end of a relaxed round, which has no finish screen: the panel beside the solved board."""

from collections.abc import Callable
from functools import partial

from game.app import path
from game.play.modes.relaxed import LiveRelaxed
from game.play.one_board import LiveRound
from game.text.messages import _
from game.ui.field.card import Card, card_widgets
from game.ui.field.geometry import FieldLayout
from game.ui.routes import (
    ToPath,
    ToReview,
)
from game.ui.scene import Scene
from game.ui.toolkit import art, styles
from game.ui.toolkit.layout import Metrics
from game.ui.toolkit.widgets import Button, Illustration, Widget


def at_rest(
    scene: Scene,
    m: Metrics,
    at: FieldLayout,
    live: LiveRound,
    card: Card,
    another: Callable[[], None],
) -> list[Widget]:
    ctx = scene.ctx
    puzzle = live.table.puzzle
    stop = live.stop if isinstance(live, LiveRelaxed) else None
    space = m.space(at.panel)
    review, onward = m.columns(space.bottom(max(m.touch, m.px(64))), [2, 3])
    key = Button("onward", onward, another, _("NEXT"), style=styles.PRIMARY, size=28)
    widgets: list[Widget] = [
        Button("review", review, partial(ctx.go, ToReview(live)), _("Review")),
        key,
        Button("home", at.menu, ctx.stage.home, icon="home"),
    ]
    if stop:
        key.label = _("The path")
        key.on_press = partial(ctx.go, ToPath(puzzle))
        row = space.top(space.rest.height * 2 // 5)
        stars = art.stars(min(row.height, row.width // 3), path.stars(ctx.player, puzzle, stop))
        widgets.append(Illustration(row, stars, scene.motion, "stars"))
        card = card._replace(text=path.next_star(ctx.player, puzzle, stop))
    return [*widgets, *card_widgets(m, space.rest, card)]
