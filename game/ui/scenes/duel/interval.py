"""Between two boards of a Duel: who won, or whose turn it is."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.text.messages import Message, _, capitals
from game.ui.context import Context
from game.ui.scene import Scene
from game.ui.scenes.common.parts import confetti, next_player_key
from game.ui.scenes.common.question import ask
from game.ui.scenes.duel.seating import STYLES
from game.ui.toolkit import art, images, styles
from game.ui.toolkit.box import Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.images import Image
from game.ui.toolkit.inputs import Command
from game.ui.toolkit.layout import HandedRow, Layers
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.rect import Rect, Size
from game.ui.toolkit.widgets import Dialog, Illustration, Paragraph, Text, emblem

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

    def compose(self, m: Metrics) -> Box:
        interval = self._interval
        style = STYLES[interval.side]
        title = capitals(interval.title)

        def upside_down(size: Size) -> Image:
            canvas = Canvas(m)
            canvas.text(title, Rect(0, 0, *size), m.type(34), style.face, "Shout")
            return images.tilted(canvas.baked(Rect(0, 0, *size)), 180)

        twin = emblem(lambda side: art.cheering(side, style, interval.crowned), self.motion, "twin")
        leave = Button("back", self.back, _("Leave"), enabled=self._listening)
        onward = Button("onward", self._onward, interval.label, style=styles.PRIMARY, size=34)
        onward.enabled = self._listening
        next_player = next_player_key(self.ctx) if interval.crowned else None
        if next_player:
            next_player.enabled = self._listening
        dialog = Dialog(
            Illustration(upside_down).tall(40) if self._both_ways else None,
            twin.tall(200),
            Text(title, 46, style.face, "Shout"),
            Paragraph(interval.text, 21),
            HandedRow(leave, next_player, onward.grows(2)).tall(68),
            width=540,
        )
        return Layers(dialog, confetti(m, self.motion))
