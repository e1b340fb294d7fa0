"""A match of one board, from waiting at Start to the finish."""

from collections.abc import Iterator
from functools import partial

from game.play.match import LiveMatch, Mode
from game.play.modes.custom import Custom
from game.play.modes.daily import Daily
from game.play.modes.relaxed import Relaxed
from game.play.moves import Edit
from game.play.one_board import LiveRound
from game.text.messages import Message, Wording, _, joined
from game.ui import labels
from game.ui.boards.look import NO_COACHING, Coaching
from game.ui.context import Context
from game.ui.field import feedback
from game.ui.field.board_input import BoardInput
from game.ui.field.card import Card, forget_cards
from game.ui.field.coach import Coach
from game.ui.field.field import Field
from game.ui.field.pencil_case import PencilCase
from game.ui.field.rehearsal import foreseen
from game.ui.field.solving_tools import SolvingTools
from game.ui.routes import ToAnother, ToFinish, ToMatch
from game.ui.scene import CalmScene
from game.ui.scenes.common.origin import origin_of
from game.ui.scenes.common.waiting import wait_for
from game.ui.scenes.play.gate import gate_keys, warnings
from game.ui.scenes.play.menu import MenuScene
from game.ui.scenes.play.resting import at_rest
from game.ui.scenes.play.sharing import share_board
from game.ui.toolkit.box import Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.inputs import DIRECTIONS, Action, Command
from game.ui.toolkit.layout import At, Layers
from game.ui.toolkit.metrics import Metrics

CELEBRATION_SECONDS = 1.2


def deal_and_play(ctx: Context, mode: Mode, waits_at_start: bool = False) -> None:
    """Waits for the board only if it must. A daily, a test or a set's board may be under way."""

    def show(live: LiveMatch) -> None:
        assert isinstance(live, LiveRound)
        if waits_at_start and not origin_of(mode) and rejoined(ctx, live.round.board.link()):
            return
        scene = PlayScene(ctx, live)
        ctx.stage.home(scene)
        hurried = ctx.policy.starts_at_once and not (waits_at_start or scene.is_repeat)
        if (hurried or not mode.has_table) and not ctx.referee.shelf.at_risk():
            scene.start()

    same = (live for live in ctx.referee.shelf if live.match.mode == mode)
    if (isinstance(mode, Daily) or origin_of(mode)) and (unfinished := next(same, None)):
        ctx.go(ToMatch(unfinished))
    else:
        wait_for(ctx, _("Making a board"), ctx.referee.deal(mode), show, _("No board"))


def rejoined(ctx: Context, link: str) -> bool:
    """In a browser, a board's own address leads back to its round, or to its finish."""
    if not ctx.options.rejoins:
        return False
    for live in ctx.referee.shelf:
        if isinstance(live, LiveRound) and live.round.board.link() == link:
            ctx.go(ToMatch(live))
            return True
    finished = ctx.referee.finished_match()
    if isinstance(finished, LiveRound) and finished.round.board.link() == link:
        ctx.go(ToFinish(finished))
        return True
    return False


def _name_of(ctx: Context, live: LiveRound) -> Message:
    """For its card: its own title, or its set's, or else its table's."""
    mode = live.match.mode
    title, setter = live.round.deal.byline
    parts: list[Wording] = [title or labels.table_name(live.table)]
    if isinstance(mode, Custom) and (board_set := ctx.core.sets.find(mode.in_set)):
        number = (board_set.index_of(mode.board.link) or 0) + 1
        place = _("{number} of {total}", number=number, total=len(board_set.boards))
        parts = [place, title or board_set.title]
    credit = _("by {name}", name=setter) if setter else ""
    return joined(filter(None, [*parts, credit]))


