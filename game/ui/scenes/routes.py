"""The ways to the scenes, by name, for those that must not import one another."""

from functools import partial
from pathlib import Path

from game.jobs.supply import BoardRequest, fresh_seed
from game.play import CLASSIC, DAILY, DUEL, RUSH
from game.play.round import Round
from game.play.rush import Rush
from game.storage.records import Table
from game.text.messages import _
from game.ui import catalogue
from game.ui.context import Context
from game.ui.scenes.common.access import AccessScene, LanguageScene
from game.ui.scenes.common.players import PlayersScene
from game.ui.scenes.common.question import tell
from game.ui.scenes.common.settings import SettingsScene
from game.ui.scenes.common.touch_test import TouchTestScene
from game.ui.scenes.create.editor import EditorScene
from game.ui.scenes.create.start import CreateScene, DraftsScene, edit_outside
from game.ui.scenes.duel.setup import DuelSetupScene
from game.ui.scenes.kiosk.pin import ask_for_pin
from game.ui.scenes.learn.lesson import LessonScene
from game.ui.scenes.learn.path import PathScene, open_stop
from game.ui.scenes.play.classic import ClassicScene
from game.ui.scenes.play.daily import DailyScene, play_daily
from game.ui.scenes.play.outside import open_board
from game.ui.scenes.play.round import (
    PlayScene,
    deal_and_play,
    play_relaxed,
    race,
    resume_round,
    show_solved,
)
from game.ui.scenes.play.shelf import ShelfScene
from game.ui.scenes.rush.run import RushScene, open_rush, show_run
from game.ui.scenes.scores.finish import own_name, score_of
from game.ui.scenes.scores.hall import HallScene
from game.ui.scenes.scores.statistics import StatisticsScene


def follow(ctx: Context, place: str, source: str | bytes | Path = "") -> None:
    order = ctx.order
    push = ctx.stage.push
    play = partial(follow, ctx, "play")
    match place:
        case "play" if CLASSIC in ctx.config.modes:
            deal_and_play(ctx, BoardRequest(order))
        case "play":
            follow(ctx, ctx.config.modes[0])
        case "continue" if ctx.player.round:
            resume_round(ctx, ctx.player.round)
        case "lesson":
            push(LessonScene(ctx, order.puzzle, play))
        case "learn":
            push(PathScene(ctx, order.puzzle))
        case "path":
            ctx.stage.home(PathScene(ctx, str(source)))
        case "stop":
            open_stop(ctx, *str(source).split())
        case "stop board":
            puzzle, stop = str(source).split()
            play_relaxed(ctx, catalogue.gentlest(ctx.config, puzzle, 4), stop)
        case "shelf":
            push(ShelfScene(ctx))
        case "classic":
            push(ClassicScene(ctx))
        case "daily":
            push(DailyScene(ctx, order.puzzle))
        case "rush":
            open_rush(ctx, order.puzzle)
        case "duel":
            push(DuelSetupScene(ctx, catalogue.gentlest(ctx.config, order.puzzle, 5)))
        case "hall":
            push(HallScene(ctx, ctx.player.last_table or Table(*order), partial(race, ctx)))
        case "statistics":
            last = ctx.player.last_table or Table(*order)
            push(StatisticsScene(ctx, last._replace(daily=None)))
        case "players":
            push(PlayersScene(ctx))
        case "settings":
            push(SettingsScene(ctx))
        case "language":
            push(LanguageScene(ctx))
        case "access":
            push(AccessScene(ctx))
        case "edit":
            edit_outside(ctx, source)
        case "create":
            push(CreateScene(ctx))
        case "outside" if isinstance(ctx.stage.top, CreateScene | DraftsScene | EditorScene):
            edit_outside(ctx, source)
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
    player = ctx.player
    left = player.unnamed
    passed_over = options.board or options.order or player.rush
    if left and passed_over and (name := own_name(ctx, left)):
        player.drop(left.played)
        ctx.store.save_score(score_of(left, name))
    if options.touch_test:
        ctx.stage.push(TouchTestScene(ctx))
    elif options.board:
        ctx.stage.push(PlayScene(ctx, Round(options.board), options.entries))
    elif options.order and options.mode == DAILY:
        play_daily(ctx, options.order.puzzle, ctx.now.today, at_start=True)
    elif options.order and options.mode == RUSH:
        ctx.stage.push(RushScene(ctx, Rush(options.order.puzzle, options.seed or fresh_seed())))
    elif options.order and options.mode == DUEL:
        ctx.stage.push(DuelSetupScene(ctx, options.order, options.seed))
    elif options.order:
        deal_and_play(ctx, BoardRequest(options.order, options.seed), at_start=True)
    elif player.rush:
        open_rush(ctx, player.rush.puzzle)
    elif player.unnamed:
        (show_solved if isinstance(player.unnamed.played, Round) else show_run)(ctx, player.unnamed)
    elif player.round:
        ctx.stage.push(PlayScene(ctx, player.round))
