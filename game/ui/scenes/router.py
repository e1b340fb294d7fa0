"""The scene at the end of each route."""

from pathlib import Path

from game.app.pin_lock import DevicePinLock
from game.app.together.addresses import is_room_address
from game.jobs.supply import fresh_seed
from game.jobs.tasks import OutsideBoard
from game.play.match import LiveMatch
from game.play.modes.classic import Classic
from game.play.modes.custom import Custom
from game.play.modes.daily import Daily
from game.play.modes.drill import LiveDrill
from game.play.modes.duel import Duel, LiveDuel
from game.play.modes.room import leg_of
from game.play.modes.rush import LiveRush, Rush
from game.play.one_board import LiveRound
from game.play.results import Table
from game.storage.exchange import is_scores_file
from game.text.messages import _
from game.ui import routes
from game.ui.context import Context
from game.ui.routes import Route, To
from game.ui.scenes.common.access import AccessScene, LanguageScene
from game.ui.scenes.common.habits import HabitsScene, KeysScene
from game.ui.scenes.common.players import PlayersScene
from game.ui.scenes.common.question import tell
from game.ui.scenes.common.settings import SettingsScene
from game.ui.scenes.common.touch_test import TouchTestScene
from game.ui.scenes.common.transfer import open_backup
from game.ui.scenes.create.editor import EditorScene
from game.ui.scenes.create.set_maker import SetMakerScene, make_set_like
from game.ui.scenes.create.sets import SetsScene
from game.ui.scenes.create.start import CreateScene, DraftsScene, edit, edit_again, edit_outside
from game.ui.scenes.duel.bout import DuelScene
from game.ui.scenes.duel.setup import DuelSetupScene
from game.ui.scenes.kiosk.pin import NewPinScene, ask_for_pin
from game.ui.scenes.learn.drill import resume_drills
from game.ui.scenes.learn.lesson import first_play
from game.ui.scenes.learn.path import PathScene, open_stop
from game.ui.scenes.play.classic import ClassicScene
from game.ui.scenes.play.daily import DailyScene
from game.ui.scenes.play.outside import open_board, open_set, wait_at_start
from game.ui.scenes.play.round import PlayScene, deal_and_play
from game.ui.scenes.play.shelf import ShelfScene
from game.ui.scenes.play.solved import SolvedScene
from game.ui.scenes.progress.overview import ProgressScene, play_for_you
from game.ui.scenes.rush.ending import RushOverScene, SlipsScene
from game.ui.scenes.rush.run import RushScene
from game.ui.scenes.scores.hall import HallScene
from game.ui.scenes.scores.review import ReviewScene
from game.ui.scenes.sets.collection import CollectionScene
from game.ui.scenes.sets.playing import SetScene
from game.ui.scenes.together.joining import (
    ask_for_a_code,
    enter_room,
    join_pasted,
    join_room,
    return_to_room,
)

_PLAIN_SCENES = {
    To.CLASSIC: ClassicScene,
    To.SHELF: ShelfScene,
    To.CREATE: CreateScene,
    To.COLLECTION: CollectionScene,
    To.SETS: SetsScene,
    To.PLAYERS: PlayersScene,
    To.SETTINGS: SettingsScene,
    To.HABITS: HabitsScene,
    To.KEYS: KeysScene,
    To.LANGUAGE: LanguageScene,
    To.ACCESS: AccessScene,
}


def follow(ctx: Context, route: Route) -> None:
    match route:
        case To():
            _follow_plain(ctx, route)
        case routes.ToNewMatch(mode, waits_at_start):
            deal_and_play(ctx, mode, waits_at_start)
        case routes.ToAnother():
            _play_another(ctx, route)
        case routes.ToMatch(live):
            _resume(ctx, live)
        case routes.ToFinish(live):
            _show_finish(ctx, live)
        case routes.ToReview(LiveRush() as live):
            ctx.stage.push(SlipsScene(ctx, live.missed))
        case routes.ToReview(LiveRound() as live):
            ctx.stage.push(ReviewScene(ctx, live.round))
        case routes.ToPath(puzzle):
            ctx.stage.home(PathScene(ctx, puzzle))
        case routes.ToProgress(puzzle):
            ctx.stage.home(ProgressScene(ctx, puzzle))
        case routes.ToStop(puzzle, stop):
            open_stop(ctx, puzzle, stop)
        case routes.ToEditor(board, byline):
            edit(ctx, board, byline)
        case routes.ToDraft(draft_id):
            edit_again(ctx, draft_id)
        case routes.ToSet(set_id):
            _open_set(ctx, set_id)
        case routes.ToNextInSet(played):
            _play_next_in_set(ctx, played)
        case routes.ToSetMaker(model):
            make_set_like(ctx, model)
        case routes.ToRoom(address, name):
            join_room(ctx, address, name)
        case routes.ToOutsideBoard(str() as text) if is_room_address(text):
            join_pasted(ctx, text)
        case routes.ToOutsideBoard(Path() as file) if is_scores_file(file):
            open_backup(ctx, file)
        case routes.ToOutsideBoard(source) if isinstance(maker := ctx.stage.top, SetMakerScene):
            maker.take_outside(source)
        case routes.ToOutsideBoard(source):
            is_setting = isinstance(ctx.stage.top, CreateScene | DraftsScene | EditorScene)
            (edit_outside if is_setting else open_board)(ctx, source)
        case routes.ToBadAddress(complaint):
            tell(ctx, _("That address will not play"), complaint)


