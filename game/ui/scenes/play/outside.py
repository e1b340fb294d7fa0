"""Opening a board or a set that was pasted or dropped on the window."""

from functools import partial
from pathlib import Path

from game.app import labels
from game.jobs import tasks
from game.play.results import Result
from game.puzzles.board_set import BoardSet
from game.text.messages import _, clock_text, joined
from game.ui.context import Context
from game.ui.routes import ToSet
from game.ui.scenes.common.question import ask, tell
from game.ui.scenes.common.waiting import wait_for
from game.ui.scenes.play.ambiguous import AmbiguousScene
from game.ui.scenes.play.own_rules import OwnRulesScene, after_own_rules
from game.ui.scenes.play.round import PlayScene, deal_and_play, rejoined


def wait_at_start(ctx: Context, board: tasks.OutsideBoard) -> None:
    """Its own rules lie over the board, and their main key starts the clock as Start would."""
    deal_and_play(ctx, ctx.core.outside_mode(board), waits_at_start=True)
    scene = ctx.stage.top
    if not isinstance(scene, PlayScene) or scene.live.started:
        return
    if board.own_rules:
        title = board.deal.byline.title
        ctx.stage.push(OwnRulesScene(ctx, title, board.own_rules, _("START"), scene.start))
    if scene.live.rival:
        first_go = ctx.core.achievements.first_go(board.deal.board)
        scene.when_done(first_go, partial(_tell_who_won, scene))


def _tell_who_won(scene: PlayScene, own: Result | None) -> None:
    """A challenge that is sent back is on a board that this player has already solved."""
    rival = scene.live.rival
    if scene.live.started or not (
        own and not own.gave_up and rival and rival.opponent.finish_millis
    ):
        return
    name = labels.rival_name(rival.name)
    theirs = rival.opponent.finish_millis
    ours = joined([_("Your time: {time}", time=clock_text(own.millis)), *labels.all_remarks(own)])
    if own.millis == theirs and rival.name in (own.name, scene.ctx.player.name):
        tell(scene.ctx, _("This is your own challenge"), ours)
    else:
        times = joined([ours, joined([name, clock_text(theirs)], ": ")], "\n")
        tell(scene.ctx, labels.verdict(name, own, theirs), times)


def _play_outside(ctx: Context, board: tasks.OutsideBoard) -> None:
    if rejoined(ctx, board.deal.board.link(), ctx.core.outside_mode(board).challenge):
        return
    go = partial(wait_at_start, ctx, board)
    if ctx.referee.shelf.at_risk():
        text = _("There is no room to keep every unfinished round. Starting gives one up.")
        ask(ctx, _("Open this board?"), text, _("Open"), go)
    else:
        go()


def open_set(ctx: Context, board_set: BoardSet) -> None:
    ctx.core.sets.keep(board_set, ctx.now)
    ctx.go(ToSet(board_set.id))


def open_board(ctx: Context, source: str | bytes | Path) -> None:
    def play(opened: tasks.OutsideBoard | tasks.Ambiguous | BoardSet) -> None:
        match opened:
            case BoardSet():
                open_set(ctx, opened)
            case tasks.OutsideBoard():
                _play_outside(ctx, opened)
            case tasks.Ambiguous(imported):
                show = partial(ctx.stage.push, AmbiguousScene(ctx, opened))
                after_own_rules(ctx, imported.byline.title, imported.own_rules, show)

    if not ctx.stage.accepts_boards:
        ctx.notices.append(_("Finish here first, then try that board again."))
    elif source == "":
        ctx.notices.append(_("The clipboard holds no text. Copy a board's link first."))
    else:
        job = ctx.platform.runner.submit(tasks.open_board, source, urgent=True)
        wait_for(ctx, _("Checking the board"), job, play, _("That will not play"))
