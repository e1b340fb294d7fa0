"""Three, two, one."""

from collections.abc import Callable, Hashable
from functools import partial

from game.ui.scene import Scene
from game.ui.toolkit import images
from game.ui.toolkit.box import Box
from game.ui.toolkit.images import Image
from game.ui.toolkit.layout import Layers
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.motion import Motion
from game.ui.toolkit.widgets import Announcement, emblem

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

    def box(self, m: Metrics, motion: Motion) -> Box | None:
        return shouted(m, self.number, motion, self) if self.number else None


def shouted(m: Metrics, number: int, motion: Motion, key: Hashable) -> Box:
    text = str(number)

    def picture(side: int) -> Image:
        return images.shout(text, side // 2, "accent", m.width_of(text, "BlackIt", side // 2))

    return Layers(emblem(picture, motion, key), Announcement(text))
