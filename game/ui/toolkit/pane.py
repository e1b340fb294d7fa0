"""A rectangle with its own controls, focus and motion. It composes boxes from its state."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol, TypeVar

from game.engine.errors import Refusal
from game.jobs.work import Job
from game.play.clock import Now
from game.text.messages import Message, as_sentence
from game.ui.toolkit.box import Box, Widget
from game.ui.toolkit.button import Button, Feel
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Controls, buttons, target_at
from game.ui.toolkit.inputs import DIRECTIONS, Action, Command, Device, Pointer
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.motion import Motion
from game.ui.toolkit.rect import Point, Rect
from game.ui.toolkit.widgets import Area

T = TypeVar("T")


class Surroundings(Protocol):
    now: Now

    @property
    def metrics(self) -> Metrics:
        """Of all the screen that is within reach."""

    def play(self, sound: str) -> None: ...


class Pane:
    first_focus: str | None = None  # where a keyboard or pad starts
    focus_may_rest = False  # with no button focused, the pane itself takes the arrows

    def __init__(self, around: Surroundings) -> None:
        self._around = around
        self.metrics = around.metrics
        self.controls = Controls()
        self.controls.focus = self.first_focus
        self.motion = Motion()
        self.device: Device = "pointer"  # the one used here last
        self.on_top = False  # no dialog covers it
        self.stale = True  # it needs drawing
        self.composed = 0  # how many times
        self._widgets: list[Widget] | None = None
        self._insets: list[Inset] = []
        self._watched: object = None
        self._awaited: list[tuple[Job[Any], Callable[[], object]]] = []
        self._timers: list[tuple[float, Callable[[], object]]] = []

    # For each pane to fill in

    def compose(self, m: Metrics) -> Box:
        raise NotImplementedError

    def room(self, m: Metrics) -> Rect:
        """Where what it composes is laid out."""
        return m.page

    def watch(self) -> object:
        """Whatever changes without input, such as a clock's seconds. A change redraws the pane."""
        return None

    def on_command(self, command: Command) -> bool:
        """True for a command that the pane took for itself."""
        return False

    def back(self) -> None:
        """What Esc does."""

    def close(self) -> None:
        """It has gone for good, and the jobs that it awaits are cancelled."""
        self.on_top = False
        for job, _ in self._awaited:
            job.cancel()
        self._awaited = []
        self._timers = []
        for inset in self._insets:
            inset.pane.close()

    # For panes to call

    def refresh(self) -> None:
        self.stale = True
        self._widgets = None

    def when_done(
        self,
        job: Job[T],
        then: Callable[[T], object],
        failed: Callable[[Message], object] | None = None,
    ) -> None:
        def finish() -> None:
            try:
                result = job.result()
            except Refusal as error:
                if failed is None:
                    raise
                failed(as_sentence(error.message))
            else:
                then(result)

        self._awaited.append((job, finish))

    def forget(self, job: Job[Any]) -> None:
        job.cancel()
        self._awaited = [one for one in self._awaited if one[0] is not job]

    def after(self, seconds: float, then: Callable[[], object]) -> None:
        self._timers.append((self._around.now.steady + seconds, then))

    def refuse(self, key: object) -> None:
        self.motion.start(key, "shake", 0.22)
        self._around.play("refuse")

    # For whatever holds it

    def fit(self, m: Metrics) -> None:
        if m is not self.metrics and m.facts != self.metrics.facts:
            self.metrics = m
            self.refresh()

    def widgets(self) -> list[Widget]:
        if self._widgets is None:
            self._watched = self.watch()  # so that a change before the next step is not missed
            m = self.metrics
            self._widgets = widgets = list(self.compose(m).place(m, self.room(m)))
            self.composed += 1
            self._insets = [widget for widget in widgets if isinstance(widget, Inset)]
            if not self.controls.focused(widgets):
                names = [] if self.focus_may_rest else [button.id for button in buttons(widgets)]
                first = self.first_focus if self.first_focus in names else next(iter(names), None)
                self.controls.focus = first
        return self._widgets

    @property
    def moving(self) -> bool:
        return bool(self.motion.effects) or any(inset.pane.moving for inset in self._insets)

    @property
    def may_change(self) -> bool:
        """Something may change with no input."""
        waits = self._timers or self._awaited or self._watched is not None or self.controls.pressed
        return bool(waits) or any(inset.pane.may_change for inset in self._insets)

    def under(self, pos: Point) -> tuple[object, ...]:
        """Names the control at a place, so that one can tell whether it is still there."""
        target = target_at(self.widgets(), pos)
        inner = target.pane.under(target.inside(pos)) if isinstance(target, Inset) else ()
        return self, target and target.id, *inner

    def let_go(self) -> None:
        self.controls.let_go()
        for inset in self._insets:
            inset.pane.let_go()

    def update(self) -> None:
        """One fixed step."""
        self.stale |= self.motion.update()
        for inset in self._insets:
            inset.pane.on_top = self.on_top
            inset.pane.motion.enabled = self.motion.enabled
            inset.pane.update()
            self.stale |= inset.pane.stale
        if (watched := self.watch()) != self._watched:
            self._watched = watched
            self.refresh()
        while self.on_top and (callback := self._next_callback()):
            callback()
            self.refresh()

    def _next_callback(self) -> Callable[[], object] | None:
        for index, (job, _) in enumerate(self._awaited):
            if job.done():
                return self._awaited.pop(index)[1]
        for index, (due, _) in enumerate(self._timers):
            if due <= self._around.now.steady:
                return self._timers.pop(index)[1]
        return None

    def point(self, pointer: Pointer) -> None:
        if self.controls.follows(pointer):
            if pointer.phase == "down":
                self.device = "pointer"
            if button := self.controls.point(pointer, self.widgets(), self._around.now.steady):
                self.press(button)
            self.refresh()

    def command(self, command: Command) -> None:
        action = command.action
        self.device = command.device
        if self.on_command(command):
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
            self._around.play("tap")
        button.on_press()

    def draw(self, canvas: Canvas) -> None:
        m = self.metrics
        pressed = self.controls.pressed
        effects = self.motion.effects
        show_focus = self.device != "pointer" and self.on_top
        for widget in self.widgets():
            if isinstance(widget, Button):
                focused = show_focus and widget.id == self.controls.focus
                widget.draw(canvas, m, Feel(widget.id in pressed, focused, effects.get(widget.id)))
            else:
                widget.draw(canvas, m)
        self.stale = False


class Inset(Area):
    """A pane inside another, turned clockwise by quarters."""

    def __init__(self, name: str, pane: Pane, turns: int = 0) -> None:
        super().__init__(name, lambda at: pane.point(at._replace(pos=self.inside(at.pos))))
        self.pane = pane
        self.turns = turns

    def place(self, m: Metrics, rect: Rect) -> Sequence[Widget]:
        self.pane.fit(m.within(Rect(0, 0, *rect.size).turned(self.turns, rect.size), m.unit))
        return super().place(m, rect)

    def inside(self, pos: Point) -> Point:
        spot = Rect(*pos, 1, 1).move(-self.rect.left, -self.rect.top)
        return spot.turned(-self.turns, self.rect.size).topleft

    def draw(self, canvas: Canvas, m: Metrics) -> None:
        self.pane.draw(own := Canvas(self.pane.metrics))
        canvas.inset(own, self.rect.topleft, self.turns)
