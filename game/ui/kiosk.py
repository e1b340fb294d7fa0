"""Unattended mode: noticing that a visitor has gone, and forgetting them."""

from game.ui.context import Context
from game.ui.scenes.kiosk.attract import AttractScene
from game.ui.scenes.kiosk.closed import ClosedScene
from game.ui.scenes.kiosk.operator import OperatorScene
from game.ui.scenes.kiosk.still_there import StillThereScene
from game.ui.scenes.title import TitleScene
from game.ui.toolkit.inputs import Input, Pointer

COUNTDOWN_SECONDS = 20
MENU_IDLE_SECONDS = 60  # where no round would be lost, and in the operator's open menu
AWAKE_SECONDS = 120  # after a touch, outside the opening hours


class Kiosk:
    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._last_touched = ctx.now.steady
        self._awake_until = 0.0
        self._hours_due = 0.0

    @property
    def attracting(self) -> bool:
        return isinstance(self._ctx.stage.top, AttractScene | ClosedScene)

    def notice(self, heard: Input) -> None:
        """Something left lying on the glass may tremble, but it is not a visitor."""
        if not isinstance(heard, Pointer) or heard.phase == "down":
            self._last_touched = self._ctx.now.steady
            self._awake_until = self._last_touched + AWAKE_SECONDS

    def update(self) -> None:
        ctx = self._ctx
        stage = self._ctx.stage
        if self.attracting:
            if ctx.now.steady - self._last_touched > ctx.config.idle:
                ctx.player.seen.pass_on()  # whoever was here before a restart has gone too
            self._keep_hours()
            return
        at_stake = bool(len(ctx.referee.shelf)) or any(
            scene.has_work_to_lose for scene in stage.scenes
        )
        at_stake &= not any(isinstance(scene, OperatorScene) for scene in stage.scenes)
        patience = ctx.config.idle if at_stake else min(ctx.config.idle, MENU_IDLE_SECONDS)
        deadline = self._last_touched + patience
        left = deadline - ctx.now.steady
        warning = at_stake and left <= min(COUNTDOWN_SECONDS, patience / 2)
        if left <= 0:
            ctx.player.seen.pass_on()
            self.start_over()
        elif warning and not isinstance(stage.top, StillThereScene):
            stage.push(StillThereScene(ctx, deadline))

    def _keep_hours(self) -> None:
        """Only the attract loop gives way, so closing time never ends a round."""
        ctx = self._ctx
        now = self._ctx.now.steady
        if ctx.config.hours and now >= self._hours_due:
            self._hours_due = now + 1
            closed = ctx.core.venue.is_closed(ctx.now, ctx.platform.clock_is_right())
            dark = closed and now >= self._awake_until
            if dark and not isinstance(ctx.stage.top, ClosedScene):
                ctx.stage.push(ClosedScene(ctx))
            elif not dark and isinstance(ctx.stage.top, ClosedScene):
                ctx.stage.pop()

    def abandon(self) -> None:
        for scene in [*self._ctx.stage.scenes]:
            scene.abandon()

    def next_player(self) -> None:
        """Somebody is waiting, so the title comes rather than the attract loop."""
        self._ctx.player.seen.pass_on()
        self._forget_visitor()

    def start_over(self) -> None:
        self._forget_visitor()
        self._ctx.stage.push(AttractScene(self._ctx))

    def _forget_visitor(self) -> None:
        ctx = self._ctx
        self.abandon()
        ctx.core.seat(ctx.now)
        ctx.device = "pointer"
        ctx.inbox.clear()
        ctx.stage.start_over(TitleScene(ctx))
