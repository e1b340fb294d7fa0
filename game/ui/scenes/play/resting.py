"""The end of a relaxed round, which has no finish screen: the panel beside the solved board."""

from collections.abc import Callable
from functools import partial

from game.app import path
from game.play.modes.practice import Practice
from game.play.modes.relaxed import LiveRelaxed
from game.play.one_board import LiveRound
from game.text.messages import _
from game.ui.field.card import Card, card_box
from game.ui.routes import (
    ToNewMatch,
    ToPath,
    ToProgress,
    ToReview,
)
from game.ui.scene import Scene
from game.ui.toolkit import art, styles
from game.ui.toolkit.box import Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.images import Image
from game.ui.toolkit.layout import Column, HandedRow
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.rect import Size
from game.ui.toolkit.widgets import Illustration, emblem


def at_rest(
    scene: Scene, m: Metrics, live: LiveRound, card: Card, another: Callable[[], None]
) -> Box:
    ctx = scene.ctx
    puzzle = live.table.puzzle
    stop = live.stop if isinstance(live, LiveRelaxed) else None
    onward = Button("onward", another, _("NEXT"), style=styles.PRIMARY, size=28)
    review = Button("review", partial(ctx.go, ToReview(live)), _("Review"))
    picture: Box = emblem(lambda side: art.cheering(side, art.avatar(ctx.player.avatar)))
    if isinstance(mode := live.match.mode, Practice):
        following = mode.following
        onward.label = _("NEXT") if following else _("Progress")
        onward.on_press = partial(
            ctx.go, ToNewMatch(following) if following else ToProgress(puzzle)
        )
        if not following:
            card = card._replace(
                text=_("That is enough for today. It comes back if it is still slow.")
            )
    elif stop:
        onward.label = _("The path")
        onward.on_press = partial(ctx.go, ToPath(puzzle))
        won = path.stars(ctx.player, puzzle, stop)

        def stars(size: Size) -> Image:
            return art.stars(max(8, min(size[1], size[0] // 3)), won)

        picture = Illustration(stars, scene.motion, "stars")
        card = card._replace(text=path.next_star(ctx.player, puzzle, stop))
    keys = HandedRow(review.grows(2), onward.grows(3)).tall(64)
    return Column(picture.grows(), card_box(m, card).tall(80, up_to=200, least=80), keys)
