"""The end of a relaxed round, which has no finish screen: the panel beside the solved board."""

from collections.abc import Callable
from functools import partial

from game.play.round import Round
from game.text.messages import _
from game.ui import path
from game.ui.field.card import Card, card_widgets
from game.ui.field.geometry import FieldLayout
from game.ui.scene import Scene
from game.ui.scenes.scores.review import ReviewScene
from game.ui.toolkit import art, styles
from game.ui.toolkit.layout import Metrics
from game.ui.toolkit.widgets import Button, Illustration, Widget


def at_rest(
    scene: Scene,
    m: Metrics,
    at: FieldLayout,
    round_: Round,
    card: Card,
    another: Callable[[], None],
) -> list[Widget]:
    ctx = scene.ctx
    puzzle = round_.board.puzzle
    stop = round_.stop
    space = m.space(at.panel)
    review, onward = m.columns(space.bottom(max(m.touch, m.px(64))), [2, 3])
    key = Button("onward", onward, another, _("NEXT"), style=styles.PRIMARY, size=28)
    widgets: list[Widget] = [
        Button("review", review, lambda: ctx.stage.push(ReviewScene(ctx, round_)), _("Review")),
        key,
        Button("home", at.menu, ctx.stage.home, icon="home"),
    ]
    if stop:
        key.label = _("The path")
        key.on_press = partial(ctx.go, "path", puzzle)
        row = space.top(space.rest.height * 2 // 5)
        stars = art.stars(min(row.height, row.width // 3), path.stars(ctx.player, puzzle, stop))
        widgets.append(Illustration(row, stars, scene.motion, "stars"))
        card = card._replace(text=path.verdict(ctx.player, puzzle, stop))
    return [*widgets, *card_widgets(m, space.rest, card)]
