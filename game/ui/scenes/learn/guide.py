"""Pages of words and pictures: How to play, and the techniques."""

from collections.abc import Callable
from functools import partial

from game.engine.guide import GuidePage
from game.puzzles import puzzle_named
from game.text.messages import _
from game.ui.context import Context
from game.ui.scene import CalmScene
from game.ui.scenes.common.parts import header
from game.ui.scenes.learn.pictures import pictures_box
from game.ui.toolkit import styles
from game.ui.toolkit.box import Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.inputs import Action, Command
from game.ui.toolkit.layout import Column, HandedRow, Layers, Row
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.pager import Pages
from game.ui.toolkit.widgets import Announcement, Label, Panel, Paragraph


def how_to_play(ctx: Context, puzzle: str) -> None:
    ctx.stage.push(GuideScene(ctx, puzzle_named(puzzle).guide().rules))


class GuideScene(CalmScene):
    first_focus = "next"

    def __init__(
        self,
        ctx: Context,
        pages: tuple[GuidePage, ...],
        index: int = 0,
        drill: Callable[[str], object] | None = None,
    ) -> None:
        """`drill` practises a page's technique."""
        super().__init__(ctx)
        self.guide_pages = pages
        self.pages = Pages()
        self.pages.hold(len(pages))
        self.pages.show(index)
        self._drill = drill
        self.controls.focus = "drill" if drill else "next"

    @property
    def index(self) -> int:
        return self.pages.shown.start

    def _go_on(self) -> None:
        if self.pages.later.enabled:
            self.pages.turn(1)
        else:
            self.back()

    def on_command(self, command: Command) -> bool:
        """A keyboard has Tab for the buttons, so its arrows can turn the pages."""
        by = {Action.LEFT: -1, Action.RIGHT: 1}.get(command.action, 0)
        turns = bool(by) and command.device == "keyboard"
        if turns:
            self.pages.turn(by)
        return turns

    def compose(self, m: Metrics) -> Box:
        page = self.guide_pages[self.index]
        count = Label(f"{self.index + 1} / {len(self.guide_pages)}", 19, "muted")
        text = Paragraph(page.text, 27 if m.roomy else 21, align="left")
        words = Layers(Panel(text.padded(16, 12)), Announcement(page.text, page.title))
        pictures = pictures_box(m, page.pictures).grows()
        title = header(self, page.title, count)
        if m.landscape and not m.roomy:
            beside = Column(words.grows(), self._keys(page)).wide(290)
            return Column(title, HandedRow(pictures, beside))
        keys = self._keys(page)
        below = (
            HandedRow(words, keys.wide(320).tall(72))
            if m.landscape
            else Column(words, keys.tall(60))
        )
        return Column(title, pictures, below)

    def _keys(self, page: GuidePage) -> Box:
        is_last = not self.pages.later.enabled
        previous = Button("previous", partial(self.pages.turn, -1), icon="back")
        previous.name = _("Previous page")
        previous.enabled = self.pages.earlier.enabled
        if not (page.technique and self._drill):
            label = _("Done") if is_last else _("Next")
            return Row(
                previous.grows(),
                Button("next", self._go_on, label, style=styles.PRIMARY, size=26).grows(2),
            )
        drill = partial(self._drill, page.technique)
        return Row(
            previous.grows(),
            Button("drill", drill, _("Try it"), style=styles.PRIMARY, size=23).grows(2),
            Button("next", self._go_on, icon="tick" if is_last else "forward").grows(),
        )
