"""A kiosk's countdown before it gives up an untouched round."""

import math

from game.text.messages import _
from game.ui.context import Context
from game.ui.scene import Scene
from game.ui.scenes.common.parts import dialog
from game.ui.toolkit import styles
from game.ui.toolkit.inputs import Command, Pointer
from game.ui.toolkit.layout import Metrics
from game.ui.toolkit.widgets import Button, Text, Widget


class StillThereScene(Scene):
    """Any touch or key answers it, and does nothing else."""

    is_dialog = True

    def __init__(self, ctx: Context, deadline: float) -> None:
        super().__init__(ctx)
        self._deadline = deadline

    def watch(self) -> int:
        return math.ceil(self._deadline - self.ctx.now.steady)

    def point(self, pointer: Pointer) -> None:
        if pointer.phase == "down":
            self.back()

    def on_command(self, command: Command) -> bool:
        self.back()
        return True

    def compose(self, m: Metrics) -> list[Widget]:
        panel, space = dialog(m, 440, m.type(44) + m.type(96) + m.type(50) + m.touch + 3 * m.gap)
        return [
            panel,
            Text(space.top(m.type(44)), _("Still there?"), 38, "accent", "Shout"),
            Text(space.top(m.type(96)), str(self.watch()), 88, weight="Black"),
            Text(
                space.top(m.type(50)),
                _("Touch anywhere to go on, or the game starts afresh for the next player."),
                19,
            ),
            Button(
                "back", space.rest, self.back, _("I'm still here"), style=styles.PRIMARY, size=24
            ),
        ]