class PlayScene(CalmScene):
    has_work_to_lose = True
    focus_may_rest = True

    def __init__(self, ctx: Context, live: LiveRound) -> None:
        super().__init__(ctx)
        self.live = live
        self.round = live.round
        self.table = live.table
        self.entry = BoardInput(ctx, self, live.round, self._make, self._moved)
        self.field = Field(self.entry)
        self.coach = Coach(self.entry, live)
        self.pencil_case = PencilCase(self.entry, ctx.core.is_climbing(live.table))
        self.is_repeat = not live.started and ctx.referee.is_repeat(live)
        self._tools = SolvingTools(live, self.field, self.coach, self.pencil_case, self._open_menu)
        self._is_relaxed = isinstance(live.match.mode, Relaxed)
        self._name = _name_of(ctx, live)
        self._dealt_on = ctx.now.today
        self._is_new_best = False
        self.controls.focus = None if live.started else "start"
        if live.started:
            ctx.referee.pick_up(live, ctx.now)

    def close(self) -> None:
        super().close()
        forget_cards()

    def watch(self) -> int | None:
        if self._is_relaxed:
            return None
        return self.round.elapsed(self.live.millis(self.ctx.now)) // 1000

    def update(self) -> None:
        super().update()
        if self.on_top:
            self._follow_the_date()

    def _follow_the_date(self) -> bool:
        """Today's daily gives way to the next, if it is still waiting at Start at midnight."""
        today = self.ctx.now.today
        was_todays = self.live.match.mode == Daily(self.table.puzzle, self._dealt_on)
        is_stale = was_todays and today != self._dealt_on and not self.live.started
        if is_stale:
            self.ctx.stage.home()
            deal_and_play(self.ctx, Daily(self.table.puzzle, today), waits_at_start=True)
        return is_stale

    def start(self, guest: bool = False) -> None:
        if self._follow_the_date():
            return
        self.ctx.referee.start(self.live, self.ctx.now, guest)
        self.controls.focus = None
        feedback.flip_in(self.motion, self.table.size)
        self.ctx.play("start")

    def _give_up(self) -> None:
        self.ctx.referee.give_up(self.live)
        self._another()

    def _another(self) -> None:
        if self._is_relaxed:
            self.ctx.stage.home()
            deal_and_play(self.ctx, self.live.match.mode)
        else:
            self.ctx.go(ToAnother(self.table))

    def back(self) -> None:
        if self.coach.open:
            self.coach.dismiss()
        elif self.pencil_case.open:
            self.pencil_case.toggle()
        elif self.entry.active:
            self._open_menu()
        elif origin := origin_of(self.live.match.mode):
            self.ctx.go(origin.route)
        else:
            super().back()

    def on_command(self, command: Command) -> bool:
        action = command.action
        active = self.entry.active
        if self.round.finished:  # the board has its moment, and the name field comes by itself
            return not self._is_relaxed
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
        elif action is Action.COPY and active and self.ctx.policy.reaches_outside:
            share_board(self.ctx, self.round.board.link())
        else:
            return self.field.on_command(command)
        return True

    def _focus_is_usable(self) -> bool:
        button = self.controls.focused(self.widgets())
        return button is not None and button.enabled

    def _open_menu(self) -> None:
        restart = partial(self.entry.play, "restart")
        self.ctx.stage.push(MenuScene(self.ctx, self.live, restart, self._give_up))

    def _make(self, edit: Edit) -> None:
        self.ctx.referee.act(self.live, edit, self.ctx.now)

    def _moved(self) -> None:
        self.coach.follow_move()
        if self.live.over:
            self._celebrate()

    def _celebrate(self) -> None:
        ctx = self.ctx
        finish = ctx.referee.finish
        self._is_new_best = bool(finish and finish.is_new_best)
        self.accepts_boards = self._is_relaxed
        feedback.wave(self.motion, self.table.size)
        ctx.play("best" if self._is_new_best else "solved")
        if self._is_relaxed:
            self.motion.start("stars", "stamp", 0.2, 0.6)
            self.controls.focus = "onward"
        else:
            self.after(CELEBRATION_SECONDS, partial(ctx.go, ToFinish(self.live)))

    def compose(self, m: Metrics) -> Box:
        card, coaching = self._card()
        if self._is_relaxed and self.round.finished:
            at = self.field.frame(m, self.pencil_case.is_docked)
            return Layers(
                self.field.board(m, at.board, has_pad=False),
                At(at.heading, self._tools.heading(m)),
                At(at.panel, at_rest(self, m, self.live, card, self._another)),
                At(at.menu, Button("home", self.ctx.stage.home, icon="home")),
            )
        at = self._tools.frame(m)
        field = self._tools.box(m, at, card, coaching)
        if self.round.started:
            return field
        return Layers(
            field, At(at.board, gate_keys(self.ctx, self.live, self.is_repeat, self.start))
        )

    def foreseen(self) -> Iterator[Box]:
        return foreseen(self.metrics, self._tools.frame(self.metrics), self.field)

    def _card(self) -> tuple[Card, Coaching]:
        round_ = self.round
        name = self._name
        if self.coach.open:
            card, coaching = self.coach.view()
            return self.field.card(name) if self.entry.refusal else card, coaching
        if round_.finished:
            remark = round_.board.words.finish(round_.position.written)
            text = remark or _("Every square is filled and every clue is met.")
            card = Card(_("New best!") if self._is_new_best else _("Solved!"), text, "accent")
        elif not round_.started and (said := warnings(self.ctx, self.live, self.is_repeat)):
            card = Card(name, joined(said, " "), "accent")
        else:
            rival = self.live.rival
            card = self.field.card(_("Racing {name}", name=rival.name) if rival else name)
            if round_.deal.byline.title and not round_.started:  # the rules' pictures would hide it
                card = card._replace(pictures=())
        return card, NO_COACHING
