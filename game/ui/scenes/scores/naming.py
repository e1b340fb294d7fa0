"""Asking for the name that a result goes into the Hall of Fame under."""

from collections.abc import Callable

from game.play.results import Result
from game.text.messages import Message, _
from game.ui import labels
from game.ui.context import Context
from game.ui.scenes.common.naming import NameScene


def ask_name(
    ctx: Context, result: Result, then: Callable[[Result], object], is_guest: bool = False
) -> NameScene:
    """`then` is handed the entry."""
    naming = ctx.core.naming

    def label(name: str) -> Message:
        repeats = naming.would_repeat(name, result.table, result.id, is_guest)
        return _("Save as a repeat") if repeats and not result.repeat else _("Save to Hall of Fame")

    def save(name: str) -> None:
        then(ctx.referee.settle(result, name, ctx.now))

    title = labels.figure(result.table, result.figure)
    scene = NameScene(ctx, title, naming.offer_for(is_guest), save, label, naming.initials)
    ctx.stage.push(scene)
    return scene
