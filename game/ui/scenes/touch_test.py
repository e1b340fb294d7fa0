"""Shows where touches land, against targets in the corners."""

from collections import deque
from collections.abc import Hashable

from pygame import Rect

from game.ui.context import Context
from game.ui.drawing import palette, sprites
from game.ui.input.messages import Pointer
from game.ui.labels import counted
from game.ui.layout import Metrics, centred
from game.ui.scene import Scene
from game.ui.widgets import Area, Button, Image, Text, Widget

_CORNERS = ("topleft", "topright", "bottomleft", "bottomright")


class TouchTestScene(Scene):
    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self.fingers: dict[Hashable, tuple[int, int]] = {}
        self.landings: deque[tuple[int, int]] = deque(maxlen=40)

    def back(self) -> None:
        """Opened from the command line it is the whole errand, and touch may not reach Quit."""
        if self.ctx.options.touch_test and not self.ctx.options.kiosk:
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
        for corner in _CORNERS:
            target = Rect(0, 0, m.touch, m.touch).move_to(**{corner: getattr(m.inside, corner)})
            hit = any(map(target.collidepoint, self.landings))
            icon = ("tick", palette.RIGHT_TEXT) if hit else ("target", palette.GOLD)
            widgets.append(Image(target, sprites.icon(icon[0], m.touch, icon[1])))
        space = m.space(centred(m.inside, m.px(430), m.type(150) + m.touch))
        state = counted(len(self.fingers), "finger") + " down"
        if self.landings:
            state += " · last at {}, {}".format(*self.landings[-1])
        widgets += [
            Text(space.top(m.type(38)), "TOUCH TEST", 32, palette.GOLD, "Black"),
            Text(
                space.top(m.type(52)),
                "Touch each corner. The mark should appear right under your finger.",
            ),
            Text(space.top(m.type(26)), state, 18, palette.MUTED),
            Button("back", centred(space.bottom(m.touch), m.px(200), m.touch), self.back, "Done"),
        ]
        dot, halo = (
            sprites.disc(m.px(10), palette.FOCUS),
            sprites.icon("target", m.px(110), palette.FOCUS),
        )
        widgets += [Image(Rect(pos, (0, 0)), dot) for pos in self.landings]
        return widgets + [Image(Rect(pos, (0, 0)), halo) for pos in self.fingers.values()]


def touch_test_button(ctx: Context, rect: Rect) -> Button:
    return Button(
        "touch-test", rect, lambda: ctx.stage.push(TouchTestScene(ctx)), "Test touch", "target"
    )
