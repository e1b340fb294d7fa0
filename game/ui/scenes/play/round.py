"""A round, from waiting at Start to the finish."""

from functools import partial

from game.engine.board import LEVELS, Deal
from game.engine.dealing import Order
from game.engine.marks import Marks
from game.engine.messages import Message, _, joined
from game.jobs.supply import Request
from game.play.round import Round
from game.storage.records import Table
from game.ui import catalogue, labels
from game.ui.boards.look import NO_COACHING, Coaching
from game.ui.context import Context
from game.ui.field import feedback
from game.ui.field.card import Card, card_widgets
from game.ui.field.coach import Coach
from game.ui.field.entry import Entry
from game.ui.field.field import Field
from game.ui.field.geometry import FieldLayout
from game.ui.field.heading import clock_widgets
from game.ui.player import Finish
from game.ui.scene import Scene
from game.ui.scenes.common.waiting import wait_for
from game.ui.scenes.learn.guide import how_to_play
from game.ui.scenes.play.menu import MenuScene
from game.ui.scenes.play.solved import SolvedScene
from game.ui.toolkit import effects, styles
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.inputs import DIRECTIONS, Action, Command
from game.ui.toolkit.layout import Metrics, centred
from game.ui.toolkit.widgets import Button, Drawing, Widget

CELEBRATION_SECONDS = 1.7
_CONFETTI = "confetti"


def deal_and_play(
    ctx: Context, request: Request, daily: str | None = None, at_start: bool = False
) -> None:
    """Takes a board from the supply, waiting for it only if it must.

    A kiosk's visitor with no round to lose is spared the tap on Start, unless `at_start` or
    there is a warning to read first.
    """

    def begin(deal: Deal) -> None:
        if at_start and rejoined(ctx, deal):
            return
        scene = PlayScene(ctx, Round(deal, daily))
        ctx.stage.home(scene)
        if ctx.options.kiosk and ctx.player.round is None and not (at_start or scene.seen):
            scene.start()

    wait_for(ctx, _("Making a board"), ctx.supply.take(request), begin, _("No board"))


def rejoined(ctx: Context, deal: Deal) -> bool:
    if (old := ctx.player.round) and ctx.options.rejoins and old.board == deal.board:
        resume_round(ctx, old)
        return True
    return False


def resume_round(ctx: Context, round_: Round) -> None:
    ctx.stage.home(PlayScene(ctx, round_))


def play_again(ctx: Context, table: Table) -> None:
    """The same kind of board; after a daily or an outside one, the title's size and level."""
    puzzle, size, level, daily = table[:4]
    same = next((Order(puzzle, size, x) for x in LEVELS if x == level and not daily), None)
    order = same or catalogue.chosen_order(ctx.config, ctx.player.settings, puzzle)
    ctx.make_ahead(order)
    deal_and_play(ctx, Request(order))


def ask_for_name(ctx: Context, finish: Finish) -> None:
    ctx.stage.home(SolvedScene(ctx, finish, partial(play_again, ctx, finish.result.table)))


class PlayScene(Scene):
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
        self.seen = not round_.started and ctx.player.has_seen(round_.board.link())
        self.controls.focus = None if round_.started else "start"

    def watch(self) -> int:
        return self.round.millis(self.ctx.now) // 1000

    def start(self, guest: bool = False) -> None:
        ctx, round_ = self.ctx, self.round
        round_.repeat, round_.guest = self.seen and not guest, guest
        ctx.player.show(round_.board.link())
        round_.start(ctx.now, self._entries)
        ctx.store.count_start(self.table.puzzle, ctx.now.today)
        self.controls.focus = None
        feedback.flip_in(self.motion, self.table.size)
        ctx.play("start")
        self._moved()

    def _give_up(self) -> None:
        if self.round.started:
            self.ctx.player.drop_round()
        self.ctx.stage.home()
        play_again(self.ctx, self.table)

    def copy_link(self) -> None:
        def tell(copied: bool) -> None:
            self.ctx.notices.append(
                _("Link copied.") if copied else _("This screen has no clipboard.")
            )

        self.ctx.clipboard.share(self.round.board.link(), tell)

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
        finish = Finish(self.round, ctx.now.local, ctx.player.best(self.table))
        ctx.player.keep_finish(finish, ctx.now)
        ctx.player.stop_offering_lesson(self.table.puzzle)
        self._new_best, self.gives_way = finish.is_new_best, False
        feedback.wave(self.motion, self.table.size)
        if self._new_best:
            self.motion.start(_CONFETTI, "confetti", CELEBRATION_SECONDS)
        ctx.play("best" if self._new_best else "solved")
        self.after(CELEBRATION_SECONDS, partial(ask_for_name, ctx, finish))

    def compose(self, m: Metrics) -> list[Widget]:
        ctx, round_, at = self.ctx, self.round, self.field.layout(m)
        hidden = ctx.player.settings.hide_clock and not round_.finished
        millis = None if hidden else round_.millis(ctx.now)
        card, coaching = self._card()
        on_card = self.coach.turn_page if self.coach.open else self.field.read_next_clue
        widgets = self.field.widgets(m, at, coaching)
        widgets += self.coach.buttons(at.tools) if self.coach.open else self._tools(at)
        widgets += clock_widgets(m, at.heading, millis, ctx.player.best(self.table))
        widgets += card_widgets(m, at.card, card, on_card if self.entry.active else None)
        widgets.append(
            Button("menu", at.menu, self._open_menu, icon="menu", enabled=not round_.finished)
        )
        if not round_.started:
            widgets += self._gate(m, at)
        return [*widgets, Drawing(partial(self._throw_confetti, m))]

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
            card = self.field.card(name)
        return card, NO_COACHING

    def _warnings(self) -> list[Message]:
        repeat = _("This board has been played here, so Start counts as a repeat.")
        loss = _("You have an unfinished round. Start gives it up.")
        return [repeat] * self.seen + [loss] * bool(self.ctx.player.round)

    def _throw_confetti(self, m: Metrics, canvas: Canvas) -> None:
        if effect := self.motion.effects.get(_CONFETTI):
            effects.confetti(canvas, m.screen, effect.progress)
