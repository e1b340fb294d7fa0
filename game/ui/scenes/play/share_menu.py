"""The ways to pass a board on: as our link, as another tool's, or on paper."""

from functools import partial

from game.engine.board import Board, Byline, Deal
from game.jobs import tasks
from game.puzzles.foreign import TOOLS
from game.text.messages import _
from game.ui.context import Context
from game.ui.routes import (
    ToEditor,
)
from game.ui.scene import Scene
from game.ui.scenes.common.parts import dialog
from game.ui.scenes.play.printing import PrintScene
from game.ui.scenes.play.sharing import share_board
from game.ui.toolkit import styles
from game.ui.toolkit.layout import Metrics
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.widgets import Button, Text, Widget


class ShareScene(Scene):
    is_dialog = True
    first_focus = "link"

    def __init__(self, ctx: Context, board: Board, deal: Deal | None, byline: Byline) -> None:
        """Without a `deal`, the board has no one solution."""
        super().__init__(ctx)
        self._board = board
        self._deal = deal
        self._byline = byline
        self.links: dict[str, str | None] = {}
        # Made ahead, since a browser shares only at the moment of a tap.
        solution = deal.solution if deal else None
        job = ctx.platform.runner.submit(tasks.make_links, board, solution, byline, urgent=True)
        self.when_done(job, self.links.update, ctx.notices.append)

    def _share(self, tool: str | None) -> None:
        self.back()
        if tool:
            self.ctx.share(self.links[tool] or "", _("Link copied."))
        else:
            share_board(self.ctx, self._board.link())

    def _print(self) -> None:
        if self._deal:
            self.ctx.stage.replace(PrintScene(self.ctx, [self._deal]))

    def _edit(self) -> None:
        self.ctx.go(ToEditor(self._board, self._byline))

    def compose(self, m: Metrics) -> list[Widget]:
        keys = [
            Button(
                "link",
                Rect(),
                partial(self._share, None),
                _("This game"),
                icon="copy",
                style=styles.PRIMARY,
            )
        ]
        keys += [
            Button(
                tool,
                Rect(),
                partial(self._share, tool),
                name,
                icon="export",
                enabled=bool(self.links.get(tool)),
            )
            for tool, name in TOOLS.items()
        ]
        keys.append(
            Button("print", Rect(), self._print, _("Print"), icon="print", enabled=bool(self._deal))
        )
        keys.append(Button("edit", Rect(), self._edit, _("Edit"), icon="pencil"))
        panel, space = dialog(m, 500, m.stack(3, max(m.touch, m.px(62))) + m.touch + m.gap)
        words = (
            _("Share a link for…") if self.ctx.platform.clipboard.shares else _("Copy a link for…")
        )
        top = m.space(space.top(m.touch))
        close = Button("back", top.right(m.touch), self.back, icon="close")
        title = Text(top.rest, words, 24, "accent", "BlackIt")
        for key, place in zip(keys, m.grid(space.rest, 2, len(keys)), strict=True):
            key.rect = place
        return [panel, title, *keys, close]
