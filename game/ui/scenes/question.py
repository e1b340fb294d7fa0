"""A dialog that asks before something is lost, or that says what went wrong."""

from collections.abc import Callable

from game.ui.context import Context
from game.ui.drawing import palette
from game.ui.input.messages import Pointer
from game.ui.layout import Metrics
from game.ui.scene import Scene
from game.ui.scenes.parts import dialog
from game.ui.widgets import Button, Text, Widget

DEAF_SECONDS = 0.35  # so that a doubled tap cannot answer the question that it raised


class QuestionScene(Scene):
    is_dialog = True
    first_focus = "back"

    def __init__(
        self, ctx: Context, title: str, text: str, yes: str, then: Callable[[], object] | None
    ) -> None:
        super().__init__(ctx)
        self._title, self._text, self._yes, self._then = title, text, yes, then
        self._opened = ctx.now.steady

    def point(self, pointer: Pointer) -> None:
        if self.ctx.now.steady - self._opened >= DEAF_SECONDS:
            super().point(pointer)

    def compose(self, m: Metrics) -> list[Widget]:
        panel, space = dialog(m, 500, m.type(34) + m.type(110) + m.touch + 3 * m.gap)
        title = Text(space.top(m.type(34)), self._title, 30, palette.GOLD, "Black")
        row = space.bottom(m.touch)
        widgets: list[Widget] = [panel, title, Text(space.rest, self._text, 21)]
        if self._then is None:
            return [*widgets, Button("back", row, self.back, "OK", style=palette.GOLDEN)]
        no, yes = m.columns(row, 2)
        return [
            *widgets,
            Button("back", no, self.back, "Cancel"),
            Button("yes", yes, self._agree, self._yes, style=palette.DANGER),
        ]

    def _agree(self) -> None:
        self.back()
        if self._then:
            self._then()


def ask(ctx: Context, title: str, text: str, yes: str, then: Callable[[], object]) -> None:
    ctx.stage.push(QuestionScene(ctx, title, text, yes, then))


def tell(ctx: Context, title: str, text: str) -> None:
    ctx.stage.push(QuestionScene(ctx, title, text, "", None))
