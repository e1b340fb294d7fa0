"""A round, from waiting at Start to the finish."""

from collections.abc import Callable
from functools import partial

from game.engine.board import LEVELS, Deal
from game.engine.dealing import Order
from game.engine.dice import Dice
from game.engine.marks import Marks
from game.engine.messages import Message, _, joined
from game.engine.symmetry import WAYS
from game.jobs import tasks
from game.jobs.supply import Request
from game.jobs.work import Job
from game.play import CLASSIC
from game.play.ghost import ghost_from, progress
from game.play.round import Round
from game.storage.records import Score, Table
from game.ui import catalogue, labels
from game.ui.boards.look import NO_COACHING, Coaching
from game.ui.context import Context
from game.ui.field import feedback
from game.ui.field.card import Card, card_widgets
from game.ui.field.coach import Coach
from game.ui.field.entry import Entry
from game.ui.field.field import Field
from game.ui.field.geometry import FieldLayout
from game.ui.field.heading import Race, clock_widgets
from game.ui.player import Finish
from game.ui.scene import CalmScene
from game.ui.scenes.common.waiting import wait_for
from game.ui.scenes.learn.guide import how_to_play
from game.ui.scenes.play.menu import MenuScene
from game.ui.scenes.play.sharing import share_board
from game.ui.scenes.play.solved import SolvedScene
from game.ui.scenes.scores.finish import Ways
from game.ui.toolkit import styles
from game.ui.toolkit.inputs import DIRECTIONS, Action, Command
from game.ui.toolkit.layout import Metrics, centred
from game.ui.toolkit.widgets import Button, Widget

CELEBRATION_SECONDS = 1.2


def deal_and_play(ctx: Context, request: Request, at_start: bool = False) -> None:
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
        if ctx.options.kiosk and ctx.player.round is None and not (at_start or scene.seen):
            scene.start()

    wait_for(ctx, _("Making a board"), job, begin, _("No board"))


def race(ctx: Context, score: Score) -> None:
    """That entry's board, turned or mirrored, against its moves."""
    table, way = score.result.table, Dice(str(ctx.now.wall)).choice(WAYS[1:])

    def make(deal: Deal) -> Round:
        round_, ghost = (
            Round(deal.turned(way), table.daily),
            ghost_from(score.name, score.trace, deal),
        )
        round_.rival = ghost and ghost.turned(deal.board.shape.size, way)
        return round_

    job = ctx.runner.submit(tasks.reopen, score.result.link, table.level, urgent=True)
    play_when_dealt(ctx, job, make, at_start=True)


def rejoined(ctx: Context, deal: Deal) -> bool:
    if (old := ctx.player.round) and ctx.options.rejoins and old.board == deal.board:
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
    same = next((Order(puzzle, size, x) for x in LEVELS if x == level and not daily), None)
    order = same or catalogue.chosen_order(ctx.config, ctx.player.settings, puzzle)
    order = catalogue.gentlest(ctx.config, puzzle, size) if gently else order
    ctx.make_ahead(order)
    deal_and_play(ctx, Request(order))


def show_solved(ctx: Context, finish: Finish) -> None:
    again = partial(play_again, ctx, finish.result.table, finish.first and ctx.options.kiosk)
    ctx.stage.home(SolvedScene(ctx, finish, Ways(again, partial(race, ctx))))


