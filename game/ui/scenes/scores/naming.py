"""Asking for the name that a result goes into the Hall of Fame under."""

from collections.abc import Callable

from game.app import labels
from game.play.results import Result
from game.text.messages import Message, _
from game.ui.context import Context
from game.ui.scenes.common.naming import NameScene


def ask_name(ctx: Context, result: Result, then: Callable[[Result], object]) -> NameScene:
    """`then` is handed the entry."""
    naming = ctx.core.naming

    def label(name: str) -> Message:
        if name and naming.would_give_away(result, name):
            return _("Save as somebody else's")
        if naming.would_repeat(result, name) and not result.repeat:
            return _("Save as a repeat")
        return _("Save to Hall of Fame")

    def save(name: str) -> None:
        then(ctx.referee.settle(result, name, ctx.now))

    title = labels.figure(result.table, result.figure)
    scene = NameScene(ctx, title, naming.offer_for(result), save, label, naming.initials)
    ctx.stage.push(scene)
    return scene
