"""A dialog that asks before something is lost, or that says what went wrong."""

from collections.abc import Callable

from game.text.messages import Wording, _
from game.ui.context import Context
from game.ui.scene import Scene
from game.ui.scenes.common.parts import dialog
from game.ui.toolkit import styles
from game.ui.toolkit.layout import Metrics
from game.ui.toolkit.widgets import Button, Text, Widget

_CANCEL = _("Cancel")


class QuestionScene(Scene):
    is_dialog = True
    first_focus = "back"

    def __init__(
        self,
        ctx: Context,
        title: Wording,
        text: Wording,
        yes: Wording,
        then: Callable[[], object] | None,
        no: Wording = _CANCEL,
    ) -> None:
        super().__init__(ctx)
        self._title = title
        self._text = text
        self._yes = yes
        self._then = then
        self._no = no

    def compose(self, m: Metrics) -> list[Widget]:
        panel, space = dialog(m, 500, m.type(34) + m.type(110) + m.touch + 3 * m.gap)
        title = Text(space.top(m.type(34)), self._title, 30, "accent", "Shout")
        row = space.bottom(m.touch)
        widgets: list[Widget] = [panel, title, Text(space.rest, self._text, 21)]
        if self._then is None:
            return [*widgets, Button("back", row, self.back, _("OK"), style=styles.PRIMARY)]
        no, yes = m.columns(row, 2)
        return [
            *widgets,
            Button("back", no, self.back, self._no),
            Button("yes", yes, self._agree, self._yes, style=styles.DANGER),
        ]

    def _agree(self) -> None:
        self.back()
        if self._then:
            self._then()


def ask(
    ctx: Context, title: Wording, text: Wording, yes: Wording, then: Callable[[], object]
) -> None:
    ctx.stage.push(QuestionScene(ctx, title, text, yes, then))


def tell(ctx: Context, title: Wording, text: Wording) -> None:
    ctx.stage.push(QuestionScene(ctx, title, text, "", None))
