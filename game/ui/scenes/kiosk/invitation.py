"""The attract loop's board, taken over by a passer-by."""

from game.engine.board import Deal
from game.engine.marks import DIGITS, SHADED_BIT, Cell, Marks
from game.text.messages import _
from game.ui.boards.look import NO_COACHING, Coaching
from game.ui.context import Context
from game.ui.field.card import Card
from game.ui.routes import (
    To,
)
from game.ui.scenes.common.practice import PracticeScene, WideButton


def open_squares(deal: Deal, written: Marks) -> list[Cell]:
    missing = (right & ~mask for right, mask in zip(deal.solution, written, strict=True))
    return [cell for cell, mask in enumerate(missing) if mask & (DIGITS | SHADED_BIT)]


class InvitationScene(PracticeScene):
    title = _("Your turn")
    has_work_to_lose = False

    def __init__(self, ctx: Context, deal: Deal, written: Marks, touched: Cell | None) -> None:
        super().__init__(ctx, deal.board, written)
        self._deal = deal
        squares = open_squares(deal, written)
        self.entry.select(touched if touched is not None and touched in squares else squares[0])

    def view(self) -> tuple[Card, Coaching]:
        if self.round.finished:
            text = _("That is all there is to it. Now try a board of your own.")
            return Card(_("Solved!"), text, "accent"), NO_COACHING
        squares = open_squares(self._deal, self.round.position.written)
        return self.field.card(_("Pick a square, then a key")), Coaching(
            ringed=squares, asked=squares
        )

    def onward(self) -> WideButton:
        return WideButton(_("PLAY"), self._play, True)

    def _play(self) -> None:
        self.ctx.player.change(puzzle=self._deal.board.puzzle)
        self.ctx.stage.home()
        self.ctx.go(To.LESSON)
