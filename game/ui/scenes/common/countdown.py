"""Three, two, one."""

from collections.abc import Callable
from functools import partial

from game.ui.scene import Scene
from game.ui.toolkit import images
from game.ui.toolkit.layout import Metrics
from game.ui.toolkit.motion import Motion
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.widgets import Announcement, Illustration, Widget

BEAT_SECONDS = 0.6


class Countdown:
    def __init__(self, scene: Scene, then: Callable[[], object]) -> None:
        self.number = 0
        self._scene = scene
        self._then = then

    def start(self) -> None:
        self._show(3)
        for beat in (1, 2, 3):
            self._scene.after(beat * BEAT_SECONDS, partial(self._show, 3 - beat))

    def _show(self, number: int) -> None:
        self.number = number
        self._scene.ctx.play("count" if number else "start")
        if number:
            self._scene.motion.start(self, "stamp", 0.15)
        else:
            self._then()

    def widgets(self, m: Metrics, rect: Rect, motion: Motion) -> list[Widget]:
        if not self.number:
            return []
        size = rect.height // 2
        text = str(self.number)
        image = images.shout(text, size, "accent", m.width_of(text, "BlackIt", size))
        return [Illustration(rect, image, motion, self), Announcement(text)]
