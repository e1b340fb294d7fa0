"""Shown while the runner is busy with something that cannot be done without."""

from collections.abc import Callable
from typing import Generic, TypeVar

from game.jobs.work import Job
from game.text.messages import Message, Wording, _, joined
from game.ui import labels
from game.ui.boards.tiles import Tile, tile_image
from game.ui.context import Context
from game.ui.scene import Scene
from game.ui.scenes.common.question import tell
from game.ui.toolkit import styles
from game.ui.toolkit.inputs import Action, Command
from game.ui.toolkit.layout import Metrics, centred
from game.ui.toolkit.widgets import Button, Illustration, Text, Widget

T = TypeVar("T")

_TILES = 5
_BEATS_PER_SECOND = 6
_MOST_TYPED_AHEAD = 500


class WaitingScene(Scene, Generic[T]):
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

    def compose(self, m: Metrics) -> list[Widget]:
        space = m.space(centred(m.inside, m.px(420), m.px(200) + m.touch))
        side = m.px(52)
        row = centred(space.top(m.px(72)), m.stack(_TILES, side), side)
        widgets: list[Widget] = []
        for index, place in enumerate(m.columns(row, _TILES)):
            lit = index == self.watch() % _TILES
            image = tile_image(Tile(styles.GIVEN if lit else styles.SHADED), side)
            widgets.append(Illustration(place.move(0, -m.px(8) * lit), image))
        parts = [_("Attempt {number}", number=self._job.progress)] if self._job.progress else []
        if self._total:
            parts = [_("{number} of {total}", number=self._job.progress, total=self._total)]
        parts.append(labels.seconds(self.watch() // _BEATS_PER_SECOND))
        cancel = centred(space.bottom(m.touch), m.px(200), m.touch)
        return [
            *widgets,
            Text(space.top(m.px(50)), self._title, 30, weight="Bold"),
            Text(space.top(m.px(30)), joined(parts), 19, "muted"),
            Button("back", cancel, self.back, _("Cancel")),
        ]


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
