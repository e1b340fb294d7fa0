"""The one loop: input, fixed updates, and a frame whenever something changed."""

from collections.abc import Iterable

import pygame
from pygame import Event

from game.play.clock import Now
from game.play.round import Round
from game.play.supply import Request
from game.ui import clipboard
from game.ui.context import Context
from game.ui.drawing import sprites
from game.ui.drawing.canvas import Canvas
from game.ui.input.messages import Action, Command, Dropped, Message, Pointer, Typed
from game.ui.input.pads import start_pads
from game.ui.input.translator import Translator
from game.ui.kiosk import Kiosk
from game.ui.motion import UPDATES_PER_SECOND
from game.ui.notice import Notice
from game.ui.scenes import outside
from game.ui.scenes.pin import ask_for_pin
from game.ui.scenes.play import PlayScene, ask_for_name, deal_and_play
from game.ui.scenes.title import TitleScene
from game.ui.scenes.touch_test import TouchTestScene

UPDATE_SECONDS = 1 / UPDATES_PER_SECOND
MOST_CATCH_UP = 8  # updates in one step; after a longer stall the rest are dropped
DOZE_AFTER = 2  # seconds without input
DOZE_SECONDS = 0.09  # between steps, while dozing

_RESIZES = (pygame.WINDOWSIZECHANGED, pygame.VIDEORESIZE)
_EXPOSURES = (pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED)


class App:
    def __init__(self, ctx: Context) -> None:
        self.ctx = ctx
        self.canvas = Canvas()  # the frame on the screen
        self.frames = 0
        self.kiosk = Kiosk(ctx) if ctx.options.kiosk else None
        self._translator = Translator(ctx.display)
        self._notice = Notice(ctx)
        self._updated_to = self._last_input = ctx.now.steady
        self._stale = True
        self._open_first_scene()

    def _open_first_scene(self) -> None:
        ctx, options = self.ctx, self.ctx.options
        ctx.stage.start_over(TitleScene(ctx))
        if options.touch_test:
            ctx.stage.push(TouchTestScene(ctx))
        elif options.board:
            ctx.stage.push(PlayScene(ctx, Round(options.board), options.entries))
        elif options.order:
            deal_and_play(ctx, Request(options.order, options.seed), at_start=True)
        elif ctx.player.round:
            ctx.stage.push(PlayScene(ctx, ctx.player.round))
        elif ctx.player.unnamed:
            ask_for_name(ctx, ctx.player.unnamed)
        elif self.kiosk:
            self.kiosk.start_over()

    def settle_in(self) -> None:
        """What can wait until the first frame is up."""
        start_pads()
        self.ctx.sound.open()
        self.ctx.make_ahead(self.ctx.options.order)

    def nap(self, now: float) -> float:
        """How long to sleep instead of taking a step with no events; 0 if the step is needed."""
        scene = self.ctx.stage.top
        resting = now - self._last_input > DOZE_AFTER and not scene.motion.effects
        if not resting or now - self.ctx.now.steady >= DOZE_SECONDS * scene.drowsiness:
            return 0
        self._updated_to = now
        return 2 * UPDATE_SECONDS * scene.drowsiness

    def step(self, events: Iterable[Event], now: Now) -> None:
        """Never blocks. All time comes from `now`."""
        ctx = self.ctx
        ctx.now = now
        ctx.player.save(now)
        for event in events:
            self._take(event)
        if repeated := self._translator.repeat(now.steady):
            ctx.inbox.append(repeated)
        self._update(now.steady)
        self._deliver()
        self._translator.offer_text_input(ctx.stage.top.takes_text)
        if self._stale or self._notice.stale or any(scene.stale for scene in ctx.stage.visible):
            self._draw()

    def save(self) -> None:
        """On leaving: any move not yet saved, and the time since the last one."""
        if self.ctx.player.round:
            self.ctx.player.keep(self.ctx.player.round)
            self.ctx.player.save(self.ctx.now)

    def _take(self, event: Event) -> None:
        ctx = self.ctx
        if event.type == pygame.QUIT and not self.kiosk:
            ctx.quit()
        elif event.type in _RESIZES:
            self._refit()
        elif event.type in _EXPOSURES:
            ctx.display.repaint_all()
            self._stale = True
        else:
            typing = ctx.stage.top.takes_text
            ctx.inbox.extend(self._translator.translate(event, ctx.now.steady, typing))
            self._deliver()

    def _refit(self) -> None:
        self.ctx.display.refit()
        for scene in self.ctx.stage.scenes:
            scene.refresh()

    def _update(self, now: float) -> None:
        # Rounding keeps a loop that runs at about 60 Hz from alternating 0 and 2 updates.
        due = round((now - self._updated_to) / UPDATE_SECONDS)
        self._updated_to += due * UPDATE_SECONDS
        stage = self.ctx.stage
        for _ in range(min(due, MOST_CATCH_UP)):
            for scene in stage.visible:
                scene.update()
        self.ctx.supply.update()
        self._notice.update()
        if self.kiosk:
            self.kiosk.update()

    def _deliver(self) -> None:
        while self.ctx.inbox:
            self._dispatch(self.ctx.inbox.popleft())

    def _dispatch(self, message: Message) -> None:
        ctx, scene = self.ctx, self.ctx.stage.top
        self._last_input = ctx.now.steady
        if self.kiosk:
            self.kiosk.notice(message)
        match message:
            case Pointer():
                if message.phase == "down":
                    ctx.device = "pointer"
                scene.point(message)
            case Typed(text):
                ctx.device = "keyboard"
                scene.type(text)
                scene.refresh()
            case Command(Action.PASTE) if scene.takes_text and not self.kiosk:
                ctx.inbox.append(Typed(clipboard.pasted_text()))
            case Dropped(source) if not self.kiosk:
                outside.open_board(ctx, source)
            case Command(Action.PASTE) if not self.kiosk:
                outside.open_board(ctx, clipboard.pasted_text())
            case Command(Action.FULLSCREEN) if not self.kiosk and ctx.display.has_desktop:
                ctx.display.toggle_fullscreen()
                self._refit()
            case Command(Action.OPERATOR) if ctx.config.pin:
                ask_for_pin(ctx)
            case Command():
                ctx.device = message.device
                scene.command(message)

    def _draw(self) -> None:
        display = self.ctx.display
        if display.resized():
            self._refit()
        canvas, m = Canvas(), display.metrics
        for scene in self.ctx.stage.visible:
            if scene.is_dialog:
                canvas.stamp(sprites.veil(display.size), (0, 0))
                canvas.lettering.clear()
            scene.draw(canvas, m)
        self._notice.draw(canvas, m)
        display.show(canvas.stamps)
        self.canvas, self._stale = canvas, False
        self.frames += 1
