"""A round, from waiting at Start to the finish."""

from collections.abc import Callable
from functools import partial

from game.engine.board import LEVELS, Deal
from game.engine.dealing import BoardKind
from game.engine.marks import Marks
from game.engine.seeded_random import SeededRandom
from game.engine.symmetry import WAYS
from game.jobs import tasks
from game.jobs.supply import BoardRequest, fresh_seed
from game.jobs.work import Job
from game.play import CLASSIC
from game.play.ghost import ghost_from
from game.play.round import Round
from game.storage.records import Score, Table
from game.text.messages import _, joined
from game.ui import catalogue, labels, path
from game.ui.boards.look import NO_COACHING, Coaching
from game.ui.context import Context
from game.ui.field import feedback
from game.ui.field.board_input import BoardInput
from game.ui.field.card import Card
from game.ui.field.coach import Coach
from game.ui.field.field import Field
from game.ui.field.pencil_case import PencilCase
from game.ui.field.solving_tools import SolvingTools
from game.ui.player import Finish
from game.ui.scene import CalmScene
from game.ui.scenes.common.waiting import wait_for
from game.ui.scenes.play.gate import gate_keys, warnings
from game.ui.scenes.play.menu import MenuScene
from game.ui.scenes.play.resting import at_rest
from game.ui.scenes.play.sharing import share_board
from game.ui.scenes.play.solved import SolvedScene
from game.ui.scenes.scores.finish import Ways
from game.ui.toolkit.inputs import DIRECTIONS, Action, Command
from game.ui.toolkit.layout import Metrics
from game.ui.toolkit.widgets import Widget

CELEBRATION_SECONDS = 1.2


def deal_and_play(ctx: Context, request: BoardRequest, at_start: bool = False) -> None:
    """Takes a board from the supply, waiting for it only if it must."""
    play_when_dealt(ctx, ctx.supply.take(request), Round, at_start)


def play_when_dealt(
    ctx: Context, job: Job[Deal], make: Callable[[Deal], Round], at_start: bool = False
) -> None:
    """A kiosk's visitor is spared the tap on Start, unless there is a warning to read first."""

    def begin(deal: Deal) -> None:
        if at_start and rejoined(ctx, deal):
            return
        scene = PlayScene(ctx, make(deal))
        ctx.stage.home(scene)
        hurried = ctx.options.kiosk and not (at_start or scene.seen)
        if (hurried or scene.round.relaxed) and not ctx.player.at_risk():
            scene.start()

    wait_for(ctx, _("Making a board"), job, begin, _("No board"))


def play_relaxed(ctx: Context, order: BoardKind, stop: str | None = None) -> None:
    """With a `stop` of the path, on a board that needs its technique."""

    def make(deal: Deal) -> Round:
        round_ = Round(deal)
        round_.relaxed = True
        round_.stop = stop
        return round_

    if stop in (None, path.FIRST):
        job = ctx.supply.take(BoardRequest(order))
    else:
        job = ctx.runner.submit(
            tasks.make_stop_board, order.puzzle, stop, fresh_seed(), urgent=True
        )
    play_when_dealt(ctx, job, make)


