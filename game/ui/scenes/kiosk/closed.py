"""The dark screen of a venue that is closed."""

from collections.abc import Mapping

from game.text.messages import _
from game.ui.scene import Scene
from game.ui.toolkit import images
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.inputs import Command, Pointer
from game.ui.toolkit.layout import Metrics
from game.ui.toolkit.widgets import Drawing, Node, Widget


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

    def compose(self, m: Metrics) -> list[Widget]:
        def paint(canvas: Canvas) -> None:
            canvas.stamp(images.image_of(images.Fill("unlit", 1), *m.screen.size), (0, 0))

        return [Drawing(paint, lambda: [Node("wake", m.screen, _("Touch to wake"), "button")])]
