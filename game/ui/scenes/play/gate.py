"""What stands over a board before Start or on a break: its keys, and anything to be warned of."""

from collections.abc import Callable
from functools import partial

from game.app import labels
from game.play.modes.custom import challenge_of
from game.play.one_board import LiveRound
from game.text.messages import Message, _
from game.ui.context import Context
from game.ui.routes import To
from game.ui.scenes.common.origin import origin_of
from game.ui.scenes.learn.guide import how_to_play
from game.ui.toolkit import styles
from game.ui.toolkit.box import Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.layout import Column


def gate_keys(
    ctx: Context, live: LiveRound, is_repeat: bool, start: Callable[[bool], object]
) -> Box:
    """`start` is told whether a guest is playing."""
    go = Button("start", partial(start, False), _("START"), "", styles.PRIMARY, 42, quiet=True)
    rules = partial(how_to_play, ctx, live.table.puzzle)
    guest = Button("guest", partial(start, True), _("I'm a new player"), "sparkle", styles.HELPFUL)
    resume = partial(ctx.go, To.CONTINUE)
    old_round = Button("continue", resume, _("Continue old round"), "play", styles.HELPFUL)
    origin = origin_of(live.match.mode)
    return Column(
        go.tall(92),
        Button("how-to", rules, _("How to play"), "book", styles.ASIDE),
        guest if is_repeat and live.table.daily else None,
        origin.key(ctx, styles.ASIDE) if origin else None,
        old_round if ctx.referee.shelf.in_hand else None,
    ).wide(270)


def break_keys(ctx: Context, go_on: Callable[[], object]) -> Box:
    return Column(
        Button("start", go_on, _("Back to board"), "play", styles.PRIMARY, 30).tall(92),
        Button("home", ctx.stage.home, _("Title screen"), "home", styles.ASIDE),
    ).wide(270)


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
        name = labels.rival_name(live.rival.name)
        time = labels.time_or_dash(live.rival.opponent.finish_millis)
        turned = _("{name} solved this board, turned another way, in {time}.", name=name, time=time)
        said.append(labels.challenge(name, time) if challenge_of(live.match.mode) else turned)
    return said
