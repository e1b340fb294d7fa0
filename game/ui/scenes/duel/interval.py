"""Between two boards of a Duel: who won, or whose turn it is."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.text.messages import Message, _, capitals
from game.ui.context import Context
from game.ui.scene import Scene
from game.ui.scenes.common.parts import dialog
from game.ui.scenes.common.question import ask
from game.ui.scenes.duel.seating import STYLES
from game.ui.toolkit import art, effects, images, styles
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.inputs import Command
from game.ui.toolkit.layout import Metrics
from game.ui.toolkit.widgets import Button, Drawing, Illustration, Text, Widget

DEAF_SECONDS = 0.4  # the other player is still tapping


class Interval(NamedTuple):
    side: int
    title: Message
    text: Message
    label: Message
    then: Callable[[], object]
    leave: Callable[[], object]
    crowned: bool = False


class IntervalScene(Scene):
    is_dialog = True
    has_work_to_lose = True
    first_focus = "onward"

    def __init__(self, ctx: Context, interval: Interval, both_ways: bool) -> None:
        super().__init__(ctx)
        self._interval = interval
        self._both_ways = both_ways
        self._listening = False

    def enter(self) -> None:
        super().enter()
        self.after(DEAF_SECONDS, partial(setattr, self, "_listening", True))
        self.motion.start("twin", "stamp", 0.2)
        if self._interval.crowned:
            self.motion.start("confetti", "run", 1.6)

    def on_command(self, command: Command) -> bool:
        return not self._listening or command.space

    def back(self) -> None:
        if self._interval.crowned:
            self._leave()
        else:
            text = _("The other player may want to go on.")
            ask(self.ctx, _("Leave this Duel?"), text, _("Leave"), self._leave)

    def _leave(self) -> None:
        super().back()
        self._interval.leave()

    def _onward(self) -> None:
        super().back()
        self._interval.then()

    def compose(self, m: Metrics) -> list[Widget]:
        interval = self._interval
        style = STYLES[interval.side]
        panel, space = dialog(m, 520, m.px(400))
        leave, onward = m.columns(space.bottom(max(m.touch, m.px(68))), [1, 2])
        line = space.bottom(m.type(52))
        heading = space.bottom(m.type(50))
        widgets: list[Widget] = [panel]
        if self._both_ways:
            far = space.top(m.type(40))
            canvas = Canvas(m)
            canvas.text(capitals(interval.title), far, m.type(34), style.face, "Shout")
            widgets.append(Illustration(far, images.tilted(canvas.baked(far), 180)))
        twin = art.cheering(min(space.rest.size), style, interval.crowned)
        return [
            *widgets,
            Illustration(space.rest, twin, self.motion, "twin"),
            Text(heading, capitals(interval.title), 46, style.face, "Shout"),
            Text(line, interval.text, 21),
            Button("back", leave, self.back, _("Leave"), enabled=self._listening),
            Button(
                "onward",
                onward,
                self._onward,
                interval.label,
                style=styles.PRIMARY,
                size=34,
                enabled=self._listening,
            ),
            Drawing(partial(effects.throw_confetti, self.motion, m.screen)),
        ]
