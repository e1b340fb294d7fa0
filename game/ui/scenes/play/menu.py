"""The menu of a round. The clock runs on beneath it."""

from collections.abc import Callable
from functools import partial

from game.play.modes.relaxed import Relaxed
from game.play.one_board import LiveRound
from game.text.messages import _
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


class MenuScene(Scene):
    is_dialog = True
    first_focus = "back"

    def __init__(self, ctx: Context, live: LiveRound, restart: OnPress, new_board: OnPress) -> None:
        super().__init__(ctx)
        self._round = live.round
        self._is_relaxed = isinstance(live.match.mode, Relaxed)
        self._origin = origin_of(live.match.mode)
        self._restart = restart
        self._new_board = new_board

    def on_command(self, command: Command) -> bool:
        if command.action is Action.MENU:
            self.back()
        return command.action is Action.MENU

    def compose(self, m: Metrics) -> Box:
        ctx = self.ctx
        started = self._round.started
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
        away = _("Put it down") if self._is_relaxed else _("Title screen")
        home = Button("home", ctx.stage.home, away, "home")
        back = Button("back", self.back, _("Back to board"), "play", styles.PRIMARY)
        words = _("The clock is still running.") if started else _("The clock has not started.")
        words = _("There is no clock. This board will wait for you.") if self._is_relaxed else words
        return Dialog(
            Paragraph(words, 20, "muted"),
            Grid(*(key.tall(62, up_to=99) for key in keys), columns=2),
            HandedRow(home, back).tall(62),
        )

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
        deal = partial(self._close_and, self._new_board)
        if self._round.started:
            ask(
                self.ctx,
                _("Give up this board?"),
                _("It will not be kept."),
                _("New board"),
                deal,
            )
        else:
            deal()
