"""Shows where touches land, against targets in the corners."""

from collections import deque
from collections.abc import Hashable

from game.text.messages import _, joined, plural
from game.ui.context import Context
from game.ui.scene import Scene
from game.ui.toolkit import images
from game.ui.toolkit.inputs import Pointer
from game.ui.toolkit.layout import Metrics, centred
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.widgets import Area, Button, Illustration, Text, Widget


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

    def compose(self, m: Metrics) -> list[Widget]:
        widgets: list[Widget] = [Area("glass", m.screen, self._touch)]
        lefts = (m.inside.left, m.inside.right - m.touch)
        tops = (m.inside.top, m.inside.bottom - m.touch)
        for target in (Rect(x, y, m.touch, m.touch) for x in lefts for y in tops):
            hit = any(map(target.holds, self.landings))
            icon = images.icon(
                "tick" if hit else "target", m.touch, "right_text" if hit else "accent"
            )
            widgets.append(Illustration(target, icon))
        space = m.space(centred(m.inside, m.px(430), m.type(150) + m.touch))
        state = plural("{count} finger down", "{count} fingers down", len(self.fingers))
        if self.landings:
            x, y = self.landings[-1]
            state = joined([state, _("last at {x}, {y}", x=x, y=y)])
        widgets += [
            Text(space.top(m.type(38)), _("TOUCH TEST"), 32, "accent", "Shout"),
            Text(
                space.top(m.type(52)),
                _("Touch each corner. The mark should appear right under your finger."),
            ),
            Text(space.top(m.type(26)), state, 18, "muted"),
            Button(
                "back", centred(space.bottom(m.touch), m.px(200), m.touch), self.back, _("Done")
            ),
        ]
        dot = images.disc(m.px(10), "focus")
        halo = images.icon("target", m.px(110), "focus")
        widgets += [Illustration(Rect(*pos), dot) for pos in self.landings]
        return widgets + [Illustration(Rect(*pos), halo) for pos in self.fingers.values()]


def touch_test_button(ctx: Context, rect: Rect) -> Button:
    return Button(
        "touch-test",
        rect,
        lambda: ctx.stage.push(TouchTestScene(ctx)),
        _("Test touch"),
        icon="target",
    )
