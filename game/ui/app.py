"""The one loop: input, fixed updates, and a frame whenever something changed."""

from collections.abc import Iterable, Iterator
from importlib import import_module
from pathlib import Path

from game.play.clock import Now
from game.ui.context import Context
from game.ui.notice import Notice
from game.ui.routes import Route, To, ToOutsideBoard
from game.ui.scenes.title import TitleScene
from game.ui.toolkit import images
from game.ui.toolkit.box import Box
from game.ui.toolkit.button import Button, Feel
from game.ui.toolkit.canvas import Canvas, Frame, Lettering, Stamp
from game.ui.toolkit.filters import Repeats, Taps
from game.ui.toolkit.inputs import (
    Action,
    Activated,
    Command,
    Dropped,
    Input,
    Pasted,
    Pointer,
    Release,
    Signal,
    Typed,
)
from game.ui.toolkit.motion import UPDATES_PER_SECOND
from game.ui.toolkit.outline import outline
from game.ui.toolkit.widgets import Node

UPDATE_SECONDS = 1 / UPDATES_PER_SECOND
MOST_CATCH_UP = 8  # updates in one step; after a longer stall the rest are dropped
DOZE_AFTER = 2  # seconds without input
DOZE_SECONDS = 0.09  # between steps, while dozing
SLEEP_SECONDS = 1.0  # where nothing on the screen is due to change


