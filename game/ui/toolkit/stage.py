"""The state machine: a stack of scenes, with the title always at the bottom."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Literal

from game.ui.toolkit import images
from game.ui.toolkit.box import Box
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.images import Image
from game.ui.toolkit.pane import Pane
from game.ui.toolkit.rect import Size
from game.ui.toolkit.theme import Blend

_ENTRANCE = "entrance"


class Screen(Pane):
    """A pane that has the whole screen, and a place on the stage."""

    is_dialog = False  # the screen below shows through, dimmed
    takes_text = False
    takes_files = False
    has_work_to_lose = False  # a kiosk waits longer here, and asks before it gives up
    accepts_boards = True  # to a pasted or dropped board
    reach: Literal["chosen", "low", "whole"] = "chosen"  # how much of a tall screen it takes
    outlook: object = None  # when it changes, `foreseen` is asked again
    idle_slowdown = 1  # how much more slowly than usual the loop may run while it dozes

    def backdrop(self, size: Size) -> Image:
        return images.backdrop(size, Blend("glow", "sky_top", 0.55), "glow_warm")

    def music(self) -> Mapping[str, bool]:
        """The loops that run together here, and which of them are heard."""
        return {"menu": True}

    def foreseen(self) -> Iterator[Box]:
        """What it is likely to show before long. See `App.rehearse`."""
        return iter(())

    def type(self, text: str) -> None:
        """Called only where `takes_text`."""

    def take_file(self, source: Path) -> None:
        """Called only where `takes_files`."""

    def update_unseen(self) -> None:
        """In place of `update`, while another screen hides it."""

    def abandon(self) -> None:
        """A kiosk is about to forget its visitor."""

    def enter(self) -> None:
        """It has come to the top, newly or again."""
        self.on_top = True
        self.motion.start(_ENTRANCE, "slide", 0.14)
        self.refresh()

    def draw(self, canvas: Canvas) -> None:
        first = len(canvas.stamps)
        super().draw(canvas)
        if entrance := self.motion.effects.get(_ENTRANCE):
            canvas.shift(first, 0, round(self.metrics.px(14) * (1 - entrance.progress) ** 2))


class Stage:
    def __init__(self) -> None:
        self.scenes: list[Screen] = []

    @property
    def top(self) -> Screen:
        return self.scenes[-1]

    @property
    def visible(self) -> list[Screen]:
        """The top scene, after the one that shows through if it is a dialog."""
        if not self.top.is_dialog:
            return [self.top]
        return [next(scene for scene in reversed(self.scenes) if not scene.is_dialog), self.top]

    @property
    def hidden(self) -> list[Screen]:
        visible = self.visible
        return [scene for scene in self.scenes if scene not in visible]

    @property
    def accepts_boards(self) -> bool:
        return all(scene.accepts_boards for scene in self.scenes)

    def push(self, scene: Screen) -> None:
        if self.scenes:
            self.top.let_go()
            self.top.on_top = False
        self.scenes.append(scene)
        scene.enter()

    def pop(self) -> None:
        self._cut_to(max(1, len(self.scenes) - 1))
        self.top.enter()

    def replace(self, scene: Screen) -> None:
        self._cut_to(max(1, len(self.scenes) - 1))
        self.push(scene)

    def home(self, then: Screen | None = None) -> None:
        """Back to the title, and on from there to `then`."""
        self._cut_to(1)
        if then:
            self.push(then)
        else:
            self.top.enter()

    def start_over(self, title: Screen) -> None:
        self._cut_to(0)
        self.push(title)

    def _cut_to(self, depth: int) -> None:
        while len(self.scenes) > depth:
            self.scenes.pop().close()
