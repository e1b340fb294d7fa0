"""A dialog that asks before something is lost, or that says what went wrong."""

from collections.abc import Callable

from game.text.messages import Wording, _
from game.ui.context import Context
from game.ui.scene import Scene
from game.ui.scenes.common.parts import dialog_title
from game.ui.toolkit import styles
from game.ui.toolkit.box import Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.layout import HandedRow
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.widgets import Dialog, Paragraph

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

    def compose(self, m: Metrics) -> Box:
        keys: Box = Button("back", self.back, _("OK"), style=styles.PRIMARY)
        if self._then:
            yes = Button("yes", self._agree, self._yes, style=styles.DANGER)
            keys = HandedRow(Button("back", self.back, self._no), yes)
        return Dialog(dialog_title(self._title), Paragraph(self._text, 21).padded(0, 10), keys)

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
