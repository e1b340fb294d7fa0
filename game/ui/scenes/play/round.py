"""A match of one board, from waiting at Start to the finish."""

from collections.abc import Iterator
from functools import partial

from game.app import labels
from game.engine.board import Challenge
from game.engine.words import technique_title
from game.play.clock import Now
from game.play.match import LiveMatch, Mode
from game.play.modes.custom import Custom, challenge_of
from game.play.modes.daily import Daily
from game.play.modes.practice import LivePractice, Practice
from game.play.modes.relaxed import Relaxed
from game.play.moves import Edit, EndBreak, TakeBreak
from game.play.one_board import LiveRound
from game.puzzles import puzzle_named
from game.text.messages import Message, Wording, _, joined, plural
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
from game.ui.scenes.common.question import ask
from game.ui.scenes.common.sharing import share_board
from game.ui.scenes.common.waiting import wait_for
from game.ui.scenes.play.gate import break_keys, gate_keys, warnings
from game.ui.scenes.play.menu import MenuScene
from game.ui.scenes.play.resting import at_rest
from game.ui.toolkit.box import Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.inputs import DIRECTIONS, Action, Command
from game.ui.toolkit.layout import At, Layers
from game.ui.toolkit.metrics import Metrics

CELEBRATION_SECONDS = 1.2


def deal_and_play(ctx: Context, mode: Mode, waits_at_start: bool = False) -> None:
    """Waits for the board only if it must. One that is not new each time may be under way."""

    def show(live: LiveMatch) -> None:
        assert isinstance(live, LiveRound)
        link = live.round.board.link()
        if waits_at_start and not origin_of(mode) and rejoined(ctx, link, challenge_of(mode)):
            return
        scene = PlayScene(ctx, live)
        ctx.stage.home(scene)
        hurried = ctx.policy.starts_at_once and not (waits_at_start or scene.is_repeat)
        if (hurried or not mode.has_table) and not ctx.referee.shelf.at_risk():
            scene.start()

    same = (live for live in ctx.referee.shelf if live.match.mode == mode)
    if (isinstance(mode, Daily | Practice) or origin_of(mode)) and (unfinished := next(same, None)):
        ctx.go(ToMatch(unfinished))
    else:
        wait_for(ctx, _("Making a board"), ctx.referee.deal(mode), show, _("No board"))


def rejoined(ctx: Context, link: str, challenge: Challenge | None) -> bool:
    """In a browser, a board's own address leads back to its round, or to its finish."""

    def is_that_round(live: LiveMatch | None) -> bool:
        is_that_board = isinstance(live, LiveRound) and live.round.board.link() == link
        return bool(live and is_that_board and challenge in (None, challenge_of(live.match.mode)))

    if not ctx.options.rejoins:
        return False
    if unfinished := next(filter(is_that_round, ctx.referee.shelf), None):
        ctx.go(ToMatch(unfinished))
        return True
    finished = ctx.referee.finished_match()
    if finished and is_that_round(finished):
        ctx.go(ToFinish(finished))
        return True
    return False


def _name_of(ctx: Context, live: LiveRound) -> Message:
    """For its card: its own title, or its set's, or else its table's."""
    mode = live.match.mode
    title, setter = live.round.deal.byline
    parts: list[Wording] = [title or labels.table_name(live.table)]
    if isinstance(mode, Practice):
        parts = [technique_title(puzzle_named(mode.kind.puzzle), mode.kind.technique or "")]
    if isinstance(mode, Custom) and (board_set := ctx.core.sets.find(mode.in_set)):
        number = (board_set.index_of(mode.board.link) or 0) + 1
        place = _("{number} of {total}", number=number, total=len(board_set.boards))
        parts = [place, title or board_set.title]
    credit = _("by {name}", name=setter) if setter else ""
    return joined(filter(None, [*parts, credit]))


