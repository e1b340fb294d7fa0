"""What all of the game's screens have in common."""

from game.ui.context import Context
from game.ui.toolkit.stage import Screen


class Scene(Screen):
    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self.ctx = ctx

    def back(self) -> None:
        self.ctx.stage.pop()

    def enter(self) -> None:
        self.device, self.motion.enabled = self.ctx.device, self.ctx.player.settings.motion
        super().enter()
