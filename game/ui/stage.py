"""The state machine: a stack of scenes, with the title always at the bottom."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.ui.scene import Scene


class Stage:
    def __init__(self) -> None:
        self.scenes: list[Scene] = []

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def visible(self) -> list[Scene]:
        """The top scene, after the one that shows through if it is a dialog."""
        if not self.top.is_dialog:
            return [self.top]
        return [next(scene for scene in reversed(self.scenes) if not scene.is_dialog), self.top]

    def push(self, scene: Scene) -> None:
        if self.scenes:
            self.top.controls.let_go()
        self.scenes.append(scene)
        scene.enter()

    def pop(self) -> None:
        self._cut_to(max(1, len(self.scenes) - 1))
        self.top.enter()

    def replace(self, scene: Scene) -> None:
        self._cut_to(max(1, len(self.scenes) - 1))
        self.push(scene)

    def home(self, then: Scene | None = None) -> None:
        """Back to the title, and on from there to `then`."""
        self._cut_to(1)
        if then:
            self.push(then)
        else:
            self.top.enter()

    def start_over(self, title: Scene) -> None:
        self._cut_to(0)
        self.push(title)

    def _cut_to(self, depth: int) -> None:
        while len(self.scenes) > depth:
            self.scenes.pop().close()
