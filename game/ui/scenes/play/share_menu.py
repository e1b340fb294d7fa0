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
from game.ui.scenes.common.sharing import share_board
from game.ui.scenes.play.printing import PrintScene
from game.ui.toolkit import styles
from game.ui.toolkit.box import Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.layout import Grid, Row
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.widgets import Dialog, Text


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

    def compose(self, m: Metrics) -> Box:
        keys = [Button("link", partial(self._share, None), _("This game"), "copy", styles.PRIMARY)]
        keys += [
            Button(
                tool, partial(self._share, tool), name, "export", enabled=bool(self.links.get(tool))
            )
            for tool, name in TOOLS.items()
        ]
        keys.append(Button("print", self._print, _("Print"), "print", enabled=bool(self._deal)))
        keys.append(Button("edit", self._edit, _("Edit"), "pencil"))
        shares = self.ctx.platform.clipboard.shares
        title = Text(
            _("Share a link for…") if shares else _("Copy a link for…"), 24, "accent", "BlackIt"
        )
        return Dialog(
            Row(title, Button("back", self.back, icon="close")),
            Grid(*(key.tall(62, up_to=99) for key in keys), columns=2),
        )
