"""What all screens have in common. A scene composes widgets from its state; it never loops."""

from collections.abc import Callable
from typing import Any, Protocol, TypeVar

from game.engine.errors import BadBoard, NoBoardFound, Undecided
from game.play.workshop import Job, JobLost
from game.ui.context import Context
from game.ui.controls import Controls, buttons
from game.ui.drawing.canvas import Canvas
from game.ui.input.messages import DIRECTIONS, Action, Command, Pointer
from game.ui.layout import Metrics
from game.ui.motion import Motion
from game.ui.widgets import Button, Feel, Widget

T_co = TypeVar("T_co", covariant=True)
T = TypeVar("T")

_ENTRANCE = "entrance"


class Pending(Protocol[T_co]):
    """A job of the workshop, or a request to the store."""

    def done(self) -> bool: ...

    def result(self) -> T_co: ...


class Scene:
    is_dialog = False  # the scene below shows through, dimmed
    takes_text = False
    holds_a_round = False  # a kiosk waits longer here, and asks before it gives up
    gives_way = True  # to a pasted or dropped board
    drowsiness = 1  # how much more slowly than usual the loop may run while it dozes
    first_focus: str | None = None  # where a keyboard or pad starts
    focus_may_rest = False  # with no button focused, the scene itself takes the arrows

    def __init__(self, ctx: Context) -> None:
        self.ctx = ctx
        self.controls = Controls()
        self.controls.focus = self.first_focus
        self.motion = Motion()
        self.stale = True  # it needs drawing
        self._widgets: list[Widget] | None = None
        self._watched: object = None
        self._pending: list[tuple[Pending[Any], Callable[[], object]]] = []
        self._jobs: list[Job[Any]] = []
        self._timers: list[tuple[float, Callable[[], object]]] = []

    # For each scene to fill in

    def compose(self, m: Metrics) -> list[Widget]:
        raise NotImplementedError

    def watch(self) -> object:
        """Whatever changes without input, such as a clock's seconds. A change redraws the scene."""
        return None

    def obey(self, command: Command) -> bool:
        """True for a command that the scene took for itself."""
        return False

    def type(self, text: str) -> None:
        """Called only where `takes_text`."""

    def back(self) -> None:
        self.ctx.stage.pop()

    def enter(self) -> None:
        """It has come to the top, newly or again."""
        self.motion.enabled = self.ctx.player.settings.motion
        self.motion.start(_ENTRANCE, "slide", 0.14)
        self.refresh()

    def close(self) -> None:
        """It has left the stack for good."""
        for job in self._jobs:
            job.cancel()
        self._pending.clear()
        self._timers.clear()

    # For scenes to call

    def refresh(self) -> None:
        self.stale, self._widgets = True, None

    def when_done(self, pending: Pending[T], then: Callable[[T], object]) -> None:
        self._pending.append((pending, lambda: then(pending.result())))

    def when_worked(
        self, job: Job[T], then: Callable[[T], object], failed: Callable[[str], object]
    ) -> None:
        """A job that is still running when the scene closes is cancelled."""

        def finish() -> None:
            self._jobs.remove(job)
            try:
                result = job.result()
            except (BadBoard, JobLost, NoBoardFound, Undecided) as error:
                cause = str(error)
                failed(cause[:1].upper() + cause[1:].rstrip(".") + ".")
            else:
                then(result)

        self._jobs.append(job)
        self._pending.append((job, finish))

    def after(self, seconds: float, then: Callable[[], object]) -> None:
        self._timers.append((self.ctx.now.steady + seconds, then))

    def refuse(self, key: object) -> None:
        self.motion.start(key, "shake", 0.22)
        self.ctx.play("refuse")

    # For the loop

    def widgets(self) -> list[Widget]:
        if self._widgets is None:
            self._widgets = self.compose(self.ctx.display.metrics)
            if not self.controls.focused(self._widgets):
                self._find_focus(self._widgets)
        return self._widgets

    def _find_focus(self, widgets: list[Widget]) -> None:
        names = [] if self.focus_may_rest else [button.id for button in buttons(widgets)]
        first = self.first_focus if self.first_focus in names else next(iter(names), None)
        self.controls.focus = first

    def update(self) -> None:
        """One fixed step."""
        self.stale |= self.motion.update()
        if (watched := self.watch()) != self._watched:
            self._watched = watched
            self.refresh()
        while self is self.ctx.stage.top and (callback := self._next_callback()):
            callback()
            self.refresh()

    def _next_callback(self) -> Callable[[], object] | None:
        for index, (pending, _) in enumerate(self._pending):
            if pending.done():
                return self._pending.pop(index)[1]
        for index, (due, _) in enumerate(self._timers):
            if due <= self.ctx.now.steady:
                return self._timers.pop(index)[1]
        return None

    def point(self, pointer: Pointer) -> None:
        if self.controls.follows(pointer):
            if button := self.controls.point(pointer, self.widgets(), self.ctx.now.steady):
                self.press(button)
            self.refresh()

    def command(self, command: Command) -> None:
        action = command.action
        if self.obey(command):
            pass
        elif action in DIRECTIONS or action in (Action.NEXT, Action.PREVIOUS):
            self.controls.move_focus(action, self.widgets())
        elif action is Action.BACK:
            self.back()
        elif (action is Action.CONFIRM or command.space) and (
            button := self.controls.focused(self.widgets())
        ):
            self.motion.start(button.id, "sink", 0.1)
            self.press(button)
        self.refresh()

    def press(self, button: Button) -> None:
        if not button.enabled:
            self.refuse(button.id)
            return
        if not button.quiet:
            self.ctx.play("tap")
        button.on_press()

    def draw(self, canvas: Canvas, m: Metrics) -> None:
        first, widgets = len(canvas.stamps), self.widgets()
        pressed, effects = self.controls.pressed, self.motion.effects
        show_focus = self.ctx.device != "pointer" and self is self.ctx.stage.top
        for widget in widgets:
            if isinstance(widget, Button):
                focused = show_focus and widget.id == self.controls.focus
                widget.draw(canvas, m, Feel(widget.id in pressed, focused, effects.get(widget.id)))
            else:
                widget.draw(canvas, m)
        if entrance := effects.get(_ENTRANCE):
            canvas.shift(first, 0, round(m.px(14) * (1 - entrance.progress) ** 2))
        self.stale = False