def _follow_plain(ctx: Context, route: To) -> None:
    kind = ctx.core.chosen_kind()
    modes = ctx.core.offer.modes
    last_table = ctx.player.last_table or Table.of(kind)
    match route:
        case To.LAUNCH:
            _open_first_scene(ctx)
        case To.PLAY if Classic.key in modes:
            deal_and_play(ctx, Classic(kind))
        case To.PLAY:
            follow(ctx, To[modes[0].upper()])
        case To.CONTINUE:
            if live := ctx.referee.shelf.in_hand:
                _resume(ctx, live)
        case To.DAILY:
            ctx.stage.push(DailyScene(ctx, kind.puzzle))
        case To.RUSH:
            _open_rush(ctx, kind.puzzle)
        case To.DUEL:
            ctx.stage.push(DuelSetupScene(ctx, ctx.core.offer.gentlest(kind.puzzle)))
        case To.LESSON:
            first_play(ctx, kind.puzzle)
        case To.LEARN:
            ctx.stage.push(PathScene(ctx, kind.puzzle))
        case To.HALL:
            ctx.stage.push(HallScene(ctx, last_table, finds_entries=True))
        case To.PROGRESS:
            ctx.stage.push(ProgressScene(ctx, kind.puzzle))
        case To.FOR_YOU:
            play_for_you(ctx, kind.puzzle)
        case To.JOIN:
            ask_for_a_code(ctx)
        case To.OPERATOR:
            ask_for_pin(ctx)
        case To.NEW_PIN:
            if isinstance(lock := ctx.core.pin_lock, DevicePinLock):
                ctx.stage.push(NewPinScene(ctx, lock))
        case _:
            ctx.stage.push(_PLAIN_SCENES[route](ctx))


def _open_first_scene(ctx: Context) -> None:
    options = ctx.options
    kind = options.kind
    finish = ctx.referee.finish
    if options.asks_for_a_screen and finish and finish.entry:
        ctx.referee.leave_finish()  # only one that still waits for its name is offered again
    if options.touch_test:
        ctx.stage.push(TouchTestScene(ctx))
    elif options.room:
        join_room(ctx, options.room, options.name)
    elif options.board:
        board = OutsideBoard(options.board, options.entries, options.own_rules, options.challenge)
        wait_at_start(ctx, board)
    elif options.board_set:
        open_set(ctx, options.board_set)
    elif kind and options.mode == Daily.key:
        deal_and_play(ctx, Daily(kind.puzzle, ctx.now.today), waits_at_start=True)
    elif kind and options.mode == Rush.key:
        _resume(ctx, ctx.referee.prepare(Rush(kind.puzzle, options.seed or fresh_seed())))
    elif kind and options.mode == Duel.key:
        ctx.stage.push(DuelSetupScene(ctx, kind, options.seed))
    elif kind:
        deal_and_play(ctx, Classic(kind, options.seed), waits_at_start=True)
    elif ticket := ctx.core.open_ticket:
        enter_room(ctx, ticket)
    elif finished := ctx.referee.finished_match():
        _show_finish(ctx, finished)
    else:
        follow(ctx, To.CONTINUE)


def _resume(ctx: Context, live: LiveMatch) -> None:
    match live:
        case _ if leg_of(live):
            return_to_room(ctx, live)
        case LiveRound():
            ctx.stage.home(PlayScene(ctx, live))
        case LiveRush():
            ctx.stage.home(RushScene(ctx, live))
        case LiveDuel():
            ctx.stage.home(DuelScene(ctx, live))
        case LiveDrill():
            ctx.stage.home(PathScene(ctx, live.drill.puzzle))
            resume_drills(ctx, live)


def _show_finish(ctx: Context, live: LiveMatch) -> None:
    finish = ctx.referee.finish
    if finish and isinstance(live, LiveRound):
        ctx.stage.home(SolvedScene(ctx, live, finish))
    elif finish and isinstance(live, LiveRush):
        ctx.stage.home(RushOverScene(ctx, live, finish))


def _open_rush(ctx: Context, puzzle: str) -> None:
    """Any that is still running comes first."""
    running = (live for live in ctx.referee.shelf if live.match.mode.key == Rush.key)
    _resume(ctx, next(running, None) or ctx.referee.prepare(Rush(puzzle, fresh_seed())))


def _open_set(ctx: Context, set_id: str) -> None:
    """Back from a chapter leads to the collection."""
    chapter = ctx.core.sets.chapter(set_id)
    ctx.stage.home(CollectionScene(ctx, chapter.boards[0].puzzle) if chapter else None)
    if board_set := ctx.core.sets.find(set_id):
        ctx.stage.push(SetScene(ctx, board_set))


def _play_next_in_set(ctx: Context, played: Custom) -> None:
    ctx.stage.home()
    if mode := ctx.core.sets.next_mode(played):
        deal_and_play(ctx, mode, waits_at_start=True)
    else:
        follow(ctx, routes.ToSet(played.in_set))


def _play_another(ctx: Context, route: routes.ToAnother) -> None:
    table = route.table
    ctx.stage.home()
    if table.mode == Rush.key:
        _open_rush(ctx, table.puzzle)
    elif Classic.key in ctx.core.offer.modes:
        climbs = route.climbs and ctx.core.is_climbing(table)
        kind = ctx.core.climb(table) if climbs else ctx.core.kind_after(table, route.gently)
        ctx.core.make_ahead(ctx.now, kind)
        deal_and_play(ctx, Classic(kind))
