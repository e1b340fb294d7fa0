"""A kiosk's countdown before it gives up an untouched round."""

import math

from game.text.messages import _
from game.ui.context import Context
from game.ui.scene import Scene
from game.ui.toolkit import styles
from game.ui.toolkit.box import Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.inputs import Command, Pointer
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.widgets import Dialog, Paragraph, Text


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

    def compose(self, m: Metrics) -> Box:
        advice = _("Touch anywhere to go on, or the game starts afresh for the next player.")
        return Dialog(
            Text(_("Still there?"), 38, "accent", "Shout"),
            Text(str(self.watch()), 88, weight="Black"),
            Paragraph(advice, 19),
            Button("back", self.back, _("I'm still here"), style=styles.PRIMARY, size=24),
            width=440,
        )
