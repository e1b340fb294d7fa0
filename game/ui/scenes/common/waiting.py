"""Shown while the runner is busy with something that cannot be done without."""

from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from game.app import labels
from game.jobs.work import Job
from game.text.messages import Message, Wording, _, joined
from game.ui.boards.tiles import Tile, tile_image
from game.ui.context import Context
from game.ui.scene import Scene
from game.ui.scenes.common.question import tell
from game.ui.toolkit import styles
from game.ui.toolkit.box import Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.inputs import Action, Command
from game.ui.toolkit.layout import Row
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.widgets import Dialog, Text, emblem

T = TypeVar("T")

_TILES = 5
_BEATS_PER_SECOND = 6
_MOST_TYPED_AHEAD = 500


class WaitingScene(Scene, Generic[T]):
    is_dialog = True
    accepts_boards = False
    focus_may_rest = True

    def __init__(
        self,
        ctx: Context,
        title: Wording,
        job: Job[T],
        then: Callable[[T], object],
        trouble: Wording,
        total: int = 0,
    ) -> None:
        super().__init__(ctx)
        self._title = title
        self._job = job
        self._then = then
        self._trouble = trouble
        self._total = total
        self._since = ctx.now.steady
        self._typed_ahead: list[Command] = []
        self.when_done(job, self._finish, self._fail)

    def watch(self) -> int:
        return int((self.ctx.now.steady - self._since) * _BEATS_PER_SECOND)

    def on_command(self, command: Command) -> bool:
        """Keys typed ahead are kept for the screen that follows."""
        if (
            command.device == "pad"
            or self.controls.focus
            or command.action in (Action.BACK, Action.NEXT)
        ):
            return False
        if len(self._typed_ahead) < _MOST_TYPED_AHEAD:
            self._typed_ahead.append(command)
        return True

    def _finish(self, result: T) -> None:
        self.ctx.stage.pop()
        self._then(result)
        self.ctx.inbox.extend(self._typed_ahead)

    def _fail(self, cause: Message) -> None:
        self.ctx.stage.pop()
        tell(self.ctx, self._trouble, cause)

    def compose(self, m: Metrics) -> Box:
        lit = self.watch() % _TILES
        tiles = (Tile(styles.GIVEN if index == lit else styles.SHADED) for index in range(_TILES))
        parts = [_("Attempt {number}", number=self._job.progress)] if self._job.progress else []
        if self._total:
            parts = [_("{number} of {total}", number=self._job.progress, total=self._total)]
        parts.append(labels.seconds(self.watch() // _BEATS_PER_SECOND))
        return Dialog(
            Row(*(emblem(partial(tile_image, tile)).wide(52) for tile in tiles)).tall(60),
            Text(self._title, 30, weight="Bold").tall(44),
            Text(joined(parts), 19, "muted"),
            Button("back", self.back, _("Cancel")).wide(200),
            width=420,
        )


def wait_for(
    ctx: Context,
    title: Wording,
    job: Job[T],
    then: Callable[[T], object],
    trouble: Wording,
    total: int = 0,
) -> None:
    """`trouble` heads the message if the job fails. One that is done goes straight through."""
    scene = WaitingScene(ctx, title, job, then, trouble, total)
    ctx.stage.push(scene)
    scene.update()
