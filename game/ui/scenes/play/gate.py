"""What stands over a board before Start: its keys, and anything to be warned of."""

from collections.abc import Callable
from functools import partial

from game.play.round import Round
from game.text.messages import Message, _
from game.ui import labels
from game.ui.context import Context
from game.ui.scenes.learn.guide import how_to_play
from game.ui.toolkit import styles
from game.ui.toolkit.layout import Metrics, centred
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.widgets import Button


def gate_keys(
    ctx: Context,
    m: Metrics,
    board: Rect,
    round_: Round,
    seen: bool,
    start: Callable[[bool], object],
    resume: Callable[[Round], object],
) -> list[Button]:
    """`start` is told whether a guest is playing."""
    rules = partial(how_to_play, ctx, round_.board.puzzle)
    keys = [Button("how-to", Rect(), rules, _("How to play"), icon="book", style=styles.ASIDE)]
    if seen and round_.daily:
        keys.append(
            Button(
                "guest",
                Rect(),
                partial(start, True),
                _("I'm a new player"),
                icon="sparkle",
                style=styles.HELPFUL,
            )
        )
    if old := ctx.player.round:
        keys.append(
            Button(
                "continue",
                Rect(),
                partial(resume, old),
                _("Continue old round"),
                icon="play",
                style=styles.HELPFUL,
            )
        )
    space = m.space(centred(board, m.px(270), m.px(92) + m.gap + m.stack(len(keys))))
    first = Button(
        "start",
        space.top(m.px(92)),
        partial(start, False),
        _("START"),
        style=styles.PRIMARY,
        size=42,
        quiet=True,
    )
    for key in keys:
        key.rect = space.top(m.touch)
    return [first, *keys]


def warnings(ctx: Context, round_: Round, seen: bool) -> list[Message]:
    said = [_("This board has been played here, so Start counts as a repeat.")] * (
        seen and not round_.relaxed
    )
    if (lost := ctx.player.at_risk()) and ctx.player.personal:
        kind = labels.table_name(labels.table_of(lost))
        said.append(
            _("The shelf is full. Start gives up the least-played round, {kind}.", kind=kind)
        )
    elif lost:
        said.append(_("You have an unfinished round. Start gives it up."))
    elif ctx.player.round and ctx.player.round.moves and not round_.rival:
        said.append(_("Your unfinished round will wait on the shelf."))
    if (rival := round_.rival) and not said:
        facts = {"name": rival.name, "time": labels.time_or_dash(rival.millis)}
        said.append(_("{name} solved this board, turned another way, in {time}.", **facts))
    return said