class App:
    def __init__(self, ctx: Context) -> None:
        self.ctx = ctx
        ctx.go = self._go
        self.canvas = Canvas(ctx.metrics)  # the frame on the screen
        self._lettering: list[Lettering] = []  # the top scene's part of it
        self.frames = 0
        self.kiosk = None
        self._taps = Taps()
        self._repeats = Repeats()
        self.notice = Notice(ctx)
        self._updated_to = self._last_input = ctx.now.steady
        self._stale = True
        self._music: dict[str, int] = {}
        self._rehearsing_for: object = None
        self._foreseen: Iterator[Box] | None = None  # until it runs out
        ctx.stage.start_over(TitleScene(ctx))
        ctx.stage.top.motion.stop()  # sliding in would paint it all again, while much else is due
        if ctx.policy.unattended:
            from game.ui.kiosk import Kiosk

            self.kiosk = Kiosk(ctx)
        left_off = ctx.referee.finish or len(ctx.referee.shelf) or ctx.core.open_ticket
        if ctx.options.asks_for_a_screen or (left_off and not ctx.options.awaits_board):
            ctx.go(To.LAUNCH)
        elif self.kiosk:
            self.kiosk.start_over()

    def _go(self, route: Route) -> None:
        """Imports the other scenes only now, so that the first frame does not wait for them."""
        from game.ui.scenes.router import follow

        if route is To.NEXT_PLAYER and self.kiosk:
            self.kiosk.next_player()
        else:
            follow(self.ctx, route)

    def settle_in(self) -> None:
        """What can wait until the first frame is up."""
        import_module("game.ui.scenes.router")
        self.ctx.core.make_ahead(self.ctx.now, self.ctx.options.kind)
        self.ctx.core.together.update(self.ctx.now)

    def nap(self, now: float) -> float:
        """How long to sleep instead of taking a step with no events; 0 if the step is needed."""
        scene = self.ctx.stage.top
        is_busy = scene.moving or self._foreseen
        resting = now - self._last_input > DOZE_AFTER and not is_busy
        if not resting or now - self.ctx.now.steady >= DOZE_SECONDS * scene.idle_slowdown:
            return 0
        return 2 * UPDATE_SECONDS * scene.idle_slowdown

    def rest(self) -> float:
        """For a platform that is woken by input: how long until a step is needed without any."""
        ctx = self.ctx
        scene = self.ctx.stage.top
        if scene.moving or ctx.inbox or self._repeats.holding:
            return 0
        lately = ctx.now.steady - self._last_input < DOZE_AFTER
        if lately or scene.may_change or self.notice.text or ctx.notices:
            return DOZE_SECONDS * scene.idle_slowdown
        return SLEEP_SECONDS

    def outline(self) -> list[Node]:
        """The frame on the screen, for a screen reader."""
        return self.notice.outline() + outline(self.ctx.stage.top, self._lettering)

    def step(self, inputs: Iterable[Input], now: Now) -> None:
        """Never blocks. All time comes from `now`."""
        ctx = self.ctx
        ctx.now = now
        if not ctx.stage.top.moving:  # a rest is not made up for, or a new animation would jump
            self._updated_to = max(self._updated_to, now.steady - UPDATE_SECONDS)
        self._taps.update(now.steady)
        for heard in inputs:
            self._take(heard)
        ctx.inbox.extend(self._repeats.due(now.steady))
        self._update(now.steady)
        self._deliver()
        self._refit()
        if self._stale or self.notice.stale or any(scene.stale for scene in ctx.stage.visible):
            self._draw()
            self._conduct()

    def rehearse(self) -> list[Stamp]:
        """Lays out a little of what is to come, for a platform with a moment to spare.

        Setting text and drawing a sprite are slow only the first time.
        """
        scene = self.ctx.stage.top
        facts = (id(scene), scene.metrics, scene.outlook, self.ctx.viewport.theme)
        if self._rehearsing_for != facts:
            self._rehearsing_for = facts
            self._foreseen = scene.foreseen()
        part = next(self._foreseen, None) if self._foreseen else None
        if part is None:
            self._foreseen = None
            return []
        canvas = Canvas(scene.metrics)
        for widget in part.place(scene.metrics, scene.metrics.page):
            if isinstance(widget, Button):
                for pressed in (False, True):
                    widget.draw(canvas, scene.metrics, Feel(pressed))
            else:
                widget.draw(canvas, scene.metrics)
        return canvas.stamps

    def _conduct(self) -> None:
        ctx = self.ctx
        volume = ctx.core.venue.volume
        loops = ctx.stage.visible[0].music() if ctx.player.settings.music and volume else {}
        volumes = {name: volume if is_on else 0 for name, is_on in loops.items()}
        if volumes != self._music:
            self._music = volumes
            ctx.platform.speaker.loop(volumes)

    def save(self) -> None:
        """On leaving: the time since the last move, and whatever a visitor had typed."""
        self.ctx.core.note_time(self.ctx.now)
        if self.kiosk:
            self.kiosk.abandon()

    def _take(self, heard: Input) -> None:
        ctx = self.ctx
        self._refit()
        if isinstance(heard, Command | Release):
            self._repeats.hear(heard, ctx.now.steady)
        elif isinstance(heard, Pointer):
            target = heard.phase == "down" and ctx.stage.top.under(heard.pos)
            if not self._taps.counts(heard, target, reach=ctx.metrics.touch * 0.6):
                return
        ctx.inbox.append(heard)
        self._deliver()

    def _refit(self) -> None:
        ctx = self.ctx
        ctx.viewport.refit(ctx.player.settings)
        for scene in ctx.stage.scenes:
            scene.fit(ctx.viewport.metrics_for(scene))

    def _update(self, now: float) -> None:
        # Rounding keeps a loop that runs at about 60 Hz from alternating 0 and 2 updates.
        due = round((now - self._updated_to) / UPDATE_SECONDS)
        self._updated_to += due * UPDATE_SECONDS
        for _update in range(min(due, MOST_CATCH_UP)):
            for scene in self.ctx.stage.visible:
                scene.update()
        for scene in self.ctx.stage.hidden:
            scene.update_unseen()
        if self.ctx.core.update(self.ctx.now):
            for scene in self.ctx.stage.visible:
                scene.refresh()
        self.notice.update()
        if self.kiosk:
            self.kiosk.update()

    def _deliver(self) -> None:
        while self.ctx.inbox:
            match heard := self.ctx.inbox.popleft():
                case Signal.REPAINT:
                    self._stale = True
                case Signal.CLOSE if not self.kiosk:
                    self.ctx.quit()
                case Activated(pos):
                    self.ctx.inbox.extendleft(
                        [Pointer("up", heard, pos), Pointer("down", heard, pos)]
                    )
                case Pointer() | Command() | Typed() | Dropped() | Pasted():
                    self._dispatch(heard)

    def _dispatch(self, heard: Input) -> None:
        ctx = self.ctx
        scene = self.ctx.stage.top
        self._last_input = ctx.now.steady
        if self.kiosk:
            self.kiosk.notice(heard)
        match heard:
            case Pointer():
                if heard.phase == "down":
                    ctx.device = "pointer"
                scene.point(heard)
            case Typed(text):
                ctx.device = "keyboard"
                scene.device = "keyboard"
                scene.type(text)
                scene.refresh()
            case Command(Action.PASTE) if ctx.policy.reaches_outside:
                ctx.platform.clipboard.paste(lambda text: ctx.inbox.append(Pasted(text)))
            case Pasted(text) if scene.takes_text and ctx.policy.reaches_outside:
                ctx.inbox.append(Typed(text))
            case Dropped(Path() as file) if scene.takes_files:
                scene.take_file(file)
                scene.refresh()
            case Dropped(source) | Pasted(source) if ctx.policy.reaches_outside:
                ctx.go(ToOutsideBoard(source))
            case Command(Action.FULLSCREEN) if not self.kiosk and ctx.platform.display.has_desktop:
                ctx.platform.display.toggle_fullscreen()
                scene.refresh()
            case Command(Action.OPERATOR) if ctx.core.pin_lock.has_pin:
                ctx.go(To.OPERATOR)
            case Command():
                ctx.device = heard.device
                scene.command(heard)

    def _draw(self) -> None:
        ctx = self.ctx
        size = self.ctx.viewport.whole.screen.size
        canvas = Canvas(ctx.viewport.whole)
        if above := (ground := ctx.stage.visible[0]).metrics.above:
            from game.ui.scenes.common.overhead import usual_overhead

            usual_overhead(above, ground.widgets()).draw(canvas, above)
        repeated = 0 if ctx.stage.top.is_dialog else len(canvas.lettering)
        for scene in ctx.stage.visible:
            if scene.is_dialog:
                canvas.stamp(images.veil(size), (0, 0))
                canvas.lettering.clear()
            scene.draw(canvas)
        self._lettering = canvas.lettering[repeated:]
        self.notice.draw(canvas, ctx.viewport.whole)
        ctx.platform.display.show(Frame(ctx.viewport.theme, ground.backdrop(size), canvas.stamps))
        self.canvas = canvas
        self._stale = False
        self.frames += 1