class PlayScene(CalmScene):
    holds_a_round = focus_may_rest = True

    def __init__(self, ctx: Context, round_: Round, entries: Marks = ()) -> None:
        super().__init__(ctx)
        self.round = round_
        self.table = labels.table_of(round_)
        self.entry = Entry(ctx, self, round_, self._moved)
        self.field = Field(self.entry)
        self.coach = Coach(self.entry, self._save)
        self._entries = entries
        self._new_best = False
        self._links = {round_.board.turned(way).link() for way in (WAYS if round_.rival else [0])}
        self.seen = not round_.started and any(map(ctx.player.has_seen, self._links))
        self.controls.focus = None if round_.started else "start"

    def watch(self) -> int:
        return self.round.millis(self.ctx.now) // 1000

    def start(self, guest: bool = False) -> None:
        ctx, round_ = self.ctx, self.round
        round_.repeat, round_.guest = self.seen and not guest, guest
        round_.ranked = round_.daily in (None, ctx.now.today.isoformat())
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
        self.ctx.stage.home()
        play_again(self.ctx, self.table)

    def copy_link(self) -> None:
        share_board(self.ctx, self.round.board.link())

    def back(self) -> None:
        if self.coach.open:
            self.coach.dismiss()
        elif self.round.started:
            self._open_menu()
        else:
            super().back()

    def obey(self, command: Command) -> bool:
        action, active = command.action, self.entry.active
        if self.round.finished:
            pass  # the board has its moment, and the name field comes by itself
        elif not self.round.started and action in DIRECTIONS and command.device == "keyboard":
            pass  # they belong to the board, so Enter still starts; Tab reaches the buttons
        elif not self.round.started and action is Action.CONFIRM and not self._focus_is_usable():
            self.start()
        elif action is Action.MENU:
            self._open_menu()
        elif action is Action.HINT and active:
            self.coach.advance()
        elif action is Action.READ_CLUE and self.coach.open:
            self.coach.turn_page()
        elif action is Action.COPY and active and not self.ctx.options.kiosk:
            self.copy_link()
        else:
            return self.field.obey(command)
        return True

    def _focus_is_usable(self) -> bool:
        button = self.controls.focused(self.widgets())
        return button is not None and button.enabled

    def _open_menu(self) -> None:
        restart = partial(self.entry.play, "restart")
        self.ctx.stage.push(MenuScene(self.ctx, self.round, restart, self._give_up, self.copy_link))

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
        self._new_best, self.gives_way = finish.is_new_best, False
        feedback.wave(self.motion, self.table.size)
        ctx.play("best" if self._new_best else "solved")
        self.after(CELEBRATION_SECONDS, partial(show_solved, ctx, finish))

    def compose(self, m: Metrics) -> list[Widget]:
        ctx, round_, at = self.ctx, self.round, self.field.layout(m)
        hidden = ctx.player.settings.hide_clock and not round_.finished
        millis = None if hidden else round_.millis(ctx.now)
        card, coaching = self._card()
        on_card = self.coach.turn_page if self.coach.open else self.field.read_next_clue
        widgets = self.field.widgets(m, at, coaching)
        widgets += self.coach.buttons(at.tools) if self.coach.open else self._tools(at)
        widgets += clock_widgets(m, at.heading, millis, ctx.player.best(self.table), self._race())
        widgets += card_widgets(m, at.card, card, on_card if self.entry.active else None)
        widgets.append(
            Button("menu", at.menu, self._open_menu, icon="menu", enabled=not round_.finished)
        )
        if not round_.started:
            widgets += self._gate(m, at)
        return widgets

    def _race(self) -> Race | None:
        round_, givens = self.round, self.round.board.givens
        if not round_.rival:
            return None
        positions = (
            round_.position.written,
            round_.rival.written(givens, round_.millis(self.ctx.now)),
        )
        return Race(round_.rival.name, *(progress(round_.deal, one).share for one in positions))

    def _gate(self, m: Metrics, at: FieldLayout) -> list[Button]:
        ctx, old = self.ctx, self.ctx.player.round
        shared = self.seen and bool(self.round.daily)
        space = m.space(
            centred(at.board, m.px(270), m.px(92) + m.gap + m.stack(1 + bool(old) + shared))
        )
        start = Button("start", space.top(m.px(92)), self.start, _("START"), "", styles.PRIMARY, 42)
        start.quiet = True
        rules = partial(how_to_play, ctx, self.table.puzzle)
        buttons = [
            start,
            Button("how-to", space.top(m.touch), rules, _("How to play"), "book", styles.ASIDE),
        ]
        if shared:
            guest = partial(self.start, guest=True)
            buttons.append(
                Button(
                    "guest",
                    space.top(m.touch),
                    guest,
                    _("I'm a new player"),
                    "sparkle",
                    styles.HELPFUL,
                )
            )
        if old:
            resume = partial(resume_round, ctx, old)
            buttons.append(
                Button(
                    "continue", space.rest, resume, _("Continue old round"), "play", styles.HELPFUL
                )
            )
        return buttons

    def _tools(self, at: FieldLayout) -> list[Button]:
        hint = Button("hint", at.tools[3], self.coach.advance, _("Hint"), "bulb")
        hint.enabled = self.entry.active
        return [*self.field.tools(at.tools), hint]

    def _card(self) -> tuple[Card, Coaching]:
        round_, name = self.round, labels.table_name(self.table)
        if self.coach.open:
            card, coaching = self.coach.view()
            return self.field.card(name) if self.entry.refusal else card, coaching
        if round_.finished:
            remark = round_.board.words.finish(round_.position.written)
            text = remark or _("Every square is filled and every clue is met.")
            card = Card(_("New best!") if self._new_best else _("Solved!"), text, "accent")
        elif not round_.started and (warnings := self._warnings()):
            card = Card(name, joined(warnings, " "), "accent")
        else:
            rival = round_.rival
            card = self.field.card(_("Racing {name}", name=rival.name) if rival else name)
        return card, NO_COACHING

    def _warnings(self) -> list[Message]:
        repeat = _("This board has been played here, so Start counts as a repeat.")
        loss = _("You have an unfinished round. Start gives it up.")
        warnings = [repeat] * self.seen + [loss] * bool(self.ctx.player.round)
        if (rival := self.round.rival) and not warnings:
            facts = {"name": rival.name, "time": labels.time_or_dash(rival.millis)}
            return [_("{name} solved this board, turned another way, in {time}.", **facts)]
        return warnings
