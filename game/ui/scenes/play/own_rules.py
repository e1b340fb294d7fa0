"""The rules that came with a board from outside, for the player to judge."""

import textwrap
from collections.abc import Callable

from game.text.messages import Message, _
from game.ui.context import Context
from game.ui.scene import Scene
from game.ui.toolkit import styles
from game.ui.toolkit.box import Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.layout import HandedRow
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.pager import Pages
from game.ui.toolkit.widgets import Dialog, Panel, Paragraph

_PAGE_LENGTH = 260  # characters, which the smallest screen holds in any script


class OwnRulesScene(Scene):
    is_dialog = True
    first_focus = "onward"

    def __init__(
        self, ctx: Context, title: str, rules: str, label: Message, then: Callable[[], object]
    ) -> None:
        super().__init__(ctx)
        self._title = title
        self._texts = textwrap.wrap(rules, _PAGE_LENGTH)
        self._label = label
        self._then = then
        self._pages = Pages("rules")
        self._pages.hold(len(self._texts))

    def _go_on(self) -> None:
        self.back()
        self._then()

    def compose(self, m: Metrics) -> Box:
        rules = Paragraph(self._texts[self._pages.shown.start], 21, align="left")
        caution = _("These are its setter's words. The game checks only the usual rules.")
        return Dialog(
            Paragraph(self._title or _("This board's rules"), 28, "accent", "Black"),
            Panel(rules.padded(12, 8), "well"),
            Paragraph(caution, 18, "muted"),
            HandedRow(
                Button("back", self.back, _("Cancel")),
                self._pages.more_key() if self._pages.has_more else None,
                Button("onward", self._go_on, self._label, style=styles.PRIMARY),
            ),
            width=640,
        )


def after_own_rules(ctx: Context, title: str, rules: str, then: Callable[[], object]) -> None:
    """Goes straight on where there are none."""
    if rules:
        ctx.stage.push(OwnRulesScene(ctx, title, rules, _("Open"), then))
    else:
        then()
