"""Shows where touches land, against targets in the corners."""

from collections import deque
from collections.abc import Hashable
from functools import partial

from game.text.messages import _, joined, plural
from game.ui.context import Context
from game.ui.scene import Scene
from game.ui.toolkit import images
from game.ui.toolkit.box import Box
from game.ui.toolkit.button import Button, KeySized
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.inputs import Pointer
from game.ui.toolkit.layout import At, Column, Fitted, Layers, Row, Slot
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.widgets import Area, Drawing, Paragraph, Text, icon


class TouchTestScene(Scene):
    reach = "whole"

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self.fingers: dict[Hashable, tuple[int, int]] = {}
        self.landings: deque[tuple[int, int]] = deque(maxlen=40)

    def back(self) -> None:
        """Opened from the command line it is the whole errand, and touch may not reach Quit."""
        if self.ctx.options.touch_test and not self.ctx.policy.unattended:
            self.ctx.quit()
        super().back()

    def _touch(self, pointer: Pointer) -> None:
        if pointer.phase == "down":
            self.landings.append(pointer.pos)
            self.ctx.play("tap")
        self.fingers[pointer.id] = pointer.pos
        if pointer.phase in ("up", "cancel"):
            del self.fingers[pointer.id]

    def room(self, m: Metrics) -> Rect:
        return m.screen

    def compose(self, m: Metrics) -> Box:
        state = plural("{count} finger down", "{count} fingers down", len(self.fingers))
        if self.landings:
            x, y = self.landings[-1]
            state = joined([state, _("last at {x}, {y}", x=x, y=y)])
        middle = Column(
            Text(_("TOUCH TEST"), 32, "accent", "Shout"),
            Paragraph(_("Touch each corner. The mark should appear right under your finger.")),
            Text(state, 18, "muted"),
            Button("back", self.back, _("Done")).wide(200),
        )
        corners = (Row(self._target(), Box(), self._target()).tall(52) for _edge in range(2))
        targets = Column(next(corners), middle.wide(430).grows(), next(corners))
        marks = Drawing(partial(self._paint_marks, m))
        return Layers(Area("glass", self._touch), At(m.inside, targets), marks)

    def _target(self) -> Box:
        def marked(rect: Rect) -> Box:
            is_hit = any(map(rect.holds, self.landings))
            return icon("tick", "right_text") if is_hit else icon("target", "accent")

        return Layers(Slot(KeySized()), Fitted(marked)).wide(52)

    def _paint_marks(self, m: Metrics, canvas: Canvas, rect: Rect) -> None:
        for pos in self.landings:
            canvas.centre(images.disc(m.px(10), "focus"), *pos)
        for pos in self.fingers.values():
            canvas.centre(images.icon("target", m.px(110), "focus"), *pos)


def touch_test_button(ctx: Context) -> Button:
    return Button(
        "touch-test", lambda: ctx.stage.push(TouchTestScene(ctx)), _("Test touch"), "target"
    )
