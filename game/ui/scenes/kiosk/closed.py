"""The dark screen of a venue that is closed."""

from collections.abc import Mapping

from game.text.messages import _
from game.ui.scene import Scene
from game.ui.toolkit import images
from game.ui.toolkit.box import Box
from game.ui.toolkit.inputs import Command, Pointer
from game.ui.toolkit.layout import Layers
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.widgets import Drawing, Illustration, Node


class ClosedScene(Scene):
    reach = "whole"
    idle_slowdown = 3

    def music(self) -> Mapping[str, bool]:
        return {}

    def enter(self) -> None:
        super().enter()
        self.motion.stop()  # sliding in would show the sky

    def point(self, pointer: Pointer) -> None:
        if pointer.phase == "down":
            self.back()

    def on_command(self, command: Command) -> bool:
        self.back()
        return True

    def room(self, m: Metrics) -> Rect:
        return m.screen

    def compose(self, m: Metrics) -> Box:
        dark = Illustration(lambda size: images.image_of(images.Fill("unlit", 1), *size))
        wake = Drawing(describe=lambda rect: [Node("wake", rect, _("Touch to wake"), "button")])
        return Layers(dark, wake)