def _still_to_practise(live: LivePractice) -> Message:
    if not live.entries_left:
        return _("One of your entries is wrong. Mend it, or ask for a hint.")
    return plural(
        "Make {count} more entry, and the rest fills itself.",
        "Make {count} more entries, and the rest fills itself.",
        live.entries_left,
    )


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
        self.tools = SolvingTools(live, self.field, self.coach, self.pencil_case, self.open_menu)
        self._is_relaxed = isinstance(live.match.mode, Relaxed)
        self.name = _name_of(ctx, live)
        self._dealt_on = ctx.now.today
        self._is_new_best = False
        self.controls.focus = None if live.started and not live.is_on_break else "start"
        if live.started:
            ctx.referee.pick_up(live, ctx.now)
        if isinstance(mode := live.match.mode, Practice) and mode.following:
            ctx.core.make_ahead(ctx.now, mode.kind)
        self.entry.is_on_break = live.is_on_break

    def enter(self) -> None:
        self.entry.hides_errors = self.ctx.player.settings.late_errors
        super().enter()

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
        mode = self.live.match.mode
        if today == self._dealt_on or self.live.started:
            return False
        if not (isinstance(mode, Daily) and mode.day == self._dealt_on):
            return False
        todays = self.ctx.core.dealer.daily_at(mode.puzzle, today, mode.level)
        self.ctx.stage.home()
        deal_and_play(self.ctx, todays, waits_at_start=True)
        return True

    def start(self, guest: bool = False) -> None:
        if self._follow_the_date():
            return
        self.ctx.referee.start(self.live, self.ctx.now, guest)
        self.controls.focus = None
        feedback.flip_in(self.motion, self.table.size)
        self.ctx.play("start")

    def _ask_for_a_break(self) -> None:
        if self.live.ranks(self.ctx.now.today):
            text = _("The board is hidden and the clock stops, but this round will not be ranked.")
            ask(self.ctx, _("Take a break?"), text, _("Take a break"), self._take_break)
        else:
            self._take_break()

    def _take_break(self) -> None:
        self.coach.dismiss()
        self.ctx.referee.act(self.live, TakeBreak(), self.ctx.now)
        self.entry.is_on_break = self.live.is_on_break
        self.controls.focus = "start"

    def _end_break(self) -> None:
        self.ctx.referee.act(self.live, EndBreak(), self.ctx.now)
        self.entry.is_on_break = False
        self.controls.focus = None
        feedback.flip_in(self.motion, self.table.size)

    @property
    def _may_take_break(self) -> bool:
        """A kiosk's visitor who leaves has gone."""
        is_allowed = self.entry.active and self.live.allows_breaks
        return is_allowed and not (self._is_relaxed or self.ctx.policy.unattended)

    def _give_up(self, when: Now) -> None:
        self.ctx.referee.give_up(self.live, when)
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
            self.open_menu()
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
        elif self.live.is_on_break and self._ends_break(action):
            self._end_break()
        elif action is Action.MENU:
            self.open_menu()
        elif action is Action.BREAK and self._may_take_break:
            self._ask_for_a_break()
        elif action is Action.PERHAPS and active:
            self.entry.perhaps_shade()
        elif action is Action.CHECK and active and self.entry.hides_errors:
            self.tools.check()
        elif action is Action.HINT and active and self.live.allows_hints:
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

    def _ends_break(self, action: Action) -> bool:
        return action is Action.BREAK or (action is Action.CONFIRM and not self._focus_is_usable())

    def _focus_is_usable(self) -> bool:
        button = self.controls.focused(self.widgets())
        return button is not None and button.enabled

    def open_menu(self) -> None:
        restart = partial(self.entry.play, "restart")
        take_break = self._ask_for_a_break if self._may_take_break else None
        self.ctx.stage.push(MenuScene(self.ctx, self.live, restart, self._give_up, take_break))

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
            self.after(CELEBRATION_SECONDS, self.after_the_finish)

    def after_the_finish(self) -> None:
        self.ctx.go(ToFinish(self.live))

    def compose(self, m: Metrics) -> Box:
        card, coaching = self._card()
        if self._is_relaxed and self.round.finished:
            at = self.field.frame(m, self.pencil_case.is_docked)
            return Layers(
                self.field.board(m, at.board, has_pad=False),
                At(at.heading, self.tools.heading(m)),
                At(at.panel, at_rest(self, m, self.live, card, self._another)),
                At(at.menu, Button("home", self.ctx.stage.home, icon="home")),
            )
        at = self.tools.frame(m)
        field = self.tools.box(m, at, card, coaching)
        if self.live.is_on_break:
            return Layers(field, At(at.board, break_keys(self.ctx, self._end_break)))
        if self.round.started:
            return field
        return Layers(
            field, At(at.board, gate_keys(self.ctx, self.live, self.is_repeat, self.start))
        )

    def foreseen(self) -> Iterator[Box]:
        return foreseen(self.metrics, self.tools.frame(self.metrics), self.field)

    def _card(self) -> tuple[Card, Coaching]:
        round_ = self.round
        name = self.name
        if self.live.is_on_break:
            text = _("The clock is stopped. This round will not be ranked.")
            return Card(_("On a break"), text, "accent"), NO_COACHING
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
            racing = rival and _("Racing {name}", name=labels.rival_name(rival.name))
            card = self.field.card(racing or name)
            if isinstance(self.live, LivePractice) and card.caption == name:
                card = Card(name, _still_to_practise(self.live))
            if round_.deal.byline.title and not round_.started:  # the rules' pictures would hide it
                card = card._replace(pictures=())
        return card, NO_COACHING
