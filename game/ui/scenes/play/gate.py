"""What stands over a board before Start: its keys, and anything to be warned of."""

from collections.abc import Callable
from functools import partial

from game.play.one_board import LiveRound
from game.text.messages import Message, _
from game.ui import labels
from game.ui.context import Context
from game.ui.routes import To
from game.ui.scenes.learn.guide import how_to_play
from game.ui.toolkit import styles
from game.ui.toolkit.layout import Metrics, centred
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.widgets import Button


def gate_keys(
    ctx: Context,
    m: Metrics,
    board: Rect,
    live: LiveRound,
    is_repeat: bool,
    start: Callable[[bool], object],
) -> list[Button]:
    """`start` is told whether a guest is playing."""
    rules = partial(how_to_play, ctx, live.table.puzzle)
    keys = [Button("how-to", Rect(), rules, _("How to play"), icon="book", style=styles.ASIDE)]
    if is_repeat and live.table.daily:
        label = _("I'm a new player")
        keys.append(Button("guest", Rect(), partial(start, True), label, icon="sparkle"))
    if ctx.referee.shelf.in_hand:
        resume = partial(ctx.go, To.CONTINUE)
        keys.append(Button("continue", Rect(), resume, _("Continue old round"), icon="play"))
    for key in keys[1:]:
        key.style = styles.HELPFUL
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


def warnings(ctx: Context, live: LiveRound, is_repeat: bool) -> list[Message]:
    shelf = ctx.referee.shelf
    lost = shelf.at_risk()
    latest = shelf.in_hand
    said = []
    if is_repeat and live.match.mode.has_table:
        said.append(_("This board has been played here, so Start counts as a repeat."))
    if lost and shelf.room > 1:
        kind = labels.table_name(lost.table)
        said.append(
            _("The shelf is full. Start gives up the least-played round, {kind}.", kind=kind)
        )
    elif lost:
        said.append(_("You have an unfinished round. Start gives it up."))
    elif latest and latest.round and latest.round.moves and not live.rival:
        said.append(_("Your unfinished round will wait on the shelf."))
    if live.rival and not said:
        said.append(
            _(
                "{name} solved this board, turned another way, in {time}.",
                name=live.rival.name,
                time=labels.time_or_dash(live.rival.opponent.finish_millis),
            )
        )
    return said
