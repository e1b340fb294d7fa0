"""Pages of words and pictures: How to play, and the techniques."""

from collections.abc import Callable
from functools import partial

from game.engine.guide import GuidePage
from game.puzzles import puzzle_named
from game.text.messages import _
from game.ui.context import Context
from game.ui.scene import CalmScene
from game.ui.scenes.common.parts import header
from game.ui.scenes.learn.pictures import picture_widgets
from game.ui.toolkit import styles
from game.ui.toolkit.inputs import Action, Command
from game.ui.toolkit.layout import Metrics
from game.ui.toolkit.widgets import Announcement, Button, Panel, Text, Widget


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
        self.pages = pages
        self.index = index
        self._drill = drill
        self.controls.focus = "drill" if drill else "next"

    def _turn(self, by: int) -> None:
        if self.index + by < len(self.pages):
            self.index += by
        else:
            self.back()

    def on_command(self, command: Command) -> bool:
        """A keyboard has Tab for the buttons, so its arrows can turn the pages."""
        by = {Action.LEFT: -1, Action.RIGHT: 1}.get(command.action, 0)
        turns = bool(by) and command.device == "keyboard"
        if turns and 0 <= self.index + by < len(self.pages):
            self.index += by
        return turns

    def compose(self, m: Metrics) -> list[Widget]:
        page = self.pages[self.index]
        space = m.space()
        strip = m.space(space.top(m.touch))
        count = Text(
            strip.right(m.type(64)),
            f"{self.index + 1} / {len(self.pages)}",
            19,
            "muted",
            align="right",
        )
        widgets = [*header(m, self, strip.rest, page.title), count]
        if m.landscape:
            space = m.space(m.padded(space.rest, 0, 2))
            words = m.space(space.right(max(176, m.px(280))))
        else:
            words = m.space(space.bottom(m.type(190) + m.touch))
        places = m.columns(words.bottom(m.touch), [1, 2, 1] if page.technique else [1, 2])
        last = self.index == len(self.pages) - 1
        onward = Button(
            "next", places[-1], partial(self._turn, 1), icon="tick" if last else "forward"
        )
        widgets.append(
            Button(
                "previous",
                places[0],
                partial(self._turn, -1),
                icon="back",
                name=_("Previous page"),
                enabled=self.index > 0,
            )
        )
        if page.technique and self._drill:
            drill = partial(self._drill, page.technique)
            widgets.append(
                Button("drill", places[1], drill, _("Try it"), style=styles.PRIMARY, size=23)
            )
        else:
            onward.label = _("Done") if last else _("Next")
            onward.icon = ""
            onward.style = styles.PRIMARY
        return [
            *widgets,
            onward,
            Panel(words.rest),
            Announcement(page.text, page.title),
            Text(m.padded(words.rest, 16, 10), page.text, 21, align="left"),
            *picture_widgets(m, space.rest, page.pictures),
        ]
