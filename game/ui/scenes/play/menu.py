"""The menu of a round. The clock runs on beneath it."""

from collections.abc import Callable
from functools import partial

from game.play.modes.relaxed import Relaxed
from game.play.one_board import LiveRound
from game.text.messages import Message, _
from game.ui.context import Context
from game.ui.scene import Scene
from game.ui.scenes.common.parts import dialog
from game.ui.scenes.common.question import ask
from game.ui.scenes.common.settings import SettingsScene
from game.ui.scenes.learn.guide import how_to_play
from game.ui.scenes.play.share_menu import ShareScene
from game.ui.toolkit import styles
from game.ui.toolkit.inputs import Action, Command
from game.ui.toolkit.layout import Metrics
from game.ui.toolkit.widgets import Button, Text, Widget

OnPress = Callable[[], object]


class MenuScene(Scene):
    is_dialog = True
    first_focus = "back"

    def __init__(self, ctx: Context, live: LiveRound, restart: OnPress, new_board: OnPress) -> None:
        super().__init__(ctx)
        self._round = live.round
        self._is_relaxed = isinstance(live.match.mode, Relaxed)
        self._restart = restart
        self._new_board = new_board

    def on_command(self, command: Command) -> bool:
        if command.action is Action.MENU:
            self.back()
        return command.action is Action.MENU

    def compose(self, m: Metrics) -> list[Widget]:
        ctx = self.ctx
        started = self._round.started
        entries: list[tuple[str, Message, str, OnPress]] = [
            ("restart", _("Restart"), "restart", self._ask_restart),
            ("new", _("New board"), "plus", self._ask_new_board),
            (
                "how-to",
                _("How to play"),
                "book",
                partial(how_to_play, ctx, self._round.board.puzzle),
            ),
            ("settings", _("Settings"), "sliders", lambda: ctx.stage.push(SettingsScene(ctx))),
        ]
        if ctx.policy.reaches_outside:
            paste = partial(ctx.inbox.append, Command(Action.PASTE))
            entries.append(("share", _("Share, print, edit"), "export", self._share))
            entries.append(("paste", _("Paste board"), "paste", partial(self._close_and, paste)))
        away = _("Put it down") if self._is_relaxed else _("Title screen")
        entries.append(("home", away, "home", ctx.stage.home))
        entries.append(("back", _("Back to board"), "play", self.back))
        height = m.stack(len(entries) // 2, max(m.touch, m.px(62)))
        panel, space = dialog(m, 500, height + m.type(30) + m.gap)
        words = _("The clock is still running.") if started else _("The clock has not started.")
        words = _("There is no clock. This board will wait for you.") if self._is_relaxed else words
        widgets: list[Widget] = [panel, Text(space.top(m.type(30)), words, 20, "muted")]
        places = m.grid(space.rest, 2, len(entries))
        for (name, label, icon, on_press), place in zip(entries, places, strict=True):
            button = Button(name, place, on_press, label, icon=icon)
            button.style = styles.PRIMARY if name == "back" else styles.KEY
            # A link would give the clues away before Start.
            button.enabled = started or name not in ("restart", "share")
            widgets.append(button)
        return widgets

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