def race(ctx: Context, score: Score) -> None:
    """That entry's board, turned or mirrored, against its moves."""
    table = score.result.table
    way = SeededRandom(str(ctx.now.wall // 30)).choice(WAYS[1:])

    def make(deal: Deal) -> Round:
        round_ = Round(deal.turned(way), table.daily)
        ghost = ghost_from(score.name, score.trace, deal)
        round_.rival = ghost and ghost.turned(deal.board.shape.size, way)
        return round_

    job = ctx.runner.submit(tasks.reopen, score.result.link, table.level, urgent=True)
    play_when_dealt(ctx, job, make, at_start=True)


def rejoined(ctx: Context, deal: Deal) -> bool:
    for old in ctx.player.unfinished() if ctx.options.rejoins else ():
        if old.board == deal.board:
            resume_round(ctx, old)
            return True
    return False


def resume_round(ctx: Context, round_: Round) -> None:
    ctx.stage.home(PlayScene(ctx, round_))


def play_again(ctx: Context, table: Table, gently: bool = False) -> None:
    """The same kind of board; after a daily or an outside one, the title's size and level."""
    if CLASSIC not in ctx.config.modes:
        ctx.stage.home()
        return
    puzzle, size, level, daily = table[:4]
    same = next((BoardKind(puzzle, size, x) for x in LEVELS if x == level and not daily), None)
    order = same or catalogue.chosen_order(ctx.config, ctx.player.settings, puzzle)
    order = catalogue.gentlest(ctx.config, puzzle, size) if gently else order
    ctx.make_ahead(order)
    deal_and_play(ctx, BoardRequest(order))


def show_solved(ctx: Context, finish: Finish) -> None:
    again = partial(play_again, ctx, finish.result.table, finish.first and ctx.options.kiosk)
    ctx.stage.home(SolvedScene(ctx, finish, Ways(again, partial(race, ctx))))


class PlayScene(CalmScene):
    has_work_to_lose = True
    focus_may_rest = True

    def __init__(self, ctx: Context, round_: Round, entries: Marks = ()) -> None:
        super().__init__(ctx)
        self.round = round_
        self.table = labels.table_of(round_)
        self.entry = BoardInput(ctx, self, round_, self._moved)
        self.field = Field(self.entry)
        self.coach = Coach(self.entry, self._save)
        self.pencil_case = PencilCase(self.entry)
        self._tools = SolvingTools(self.field, self.coach, self.pencil_case)
        self._entries = entries
        self._new_best = False
        self._links = {round_.board.turned(way).link() for way in (WAYS if round_.rival else [0])}
        self.seen = not round_.started and any(map(ctx.player.has_seen, self._links))
        self.controls.focus = None if round_.started else "start"
        round_.pick_up(ctx.now)
        if round_.started and round_ is not ctx.player.round:
            self._save()

    def watch(self) -> int | None:
        return None if self.round.relaxed else self.round.millis(self.ctx.now) // 1000

    def start(self, guest: bool = False) -> None:
        ctx = self.ctx
        round_ = self.round
        round_.repeat = self.seen and not guest
        round_.guest = guest
        round_.ranked = round_.daily in (None, ctx.now.today.isoformat()) and not round_.relaxed
        for link in self._links:
            ctx.player.show(link)
        round_.start(ctx.now, self._entries)
        ctx.store.count_start(self.table.puzzle, ctx.now.today)
        self.controls.focus = None
        feedback.flip_in(self.motion, self.table.size)
        ctx.play("start")
        self._moved()

    def _give_up(self) -> None:
        if self.round.started:
            self.ctx.player.drop(self.round)
        self._another()

    def _another(self) -> None:
        ctx = self.ctx
        puzzle, size, level, *_rest = self.table
        ctx.stage.home()
        if self.round.relaxed:
            kind = BoardKind(puzzle, size, next((one for one in LEVELS if one == level), "easy"))
            play_relaxed(ctx, kind, self.round.stop)
        else:
            play_again(ctx, self.table)

    def back(self) -> None:
        if self.coach.open:
            self.coach.dismiss()
        elif self.pencil_case.open:
            self.pencil_case.toggle()
        elif self.round.started and not self.round.finished:
            self._open_menu()
        else:
            super().back()

    def on_command(self, command: Command) -> bool:
        action = command.action
        active = self.entry.active
        if self.round.finished:  # the board has its moment, and the name field comes by itself
            return not self.round.relaxed
        if not self.round.started and action in DIRECTIONS and command.device == "keyboard":
            pass  # they belong to the board, so Enter still starts; Tab reaches the buttons
        elif not self.round.started and action is Action.CONFIRM and not self._focus_is_usable():
            self.start()
        elif action is Action.MENU:
            self._open_menu()
        elif action is Action.HINT and active:
            self.coach.advance()
        elif action is Action.READ_CLUE and self.coach.panel:
            self.coach.panel.choose_next()
        elif action is Action.TOOLS and active:
            self.pencil_case.toggle()
        elif action is Action.COPY and active and not self.ctx.options.kiosk:
            share_board(self.ctx, self.round.board.link())
        else:
            return self.field.on_command(command)
        return True

    def _focus_is_usable(self) -> bool:
        button = self.controls.focused(self.widgets())
        return button is not None and button.enabled

    def _open_menu(self) -> None:
        restart = partial(self.entry.play, "restart")
        self.ctx.stage.push(MenuScene(self.ctx, self.round, restart, self._give_up))

    def _save(self) -> None:
        self.ctx.player.keep(self.round, self.ctx.now)

    def _moved(self) -> None:
        self.coach.follow_move()
        if self.round.finished:
            self._finish()
        else:
            self._save()

    def _finish(self) -> None:
        ctx = self.ctx
        finish = ctx.player.finish(self.round, ctx.now)
        ctx.player.stop_offering_lesson(self.table.puzzle)
        self._new_best = finish.is_new_best
        self.accepts_boards = self.round.relaxed
        feedback.wave(self.motion, self.table.size)
        ctx.play("best" if self._new_best else "solved")
        if self.round.stop:
            deeds = [path.SOLVED, *[path.UNAIDED] * (not self.round.hints)]
            self.motion.start("stars", "stamp", 0.2, 0.6)
            path.award(ctx.player, self.table.puzzle, self.round.stop, *deeds)
        if self.round.relaxed:
            self.controls.focus = "onward"
        else:
            self.after(CELEBRATION_SECONDS, partial(show_solved, ctx, finish))

    def compose(self, m: Metrics) -> list[Widget]:
        ctx = self.ctx
        round_ = self.round
        at = self.field.layout(m)
        card, coaching = self._card()
        if round_.relaxed and round_.finished:
            board = self.field.widgets(m, at, pad=False) + self._tools.heading(m, at.heading)
            return board + at_rest(self, m, at, round_, card, self._another)
        at = self._tools.layout(m)
        widgets = self._tools.widgets(m, at, card, coaching, self._open_menu)
        if not round_.started:
            resume = partial(resume_round, ctx)
            widgets += gate_keys(ctx, m, at.board, round_, self.seen, self.start, resume)
        return widgets

    def _card(self) -> tuple[Card, Coaching]:
        round_ = self.round
        title, setter = self.round.deal.byline
        credit = [_("by {name}", name=setter)] * bool(setter)
        name = joined([title or labels.table_name(self.table), *credit])
        if self.coach.open:
            card, coaching = self.coach.view()
            return self.field.card(name) if self.entry.refusal else card, coaching
        if round_.finished:
            remark = round_.board.words.finish(round_.position.written)
            text = remark or _("Every square is filled and every clue is met.")
            card = Card(_("New best!") if self._new_best else _("Solved!"), text, "accent")
        elif not round_.started and (said := warnings(self.ctx, round_, self.seen)):
            card = Card(name, joined(said, " "), "accent")
        else:
            rival = round_.rival
            card = self.field.card(_("Racing {name}", name=rival.name) if rival else name)
        return card, NO_COACHING
