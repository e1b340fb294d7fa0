"""The menu of a round. The clock runs on beneath it."""

from collections.abc import Callable
from functools import partial

from game.play.clock import Now
from game.play.match import LiveMatch
from game.play.modes.relaxed import Relaxed
from game.play.one_board import LiveRound
from game.text.messages import Message, _
from game.ui.context import Context
from game.ui.routes import To
from game.ui.scene import Scene
from game.ui.scenes.common.origin import origin_of
from game.ui.scenes.common.question import ask
from game.ui.scenes.learn.guide import how_to_play
from game.ui.scenes.play.share_menu import ShareScene
from game.ui.toolkit import styles
from game.ui.toolkit.box import Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.inputs import Action, Command
from game.ui.toolkit.layout import Grid, HandedRow
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.widgets import Dialog, Paragraph

OnPress = Callable[[], object]


def cost_of_giving_up(ctx: Context, live: LiveMatch) -> Message | None:
    if not ctx.referee.shelf.loss_of(live, ctx.now):
        return None
    if ctx.core.ratings.are_shown:
        return _("Giving up counts against your rating.")
    return _("It will be listed as given up.")


class MenuScene(Scene):
    is_dialog = True
    first_focus = "back"

    def __init__(
        self,
        ctx: Context,
        live: LiveRound,
        restart: OnPress,
        new_board: Callable[[Now], object],
        take_break: OnPress | None,
    ) -> None:
        super().__init__(ctx)
        self._live = live
        self._round = live.round
        self._is_relaxed = isinstance(live.match.mode, Relaxed)
        self._origin = origin_of(live.match.mode)
        self._restart = restart
        self._new_board = new_board
        self._take_break = take_break

    def on_command(self, command: Command) -> bool:
        if command.action is Action.MENU:
            self.back()
        return command.action is Action.MENU

    def compose(self, m: Metrics) -> Box:
        ctx = self.ctx
        started = self._round.started and not self._live.is_on_break
        rules = partial(how_to_play, ctx, self._round.board.puzzle)
        keys = [
            Button("restart", self._ask_restart, _("Restart"), "restart", enabled=started),
            self._way_on(),
            Button("how-to", rules, _("How to play"), "book"),
            Button("settings", partial(ctx.go, To.SETTINGS), _("Settings"), "sliders"),
        ]
        if ctx.policy.reaches_outside:
            paste = partial(ctx.inbox.append, Command(Action.PASTE))
            keys += [
                # A link would give the clues away before Start.
                Button("share", self._share, _("Share, print, edit"), "export", enabled=started),
                Button("paste", partial(self._close_and, paste), _("Paste board"), "paste"),
            ]
        if self._take_break:
            take_break = partial(self._close_and, self._take_break)
            keys.append(Button("break", take_break, _("Take a break"), "pause"))
        if ctx.device == "keyboard":
            keys.append(Button("keys", partial(ctx.go, To.KEYS), _("Keys"), "keyboard"))
        away = _("Put it down") if self._is_relaxed else _("Title screen")
        home = Button("home", ctx.stage.home, away, "home")
        back = Button("back", self.back, _("Back to board"), "play", styles.PRIMARY)
        return Dialog(
            Paragraph(self._about_the_clock(), 20, "muted"),
            Grid(*(key.tall(62, up_to=99) for key in keys), columns=2),
            HandedRow(home, back).tall(62),
        )

    def _about_the_clock(self) -> Message:
        if self._is_relaxed:
            return _("There is no clock. This board will wait for you.")
        if self._live.is_on_break:
            return _("The clock is stopped. This round will not be ranked.")
        if self._round.started:
            return _("The clock is still running.")
        return _("The clock has not started.")

    def _way_on(self) -> Button:
        if self._origin:
            return self._origin.key(self.ctx)
        return Button("new", self._ask_new_board, _("New board"), "plus")

    def _share(self) -> None:
        deal = self._round.deal
        self.ctx.stage.replace(ShareScene(self.ctx, deal.board, deal, deal.byline))

    def _close_and(self, on_press: OnPress) -> None:
        self.back()
        on_press()

    def _ask_restart(self) -> None:
        text = _("Everything you wrote is cleared. Undo brings it back, and no clock is reset.")
        ask(
            self.ctx,
            _("Restart this board?"),
            text,
            _("Restart"),
            partial(self._close_and, self._restart),
        )

    def _ask_new_board(self) -> None:
        # It is given up as of the question, which says what that costs.
        deal = partial(self._close_and, partial(self._new_board, self.ctx.now))
        if self._round.started:
            cost = cost_of_giving_up(self.ctx, self._live) or _("It will not be kept.")
            ask(self.ctx, _("Give up this board?"), cost, _("New board"), deal)
        else:
            deal()
