"""What all of the game's screens have in common."""

from collections.abc import Mapping

from game.ui.context import Context
from game.ui.toolkit import images
from game.ui.toolkit.images import Image
from game.ui.toolkit.rect import Size
from game.ui.toolkit.stage import Screen


class Scene(Screen):
    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self.ctx = ctx

    def back(self) -> None:
        self.ctx.stage.pop()

    def enter(self) -> None:
        self.device = self.ctx.device
        self.motion.enabled = self.ctx.player.settings.motion
        super().enter()


class CalmScene(Scene):
    """For a board that is being thought about."""

    def backdrop(self, size: Size) -> Image:
        return images.sky(size)

    def music(self) -> Mapping[str, bool]:
        return super().music() if self.ctx.player.settings.classic_music else {}
