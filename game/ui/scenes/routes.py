"""The ways from the title to the other scenes."""

from functools import partial
from pathlib import Path

from game.engine.messages import _
from game.jobs.supply import Request
from game.play.round import Round
from game.storage.records import Table
from game.ui.context import Context
from game.ui.scenes.common.question import tell
from game.ui.scenes.common.settings import SettingsScene
from game.ui.scenes.common.touch_test import TouchTestScene
from game.ui.scenes.kiosk.pin import ask_for_pin
from game.ui.scenes.learn.lesson import LessonScene
from game.ui.scenes.learn.menu import LearnScene
from game.ui.scenes.play.daily import DailyScene
from game.ui.scenes.play.outside import open_board
from game.ui.scenes.play.round import PlayScene, ask_for_name, deal_and_play, resume_round
from game.ui.scenes.scores.hall import HallScene
from game.ui.scenes.scores.statistics import StatisticsScene


def follow(ctx: Context, place: str, source: str | bytes | Path = "") -> None:
    order, push = ctx.order, ctx.stage.push
    play = partial(follow, ctx, "play")
    match place:
        case "play":
            deal_and_play(ctx, Request(order))
        case "continue" if ctx.player.round:
            resume_round(ctx, ctx.player.round)
        case "lesson":
            push(LessonScene(ctx, order.puzzle, play))
        case "learn":
            push(LearnScene(ctx, order.puzzle, play))
        case "daily":
            push(DailyScene(ctx, order.puzzle))
        case "hall":
            push(HallScene(ctx, Table(*order)))
        case "statistics":
            push(StatisticsScene(ctx, Table(*order)))
        case "settings":
            push(SettingsScene(ctx))
        case "outside":
            open_board(ctx, source)
        case "bad address":
            tell(ctx, _("That address will not play"), str(source))
        case "operator":
            ask_for_pin(ctx)
        case "launch":
            _open_first_scene(ctx)


def _open_first_scene(ctx: Context) -> None:
    options = ctx.options
    if options.touch_test:
        ctx.stage.push(TouchTestScene(ctx))
    elif options.board:
        ctx.stage.push(PlayScene(ctx, Round(options.board), options.entries))
    elif options.order:
        deal_and_play(ctx, Request(options.order, options.seed), at_start=True)
    elif ctx.player.round:
        ctx.stage.push(PlayScene(ctx, ctx.player.round))
    elif ctx.player.unnamed:
        ask_for_name(ctx, ctx.player.unnamed)
